"""How well each seat remembers, judged from what it finds and what it misses."""

from hocuslocus.bots.knowledge import Knowledge
from hocuslocus.bots.memory import Memory, chance_of_recall
from hocuslocus.rules import Card, Denied, Dice, Event, Found, Kept, Missed, Rolled, Stole
from hocuslocus.rules.cards import rolls

FIRST_LEVEL = -1.0  # A stranger is taken for a beginner: a good memory soon shows itself.
LOWEST, HIGHEST = -4.0, 8.0
FIRST_STEP = 2.5  # How far one try can move a level at first,
SETTLING = 12  # after how many tries that has halved,
LEAST_STEP = 0.6  # and where it stays, to follow a player who tires or warms up.

Try = Found | Missed | Stole | Kept | Denied


class Ratings:
    """Each seat's level: the base-2 logarithm of the horizon that would find as many cards as it does.

    It works as a chess rating does, with the card as the opponent: the older its sight, the stronger.
    A find raises the level by how surprising it was, and a miss lowers it likewise.
    """

    def __init__(self, players: int, size: int) -> None:
        self.levels = [FIRST_LEVEL] * players
        self._tries = [0] * players
        self._size = size
        self._dice = Dice(None, None)

    def observe(self, event: Event, memory: Memory, knowledge: Knowledge) -> None:
        """Judge an event by the memory and the knowledge as they stood before it."""
        if isinstance(event, Rolled):
            self._dice = event.dice
        if not isinstance(event, Try):
            return
        seat = event.seat
        sought = event.sought if isinstance(event, Missed | Denied) else event.card
        # At a joker the test is the freshest card on the table that was on offer, if the one chosen is older.
        cards = [sought, *(card for card in rolls(self._size)[self._dice] if card in knowledge.slots)]
        if not (ages := [memory.age(card) for card in cards if knowledge.has_seen(card)]):
            return
        recall = chance_of_recall(min(ages), 2 ** self.levels[seat])
        # In easy-steal any pile will do, but only the right one shows where the card was remembered.
        asked_rightly = isinstance(event, Stole | Kept) and event.asked == knowledge.holders.get(event.card)
        right = isinstance(event, Found) or asked_rightly
        surprise = right - recall - (1 - recall) * self._luck(event, sought, knowledge)
        step = max(LEAST_STEP, FIRST_STEP / (1 + self._tries[seat] / SETTLING))
        self.levels[seat] = min(max(self.levels[seat] + step * surprise, LOWEST), HIGHEST)
        self._tries[seat] += 1

    def _luck(self, event: Try, sought: Card, knowledge: Knowledge) -> float:
        """The chance of a blind guess of the same kind: among the place's cards, or among the piles."""
        won = knowledge.holders
        if isinstance(event, Found | Missed):
            return 0 if sought in won else 1 / (self._size - sum(card.place == sought.place for card in won))
        return 1 / len(set(won.values())) if sought in won else 0
