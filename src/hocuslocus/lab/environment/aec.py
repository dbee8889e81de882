"""The game in PettingZoo's agent-environment cycle. It rolls the dice itself: every step is a decision."""

import sys
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import ArrayLike, NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from hocuslocus.lab.environment.actions import Actions, ActionSpace
from hocuslocus.lab.environment.observations import Layout, Observer
from hocuslocus.lab.environment.text import draw
from hocuslocus.rules import Card, Choose, Event, Game, Move, Rolled, View
from hocuslocus.rules.moves import ROLL
from hocuslocus.rules.quoting import quote
from hocuslocus.rules.ways import check_number, check_seed


class Environment(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    metadata = {  # noqa: RUF012 (PettingZoo's convention)
        "name": "hocus_locus_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int,
        size: int,
        rules: str,
        candle: int | None,
        observation: str,
        max_steps: int | None,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if observation not in ("recall", "table"):
            raise ValueError(f"observation must be recall or table, not {quote(observation)}")
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be ansi, human or None, not {quote(render_mode)}")
        if max_steps is not None:
            check_number("max_steps", max_steps, range(1, sys.maxsize))
        self.render_mode, self._recalls, self._max_steps = render_mode, observation == "recall", max_steps
        self._new_game = partial(Game, players, size, rules=rules, candle=candle)
        game = self._new_game()  # refuses bad settings now, not at the first reset
        self._seeds = Random()
        self._layout = Layout(game.players, game.size)
        self._actions = [Actions(seat, game.players, game.size) for seat in range(players)]

        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: ActionSpace(len(self._actions[0])) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self._layout.length,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self._actions[0]),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> ActionSpace:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal a new game. A seed fixes it and those that follow; `options["start"]` is the first seat."""
        if seed is not None:
            self._seeds.seed(check_seed(seed))
        self._game = self._new_game(seed=self._seeds.getrandbits(64), start=(options or {}).get("start", 0))
        self._steps = 0
        dealt = self._game.view()
        self._observers = [Observer(seat, dealt, self._layout) for seat in range(dealt.players)]
        self._rolled: Rolled | None = None
        self._chosen: Card | None = None
        self.events: list[Event] = []
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._roll()
        if self.render_mode == "human":
            self.render()

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game, seat = self._game, self._game.current_player
        move = self._actions[seat].move_of(action)
        events = game.play(move)
        self.events += events
        self._steps += 1
        if isinstance(move, Choose):
            self._chosen = move.card
        else:
            if not self._recalls:
                # The agent has had its look at what was shown. Remembering it is its own business.
                self._observers[seat].forget()
            for observer in self._observers:
                observer.note(events[0])
            if game.is_over:
                self._finish()
            else:
                self._roll()
        if self._steps == self._max_steps and not game.is_over:
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        # An agent that is done stays in `truncations` until its last step, and is then gone from it.
        acts = seat == self._game.current_player and not self.truncations.get(agent, True)
        return {
            "observation": self._observers[seat].look(self._rolled, self._chosen),
            "action_mask": self._actions[seat].mask(self._game.legal_moves() if acts else ()),
        }

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return draw(self.view(), self.events)
        if self.render_mode == "human":
            print(draw(self.view(), self.events), end="\n\n")
        else:
            logger.warn("Nothing is drawn: give env() a render_mode, ansi or human.")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def move_of(self, action: SupportsIndex | None) -> Move:
        """The move that an action makes for the seat whose turn it is."""
        return self._actions[self._game.current_player].move_of(action)

    def action_of(self, move: Move) -> int:
        """The action that makes a move for the seat whose turn it is."""
        return self._actions[self._game.current_player].action_of(move)

    def parts(self, vector: ArrayLike) -> dict[str, NDArray[Any]]:
        """An observation's vector, cut into its named arrays."""
        return self._layout.parts(vector)

    def view(self) -> View:
        return self._game.view()

    def record(self) -> dict[str, Any]:
        """The episode, for `hocus-locus replay`. It gives the deal away, so keep it from the agents."""
        return self._game.record()

    def _roll(self) -> None:
        (rolled,) = self._game.play(ROLL)
        assert isinstance(rolled, Rolled)
        self.events.append(rolled)
        self._rolled, self._chosen = rolled, None
        self.agent_selection = self.possible_agents[rolled.seat]

    def _finish(self) -> None:
        # These are the only rewards of an episode, so there are never old ones to clear.
        self.rewards = {agent: reward(seat, self.view()) for seat, agent in enumerate(self.agents)}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
        self._rolled = None


def reward(seat: int, view: View) -> float:
    """What a finished game is worth. Rivals each stake 1, and the winners share the pot."""
    if view.rules == "together":
        return 1.0 if view.winners else -1.0
    if view.players == 1:
        return 1 / (1 + view.misses[seat])
    return view.players / len(view.winners) - 1 if seat in view.winners else -1.0
