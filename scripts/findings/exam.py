"""Two ways to measure a player's share of the wins, each with its 95% interval."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple, Self

from students import make_player

from hocuslocus import Game
from hocuslocus.lab.simulator import Match
from hocuslocus.lab.solver import Solution


class Estimate(NamedTuple):
    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{self.mean:.2f} ± {self.margin:.2f}"

    @classmethod
    def of(cls, samples: Sequence[float], scale: float = 100) -> Self:
        return cls(scale * fmean(samples), scale * 1.96 * stdev(samples) / len(samples) ** 0.5)


def against_optimal(name: str, solution: Solution, games: int) -> tuple[Estimate, Estimate]:
    """The player's share as counted from the wins, and again with the luck taken out.

    Against optimal play, a player who starts half of the games expects one half, less all that their moves
    give away. The solver knows what each move gives away, so that sum has the same mean and far less noise.
    """
    won, earned = [], []
    for seed in range(games):
        game = Game(2, solution.size, seed, start=seed % 2)
        player, optimal = make_player(name, 0, 2, solution.size, seed), solution.bot(1, seed)
        given_away = 0.0
        while not game.is_over:
            view = game.view()
            move = (player, optimal)[view.current_player].choose(view)
            if view.current_player == 0 and len(view.legal_moves) > 1:
                shares = optimal.shares(view)
                given_away += max(shares.values()) - shares[move]
            for event in game.play(move):
                player.observe(event)
                optimal.observe(event)
        won.append((0 in game.winners) / len(game.winners))
        earned.append(0.5 - given_away)
    return Estimate.of(won), Estimate.of(earned)


def wins(match: Match) -> list[float]:
    """What the match's first bot won in each game. A team's win is whole; a tie is split."""
    shares = []
    for outcome in map(match.play, range(match.games)):
        assert outcome.finished, f"game {outcome.number} of {match} stalled"
        won = -outcome.number % len(match.bots) in outcome.winners
        shares.append(1 / len(outcome.winners) if won and match.rules != "together" else float(won))
    return shares
