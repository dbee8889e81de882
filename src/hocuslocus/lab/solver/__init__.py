"""Optimal play for two players with perfect recall, by the classic rules. A tie is half a win."""

from collections.abc import Callable

from hocuslocus.bots.dragon import Dragon
from hocuslocus.bots.knowledge import Knowledge
from hocuslocus.bots.witch.lookahead import Lookahead
from hocuslocus.bots.witch.position import UNSEEN, Position
from hocuslocus.lab.solver.iteration import iterate
from hocuslocus.lab.solver.positions import Positions
from hocuslocus.lab.solver_limits import check_size
from hocuslocus.rules import Move, View

__all__ = ["OptimalBot", "Solution", "solve"]

# Enough to break ties towards the end: else a sure winner might put off winning for ever.
_HURRY = 1e-9


class Solution:
    """The share of the win in every position of one board."""

    def __init__(self, size: int, progress: Callable[[int, int], object]) -> None:
        self.size = check_size(size)
        self._positions = Positions(size)
        self._shares = iterate(self._positions, progress)
        self.positions = len(self._positions)
        self.starter_share = self._judge(((UNSEEN,) * size,) * size)[0]

    def bot(self, seat: int, seed: int | None = None) -> "OptimalBot":
        """Seat an optimal player for one game."""
        return OptimalBot(self, seat, seed)

    def _look_ahead(self, knowledge: Knowledge, view: View, hurry: float) -> Lookahead:
        if (view.size, view.players, view.rules) != (self.size, 2, "classic"):
            raise ValueError(f"this solution is for classic games of two players on size {self.size}")
        return Lookahead(knowledge, view, self._judge, hurry)

    def _judge(self, position: Position) -> tuple[float, float]:
        share = float(self._shares[self._positions.find(position)])
        return share, 1 - share


class OptimalBot(Dragon):
    def __init__(self, solution: Solution, seat: int, seed: int | None = None) -> None:
        super().__init__(seat, 2, solution.size, seed)
        self._solution = solution

    def shares(self, view: View) -> dict[Move, float]:
        """The share of the player to move, in either seat, after each legal move and optimal play by both."""
        ahead = self._solution._look_ahead(self._knowledge, view, hurry=0)
        return {move: ahead.worth(move) for move in view.legal_moves}

    def _decide(self, view: View) -> Move:
        return self._solution._look_ahead(self._knowledge, view, _HURRY).improve(super()._decide(view))


def solve(size: int, progress: Callable[[int, int], object] = lambda done, total: None) -> Solution:
    """Solve a board of size 2, 3 or 4. `progress` is told how many positions are done, and of how many."""
    return Solution(size, progress)
