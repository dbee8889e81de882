"""Finding a port to listen on."""

import errno
import socket
import sys

from hocuslocus.server.network import is_everywhere
from hocuslocus.server.settings import CannotServe

DEFAULT_PORT = 8725


def listen(host: str, port: int) -> socket.socket:
    try:
        return _listen(host, port)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotServe(f"port {port} is taken: choose another with --port") from None
        reason = getattr(error, "strerror", None) or "that is not a host name"
        raise CannotServe(f"cannot listen on {host}, port {port}: {reason}") from None


def listen_near(host: str, remembered: int | None) -> socket.socket:
    """Listen where we did last time, since a browser keeps its saved game by address; else on a free port."""
    for port in (*([remembered] if remembered else []), *range(DEFAULT_PORT, DEFAULT_PORT + 20)):
        try:
            return listen(host, port)
        except CannotServe:
            continue
    return listen(host, 0)


def _listen(host: str, port: int) -> socket.socket:
    if is_everywhere(host) and port:
        # macOS would let us share the port with a program on loopback, which would then get our browser.
        _listen("127.0.0.1", port).close()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform == "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if sys.platform == "linux":
            # Let go of a peer that has taken nothing for a minute.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
        if host == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((host, port))
        listener.listen()
    except BaseException:
        listener.close()
        raise
    return listener
