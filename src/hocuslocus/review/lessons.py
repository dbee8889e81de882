"""What a try can teach, and how much it mattered in the witch's judgement."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from hocuslocus.bots.knowledge import Look, choices
from hocuslocus.bots.witch.lookahead import Judge, Lookahead, sides
from hocuslocus.review.tries import Try
from hocuslocus.rules import Ask, Card, Found, Stole
from hocuslocus.rules.ways import STEALING

Kind = Literal["forgot", "unseen", "joker", "end-it", "keep-going", "hurry", "remembered", "found", "missed"]
Advice = tuple[Kind, Card, tuple[Look, ...]]

# A smaller difference in the share of the win is within the witch's own error.
DOUBT = 0.002


@dataclass(frozen=True)
class Lesson:
    at: Try
    kind: Kind
    card: Card
    """The card that it is about."""
    better: tuple[Look, ...]
    """After a slip, where the player would have done better to look. Otherwise empty."""
    stake: float
    """The share of the win that a slip cost, or else that the try was worth beside an idle miss."""


def lesson(at: Try, judge: Judge) -> Lesson:
    """The costliest slip in a try that can be put into words, or else what simply happened."""
    ahead = Lookahead(at.knowledge, at.rolled, judge)
    played = ahead.attempt(at.sought, at.look)
    slips = [
        Lesson(at, kind, card, looks, cost)
        for kind, card, looks in (*_tips(at), *_lapses(at))
        if looks and (cost := ahead.attempt(card, looks[0]) - played) > DOUBT
    ]
    if slips:
        return max(slips, key=lambda slip: slip.stake)
    kind: Kind = "missed" if not at.is_find else "remembered" if at.is_chance else "found"
    return Lesson(at, kind, at.sought, (), abs(played - ahead.idle()))


def _lapses(at: Try) -> Iterator[Advice]:
    """What memory alone would have done otherwise. A lucky guess is left to be enjoyed."""
    if isinstance(at.outcome, Found | Stole):
        return
    known, view = at.knowledge, at.rolled
    if at.is_chance and not at.is_find:
        yield "forgot", at.sought, known.candidates(at.sought, view)
        return
    if not at.is_chance and at.look not in (looks := known.candidates(at.sought, view)):
        yield "unseen", at.sought, looks
    if gains := [card for card in choices(view) if card in at.shown and known.holders.get(card) != at.seat]:
        best = max(known.greediest(gains, view), key=at.shown.__getitem__)
        yield "joker", best, known.candidates(best, view)


def _tips(at: Try) -> Iterator[Advice]:
    """The tips of docs/solver.md that the player went against. The lead is over the best rival."""
    known, view = at.knowledge, at.rolled
    if sides(view) == 1:
        return
    lead = view.scores[at.seat] - max(score for seat, score in enumerate(view.scores) if seat != at.seat)

    def left_beside(card: Card) -> int:
        return view.table.count(card.place)

    sure = [
        card for card in choices(view) if card not in known.holders and len(known.candidates(card, view)) == 1
    ]
    if at.after.is_over:
        if lead <= -2:
            yield from _ways_to_wait(at)
    elif sure and lead >= 0:
        nearest = min(sure, key=left_beside)
        if left_beside(nearest) == 1:
            yield "end-it", nearest, known.candidates(nearest, view)
        elif lead > 0 and isinstance(at.outcome, Stole):
            yield "hurry", nearest, known.candidates(nearest, view)


def _ways_to_wait(at: Try) -> Iterator[Advice]:
    """A joker can be spent on another card, and a card that the dice name can be asked for in vain."""
    known, view = at.knowledge, at.rolled
    others = [card for card in choices(view) if card in known.holders or view.table.count(card.place) > 1]
    if others:
        best = known.greediest(others, view)[0]
        yield "keep-going", best, known.candidates(best, view)
    elif view.rules in STEALING:
        yield "keep-going", at.sought, tuple(Ask(seat) for seat, score in enumerate(view.scores) if score)
