"""`hocus-locus serve`, and the launch with no command, which also opens the browser."""

import io
import sys
import threading
import webbrowser
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from hocuslocus.cli.errors import fail, needs_extra

if TYPE_CHECKING:
    from hocuslocus.server.settings import Settings
    from hocuslocus.storage import Store

Host = Annotated[str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")]
Port = Annotated[
    int | None, typer.Option(help="The port to listen on.", show_default="a free one, remembered")
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        help="A SQLite file, or a postgresql:// URL.",
        show_default="in your data folder",
    ),
]
Lan = Annotated[bool, typer.Option("--lan", help="Serve the home network too, for tablets and phones.")]


def serve(host: Host = None, port: Port = None, db: Database = None, lan: Lan = False) -> None:
    """Serve the game. Settings also come from HOCUS_LOCUS_* variables."""
    launch(host, port, db, lan, browse=False)


def launch(host: str | None, port: int | None, db: str | None, lan: bool, *, browse: bool) -> None:
    from hocuslocus.server.claim import AlreadyServed
    from hocuslocus.server.settings import CannotServe, Settings
    from hocuslocus.storage import StorageError

    try:
        settings = Settings.load(host=host, port=port, db=db, lan=lan or None)
        _serve(settings, browse)
    except (CannotServe, StorageError) as error:
        fail(str(error))
    except AlreadyServed as first:
        url = first.address.url
        if not browse:
            fail(f"{settings.file} is already being served, at {url}")
        print(f"Hocus Locus is already running at {url}")
        if settings.lan and not first.address.is_shared:
            print(
                "It serves this computer only. For --lan, stop it with Ctrl+C in its window and start again."
            )
        webbrowser.open(url)


def _serve(settings: "Settings", browse: bool) -> None:
    from hocuslocus.server import network, ports
    from hocuslocus.server.claim import Address, Claim

    with ExitStack() as stack:
        claim = stack.enter_context(Claim(settings.file)) if settings.file else None
        found_port = last.found_port if claim and (last := claim.read()) else None
        bind = settings.bind
        if claim and settings.port is None:
            listener = ports.listen_near(bind, found_port)
            found_port = listener.getsockname()[1]
        else:
            listener = ports.listen(bind, ports.DEFAULT_PORT if settings.port is None else settings.port)
        port = stack.enter_context(listener).getsockname()[1]
        url = network.url_of("127.0.0.1" if network.is_everywhere(bind) else bind, port)

        def on_ready() -> None:
            if claim:
                claim.write(Address(url, not network.is_loopback(bind), found_port))
            print(f"Hocus Locus is at {url}")
            if settings.lan:
                _show_invitation(network.shared_url(bind, port))
            print("Press Ctrl+C to stop. Games are saved as they are played.", flush=True)
            if browse:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        from hocuslocus.server.run import run

        run(settings, _store(settings), listener, on_ready)


def _store(settings: "Settings") -> "Store":
    if settings.file:
        from hocuslocus.storage.sqlite import SqliteStore

        return SqliteStore(settings.file)
    with needs_extra("postgres"):
        from hocuslocus.storage.postgres import PostgresStore
    return PostgresStore(settings.db)


def _show_invitation(url: str | None) -> None:
    import segno
    from rich.console import Console

    if url is None:
        print("No home network was found. Join one, then choose Play on a tablet.")
        return
    print(f"On a tablet or phone on the same network, open {url}")
    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True, border=2)
    if "utf" in (sys.stdout.encoding or "").lower():
        # The blocks are the light squares, so the colours are fixed whatever the terminal's own.
        Console().print(code.getvalue().rstrip("\n"), style="bright_white on black", highlight=False)
