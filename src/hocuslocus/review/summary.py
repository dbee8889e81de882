"""The review of a record: what each seat remembered, and where the game turned."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, NamedTuple

from hocuslocus.bots import BOTS
from hocuslocus.bots.witch.lookahead import sides
from hocuslocus.bots.witch.network import contest, load
from hocuslocus.review.lessons import Lesson, lesson
from hocuslocus.review.tries import Try, tries
from hocuslocus.rules import BadRecord, Game
from hocuslocus.rules.record import check_shape, decode
from hocuslocus.rules.ways import STEALING

MAX_BYTES = 1_000_000
MAX_MOVES = 10_000  # No room plays a longer game.
JUDGED = 400  # Turning points are sought among so many last tries, which bounds the work.

# The dragon's mean misses alone, by board size, to the nearest whole. They are alike in every way to play.
PERFECT_MISSES = {2: 1, 3: 3, 4: 6, 5: 11}


class Count(NamedTuple):
    """A chance is a try for a card whose face had been shown. It is remembered if it finds the card."""

    chances: int
    remembered: int


@dataclass(frozen=True)
class Review:
    game: Game
    seats: tuple[dict[str, Any], ...]
    """What the record says of each seat: its `avatar`, its `bot`, or nothing."""
    tries: tuple[Try, ...]
    counts: tuple[Count, ...]
    turning_points: tuple[Lesson, ...]

    @property
    def perfect_misses(self) -> int | None:
        """What perfect memory takes on this board, if the game was a lone player's."""
        return PERFECT_MISSES[self.game.size] if self.game.players == 1 else None


def read(data: bytes) -> Any:
    """The JSON of a file that is to be reviewed."""
    if len(data) > MAX_BYTES:
        raise BadRecord(f"a record to review may be at most {MAX_BYTES // 1_000_000} MB")
    return decode(data)


def review(record: Mapping[str, Any]) -> Review:
    """Raises `BadRecord` unless the record is of a finished game."""
    check_shape(record)
    if (length := len(record["moves"])) > MAX_MOVES:
        raise BadRecord(f"a record to review may have at most {MAX_MOVES:,} moves, not {length:,}")
    game = Game.from_record(record)
    if not game.is_over:
        raise BadRecord(f"only a finished game is reviewed, and seat {game.current_player} is still to move")
    every, seats = tuple(tries(record)), _seats(record.get("seats"), game.players)
    chances = [[at for at in every if at.seat == seat and at.is_chance] for seat in range(game.players)]
    counts = tuple(Count(len(own), sum(at.is_find for at in own)) for own in chances)
    return Review(game, seats, every, counts, _turning_points(every[-JUDGED:], seats))


def _seats(listed: object, players: int) -> tuple[dict[str, Any], ...]:
    """The field is optional and may be somebody else's, so what is not understood is passed over."""

    def understood(seat: object) -> dict[str, Any]:
        match seat:
            case {"bot": bot} if bot in BOTS:
                return {"bot": bot}
            case {"avatar": avatar} if type(avatar) is int:
                return {"avatar": avatar}
        return {}

    if isinstance(listed, list | tuple) and len(listed) == players:
        return tuple(map(understood, listed))
    return tuple({} for _ in range(players))


def _turning_points(every: Sequence[Try], seats: Sequence[Mapping[str, Any]]) -> tuple[Lesson, ...]:
    """Two slips and a feat of memory, those with most at stake. People go first, then new seats."""
    players, stealing = sides(every[0].rolled), every[0].rolled.rules in STEALING
    judge = cache(partial(load(contest(players, stealing)).shares, players=players, stealing=stealing))
    lessons = [lesson(at, judge) for at in every]
    picked: list[Lesson] = []

    def merit(one: Lesson, wants_slip: bool) -> tuple[bool, bool, bool, bool, float]:
        is_slip, is_feat = bool(one.better), one.kind == "remembered"
        is_new_seat = all(other.at.seat != one.at.seat for other in picked)
        is_person = "bot" not in seats[one.at.seat]
        return is_person, is_slip if wants_slip else is_feat, is_slip or is_feat, is_new_seat, one.stake

    for wants_slip in (True, False, True)[: len(lessons)]:
        picked.append(max(lessons, key=partial(merit, wants_slip=wants_slip)))
        lessons = [one for one in lessons if one is not picked[-1]]
    return tuple(sorted(picked, key=lambda one: one.at.roll))
