"""A review in plain English, for the terminal."""

from collections.abc import Iterator

from hocuslocus.review.lessons import Lesson
from hocuslocus.review.summary import Review


def lines(review: Review) -> Iterator[str]:
    for seat, (chances, remembered) in enumerate(review.counts):
        yield f"Seat {seat} remembered {remembered} of {chances}."
    if review.perfect_misses is not None:
        misses = review.game.view().misses[0]
        yield f"Misses: {misses}. Perfect memory takes about {review.perfect_misses} on this board."
    yield "Turning points:"
    for point in review.turning_points:
        yield f"  Roll {point.at.roll} (move {point.at.move}): {_tell(point)}"


def _tell(point: Lesson) -> str:
    who, card = f"Seat {point.at.seat}", f"the {point.card.object} in the {point.card.place}"
    rolls = point.at.rolls_since(point.card)
    ago = "1 roll ago" if rolls == 1 else f"{rolls} rolls ago"
    better = " or ".join(map(str, point.better))
    match point.kind:
        case "forgot":
            return f"{who} saw {card} {ago}. Better: {better}."
        case "unseen":
            return f"{who} sought {card}, which nobody had turned yet. Better: {better}."
        case "joker":
            return f"{who} could have spent the joker on {card}, seen {ago}, with {better}."
        case "end-it":
            return f"Level or ahead? End it. {who} could have taken {card}, with {better}."
        case "keep-going" if point.card == point.at.sought:
            return f"Two or more behind? Keep it going. {who} could have missed on purpose, with {better}."
        case "keep-going":
            return f"Two or more behind? Keep it going. {who} could have tried for {card}, with {better}."
        case "hurry":
            return f"Ahead? Hurry. {who} could have taken {card}, with {better}, rather than steal."
        case "remembered":
            return f"{who} remembered {card}, seen {ago}."
        case "found":
            return f"{who} found {card}, which had not been shown."
        case "missed":
            return f"{who} looked for {card} in vain."
