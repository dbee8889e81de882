"""Model children on the journey, and what it must be like for them."""

from collections.abc import Iterator
from itertools import count, takewhile
from statistics import fmean
from typing import NamedTuple

from harness.opponents import SEED, make_player
from hocuslocus.bots.journey import MOST_STAYS, STOPS, Stop
from hocuslocus.lab.simulator import Match
from hocuslocus.rules import Denied, Found, Kept, Missed, Rolled, Stole

CHILDREN = ("beginner", "toad", "cat", "raven")
WHOLE_GAME = next(stop for stop in STOPS if stop.name == "whole")


class Played(NamedTuple):
    """One game, for the child in it."""

    is_won: bool
    cards: int
    misses: int
    rolls: int
    """Everyone's."""
    longest_run: int
    """Of her own misses, with no find of hers between."""


def play(child: str, stop: Stop, seed: int) -> Played:
    """The child begins, as she does on the page."""
    names = (child, stop.friend) if stop.friend else (child,)
    game, players = Match(names, 1, stop.size, stop.rules, seed, make=make_player).set_up(0)
    rolls = run = longest = 0
    while not game.is_over:
        for event in game.play(players[game.current_player].choose(game.view())):
            for player in players:
                player.observe(event)
            rolls += isinstance(event, Rolled)
            if isinstance(event, Found | Stole | Kept | Missed | Denied) and event.seat == 0:
                run = run + 1 if isinstance(event, Missed | Denied) else 0
                longest = max(longest, run)
    return Played(0 in game.winners, game.scores[0], game.view().misses[0], rolls, longest)


def moves_on(stop: Stop, stays: list[str], played: Played) -> bool:
    """The rule of the page's store/journey.js. A browser test holds the two together."""
    if stop.must_win:
        return played.is_won
    was_hard = not played.is_won and played.misses > played.cards
    return not was_hard or stop.name in stays or len(stays) >= MOST_STAYS


def walk(child: str, number: int) -> Iterator[tuple[Stop, Played]]:
    """Every game of one child's journey, from the first stop to a win at the last."""
    seeds, stays = count(SEED * 10**9 + number * 10**4), []
    for stop in STOPS:
        while True:
            yield stop, (played := play(child, stop, next(seeds)))
            if moves_on(stop, stays, played):
                break
            stays.append(stop.name)


def on_the_way(child: str, number: int) -> list[tuple[Stop, Played]]:
    """Her games before the whole game."""
    return list(takewhile(lambda game: game[0] != WHOLE_GAME, walk(child, number)))


def share_won(games: list[tuple[Stop, Played]]) -> float:
    """Of the games that can be lost: alone, to finish is to win."""
    return fmean(played.is_won for stop, played in games if stop.friend)


def longest_runs(child: str, games: int) -> tuple[int, int, float]:
    """In the whole game: her longest run of misses at the median and the 90th percentile, and her wins."""
    played = [play(child, WHOLE_GAME, SEED * 10**6 + number) for number in range(games)]
    runs = sorted(game.longest_run for game in played)
    return runs[games // 2], runs[games * 9 // 10], fmean(game.is_won for game in played)
