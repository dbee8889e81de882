"""A `Store` over the logs that web/js/link/worker/logs.js keeps in IndexedDB."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Protocol

from hocuslocus.storage import Conflict, Head, StorageError


class Logs(Protocol):
    """A failure has a `trouble`: `conflict`, or a code that the page has words for."""

    async def append(self, room: str, first: int, texts: Sequence[str], /) -> None: ...

    async def read(self, room: str, first: int, end: int | None, /) -> Sequence[str]: ...

    async def last(self, room: str, prefix: str, end: int | None, /) -> int | None: ...


class Trouble(StorageError):
    """The browser's storage failed. The message is the page's code for it."""


class BrowserStore:
    """No other device can reach these rooms, so they have no codes and no presence."""

    def __init__(self, logs: Logs) -> None:
        self._logs = logs

    async def create(self, room: str, code: str | None, entries: Sequence[str]) -> None:
        await self.append(room, 0, entries, started=True)

    async def append(
        self, room: str, first: int, entries: Sequence[str], *, started: bool, code: str | None = None
    ) -> None:
        with _translated():
            await self._logs.append(room, first, entries)

    async def read(self, room: str, first: int = 0, end: int | None = None) -> list[str]:
        with _translated():
            return list(await self._logs.read(room, first, end))

    async def last(self, room: str, prefix: str, end: int | None = None) -> int | None:
        with _translated():
            return await self._logs.last(room, prefix, end)

    async def meet(self, here: Mapping[str, Collection[int]]) -> dict[str, Head]:
        return {}


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        match getattr(error, "trouble", None):
            case "conflict":
                raise Conflict from None
            case str(code):
                raise Trouble(code) from None
        raise
