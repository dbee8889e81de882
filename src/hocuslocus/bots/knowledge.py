"""All that the table has seen, with nothing forgotten."""

from hocuslocus.rules import Ask, Card, Choose, Event, Flip, Found, Missed, Stole, View
from hocuslocus.rules.moves import ASKS, FLIPS

Look = Flip | Ask
"""Somewhere to look for a card: a slot or a pile."""


def choices(view: View) -> list[Card]:
    """The cards on which the joker may be spent."""
    return [move.card for move in view.legal_moves if isinstance(move, Choose)]


class Knowledge:
    """Perfect recall. A card in neither mapping is unseen: it is in any unturned slot of its place."""

    def __init__(self) -> None:
        self.slots: dict[Card, int] = {}
        """Where each card lies that was turned and put back."""
        self.holders: dict[Card, int] = {}
        """Which seat holds each card that was won."""

    def observe(self, event: Event) -> None:
        if isinstance(event, Missed):
            self.slots[event.card] = event.slot
        elif isinstance(event, Found | Stole):
            self.slots.pop(event.card, None)
            self.holders[event.card] = event.seat

    def has_seen(self, card: Card) -> bool:
        return card in self.slots or card in self.holders

    def candidates(self, card: Card, view: View) -> tuple[Look, ...]:
        """Everywhere that `card` can be, all equally likely. One place means that it is known."""
        if card in self.holders:
            return (ASKS[self.holders[card]],)
        if card in self.slots:
            return (FLIPS[self.slots[card]],)
        turned = self.slots.values()
        return tuple(
            FLIPS[slot] for slot, place in enumerate(view.table) if place == card.place and slot not in turned
        )

    def greediest(self, cards: list[Card], view: View) -> list[Card]:
        """The best of `cards` for a joker: a steal, then a known card, then one's own, then the best odds."""

        def appeal(card: Card) -> tuple[int, int]:
            holder = self.holders.get(card)
            if holder is None:
                places = len(self.candidates(card, view))
                return (2, 0) if places == 1 else (0, -places)
            return (1, 0) if holder == view.current_player else (3, view.scores[holder])

        appeals = {card: appeal(card) for card in cards}
        best = max(appeals.values())
        return [card for card in cards if appeals[card] == best]

    def not_held_by(self, seat: int, cards: list[Card]) -> list[Card]:
        """`cards` without the seat's own, unless the dice leave it no other."""
        return [card for card in cards if self.holders.get(card) != seat] or cards
