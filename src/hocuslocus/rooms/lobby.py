"""Before the first deal: opening a room, and who comes and goes."""

from collections.abc import Iterator, Sequence
from typing import Any

from hocuslocus.bots import BOTS
from hocuslocus.rooms.room import Room, Step
from hocuslocus.rooms.turns import deal
from hocuslocus.rooms.wire import Refused, Seat
from hocuslocus.rules.ways import PLAYERS, Rules

MAX_SEATS = PLAYERS[-1]
MAX_DEVICES = 40
AVATARS = range(MAX_SEATS)
OPPONENTS = tuple(name for name in BOTS if name != "random")


def open_room(
    room: Room, key: str, players: Sequence[Seat], size: int, rules: Rules, code: str | None
) -> Iterator[Step]:
    """A room with a code waits in its lobby, and one without starts at once."""
    opened = {"size": size, "rules": rules, "code": code}
    yield room.apply({"opened": opened, "key": key, "players": _seat(room, players)})
    if code is None:
        yield from deal(room, start=0)


def join(room: Room, key: str, players: Sequence[Seat], code: str) -> Iterator[Step]:
    if room.code != code or room.host is None:
        raise Refused("no_room", "no room is waiting with that code")
    if any(player.bot is not None for player in players):
        raise Refused("illegal", "only the host adds bots")
    if len(room.keys) >= MAX_DEVICES:
        raise Refused("full", f"a room holds at most {MAX_DEVICES} devices")
    yield room.apply({"joined": key, "players": _seat(room, players)})


def start(room: Room, device: int) -> Iterator[Step]:
    _check(room, device == room.host, "only the host starts the game")
    return deal(room, start=0)


def add_bot(room: Room, device: int, bot: str) -> Step:
    _check(room, device == room.host, "only the host adds bots")
    _seat(room, [Seat(bot=bot)])
    return room.apply({"added": bot})


def remove_seat(room: Room, device: int, seat: int) -> Step:
    _check(room, device in (room.host, seat_in(room, seat).device), "a guest removes only its own players")
    return room.apply({"unseated": seat})


def remove_device(room: Room, device: int, leaving: int) -> Step:
    _check(room, device in (room.host, leaving), "a guest removes only itself")
    if leaving not in room.keys:
        raise Refused("illegal", "there is no such device in this room")
    return room.apply({"left": leaving})


def seat_in(room: Room, seat: int) -> Seat:
    if seat not in range(len(room.seats)):
        raise Refused("illegal", "there is no such seat in this room")
    return room.seats[seat]


def check_bot(name: str) -> str:
    if name not in OPPONENTS:
        raise Refused("malformed", f"a bot is one of {', '.join(OPPONENTS)}")
    return name


def _check(room: Room, allowed: bool, otherwise: str) -> None:
    if room.table is not None:
        raise Refused("illegal", "the game has started")
    if not allowed:
        raise Refused("illegal", otherwise)


def _seat(room: Room, players: Sequence[Seat]) -> list[dict[str, Any]]:
    """Newcomers as the log keeps them, each person with an avatar that nobody else has."""
    if len(room.seats) + len(players) > MAX_SEATS:
        raise Refused("full", f"a table seats at most {MAX_SEATS} players")
    free = [avatar for avatar in AVATARS if all(seat.avatar != avatar for seat in room.seats)]
    # Wishes go first, so that nobody's default takes the picture that a neighbour asked for.
    wishes: dict[int, int] = {}
    for number, player in enumerate(players):
        if player.bot is None and player.avatar is not None and player.avatar in free:
            wishes[number] = player.avatar
            free.remove(player.avatar)
    seated: list[dict[str, Any]] = []
    for number, player in enumerate(players):
        if player.bot is not None:
            seated.append({"bot": check_bot(player.bot)})
        else:
            avatar = wishes[number] if number in wishes else free.pop(0)
            seated.append({"avatar": avatar, **({"help": player.help} if player.help else {})})
    return seated
