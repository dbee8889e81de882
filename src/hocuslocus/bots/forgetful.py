"""The toad, the cat and the raven: one way of playing, and three lengths of memory."""

from hocuslocus.bots.bot import Bot
from hocuslocus.bots.knowledge import Knowledge, choices
from hocuslocus.bots.memory import Memory, Recall
from hocuslocus.rules import Ask, Card, Choose, Event, Flip, Move, View


class Forgetful(Bot):
    """Plays what comes to mind, and otherwise guesses in proportion to the odds."""

    horizon: float
    """About how many rolls a single sight lasts."""

    def __init__(self, seat: int, players: int, size: int, seed: int | None = None) -> None:
        super().__init__(seat, players, size, seed)
        self._memory = Memory()
        # Never used to find a card. It keeps a joker off its own cards, even those that it has forgotten.
        self._knowledge = Knowledge()

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._memory.observe(event)
        self._knowledge.observe(event)

    def recall(self, view: View) -> Recall:
        """The cards in mind. They stay the same from a joker's choice to the look that follows it."""
        return self._memory.recall(view, self._horizon(view), self._whim("recall"))

    def _horizon(self, view: View) -> float:
        return self.horizon

    def _decide(self, view: View) -> Move:
        recalled, whim = self.recall(view), self._whim(view.sought)
        if view.sought is None:
            cards = self._knowledge.not_held_by(self.seat, choices(view))
            return Choose(whim.choice(self._fancy(cards, recalled, view)))
        looks = self._looks(view.sought, view)
        if remembered := [look for look in recalled.get(view.sought, ()) if look in looks]:
            return whim.choice(remembered)
        odds = self._odds(view.sought, looks, recalled, view)
        return whim.choices(looks, odds)[0] if any(odds) else whim.choice(looks)

    def _fancy(self, cards: list[Card], recalled: Recall, view: View) -> list[Card]:
        """The cards that it likes best for a joker: any that comes to mind."""
        return [card for card in cards if card in recalled] or cards

    def _looks(self, sought: Card, view: View) -> list[Move]:
        """The legal moves, less its own pile if it has just named the card as not its own."""
        if view.dice and view.dice.has_joker and self._knowledge.holders.get(sought) != self.seat:
            return [move for move in view.legal_moves if move != Ask(self.seat)]
        return list(view.legal_moves)

    def _odds(self, sought: Card, looks: list[Move], recalled: Recall, view: View) -> list[float]:
        """For each look, how many of the place's cards it may hide that are not accounted for."""
        others = [where for card, where in recalled.items() if card.place == sought.place]
        ruled_out = [where[0] for where in others if len(where) == 1]
        gaps = view.size - view.table.count(sought.place)
        in_piles = max(0, gaps - sum(isinstance(where[0], Ask) for where in others))
        return [
            in_piles * view.scores[look.seat] / sum(view.scores)
            if isinstance(look, Ask)
            else float(isinstance(look, Flip) and look not in ruled_out)
            for look in looks
        ]


class Toad(Forgetful):
    """Holds about 2 cards in mind."""

    horizon = 2.2


class Cat(Forgetful):
    """Holds about 4 cards in mind."""

    horizon = 4.7


class Raven(Forgetful):
    """Holds about 7 cards in mind."""

    horizon = 10.0
