"""Every two-player position of a board, numbered up to the order of its objects and of its places."""

from itertools import combinations, permutations, product
from math import comb

import numpy as np
from numpy.typing import NDArray

from hocuslocus.bots.witch.position import MINE, SEEN, UNSEEN, Position, hand_on, is_cleared, mark

THEIRS = MINE + 1

Boards = NDArray[np.uint8]
"""Many positions at once: `boards[place, i]` is the pattern of that place in the i-th."""


class Positions:
    """A place shows one of few patterns (132 on 4×4), so a position is a multiset of pattern numbers."""

    def __init__(self, size: int) -> None:
        self.size = size
        every = product((UNSEEN, SEEN, MINE, THEIRS), repeat=size)
        patterns = [place for place in every if place.count(UNSEEN) != 1 and not is_cleared(place)]
        self._patterns = numbers = {place: number for number, place in enumerate(patterns)}
        self._states = np.array(patterns, np.int8)
        self._handed_on = np.array([numbers[place] for place in hand_on(tuple(patterns), 2)], np.uint8)
        # Clearing a place leads to no position; such a change is left undone here.
        self._marked = {
            (thing, state): np.array(
                [numbers.get(mark(p, thing, state), numbers[p]) for p in patterns], np.uint8
            )
            for thing in range(size)
            for state in (SEEN, MINE)
        }
        self._binomials = np.array(
            [[comb(n + k, k + 1) for n in numbers.values()] for k in range(size)], np.int32
        )
        reorderings = [
            np.array([numbers[tuple(place[thing] for thing in order)] for place in patterns], np.uint8)
            for order in permutations(range(size))
        ]

        self.boards = self._multisets()
        self._numbers = np.empty(self.boards.shape[1], np.int32)
        ranks = np.arange(len(self._numbers), dtype=np.int32)
        # Of the boards that differ only in the order of the objects, keep the one of lowest rank.
        for reorder in reorderings:
            lowest = ranks <= self._rank(reorder[self.boards])
            self.boards, ranks = self.boards.compress(lowest, axis=1), ranks[lowest]
        for reorder in reorderings:
            self._numbers[self._rank(reorder[self.boards])] = np.arange(len(self))

    def __len__(self) -> int:
        return int(self.boards.shape[1])

    def find(self, position: Position) -> int:
        patterns = sorted(self._patterns[place] for place in position)
        return int(self._numbers[sum(self._binomials[k, n] for k, n in enumerate(patterns))])

    def number(self, boards: Boards) -> NDArray[np.int32]:
        return self._numbers[self._rank(boards)]

    def states(self, boards: Boards) -> NDArray[np.int8]:
        """Each card's state, by place, object and board."""
        return np.ascontiguousarray(self._states[boards].transpose(0, 2, 1))

    def change(self, boards: Boards, place: int, thing: int, state: int) -> Boards:
        changed = boards.copy()
        changed[place] = self._marked[thing, state][boards[place]]
        return changed

    def hand_on(self, boards: Boards) -> Boards:
        return self._handed_on[boards]

    def _multisets(self) -> Boards:
        """All boards with their places in rising order, by rank."""
        boards = np.empty((0, 1), np.uint8)
        for k in range(self.size):
            counts = [comb(n + k, k) for n in self._patterns.values()]
            last = np.arange(len(counts), dtype=np.uint8).repeat(counts)
            boards = np.vstack([np.hstack([boards[:, :count] for count in counts]), last])
        return boards

    def _rank(self, boards: Boards) -> NDArray[np.int32]:
        """Number multisets without gaps, by the combinatorial number system."""
        places = list(boards)
        # For so few rows, a sorting network is many times faster than `np.sort`.
        for a, b in combinations(range(self.size), 2):
            places[a], places[b] = np.minimum(places[a], places[b]), np.maximum(places[a], places[b])
        rank = np.zeros(boards.shape[1], np.int32)
        for binomials, patterns in zip(self._binomials, places, strict=True):
            rank += binomials[patterns]
        return rank
