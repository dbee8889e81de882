"""The witch's judgement: a small neural network that estimates each seat's share of the win.

`scripts/witch/train.py` makes its weights, and must be run again after any change to this file's shapes.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import islice, product
from math import exp
from operator import mul

from hocuslocus.bots.witch.position import MINE, SEEN, UNSEEN, Position, scores
from hocuslocus.rules.ways import PLAYERS, SIZES

WIDTH = 32
SEATS = max(PLAYERS)
LONGEST_LEAD = 9

# What a place joker could get for an object: one bit for each kind of card that it has.
A_GUESS, A_FIND, THE_END, A_KEEP, A_STEAL = 1, 2, 4, 8, 16

Feature = tuple[str | int, ...]
FEATURES: tuple[Feature, ...] = (
    *(("size", size) for size in SIZES),
    *(("players", players) for players in PLAYERS),
    *(("stealing", stealing) for stealing in (False, True)),
    *(
        ("place", unseen, seen, mine, theirs)
        for unseen, seen, mine, theirs in product(range(max(SIZES) + 1), repeat=4)
        if unseen + seen + mine + theirs in SIZES and unseen != 1 and unseen + seen
    ),
    *(("object", offers) for offers in range(1, 2 * A_STEAL)),
    *(("lead", *pair) for pair in product(range(1, SEATS), range(-LONGEST_LEAD, LONGEST_LEAD + 1))),
)


def features(position: Position, players: int, stealing: bool) -> Iterator[Feature]:
    """Describe a position in a way that no reordering of its objects or places changes."""
    size = len(position)
    yield from (("size", size), ("players", players), ("stealing", stealing))
    offers = [0] * size
    for place in position:
        unseen, seen, mine = place.count(UNSEEN), place.count(SEEN), place.count(MINE)
        yield ("place", unseen, seen, mine, size - unseen - seen - mine)
        kinds = {UNSEEN: A_GUESS, SEEN: A_FIND if unseen + seen > 1 else THE_END, MINE: A_KEEP}
        for thing, state in enumerate(place):
            offers[thing] |= kinds.get(state, A_STEAL)
    for offer in offers:
        yield ("object", offer)
    mine, *others = scores(position, players)
    for seat, score in enumerate(others, start=1):
        yield ("lead", seat, max(-LONGEST_LEAD, min(mine - score, LONGEST_LEAD)))


def contest(players: int, stealing: bool) -> str:
    """Which of the four networks judges such a game."""
    if players == 1:
        return "alone"
    if not stealing:
        return "race"
    return "duel" if players == 2 else "crowd"


class Network:
    """A row of weights for each feature, summed; a hidden layer; a softmax over the seats.

    Its file holds those rows in that order as little-endian 16-bit floats, each neuron's bias last.
    """

    def __init__(self, data: bytes) -> None:
        weights = iter(struct.unpack(f"<{len(data) // 2}e", data))
        self._rows = {feature: tuple(islice(weights, WIDTH)) for feature in FEATURES}
        self._hidden = [tuple(islice(weights, WIDTH + 1)) for _ in range(WIDTH)]
        self._seats = [tuple(islice(weights, WIDTH + 1)) for _ in range(SEATS)]

    def shares(self, position: Position, players: int, stealing: bool) -> list[float]:
        """By seat, from the player about to roll. Someone alone plays against their misses, in seat 1."""
        rows = [self._rows[feature] for feature in features(position, players, stealing)]
        hidden = _layer(self._hidden, list(map(sum, zip(*rows, strict=True))))
        odds = list(map(exp, _layer(self._seats[: max(players, 2)], hidden)))
        total = sum(odds)
        return [odd / total for odd in odds]


def _layer(neurons: Sequence[Sequence[float]], inputs: Sequence[float]) -> list[float]:
    active = [*(value if value > 0 else 0.0 for value in inputs), 1.0]
    return [sum(map(mul, neuron, active)) for neuron in neurons]


@cache
def load(name: str) -> Network:
    return Network((files("hocuslocus.bots.witch") / "weights" / f"{name}.f16").read_bytes())
