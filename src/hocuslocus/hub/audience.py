"""The screens that watch a room through this process, and the one way out to them."""

from collections.abc import Callable
from typing import Protocol

from hocuslocus.rooms import wire
from hocuslocus.rooms.room import Room
from hocuslocus.rooms.wire import Event, Refused, encode

MAX_SCREENS = 16  # for one device

NEW_VIEW = (wire.Seats, wire.Started, wire.Found, wire.Stole, wire.Ended)


class Screen(Protocol):
    """One connection. Neither method waits."""

    def send(self, text: str) -> None: ...

    def dismiss(self, why: Refused | None) -> None:
        """Hang up. With no reason, the device should simply connect again."""


class Audience:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.at = -1
        """The last entry that was saved, and so may be told."""
        self.devices: dict[Screen, int] = {}
        self._on_change = on_change
        self._elsewhere: frozenset[int] = frozenset()
        self._pinged: dict[Screen, set[int]] = {}  # with the presence that each last heard of

    @property
    def here(self) -> set[int]:
        """The devices that are connected, to any process."""
        return {*self.devices.values(), *self._elsewhere}

    def enter(self, screen: Screen, device: int) -> None:
        self.devices[screen] = device
        screens = [other for other, its in self.devices.items() if its == device]
        if len(screens) > MAX_SCREENS:
            # The oldest is the likeliest to be dead.
            self.dismiss(screens[0])
        self._changed()

    def leave(self, screen: Screen) -> None:
        self._pinged.pop(screen, None)
        if self.devices.pop(screen, None) is not None:
            self._changed()

    def dismiss(self, screen: Screen, why: Refused | None = None) -> None:
        self.leave(screen)
        screen.dismiss(why)

    def hear_of(self, elsewhere: frozenset[int]) -> None:
        if elsewhere != self._elsewhere:
            self._elsewhere = elsewhere
            self._push_presence()

    def pong(self, screen: Screen) -> None:
        """Say who is here, now and whenever that changes."""
        self._pinged[screen] = here = self.here
        screen.send(encode(wire.Pong("pong", self.at, sorted(here))))

    def tell(self, room: Room, events: list[Event]) -> None:
        """One update to every screen, for one saved command."""
        self.at = room.at
        view = room.view() if any(isinstance(event, NEW_VIEW) for event in events) else None
        new_company = isinstance(events[0], wire.Seats)
        for screen, device in list(self.devices.items()):
            if device in room.keys:
                seats = room.seats_of(device) if new_company else None
                screen.send(encode(wire.Update("update", room.at, events, room.legal(device), view, seats)))
            else:
                self.dismiss(screen, Refused("token", "this device was removed from the room"))

    def _changed(self) -> None:
        self._on_change()
        self._push_presence()

    def _push_presence(self) -> None:
        here = self.here
        for screen in [screen for screen, heard in self._pinged.items() if heard != here]:
            self.pong(screen)
