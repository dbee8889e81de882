"""The witch forgets nothing, and plays to win: she picks her moment to end, and may miss on purpose."""

from functools import partial

from hocuslocus.bots.dragon import Dragon
from hocuslocus.bots.witch.lookahead import Lookahead, sides
from hocuslocus.bots.witch.network import contest, load
from hocuslocus.rules import Event, Found, Missed, Move, View
from hocuslocus.rules.ways import STEALING

__all__ = ["Witch"]

# After so many rolls with no card taken from the table or newly seen, she moves the game on at any price.
PATIENCE = 40
# So she does after so many rolls in all, or a table that will not move could make her wait at every card.
LONG_GAME = 120
# Between moves that are as good as each other, she takes the one that gets on with the game.
LEAST_HURRY = 0.0005


class Witch(Dragon):
    def __init__(self, seat: int, players: int, size: int, seed: int | None = None) -> None:
        super().__init__(seat, players, size, seed)
        self._last_progress = 0

    def observe(self, event: Event) -> None:
        if isinstance(event, Found) or (
            isinstance(event, Missed) and not self._knowledge.has_seen(event.card)
        ):
            self._last_progress = self._rolls
        super().observe(event)

    def _decide(self, view: View) -> Move:
        players, stealing = sides(view), view.rules in STEALING
        judge = partial(load(contest(players, stealing)).shares, players=players, stealing=stealing)
        # The price that she will pay rises slowly at first, so that she gives up the cheapest waits first.
        weariness = max((self._rolls - self._last_progress) / PATIENCE, self._rolls / LONG_GAME)
        hurry = LEAST_HURRY + weariness**6
        return Lookahead(self._knowledge, view, judge, hurry).improve(super()._decide(view))
