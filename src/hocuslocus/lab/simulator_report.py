"""What a run of games adds up to."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Outcome(NamedTuple):
    """One game. The tuples go by seat."""

    number: int
    finished: bool
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    rolls: tuple[int, ...]
    helped: tuple[int, ...]
    steals: int


class Share(NamedTuple):
    """A share of games, with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"


@dataclass
class Player:
    """One bot's totals, wherever it sat."""

    bot: str
    wins: Fraction = Fraction()
    cards: int = 0
    rolls: int = 0
    helped: int = 0

    @property
    def helped_share(self) -> float:
        """The share of its rolls on which the firefly lit something."""
        return self.helped / (self.rolls or 1)


class Report:
    """Unfinished games are counted, and left out of every other figure."""

    def __init__(self, bots: tuple[str, ...]) -> None:
        self.players = [Player(bot) for bot in bots]
        self.unfinished = 0
        self.lengths: Counter[int] = Counter()
        """How many games took each number of rolls."""
        self.steals = 0
        self.starter_wins = Fraction()

    def add(self, outcome: Outcome) -> None:
        if not outcome.finished:
            self.unfinished += 1
            return
        self.lengths[sum(outcome.rolls)] += 1
        self.steals += outcome.steals
        for seat, cards in enumerate(outcome.scores):
            player = self.players[(outcome.number + seat) % len(self.players)]
            win = Fraction(1, len(outcome.winners)) if seat in outcome.winners else 0
            player.wins += win
            player.cards += cards
            player.rolls += outcome.rolls[seat]
            player.helped += outcome.helped[seat]
            if seat == 0:
                self.starter_wins += win

    @property
    def finished(self) -> int:
        return self.lengths.total()

    @property
    def rolls(self) -> int:
        return sum(player.rolls for player in self.players)

    @property
    def team_wins(self) -> Fraction:
        """The games that anyone won: in together, those that the team won."""
        return sum((player.wins for player in self.players), Fraction())

    def mean(self, total: int) -> float:
        return total / (self.finished or 1)

    def share(self, wins: Fraction) -> Share:
        """The interval is Wilson's. It takes no account of split wins, so it errs on the wide side."""
        games = self.finished
        if not games:
            return Share(0, 0, 1)
        value = float(wins / games)
        middle = (float(wins) + _Z**2 / 2) / (games + _Z**2)
        half = _Z * sqrt(games * value * (1 - value) + _Z**2 / 4) / (games + _Z**2)
        return Share(value, max(0, min(value, middle - half)), min(1, max(value, middle + half)))
