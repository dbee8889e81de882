"""Many games at once between players who judge by the model. Each roll gives a better estimate to learn."""

import numpy as np
from model import Floats, Model, States, Table, count, scores
from numpy.typing import NDArray

from hocuslocus.bots.witch.lookahead import AFTER_A_MISS
from hocuslocus.bots.witch.position import MINE, SEEN, UNSEEN
from hocuslocus.lab.solver.iteration import can_idle

Numbers = NDArray[np.intp]
TAKE, GUESS, IDLE = range(3)
FORBIDDEN = np.float32(-1000)


class Games:
    def __init__(self, table: Table, games: int, random: np.random.Generator) -> None:
        self.table, self._random = table, random
        self.states = np.full((table.size, table.size, games), UNSEEN, np.int8)
        # Some games are played well and some carelessly, so that she meets every kind of position.
        self._noise = np.geomspace(0.002, 0.2, games, dtype=np.float32)
        die = np.vstack([np.eye(table.size), np.ones(table.size)])
        self._dice = np.where(np.kron(die, die), 0, FORBIDDEN).astype(np.float32)

    def roll(self, model: Model) -> tuple[States, Floats]:
        """Return the positions with their shares as seen one roll ahead, and play that roll."""
        before = self.states
        shares, legal = self._tries(model)
        worth = np.where(legal, shares[0], FORBIDDEN)
        by_card = np.take_along_axis(shares, worth.argmax(0)[None, None], 1)[:, 0]
        by_roll = worth.max(0).T[:, None] + self._dice
        # In no-steal the dice are thrown again until they allow a card on the table.
        stands = (by_roll.max(2) > FORBIDDEN / 2).T
        best = np.take_along_axis(by_card, by_roll.argmax(2).T[None], 1)
        self._play(worth, (self._random.random(stands.shape) * stands).argmax(0))
        return before, (best * stands).sum(1) / stands.sum(0, dtype=np.float32)

    def _tries(self, model: Model) -> tuple[Floats, NDArray[np.bool_]]:
        """The shares after each way to try for a card, by seat, way, card and game; and which are legal."""
        states, (size, players, stealing) = self.states, self.table
        unseen, seekable = states == UNSEEN, (states < MINE) | stealing
        taken, shown = np.zeros((2, self.table.seats, *states.shape), np.float32)

        taken[:] = model.shares(states, self.table)[:, None, None]
        place, thing, game = np.nonzero(seekable & (states != MINE))
        taken[:, place, thing, game] = self._after_a_find(model, changed(states, place, thing, game, MINE))
        place, thing, game = np.nonzero(unseen)
        shown[:, place, thing, game] = self._after_a_miss(model, changed(states, place, thing, game, SEEN))

        left = count(unseen, 1)[:, None]
        guess = (shown.sum(2, keepdims=True) + (taken - shown) * unseen) / np.maximum(left, 1)
        idle = np.broadcast_to(self._after_a_miss(model, states)[:, None, None], taken.shape)
        legal = (
            np.stack(np.broadcast_arrays(~unseen, left > 0, can_idle(states, players * stealing))) & seekable
        )
        shares = np.stack([taken, guess, idle], axis=1)
        return shares.reshape(self.table.seats, 3, size * size, -1), legal.reshape(3, size * size, -1)

    def _after_a_find(self, model: Model, states: States) -> Floats:
        final = scores(states, self.table.seats)
        winners = final == final.max(0)
        return np.where(is_over(states), winners / count(winners, 0), model.shares(states, self.table))

    def _after_a_miss(self, model: Model, states: States) -> Floats:
        shares = model.shares(handed_on(states, self.table.players), self.table)
        if self.table.players == 1:
            return np.stack([shares[0] * AFTER_A_MISS, 1 - shares[0] * AFTER_A_MISS])
        return np.roll(shares, 1, axis=0)

    def _play(self, worth: Floats, rolls: Numbers) -> None:
        random, size, games = self._random, self.table.size, np.arange(len(rolls))
        whims = worth + self._dice[rolls].T + random.standard_normal(worth.shape, np.float32) * self._noise
        way, place, thing = np.unravel_index(whims.reshape(-1, len(games)).argmax(0), (3, size, size))
        turned = (random.random((len(games), size)) * (self.states[place, :, games] == UNSEEN)).argmax(1)
        found = (way == TAKE) | ((way == GUESS) & (turned == thing))
        missed = np.where(way == IDLE, self.states, changed(self.states, place, turned, games, SEEN))
        self.states = np.where(
            found, changed(self.states, place, thing, games, MINE), handed_on(missed, self.table.players)
        )
        self.states[..., is_over(self.states)] = UNSEEN


def changed(states: States, places: Numbers, things: Numbers, games: Numbers, state: int) -> States:
    states = states.take(games, axis=2)
    states[places, things, np.arange(len(games))] = state
    unseen = states == UNSEEN
    return np.where(unseen & (count(unseen, 1)[:, None] == 1), np.int8(SEEN), states)


def handed_on(states: States, players: int) -> States:
    return np.where(states == MINE, np.int8(players - 1), states - (states > MINE))


def is_over(states: States) -> NDArray[np.bool_]:
    return np.asarray((states >= MINE).all(1).any(0))
