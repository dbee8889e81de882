"""Dragons who have learned the tips of docs/solver.md, to measure what each tip is worth."""

from dataclasses import replace

from hocuslocus import Card, Choose, Move, View
from hocuslocus.bots import Bot, make_bot
from hocuslocus.bots.dragon import Dragon
from hocuslocus.bots.knowledge import choices

STUDENTS = {"tip 1": 1, "tips 1 and 2": 2, "all three tips": 3}


class Student(Dragon):
    """Knows the first `tips` tips, for two players, and is otherwise as greedy as ever."""

    def __init__(self, tips: int, seat: int, size: int, seed: int) -> None:
        super().__init__(seat, 2, size, seed)
        self._tips = tips

    def _decide(self, view: View) -> Move:
        return super()._decide(replace(view, legal_moves=tuple(self._advised(view)) or view.legal_moves))

    def _advised(self, view: View) -> list[Move]:
        lead = view.scores[self.seat] - view.scores[1 - self.seat]
        on_table = [card for card in choices(view) if card not in self._knowledge.holders]
        last = [Choose(card) for card in on_table if self._is_last(card, view)]
        if last and lead >= 0:
            return [*last]
        if self._tips >= 2 and lead <= -2:
            if view.sought and self._is_last(view.sought, view):
                return [
                    move
                    for move in view.legal_moves
                    if move not in self._knowledge.candidates(view.sought, view)
                ]
            return [move for move in view.legal_moves if move not in last]
        known = [card for card in on_table if len(self._knowledge.candidates(card, view)) == 1]
        if self._tips >= 3 and known and lead > 0:
            fewest = min(view.table.count(card.place) for card in known)
            return [Choose(card) for card in known if view.table.count(card.place) == fewest]
        return []

    def _is_last(self, card: Card, view: View) -> bool:
        return card not in self._knowledge.holders and view.table.count(card.place) == 1


def make_player(name: str, seat: int, players: int, size: int, seed: int) -> Bot:
    if name in STUDENTS:
        return Student(STUDENTS[name], seat, size, seed)
    return make_bot(name, seat, players, size, seed)
