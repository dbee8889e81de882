"""`hocus-locus serve`, and the launch with no command, which also opens the browser."""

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
    from hocuslocus.launcher.launch import launch
    from hocuslocus.server.settings import CannotServe, Settings
    from hocuslocus.storage import StorageError

    try:
        settings = Settings.load(host=host, port=port, db=db, lan=lan or None)
        launch(settings, _store(settings), browse=browse)
    except (CannotServe, StorageError) as error:
        fail(str(error))


def _store(settings: "Settings") -> "Store":
    if settings.file:
        from hocuslocus.storage.sqlite import SqliteStore

        return SqliteStore(settings.file)
    with needs_extra("postgres"):
        from hocuslocus.storage.postgres import PostgresStore
    return PostgresStore(settings.db)
