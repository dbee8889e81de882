"""All the rooms of one process. A room is in memory only while somebody is visiting it."""

import asyncio
import hashlib
import logging
import re
import secrets
from collections.abc import AsyncIterator, Coroutine, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, NamedTuple, Self

from hocuslocus.hub import log
from hocuslocus.hub.audience import Screen
from hocuslocus.hub.live import LiveRoom
from hocuslocus.rooms import lobby
from hocuslocus.rooms.commands import Command, HandOver, check_length
from hocuslocus.rooms.room import Room, Step
from hocuslocus.rooms.wire import Refused, Seat
from hocuslocus.rules.ways import Rules
from hocuslocus.storage import Conflict, StorageError, Store

HEARTBEAT = 2.0  # seconds
LOBBY_LIFE = 24 * 3600.0
NAME = re.compile(r"[0-9a-f]{24}")

logger = logging.getLogger("hocuslocus")


class Ticket(NamedTuple):
    room: str
    token: str
    code: str | None


class Hub:
    def __init__(self, store: Store, keep: float) -> None:
        """Rooms are purged when `keep` seconds have passed since their last entry."""
        self.rooms: dict[str, LiveRoom] = {}
        self._store = store
        self._keep = keep
        self._tasks: set[asyncio.Task[None]] = set()
        self._stirred: set[str] = set()  # rooms whose presence has changed
        self._meeting = asyncio.Lock()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        await self._store.open(self._heard)
        self._spawn(self._beat())
        self._spawn(self._purge())
        try:
            yield self
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self._store.close()

    @contextmanager
    def visit(self, name: str) -> Iterator[LiveRoom]:
        if not NAME.fullmatch(name):
            name = "nowhere"
        if (live := self.rooms.get(name)) is None:
            live = self.rooms[name] = LiveRoom(name, self._store, lambda: self._stir(name))
        live.visitors += 1
        try:
            yield live
        finally:
            live.visitors -= 1
            if not live.visitors:
                del self.rooms[name]

    async def create(self, players: Sequence[Seat], size: int, rules: Rules, *, is_open: bool) -> Ticket:
        name, token = secrets.token_hex(12), secrets.token_urlsafe(24)
        for _ in range(20):
            # A code never begins with 0, which a spreadsheet or a child might drop.
            code = str(100_000 + secrets.randbelow(900_000)) if is_open else None
            steps = lobby.open_room(log.empty_room(), _key(token), players, size, rules, code)
            entries, _events = await log.take(steps)
            with suppress(Conflict):
                await self._store.create(name, code, entries)
                return Ticket(name, token, code)
        raise Refused("full", "the server has no free code just now")

    async def join(self, code: str, players: Sequence[Seat]) -> Ticket:
        token = secrets.token_urlsafe(24)

        def steps(room: Room) -> Iterable[Step]:
            check_length(room)
            return lobby.join(room, _key(token), players, code)

        if (name := await self._store.find(code)) is None:
            raise Refused("no_room", "no room is waiting with that code")
        with self.visit(name) as live:
            await live.change(steps, behind=True)
        return Ticket(name, token, code)

    async def greet(self, live: LiveRoom, screen: Screen, token: str, shown: int | None) -> None:
        await live.greet(screen, _key(token), shown)

    async def obey(self, live: LiveRoom, device: int, command: Command) -> None:
        if isinstance(command, HandOver):
            await self._meet([live.name])
        await live.obey(device, command)

    async def check(self) -> None:
        """Raise `StorageError` unless the database answers."""
        await self._store.find("")

    def _heard(self, name: str, at: int | None) -> None:
        if (live := self.rooms.get(name)) is None:
            return
        if at is None:
            self._stir(name)
        elif at > live.audience.at:
            self._spawn(self._follow(name, at))

    async def _follow(self, name: str, at: int) -> None:
        if name in self.rooms:
            with self.visit(name) as live:
                await live.follow(at)

    def _stir(self, name: str) -> None:
        if not self._stirred:
            self._spawn(self._meet_stirred())
        self._stirred.add(name)

    async def _meet_stirred(self) -> None:
        async with self._meeting:
            names, self._stirred = self._stirred, set()
        await self._meet(names)

    async def _meet(self, names: Iterable[str]) -> None:
        """Share presence with other processes, and catch up on any entry that was not heard of."""
        async with self._meeting:
            rooms = self.rooms
            here = {
                name: set(rooms[name].audience.devices.values()) if name in rooms else () for name in names
            }
            for name, head in (await self._store.meet(here)).items():
                if live := rooms.get(name):
                    live.audience.hear_of(head.elsewhere)
                    if live.audience.devices and head.at != live.audience.at:
                        self._spawn(self._follow(name, head.at))

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            with _logged():
                await self._meet(list(self.rooms))

    async def _purge(self) -> None:
        while True:
            with _logged():
                for name in await self._store.purge(self._keep, min(self._keep, LOBBY_LIFE)):
                    await self._follow(name, -1)
            await asyncio.sleep(min(max(self._keep / 10, 0.1), 3600))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            with _logged():
                task.result()


def _key(token: str) -> str:
    """Tokens are stored hashed. They are random and long, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        logger.error("%s", error)
