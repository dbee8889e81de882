"""Value iteration, one stage of the game at a time.

A card never returns to the table and is never forgotten, so the game passes through stages: so many
cards on the table, so many of them unseen. Steals and idle misses go round in circles within a stage;
all else leads to a later one. We solve the last stage first.
"""

from collections.abc import Callable
from itertools import product

import numpy as np
from numpy.typing import NDArray

from hocuslocus.bots.witch.position import MINE, SEEN, UNSEEN
from hocuslocus.lab.solver.positions import THEIRS, Positions

Shares = NDArray[np.float64]

TOLERANCE = 1e-11
# Below every real share, so never the best choice.
IMPOSSIBLE = -1.0


def iterate(positions: Positions, progress: Callable[[int, int], object]) -> Shares:
    """The share of the player about to roll, for every position."""
    states = positions.states(positions.boards)
    stages = (states < MINE).sum((0, 1)) * 100 + (states == UNSEEN).sum((0, 1))
    shares = np.full(len(positions), 0.5)
    done = 0
    for stage in np.unique(stages):
        members = np.flatnonzero(stages == stage)
        _settle(positions, members, shares)
        done += len(members)
        progress(done, len(positions))
    return shares


def _settle(positions: Positions, members: NDArray[np.intp], shares: Shares) -> None:
    """Solve one stage in place. Arrays are by place, object and position: one entry for each card sought."""
    boards = positions.boards[:, members]
    states = positions.states(boards)
    taken, shown = np.empty((2, *states.shape), np.intp)
    for place, thing in product(range(positions.size), repeat=2):
        taken[place, thing] = positions.number(positions.change(boards, place, thing, MINE))
        shown[place, thing] = positions.number(
            positions.hand_on(positions.change(boards, place, thing, SEEN))
        )
    handed_on = positions.number(positions.hand_on(boards))

    onward = _best_onward(states, shares[taken], 1 - shares[shown])
    held, may_idle = states >= MINE, can_idle(states, piles=2)
    while True:
        best = np.maximum(onward, shares[taken] * held)
        np.maximum(best, (1 - shares[handed_on]) * may_idle, out=best)
        better = _over_the_dice(best)
        change = np.abs(better - shares[members]).max()
        shares[members] = better
        if change < TOLERANCE:
            return


def _best_onward(states: NDArray[np.int8], taken: Shares, shown: Shares) -> Shares:
    """The best try that leaves the stage, given the mover's share after taking or only showing each card."""
    unseen, on_table = states == UNSEEN, states < MINE
    lead = (states == MINE).sum((0, 1)) - (states == THEIRS).sum((0, 1))
    last = on_table.sum(1, keepdims=True) == 1
    taken = np.where(last, (np.sign(lead + 1) + 1) / 2, taken)

    # Turn an unseen card: each of the place's is as likely, and it is a find only if it is the one sought.
    count = unseen.sum(1, keepdims=True)
    total = (shown * unseen).sum(1, keepdims=True) + (taken - shown) * unseen
    guess = np.where(count > 0, total / np.maximum(count, 1), IMPOSSIBLE)
    return np.where(states == SEEN, np.maximum(taken, guess), guess)


def can_idle(states: NDArray[np.int8], piles: int) -> NDArray[np.bool_]:
    """Whether one can miss and show nothing new: by turning another seen card, or asking the wrong pile."""
    seen = states == SEEN
    idle: NDArray[np.bool_] = seen.sum(1, keepdims=True) > seen
    for holder in range(piles):
        idle |= (states == holder).any((0, 1)) & (states != holder)
    return idle


def _over_the_dice(best: Shares) -> Shares:
    """Average over the rolls: no joker, an object joker, a place joker, or both."""
    by_place = best.max(1)
    total: Shares = best.sum((0, 1)) + by_place.sum(0) + best.max(0).sum(0) + by_place.max(0)
    return total / (len(best) + 1) ** 2
