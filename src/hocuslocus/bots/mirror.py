"""The mirror watches how well the other seats remember, and plays at their level."""

from math import log2
from statistics import fmean

from hocuslocus.bots.forgetful import Cat, Forgetful
from hocuslocus.bots.memory import Recall
from hocuslocus.bots.rating import Ratings
from hocuslocus.rules import Ask, Card, Event, Flip, Move, View
from hocuslocus.rules.ways import STEALING

# A level is the base-2 logarithm of a horizon: the toad is near 1, the cat near 2 and the raven near 3.
STRETCH = 1.15  # One game is too short for a rating to reach the truth.
EASE = 0.5  # It drops so many levels for each card of its lead, which mends what the rating gets wrong.
KEEN = 3  # Above this level it uses its jokers as a good player does.
SHY = 1  # Below this level it seldom asks on a mere guess.
# For each level below 0, this share of its guesses is a card turned before.
DAWDLE, MOST_DAWDLE = 0.5, 0.9


class Mirror(Forgetful):
    def __init__(self, seat: int, players: int, size: int, seed: int | None = None) -> None:
        super().__init__(seat, players, size, seed)
        self._ratings = Ratings(players, size)

    def observe(self, event: Event) -> None:
        self._ratings.observe(event, self._memory, self._knowledge)
        super().observe(event)

    def level(self, view: View) -> float:
        """The mean level of the other seats, lower when it leads them and higher when it trails."""
        others = [seat for seat in range(self.players) if seat != self.seat]
        if not others:
            return log2(Cat.horizon)
        level = STRETCH * fmean([self._ratings.levels[seat] for seat in others])
        if view.rules == "together":
            # A teammate does its part, and the candle is cut for cats.
            return max(level, log2(Cat.horizon))
        return level - EASE * self._lead(view)

    def _lead(self, view: View) -> float:
        """Its lead over the mean of the others. A card counts for more on a small board, or if it is safe."""
        mine = view.scores[self.seat]
        cards = mine - (sum(view.scores) - mine) / max(1, self.players - 1)
        return cards * 25 / view.size**2 * (1 if view.rules in STEALING else 2)

    def _horizon(self, view: View) -> float:
        return 2 ** self.level(view)

    def _fancy(self, cards: list[Card], recalled: Recall, view: View) -> list[Card]:
        clear = [card for card in cards if len(recalled.get(card, ())) == 1]
        if clear and self.level(view) > KEEN:
            return [card for card in clear if isinstance(recalled[card][0], Ask)] or clear
        return super()._fancy(cards, recalled, view)

    def _odds(self, sought: Card, looks: list[Move], recalled: Recall, view: View) -> list[float]:
        """Even with no memory, good guesses would beat a small child. So it guesses as one does."""
        level = self.level(view)
        # Less as its lead shrinks, or two mirrors would drag each other down.
        dawdle = min(-level * DAWDLE, (self._lead(view) + 1) * DAWDLE, MOST_DAWDLE)
        if self._whim("dawdle").random() < dawdle:
            turned = [slot for card, slot in self._knowledge.slots.items() if card != sought]
            if any(again := [float(isinstance(look, Flip) and look.slot in turned) for look in looks]):
                return again
        daring = min(1, 2 ** (level - SHY))
        odds = super()._odds(sought, looks, recalled, view)
        return [odd * daring if isinstance(look, Ask) else odd for look, odd in zip(looks, odds, strict=True)]
