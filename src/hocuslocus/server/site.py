"""The app as files that any host can serve, with no server of ours behind them."""

import html
from pathlib import Path

from hocuslocus.printing import editions, make_pdf
from hocuslocus.server.guard import POLICY
from hocuslocus.server.offline import with_engine
from hocuslocus.server.page import page_files

CHARSET = b'<meta charset="utf-8">'


def site_files(runtime: Path, server: str | None = None) -> dict[str, bytes]:
    """All that a device installs, by path. "Play with someone" leads to the `server`."""
    page = page_files()
    # A static host sends no policy, so the page carries all of it that a page can.
    policy = html.escape(POLICY.replace(" frame-ancestors 'none';", ""))
    tags = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    tags += '<meta name="referrer" content="same-origin">'
    page["index.html"] = page["index.html"].replace(CHARSET, CHARSET + tags.encode())
    return with_engine(page, runtime, isStatic=True, server=server)


def paper_files() -> dict[str, bytes]:
    return {f"paper/hocus-locus-{edition}.pdf": make_pdf(edition) for edition in editions()}
