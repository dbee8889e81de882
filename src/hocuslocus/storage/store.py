"""The one small interface to a database."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

FORMAT = 1

# Told of a room that another process changed: its last entry, or `None` if only presence changed.
Watcher = Callable[[str, int | None], None]


class StorageError(Exception):
    """The database cannot be used. The message says why, for whoever runs the server."""


class Conflict(Exception):
    """Another writer came first, or the room is gone. Nothing was saved."""


class Head(NamedTuple):
    """A room as other processes have it."""

    at: int
    """Its last entry, or -1 if it is gone."""
    elsewhere: frozenset[int]
    """The devices that are connected to them."""


class Store(Protocol):
    """A write is on disk, whole, when it returns."""

    async def open(self, watcher: Watcher) -> None: ...

    async def close(self) -> None: ...

    async def create(self, room: str, code: str | None, entries: Sequence[str]) -> None:
        """Begin a log, from entry 0. Raises `Conflict` if the code is taken."""

    async def append(self, room: str, first: int, entries: Sequence[str], *, started: bool) -> None:
        """Add entries from number `first` on, and free the room's code if it has `started`."""

    async def read(self, room: str, first: int = 0) -> list[str]:
        """The entries from number `first` on; none if there is no such room."""

    async def find(self, code: str) -> str | None:
        """The room that is waiting with this code."""

    async def purge(self, idle: float, lobby_idle: float) -> list[str]:
        """Delete, and name, the rooms without a new entry for so many seconds."""

    async def meet(self, here: Mapping[str, Collection[int]]) -> dict[str, Head]:
        """Renew the lease of the devices connected to this process, and learn what others have done."""


def check_format(found: int, database: object) -> None:
    if found > FORMAT:
        raise StorageError(
            f"{database} is in format {found}, newer than this program's {FORMAT}: update Hocus Locus"
        )
