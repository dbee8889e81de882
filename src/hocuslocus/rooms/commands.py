"""What a device may ask of its room. A refusal comes before the first step, so it changes nothing."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from hocuslocus.rooms import lobby, turns
from hocuslocus.rooms.room import Room, Step
from hocuslocus.rooms.wire import Refused

MAX_ENTRIES = 50_000


@dataclass
class Start:
    type: Literal["start"]
    at: int


@dataclass
class Move:
    type: Literal["move"]
    at: int
    move: str


@dataclass
class Rematch:
    type: Literal["rematch"]
    at: int


@dataclass
class AddBot:
    type: Literal["add_bot"]
    at: int
    bot: str


@dataclass
class Remove:
    type: Literal["remove"]
    at: int
    seat: int | None = None
    device: int | None = None


@dataclass
class HandOver:
    type: Literal["hand_over"]
    at: int
    seat: int
    bot: str = "mirror"


@dataclass
class TakeBack:
    type: Literal["take_back"]
    at: int
    seat: int


Command = Start | Move | Rematch | AddBot | Remove | HandOver | TakeBack


def carry_out(room: Room, device: int, command: Command, here: Collection[int]) -> Iterator[Step]:
    """The steps of one command and of the bots' replies. `here` is the devices that are connected."""
    if device not in room.keys:
        raise Refused("token", "this device is no longer in the room")
    if command.at != room.at:
        raise Refused("stale", f"the room is at {room.at}")
    if isinstance(command, Move):
        yield from turns.move(room, device, command.move)
        return
    check_length(room)
    match command:
        case Start():
            yield from lobby.start(room, device)
        case Rematch():
            yield from turns.rematch(room)
        case AddBot(bot=bot):
            yield lobby.add_bot(room, device, bot)
        case Remove(seat=int(seat), device=None):
            yield lobby.remove_seat(room, device, seat)
        case Remove(seat=None, device=int(leaving)):
            yield lobby.remove_device(room, device, leaving)
        case Remove():
            raise Refused("malformed", "remove names either a seat or a device")
        case HandOver(seat=seat, bot=bot):
            yield _hand_over(room, seat, lobby.check_bot(bot), {device, *here})
            yield from turns.replies(room)
        case TakeBack(seat=seat):
            yield _take_back(room, device, seat)


def check_length(room: Room) -> None:
    """A log cannot grow for ever, though the game in play may be finished."""
    if room.at >= MAX_ENTRIES:
        raise Refused("full", "this room has reached the limit on its length: open a new one")


def _hand_over(room: Room, number: int, bot: str, here: Collection[int]) -> Step:
    turns.table_of(room)
    seat = lobby.seat_in(room, number)
    if seat.bot or seat.stand_in:
        raise Refused("illegal", "a bot plays that seat already")
    if seat.device in here:
        raise Refused("illegal", "that player's device is still here")
    if sum(not (other.bot or other.stand_in) for other in room.seats) == 1:
        raise Refused("illegal", "the last person's seat cannot go to a bot")
    return room.apply({"stand_in": bot, "seat": number})


def _take_back(room: Room, device: int, number: int) -> Step:
    seat = lobby.seat_in(room, number)
    if seat.device != device:
        raise Refused("illegal", "only the device that brought a player takes the seat back")
    if not seat.stand_in:
        raise Refused("illegal", "no bot stands in for that seat")
    return room.apply({"stand_in": None, "seat": number})
