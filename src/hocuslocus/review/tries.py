"""A game as a list of tries, each with all that had been shown before it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from hocuslocus.bots.knowledge import Knowledge, Look
from hocuslocus.rules import Ask, Card, Chose, Denied, Flip, Found, Game, Kept, Missed, Rolled, Stole, View

Outcome = Found | Missed | Stole | Kept | Denied


@dataclass(frozen=True)
class Try:
    """One roll, and the card that was then turned or the pile that was asked."""

    roll: int
    """Counted from 1, over all the seats."""
    move: int
    """The number of its flip or ask among the record's moves."""
    rolled: View
    """The table once the dice had landed, before any joker was chosen."""
    outcome: Outcome
    after: View
    knowledge: Knowledge
    """All that had been shown before it."""
    shown: Mapping[Card, int]
    """The roll at which each of those faces was last shown."""

    @property
    def seat(self) -> int:
        return self.outcome.seat

    @property
    def sought(self) -> Card:
        return self.outcome.sought if isinstance(self.outcome, Missed | Denied) else self.outcome.card

    @property
    def look(self) -> Look:
        outcome = self.outcome
        return Flip(outcome.slot) if isinstance(outcome, Found | Missed) else Ask(outcome.asked)

    @property
    def is_find(self) -> bool:
        return not isinstance(self.outcome, Missed | Denied)

    @property
    def is_chance(self) -> bool:
        return self.sought in self.shown

    def rolls_since(self, card: Card) -> int | None:
        """How long ago a card's face was last shown, if ever."""
        return self.roll - self.shown[card] if card in self.shown else None


def tries(record: Mapping[str, Any]) -> Iterator[Try]:
    """Play a record through. It must have been checked."""
    game = Game.from_record({**record, "moves": []})
    knowledge, roll, rolled = Knowledge(), 0, game.view()
    shown: dict[Card, int] = {}
    for number, move in enumerate(record["moves"], start=1):
        event = game.replay(move)[0]
        if isinstance(event, Rolled):
            roll, rolled = roll + 1, game.view()
        elif not isinstance(event, Chose):
            assert isinstance(event, Outcome)
            yield Try(roll, number, rolled, event, game.view(), knowledge, shown)
            if not isinstance(event, Denied):
                knowledge, shown = _with(knowledge, event), {**shown, event.card: roll}


def _with(knowledge: Knowledge, event: Outcome) -> Knowledge:
    more = Knowledge()
    more.slots, more.holders = dict(knowledge.slots), dict(knowledge.holders)
    more.observe(event)
    return more
