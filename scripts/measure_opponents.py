"""Measure the tables of docs/opponents.md: `python scripts/measure_opponents.py [TABLE...]`.

The tables are minds, targets, people and candles. It exits with 1 if a target is missed.
"""

import os
import sys
from collections.abc import Iterator
from statistics import fmean

from hocuslocus import Flip, Game, Move, View
from hocuslocus.bots import Bot, Firefly, make_bot
from hocuslocus.bots.dragon import Dragon
from hocuslocus.bots.follower import Follower
from hocuslocus.bots.forgetful import Forgetful
from hocuslocus.lab.simulator import Match, simulate
from hocuslocus.rules.ways import CANDLE_LENGTHS, SIZES

GAMES = 2000
SEED = 2718  # Kept out of tuning.

TARGETS = [
    ("cat toad", 0.65, 1),
    ("raven cat", 0.65, 1),
    ("dragon raven", 0.65, 1),
    ("mirror toad", 0.4, 0.6),
    ("mirror cat", 0.4, 0.6),
    ("mirror raven", 0.4, 0.6),
    ("toad+auto raven", 0.4, 0.6),
    ("toad+auto dragon", 0.3, 1),
]
PEOPLE = [
    ("beginner mirror", 5, "classic"),
    ("distracted mirror", 5, "classic"),
    ("sharp mirror", 5, "classic"),
    ("dragon mirror", 5, "classic"),
    ("beginner mirror beginner beginner", 5, "classic"),
    ("cat mirror cat", 5, "classic"),
    ("mirror mirror", 5, "classic"),
    ("toad mirror raven", 5, "classic"),
    ("cat mirror", 4, "no-steal"),
    ("beginner+auto mirror", 4, "no-steal"),
    ("beginner mirror", 4, "together"),
    ("beginner sharp", 5, "classic"),
    ("beginner+auto sharp", 5, "classic"),
    ("toad+auto distracted", 5, "classic"),
    ("toad+auto toad", 5, "classic"),
    ("heedless+auto raven", 5, "classic"),
]


class Beginner(Forgetful):
    """Remembers a card for a roll at best, takes any card for a joker, and never asks on a guess."""

    horizon = 0.8

    def _decide(self, view: View) -> Move:
        if view.sought in self.recall(view):
            return super()._decide(view)
        flips = [move for move in view.legal_moves if isinstance(move, Flip)]
        return self._whim(view.sought).choice(flips or view.legal_moves)


class Distracted(Dragon):
    """Plays two rolls in five perfectly, and the rest at random."""

    def _decide(self, view: View) -> Move:
        if self._whim("attention").random() < 0.4:
            return super()._decide(view)
        return self._whim(view.sought).choice(view.legal_moves)


class Sharp(Forgetful):
    """Remembers for two and a half times as long as the raven."""

    horizon = 25


class Heedless(Follower):
    """Overlooks one hint in four."""

    def _decide(self, view: View) -> Move:
        return self.bot.choose(view) if self.bot._whim("heed").random() < 0.25 else super()._decide(view)


def make_player(name: str, seat: int, players: int, size: int, seed: int) -> Bot:
    """`make_bot`, and models of people who play unlike any of the bots."""
    kind, _, level = name.partition("+")
    setting = seat, players, size, seed
    if kind == "heedless":
        return Heedless(make_bot("toad", *setting), Firefly(level, *setting))
    if model := {"beginner": Beginner, "distracted": Distracted, "sharp": Sharp}.get(kind):
        return Follower(model(*setting), Firefly(level, *setting)) if level else model(*setting)
    return make_bot(name, *setting)


def play_out(game: Game, bots: list[Bot]) -> Iterator[View]:
    while not game.is_over:
        yield (view := game.view())
        for event in game.play(bots[game.current_player].choose(view)):
            for bot in bots:
                bot.observe(event)
    yield game.view()


def cards_in_mind(name: str, games: int) -> float:
    """How many cards a bot recalls when one is sought, in games against its like."""
    counts = []
    for game, bots in map(Match((name, name), seed=SEED).set_up, range(games)):
        assert isinstance(bots[0], Forgetful)
        counts += [len(bots[0].recall(view)) for view in play_out(game, bots) if view.sought]
    return fmean(counts)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


def minds() -> None:
    heading("Bot", "Cards in mind", "Rolls a game")
    for name in ("toad", "cat", "raven"):
        report = simulate(Match((name, name), 500, seed=SEED))
        row(f"`{name}`", f"{cards_in_mind(name, 500):.1f}", f"{report.mean(report.rolls):.0f}")


def targets() -> None:
    heading("Bot", "Against", "Target", "Share (95% interval)", "Helped", "Rolls", "Steals")
    missed = []
    for pair, least, most in TARGETS:
        report = simulate(Match(tuple(pair.split()), GAMES, seed=SEED), os.cpu_count() or 1)
        first, second = report.players
        share = report.share(first.wins)
        target = f"{least:.0%} or more" if most == 1 else f"{least:.0%} to {most:.0%}"
        helped = f"{first.helped_share:.0%}" if first.helped else ""
        length = f"{report.mean(report.rolls):.0f}", f"{report.mean(report.steals):.1f}"
        row(f"`{first.bot}`", f"`{second.bot}`", target, share, helped, *length)
        if report.unfinished or not least <= share.value <= most:
            missed.append(pair)
    if missed:
        sys.exit(f"Missed: {', '.join(missed)}")


def people() -> None:
    heading("Players", "Game", "Shares", "Cards", "First helped")
    for names, size, rules in PEOPLE:
        match = Match(tuple(names.split()), GAMES // 2, size, rules, SEED, make=make_player)
        report = simulate(match, os.cpu_count() or 1)
        wins = [report.team_wins] if rules == "together" else [player.wins for player in report.players]
        row(
            ", ".join(match.bots),
            f"{size}×{size} `{rules}`",
            ", ".join(f"{report.share(won).value:.0%}" for won in wins),
            ", ".join(f"{report.mean(player.cards):.1f}" for player in report.players),
            f"{report.players[0].helped_share:.0%}" if "+" in match.bots[0] else "",
        )


def candles() -> None:
    """A cat pays the candle no heed, so its misses under an endless one tell what every length would give."""
    heading("Size", "Notches", "Two cats win", "With one fewer", "With one more")
    for size in SIZES:
        match = Match(("cat", "cat"), size=size, rules="together", seed=SEED, candle=CANDLE_LENGTHS[-1])
        misses = [sum([*play_out(*match.set_up(number))][-1].misses) for number in range(2 * GAMES)]
        wins = [fmean(count < length for count in misses) for length in range(max(misses) + 3)]
        _, best = min((abs(share - 2 / 3), length) for length, share in enumerate(wins))
        row(size, best, *(f"{wins[best + more]:.0%}" for more in (0, -1, 1)))


if __name__ == "__main__":
    tables = {table.__name__: table for table in (minds, targets, people, candles)}
    if unknown := set(sys.argv[1:]) - set(tables):
        sys.exit(f"There is no table {min(unknown)}: the tables are {', '.join(tables)}")
    for name in sys.argv[1:] or tables:
        tables[name]()
