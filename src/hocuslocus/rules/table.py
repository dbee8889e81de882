"""Where the cards are: on the table or in a pile. Only a `Game` may look."""

from hocuslocus.rules.cards import Card
from hocuslocus.rules.moves import ASKS, FLIPS, Ask, Flip


class Table:
    """Cards move seldom and are asked about often, so what can be turned or asked is kept ready."""

    def __init__(self, layout: tuple[Card, ...], players: int) -> None:
        self.layout = layout
        self.places: tuple[str | None, ...] = tuple([card.place for card in layout])
        self.holders: dict[Card, int] = {}
        self.scores = (0,) * players
        self.asks: tuple[Ask, ...] = ()
        self.flips: dict[str, tuple[Flip, ...]] = {}
        for slot, card in enumerate(layout):
            self.flips[card.place] = (*self.flips.get(card.place, ()), FLIPS[slot])

    def take(self, slot: int, seat: int) -> None:
        """Move a card from the table to a seat's pile, leaving a gap."""
        card = self.layout[slot]
        self.places = (*self.places[:slot], None, *self.places[slot + 1 :])
        self.flips[card.place] = tuple([flip for flip in self.flips[card.place] if flip.slot != slot])
        self.give(card, seat)

    def give(self, card: Card, seat: int) -> None:
        """Put a card on a seat's pile, out of any other."""
        scores = list(self.scores)
        if card in self.holders:
            scores[self.holders[card]] -= 1
        self.holders[card] = seat
        scores[seat] += 1
        self.scores = tuple(scores)
        self.asks = tuple([ASKS[holder] for holder, score in enumerate(scores) if score])

    def piles(self) -> tuple[tuple[Card, ...], ...]:
        held, seats = self.holders.items(), range(len(self.scores))
        return tuple(tuple(card for card, holder in held if holder == seat) for seat in seats)
