"""What whoever started the server reads."""

import asyncio
import io
import logging
import sys
import time
from contextlib import suppress

from hocuslocus.server import invite, network
from hocuslocus.server.settings import Settings

# A stranger's bad bytes, and requests cut short by a stop, are not the host's problem.
NOISE = ("Invalid UTF-8", "Cancel ")


def show_invitation(settings: Settings, port: int) -> None:
    import segno
    from rich.console import Console

    if (url := invite.home_url(settings, port)) is None:
        print("No home network was found. Join one, then choose Play on a tablet.")
        return
    print(f"On a tablet or phone on the same network, open {url}")
    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True, border=2)
    if "utf" in (sys.stdout.encoding or "").lower():
        # The blocks are the light squares, so the colours are fixed whatever the terminal's own.
        Console().print(code.getvalue().rstrip("\n"), style="bright_white on black", highlight=False)
    if named := network.named_url(port):
        print(f"If an iPad or iPhone keeps waiting, try {named}")


def tell(news: str) -> None:
    """The game goes on whether or not anyone is still reading."""
    with suppress(OSError):
        print(news, flush=True)


def show_errors() -> None:
    last_said: dict[str, float] = {}

    def is_news(record: logging.LogRecord) -> bool:
        """A full disk fails every move, but need be mentioned only once a minute."""
        message, now = record.getMessage(), time.monotonic()
        if message.startswith(NOISE) or (record.exc_info and record.exc_info[0] is asyncio.CancelledError):
            return False
        if message in last_said and now - last_said[message] < 60:
            return False
        if len(last_said) > 100:
            last_said.clear()
        last_said[message] = now
        return True

    handler = logging.StreamHandler()
    handler.addFilter(is_news)
    logging.basicConfig(format="hocus-locus: %(message)s", handlers=[handler])
