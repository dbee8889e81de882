"""A review as the page gets it. The page knows no rules, so this holds all that it draws."""

from collections.abc import Mapping
from typing import Any

from hocuslocus.review.lessons import Lesson
from hocuslocus.review.summary import read, review
from hocuslocus.review.tries import Try
from hocuslocus.rules import BadRecord, Card


def look_back(record: Mapping[str, Any]) -> dict[str, Any]:
    """The record of a finished game and its review, ready for JSON. Raises `BadRecord`."""
    made = review(record)
    written, end = made.game.record(), made.game.view()
    layout = [Card.parse(card) for card in written["layout"]]
    return {
        "record": written | ({"seats": list(made.seats)} if any(made.seats) else {}),
        "review": [count._asdict() for count in made.counts],
        "perfect_misses": made.perfect_misses,
        "tries": [_try(at, layout) for at in made.tries],
        "turning_points": [_turning_point(point) for point in made.turning_points],
        "end": {
            "cards": _ending(made.tries[-1], layout),
            "scores": list(end.scores),
            "candle": end.candle,
            "winners": list(end.winners),
            "cleared": end.cleared,
        },
    }


def look_back_at_file(text: str) -> dict[str, Any]:
    """The same for a file. Its bytes from 0x80 up may be given as U+DC80 to U+DCFF, to be decoded here."""
    try:
        data = text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        raise BadRecord("the file is not text in UTF-8 or UTF-16") from None
    return look_back(read(data))


def _try(at: Try, layout: list[Card]) -> dict[str, Any]:
    """The table as the dice landed, and what was then done."""
    return {
        "cards": [
            at.knowledge.holders.get(card, "seen" if card in at.shown else "unseen") for card in layout
        ],
        "scores": list(at.rolled.scores),
        "candle": at.rolled.candle,
        "seat": at.seat,
        "dice": str(at.rolled.dice),
        "sought": str(at.sought),
        "look": str(at.look),
        "outcome": type(at.outcome).__name__.lower(),
    }


def _ending(last: Try, layout: list[Card]) -> list[int | str]:
    holders = {card: seat for seat, pile in enumerate(last.after.piles or ()) for card in pile}
    return [holders.get(card, "seen") for card in layout]


def _turning_point(point: Lesson) -> dict[str, Any]:
    return {
        "roll": point.at.roll,
        "lesson": point.kind,
        "card": str(point.card),
        "ago": point.at.rolls_since(point.card),
        "better": [str(look) for look in point.better],
    }
