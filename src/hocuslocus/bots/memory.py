"""A memory that fades as a person's does, after the base-level activation of ACT-R."""

from math import dist
from random import Random

from hocuslocus.bots.knowledge import Look
from hocuslocus.rules import Ask, Card, Event, Flip, Found, Kept, Missed, Rolled, Stole, View
from hocuslocus.rules.moves import ASKS, FLIPS

DECAY = 0.8  # A sight's strength is its age to the power of minus this.
SIGHTS = 4  # Only so many of a card's latest sights count.
NOISE = 0.35  # The scale of the logistic noise on the logarithm of an age.
CLEAR = 0.6  # A memory is hazy once it has used up this part of its life.
NEAR = 2.0  # Cards this many slots apart, or fewer, can be mixed up.

Recall = dict[Card, tuple[Look, ...]]
"""The cards that come to mind, each with where it seems to be: one place if clear, more if hazy."""


class Memory:
    """When and where each card was seen. Time is counted in rolls."""

    def __init__(self) -> None:
        self._now = 0
        self._traces: dict[Card, tuple[Look, tuple[int, ...]]] = {}

    def observe(self, event: Event) -> None:
        if isinstance(event, Rolled):
            self._now += 1
        elif isinstance(event, Missed):
            self._see(event.card, FLIPS[event.slot])
        elif isinstance(event, Found | Stole | Kept):
            self._see(event.card, ASKS[event.seat])

    def _see(self, card: Card, where: Look) -> None:
        before, sights = self._traces.get(card, (where, ()))
        # A card that has moved is a new thing to learn.
        self._traces[card] = (where, (*sights[1 - SIGHTS :], self._now) if before == where else (self._now,))

    def age(self, card: Card) -> float:
        """How old a single sight would be that is as strong as all of this card's together."""
        if card not in self._traces:
            return float("inf")
        strength = 0.0
        for then in self._traces[card][1]:
            strength += (self._now - then or 1) ** -DECAY
        return float(strength ** (-1 / DECAY))

    def recall(self, view: View, horizon: float, whim: Random) -> Recall:
        """What comes to a mind in which a single sight lasts about `horizon` rolls."""
        recalled: Recall = {}
        for card, (where, _) in self._traces.items():
            luck = whim.random()
            age = self.age(card) * (luck / (1 - luck)) ** NOISE
            if age < horizon:
                recalled[card] = (where,) if age < horizon * CLEAR else _blur(where, view)
        return recalled


def _blur(where: Look, view: View) -> tuple[Look, ...]:
    """Somebody has it, but who? It was about here, but was it this card or its nearest twin?"""
    if isinstance(where, Ask):
        return tuple(ASKS[seat] for seat, score in enumerate(view.scores) if score)
    spot = divmod(where.slot, view.size)
    twins = [
        (dist(spot, divmod(slot, view.size)), slot)
        for slot, place in enumerate(view.table)
        if place == view.table[where.slot] and slot != where.slot
    ]
    return (where, Flip(min(twins)[1])) if twins and min(twins)[0] <= NEAR else (where,)


def chance_of_recall(age: float, horizon: float) -> float:
    """How often a card of this age is placed rightly. Half of the hazy ones are."""
    return float(1 / (1 + (age / (horizon * (1 + CLEAR) / 2)) ** (1 / NOISE)))
