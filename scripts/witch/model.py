"""The witch's network again, in numpy: for thousands of positions at once, and able to learn.

Positions are arrays of card states by place, object and game. Shares are by seat and game.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hocuslocus.bots.witch import network
from hocuslocus.bots.witch.network import FEATURES, LONGEST_LEAD, SEATS, WIDTH
from hocuslocus.bots.witch.position import MINE, SEEN, UNSEEN

States = NDArray[np.int8]
Floats = NDArray[np.float32]

NUMBERS = {feature: number for number, feature in enumerate(FEATURES)}
PLACES = np.zeros((6, 6, 6, 6), np.intp)
for counts in np.ndindex(PLACES.shape):
    PLACES[counts] = NUMBERS.get(("place", *counts), 0)


class Table(NamedTuple):
    size: int
    players: int
    stealing: bool

    @property
    def seats(self) -> int:
        return max(self.players, 2)


def count(mask: NDArray[np.bool_], axis: int | tuple[int, ...]) -> States:
    return np.asarray(mask.sum(axis, dtype=np.int8))


def scores(states: States, seats: int) -> States:
    return np.array([count(states == seat, (0, 1)) for seat in range(seats)])


def features(states: States, table: Table) -> NDArray[np.intp]:
    """The numbers of what `network.features` yields, by feature and game."""
    masks = states == UNSEEN, states == SEEN, states == MINE, states > MINE
    last = count(states < MINE, 1)[:, None] == 1
    kinds = {
        network.A_GUESS: masks[0],
        network.A_FIND: masks[1] & ~last,
        network.THE_END: masks[1] & last,
        network.A_KEEP: masks[2],
        network.A_STEAL: masks[3],
    }
    mine, *others = scores(states, table.players)
    return np.vstack(
        [
            *(np.full(len(mine), NUMBERS[setting]) for setting in table._asdict().items()),
            PLACES[tuple(count(mask, 1) for mask in masks)],
            NUMBERS["object", 1] - 1 + sum(bit * mask.any(0) for bit, mask in kinds.items()),
            *(
                NUMBERS["lead", seat, 0] + np.clip(mine - score, -LONGEST_LEAD, LONGEST_LEAD).astype(np.intp)
                for seat, score in enumerate(others, start=1)
            ),
        ]
    )


def inputs(states: States, table: Table) -> Floats:
    """How often each game has each feature."""
    games = states.shape[-1]
    dense = np.zeros(games * len(FEATURES), np.float32)
    for cells in features(states, table) + np.arange(games) * len(FEATURES):
        dense[cells] += 1
    return dense.reshape(games, len(FEATURES))


class Model:
    def __init__(self, random: np.random.Generator) -> None:
        shapes = (len(FEATURES), WIDTH), (WIDTH, WIDTH + 1), (SEATS, WIDTH + 1)
        self.layers = [random.normal(0, 0.12, shape).astype(np.float32) for shape in shapes]
        self._momenta = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.ones_like(layer) * 1e-6 for layer in self.layers]

    def to_bytes(self) -> bytes:
        return b"".join(layer.astype("<f2").tobytes() for layer in self.layers)

    def shares(self, states: States, table: Table) -> Floats:
        return self._forward(inputs(states, table), np.arange(SEATS)[:, None] < table.seats)[-1][
            : table.seats
        ]

    def learn(self, given: Floats, seated: NDArray[np.bool_], targets: Floats, rate: float) -> None:
        """One step of Adam on the cross-entropy."""
        first, second, shares = self._forward(given, seated)
        at_seats = (shares - targets) / len(given)
        at_second = (self.layers[2].T @ at_seats * (second > 0))[:-1]
        at_first = (self.layers[1].T @ at_second * (first > 0))[:-1]
        slopes = (at_first @ given).T, at_second @ first.T, at_seats @ second.T
        for layer, momentum, square, slope in zip(
            self.layers, self._momenta, self._squares, slopes, strict=True
        ):
            # The tiny terms keep unused weights' averages clear of subnormal floats, which are slow.
            momentum += 0.1 * (slope - momentum) + 1e-20
            square += 0.002 * (slope * slope - square) + 1e-20
            layer -= rate * momentum / (np.sqrt(square) + 1e-7)

    def _forward(self, given: Floats, seated: NDArray[np.bool_]) -> tuple[Floats, Floats, Floats]:
        first, second = np.ones((2, WIDTH + 1, len(given)), np.float32)
        np.maximum((given @ self.layers[0]).T, 0, out=first[:-1])
        np.maximum(self.layers[1] @ first, 0, out=second[:-1])
        logits = np.where(seated, self.layers[2] @ second, -np.inf)
        odds = np.exp(logits - logits.max(0))
        return first, second, odds / odds.sum(0)
