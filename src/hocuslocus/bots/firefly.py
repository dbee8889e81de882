"""The firefly reminds one seat of what everyone has seen."""

from typing import NamedTuple

from hocuslocus.bots.bot import Watcher
from hocuslocus.bots.knowledge import Knowledge, Look, choices
from hocuslocus.bots.need import Need
from hocuslocus.rules import Card, Event, View
from hocuslocus.rules.moves import ASKS, FLIPS
from hocuslocus.rules.ways import STEALING

LEVELS = ("nudge", "show", "auto")


class Hint(NamedTuple):
    """The card to seek, which at a joker is advice, and the cards or piles to light."""

    card: Card
    moves: tuple[Look, ...]


class Firefly(Watcher):
    """Help for one seat in one game. It gets the view and the events, never the game."""

    def __init__(self, level: str, seat: int, players: int, size: int, seed: int | None = None) -> None:
        if level not in LEVELS:
            raise ValueError(f"the firefly's help must be one of {', '.join(LEVELS)}, not {level!r:.40}")
        super().__init__(seat, players, size, seed)
        self.level = level
        self._knowledge = Knowledge()
        self._need = Need(seat, players)

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._need.observe(event, self._knowledge)
        self._knowledge.observe(event)

    def hint(self, view: View) -> Hint | None:
        """What to light now, if anything. It changes nothing."""
        if view.current_player != self.seat or view.dice is None:
            return None
        level = self._need.help(view) if self.level == "auto" else self.level
        if level is None:
            return None
        card = view.sought or self._advise(view)
        lit = self._knowledge.candidates(card, view)
        if level == "nudge" and len(lit) == 1:
            lit = self._add_decoy(lit[0], card, view)
        return Hint(card, lit)

    def _advise(self, view: View) -> Card:
        cards = self._knowledge.not_held_by(self.seat, choices(view))
        cards = [card for card in cards if not self._ends_in_defeat(card, view)] or cards
        return self._whim("advice").choice(self._knowledge.greediest(cards, view))

    def _ends_in_defeat(self, card: Card, view: View) -> bool:
        is_last = card not in self._knowledge.holders and view.table.count(card.place) == 1
        return is_last and view.rules != "together" and view.scores[self.seat] + 1 < max(view.scores)

    def _add_decoy(self, right: Look, card: Card, view: View) -> tuple[Look, ...]:
        looks: list[Look] = [FLIPS[slot] for slot, place in enumerate(view.table) if place == card.place]
        if view.rules in STEALING:
            looks += [ASKS[seat] for seat, score in enumerate(view.scores) if score]
        decoy = self._whim("decoy").choice([look for look in looks if look != right] or [right])
        # In the table's order, so that the order does not tell which is right.
        return tuple(look for look in looks if look in (right, decoy))
