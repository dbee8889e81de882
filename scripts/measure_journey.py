"""Measure the tables of docs/journey.md: `python -m scripts.measure_journey [TABLE...]`.

The tables are children, stops and little. It exits with 1 if a target is missed.
"""

import sys
from statistics import fmean, median

from harness.journey import CHILDREN, on_the_way, play, share_won
from harness.opponents import SEED, make_player
from hocuslocus.bots.journey import STOPS
from hocuslocus.lab.simulator import Match
from scripts.measure_opponents import heading, row

JOURNEYS = 300


def children() -> None:
    heading(
        "Child",
        "Firefly",
        "Rolls in the first game",
        "The whole game is game (median)",
        "At the latest",
        "Wins on the way",
    )
    missed = []
    for child in (f"{model}{level}" for level in ("+auto", "") for model in CHILDREN):
        ways = [on_the_way(child, number) for number in range(JOURNEYS)]
        rolls = fmean(way[0][1].rolls for way in ways)
        arrivals = [len(way) + 1 for way in ways]
        won = share_won([game for way in ways for game in way])
        model, _, level = child.partition("+")
        row(
            model,
            "on" if level else "off",
            f"{rolls:.0f}",
            f"{median(arrivals):.0f}",
            max(arrivals),
            f"{won:.0%}",
        )
        if max(arrivals) > 12 or (model == "toad" and not 0.5 <= won <= 0.8):
            missed.append(child)
    if missed:
        sys.exit(f"Missed: {', '.join(missed)}")


def stops() -> None:
    heading("Stop", "Rolls", *CHILDREN)
    for stop in STOPS:
        games = {
            child: [play(f"{child}+auto", stop, SEED * 10**6 + number) for number in range(JOURNEYS)]
            for child in CHILDREN
        }
        rolls = fmean(game.rolls for game in games["toad"])
        wins = (
            f"{fmean(game.is_won for game in played):.0%}" if stop.friend else "" for played in games.values()
        )
        row(f"`{stop.name}`", f"{rolls:.0f}", *wins)


def little() -> None:
    heading("Children", "`no-steal`: somebody has no card", "`together`: toads win", "Beginners win")

    def outcomes(child, players, rules):
        match = Match((f"{child}+auto",) * players, 1, 4, rules, SEED, make=make_player)
        return [match.play(number) for number in range(JOURNEYS)]

    for players in range(2, 7):
        empty = fmean(0 in game.scores for game in outcomes("toad", players, "no-steal"))
        wins = [
            fmean(bool(game.winners) for game in outcomes(child, players, "together"))
            for child in ("toad", "beginner")
        ]
        row(players, *(f"{share:.0%}" for share in (empty, *wins)))


if __name__ == "__main__":
    tables = {table.__name__: table for table in (children, stops, little)}
    if unknown := set(sys.argv[1:]) - set(tables):
        sys.exit(f"There is no table {min(unknown)}: the tables are {', '.join(tables)}")
    for name in sys.argv[1:] or tables:
        tables[name]()
