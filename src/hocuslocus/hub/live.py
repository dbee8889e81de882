"""A room in memory. It takes one command at a time, and is loaded again if a commit fails."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from hocuslocus.hub import log
from hocuslocus.hub.audience import Audience, Screen
from hocuslocus.rooms.commands import Command, carry_out
from hocuslocus.rooms.room import Room, Step
from hocuslocus.rooms.wire import PROTOCOL, Refused, Update, encode
from hocuslocus.storage import Conflict, Store


class LiveRoom:
    def __init__(self, name: str, store: Store, on_presence: Callable[[], None]) -> None:
        self.name = name
        self.audience = Audience(on_presence)
        self.visitors = 0
        self._store = store
        self._lock = asyncio.Lock()
        self._room: Room | None = None  # `None` whenever it might differ from the log

    async def greet(self, screen: Screen, key: str, shown: int | None) -> None:
        """Answer a hello, from a device that has `shown` the log up to some entry."""
        async with self._lock:
            room = await self._catch_up()
            if (device := room.device_with(key)) is None:
                raise Refused("token", "that token is not for this room")
            view, seats = room.view(), room.seats_of(device)
            update = Update("update", room.at, [], room.legal(device), view, seats, PROTOCOL, device)
            update.host = device == room.host or None
            if shown is not None and shown > room.at:
                update.reset = True
            elif shown == room.at:
                update.before = view
            elif shown is not None:
                entries, then = await self._store.read(self.name), log.empty_room()
                if len(entries) <= room.at:
                    raise Refused("no_room", "there is no such room")
                await log.replay(then, entries[: shown + 1])
                update.before = then.view()
                update.events = await log.replay(then, entries[shown + 1 : room.at + 1])
            screen.send(encode(update))
            self.audience.enter(screen, device)

    async def obey(self, device: int, command: Command) -> None:
        audience = self.audience
        await self.change(
            lambda room: carry_out(room, device, command, audience.here), behind=command.at > audience.at
        )

    async def change(self, steps: Callable[[Room], Iterable[Step]], *, behind: bool) -> None:
        """Save what `steps` does to the room, then tell it. If we may be `behind` the log, read it first."""
        async with self._lock:
            while True:
                room = await self._catch_up() if behind or self._room is None else self._room
                first, self._room = room.at + 1, None
                try:
                    entries, events = await log.take(steps(room))
                except Refused:
                    self._room = room
                    raise
                # After a conflict, the command is judged again by what the winner wrote.
                with suppress(Conflict):
                    await self._store.append(self.name, first, entries, started=room.table is not None)
                    break
            self._room = room
            self.audience.tell(room, events)

    async def follow(self, at: int) -> None:
        """Tell what others have saved, on hearing that the log ends at `at`."""
        async with self._lock:
            if at != self.audience.at:
                with suppress(Refused):
                    await self._catch_up()

    async def _catch_up(self) -> Room:
        room, told = self._room, self.audience.at
        # Reading from the last entry told, and not the next, shows whether the log is still there.
        if room and (entries := await self._store.read(self.name, told)):
            news = entries[1:]
        else:
            self._room = None
            entries = await self._store.read(self.name)
            if len(entries) <= told:
                self._start_over()
            if not entries:
                raise Refused("no_room", "there is no such room")
            room, old = log.empty_room(), self.audience.at + 1 or len(entries)
            await log.replay(room, entries[:old])
            self.audience.at, news = room.at, entries[old:]
        self._room = None
        for command in log.by_command(room, news):
            self.audience.tell(room, await log.replay(room, command))
        self._room = room
        return room

    def _start_over(self) -> None:
        """The log was purged, or put back from a backup. Each screen learns which by its next hello."""
        for screen in list(self.audience.devices):
            self.audience.dismiss(screen)
        self.audience.at = -1
