"""The dragon forgets nothing, reasons by elimination, and is greedy."""

from hocuslocus.bots.bot import Bot
from hocuslocus.bots.knowledge import Knowledge, choices
from hocuslocus.rules import Choose, Event, Move, View


class Dragon(Bot):
    def __init__(self, seat: int, players: int, size: int, seed: int | None = None) -> None:
        super().__init__(seat, players, size, seed)
        self._knowledge = Knowledge()

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._knowledge.observe(event)

    def _decide(self, view: View) -> Move:
        whim = self._whim(view.sought)
        if view.sought is None:
            return Choose(whim.choice(self._knowledge.greediest(choices(view), view)))
        looks = [look for look in self._knowledge.candidates(view.sought, view) if look in view.legal_moves]
        return whim.choice(looks or view.legal_moves)
