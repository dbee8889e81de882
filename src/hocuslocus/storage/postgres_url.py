"""A URL that psql takes, as asyncpg takes it."""

from urllib.parse import unquote

# These tune libpq itself. asyncpg would pass them on to the server, which refuses them.
LIBPQ_ONLY = {
    "channel_binding", "connect_timeout", "fallback_application_name", "gssdelegation", "gssencmode",
    "keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval", "load_balance_hosts",
    "require_auth", "requirepeer", "sslcertmode", "sslcompression", "sslsni", "tcp_user_timeout",
}  # fmt: skip


def for_asyncpg(url: str) -> str:
    address, _, query = url.partition("?")
    kept = [pair for pair in query.split("&") if pair and unquote(pair.partition("=")[0]) not in LIBPQ_ONLY]
    return f"{address}?{'&'.join(kept)}" if kept else address
