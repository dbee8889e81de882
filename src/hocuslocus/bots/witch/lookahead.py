"""What each legal move is worth, looking as far as the next roll."""

from collections.abc import Callable, Sequence
from functools import cache
from statistics import fmean

from hocuslocus.bots.knowledge import Knowledge, Look
from hocuslocus.bots.witch.position import MINE, SEEN, UNSEEN, Position, change, hand_on, is_cleared, scores
from hocuslocus.rules import OBJECTS, PLACES, Ask, Card, Choose, Move, Roll, View
from hocuslocus.rules.cards import deck
from hocuslocus.rules.moves import ASKS, FLIPS
from hocuslocus.rules.ways import STEALING

Judge = Callable[[Position], Sequence[float]]
"""Gives each seat's share of the win, from the player about to roll."""

# With nobody to beat, the aim is few misses: each one leaves this much of the prize.
AFTER_A_MISS = 0.8


def sides(view: View) -> int:
    """A team plays as one."""
    return 1 if view.rules == "together" else view.players


class Lookahead:
    """One decision of the player to move. A try that takes or shows a card of the table gains `hurry`."""

    def __init__(self, knowledge: Knowledge, view: View, judge: Judge, hurry: float = 0.0) -> None:
        self._knowledge, self._view, self._hurry = knowledge, view, hurry
        self._sides = sides(view)
        self._judge = cache(judge)
        self._states = {card: self._state(card) for card in deck(view.size)}
        self._now: Position = tuple(
            tuple(self._states[Card(thing, place)] for thing in OBJECTS[: view.size])
            for place in PLACES[: view.size]
        )
        self._next = hand_on(self._now, self._sides)

    def improve(self, move: Move) -> Move:
        """The best legal move, which is `move` unless another is better."""
        return max((move, *self._view.legal_moves), key=self.worth)

    def worth(self, move: Move) -> float:
        """The player's share of the win after this move, and the best try if it is a joker's choice."""
        if isinstance(move, Roll):
            return self._judge(self._now)[0]
        if isinstance(move, Choose):
            return max(self.attempt(move.card, look) for look in self._looks(move.card))
        assert self._view.sought is not None
        return self.attempt(self._view.sought, move)

    def idle(self) -> float:
        """The player's share after a miss that shows nothing new."""
        return self._miss(self._next)

    def attempt(self, card: Card, look: Look) -> float:
        """The player's share after trying for a card in this way."""
        if isinstance(look, Ask):
            holder = self._knowledge.holders.get(card)
            right = holder == look.seat or (holder is not None and self._view.rules == "easy-steal")
            return self._take(card) if right else self.idle()
        if self._states[card] == SEEN and look in self._knowledge.candidates(card, self._view):
            return self._take(card) + self._hurry
        unseen = [
            other for other, state in self._states.items() if state == UNSEEN and other.place == card.place
        ]
        if not unseen or look.slot in self._knowledge.slots.values():
            return self.idle()
        return (
            fmean([self._take(card) if turned == card else self._show(turned) for turned in unseen])
            + self._hurry
        )

    def _state(self, card: Card) -> int:
        if card in self._knowledge.holders:
            return (self._knowledge.holders[card] - self._view.current_player) % self._sides
        return SEEN if len(self._knowledge.candidates(card, self._view)) == 1 else UNSEEN

    def _looks(self, card: Card) -> list[Look]:
        view = self._view
        looks: list[Look] = [FLIPS[slot] for slot, place in enumerate(view.table) if place == card.place]
        if view.rules in STEALING:
            looks += [ASKS[seat] for seat, score in enumerate(view.scores) if score]
        return looks

    def _take(self, card: Card) -> float:
        position = change(self._now, card, MINE)
        if not any(map(is_cleared, position)):
            return self._judge(position)[0]
        final = scores(position, self._sides)
        return 1 / final.count(final[0]) if final[0] == max(final) else 0.0

    def _show(self, card: Card) -> float:
        return self._miss(change(self._next, card, SEEN))

    def _miss(self, position: Position) -> float:
        shares = self._judge(position)
        return shares[0] * AFTER_A_MISS if self._sides == 1 else shares[-1]
