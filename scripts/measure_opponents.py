"""Measure the tables of docs/opponents.md: `python -m scripts.measure_opponents [TABLE...]`.

The tables are minds, targets, stuck, people and candles. It exits with 1 if a target is missed.
"""

import os
import sys
from statistics import fmean

from harness.journey import longest_runs
from harness.opponents import SEED, TARGETS, cards_in_mind, make_player, play_out
from hocuslocus.lab.simulator import Match, simulate
from hocuslocus.rules.ways import CANDLE_LENGTHS, SIZES

GAMES = 2000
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


def stuck() -> None:
    heading("Player", "Median", "90th percentile", "Wins")
    missed = []
    for child in ("toad", "toad+auto", "beginner", "beginner+auto"):
        middle, worst_tenth, wins = longest_runs(child, GAMES // 2)
        row(child, middle, worst_tenth, f"{wins:.0%}")
        if "+" in child and (middle > 3 or worst_tenth > 5):
            missed.append(child)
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
    tables = {table.__name__: table for table in (minds, targets, stuck, people, candles)}
    if unknown := set(sys.argv[1:]) - set(tables):
        sys.exit(f"There is no table {min(unknown)}: the tables are {', '.join(tables)}")
    for name in sys.argv[1:] or tables:
        tables[name]()
