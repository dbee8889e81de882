"""The opponents' targets, and models of people to measure them against."""

from collections.abc import Iterator
from statistics import fmean

from hocuslocus import Flip, Game, Move, View
from hocuslocus.bots import Bot, Firefly, make_bot
from hocuslocus.bots.dragon import Dragon
from hocuslocus.bots.follower import Follower
from hocuslocus.bots.forgetful import Forgetful
from hocuslocus.lab.simulator import Match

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
