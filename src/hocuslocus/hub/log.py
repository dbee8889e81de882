"""Between a room and its stored log. Long work pauses often, so that other rooms never wait for it."""

import asyncio
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import SystemRandom

from hocuslocus.rooms.room import Room, Step
from hocuslocus.rooms.wire import Event, encode
from hocuslocus.storage import StorageError

REPLAYED_AT_ONCE = 100

_random = SystemRandom()


def empty_room() -> Room:
    return Room(_random)


async def take(steps: Iterable[Step]) -> tuple[list[str], list[Event]]:
    """Run a command to its end: the entries to save and the events to tell."""
    entries, events = [], []
    for step in steps:
        entries.append(encode(step.entry))
        events += step.events
        if "reply" in step.entry:
            await asyncio.sleep(0)
    return entries, events


async def replay(room: Room, entries: list[str]) -> list[Event]:
    events: list[Event] = []
    for count, entry in enumerate(entries, start=1):
        with _reading(room):
            events += room.apply(json.loads(entry)).events
        if count % REPLAYED_AT_ONCE == 0:
            await asyncio.sleep(0)
    return events


def by_command(room: Room, entries: list[str]) -> list[list[str]]:
    """Entries as they were saved: each command with the bots' replies."""
    commands: list[list[str]] = []
    with _reading(room):
        for entry in entries:
            if not commands or "reply" not in json.loads(entry):
                commands.append([])
            commands[-1].append(entry)
    return commands


@contextmanager
def _reading(room: Room) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError):
        # The cause is left out, because it could quote a hidden card.
        raise StorageError(f"the log of a room is damaged near entry {room.at}") from None
