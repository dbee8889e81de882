"""Steps a second of `Game` and of the environment, beside their peers: `python benchmarks/library.py`.

Everything plays at random through its public interface, resets included. A step is one call of `play`,
`apply_action` or `step`. Rounds are short, shuffled and timed in CPU seconds, so a busy machine slows
all alike.
"""

import platform
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from random import Random

import open_spiel.python.games  # noqa: F401 (registers python_kuhn_poker)
import pyspiel
from pettingzoo import AECEnv
from pettingzoo.classic.tictactoe import tictactoe
from pettingzoo.utils import wrappers

from hocuslocus import Game, lab

Episode = Callable[[Random], int]
"""Plays one whole game, and returns how many steps it took."""

ROUNDS = 200

# What is measured, its peer, and the least ratio that we aim for.
TARGETS = [
    ("Game 5x5", "python_kuhn_poker", 3),
    ("Game 2x2", "python_kuhn_poker", None),
    ("Game 5x5", "pig (C++)", None),
    ("recall, wrapped", "tictactoe_v3", 1),
    ("table, wrapped", "tictactoe_v3", 1),
    ("recall, bare", "tictactoe_v3, bare", 1),
    ("recall, retiring", "tictactoe_v3, retiring", None),
    ("env() as it comes", "tictactoe_v3", None),
]


def play_game(size: int, random: Random) -> int:
    game, steps = Game(size=size, seed=random.getrandbits(32)), 0
    while not game.is_over:
        game.play(random.choice(game.legal_moves()))
        steps += 1
    return steps


def play_open_spiel(game: pyspiel.Game, random: Random) -> int:
    # Chance is uniform in both peers, so they are spared the cost of weighing its outcomes.
    state, steps = game.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        steps += 1
    return steps


def play_pettingzoo(env: AECEnv, random: Random, retire: bool = False) -> int:
    """Stop when the game ends, as PettingZoo's own `performance_benchmark` does.

    With `retire`, go on to each agent's closing `step(None)`, and count those too, though they make no move.
    """
    env.reset(seed=random.getrandbits(32))
    steps = 0
    for agent in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        env.step(None if terminated or truncated else random.choice(observation["action_mask"].nonzero()[0]))
        steps += 1
        if not retire and (env.terminations[agent] or env.truncations[agent]):
            break
    return steps


def wrapped(env: AECEnv) -> AECEnv:
    """The bare environment, in the three wrappers that `tictactoe_v3.env` uses."""
    strict = wrappers.TerminateIllegalWrapper(env.unwrapped, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(strict))


def contestants() -> dict[str, Episode]:
    envs = {
        "recall, wrapped": wrapped(lab.env(observation="recall")),
        "table, wrapped": wrapped(lab.env(observation="table")),
        "tictactoe_v3": tictactoe.env(),
        "recall, bare": lab.env().unwrapped,
        "tictactoe_v3, bare": tictactoe.raw_env(),
        "env() as it comes": lab.env(),
    }
    return {
        "Game 5x5": partial(play_game, 5),
        "Game 2x2": partial(play_game, 2),
        "python_kuhn_poker": partial(play_open_spiel, pyspiel.load_game("python_kuhn_poker")),
        "pig (C++)": partial(play_open_spiel, pyspiel.load_game("pig")),
        **{name: partial(play_pettingzoo, env) for name, env in envs.items()},
        "recall, retiring": partial(play_pettingzoo, envs["recall, wrapped"], retire=True),
        "tictactoe_v3, retiring": partial(play_pettingzoo, envs["tictactoe_v3"], retire=True),
    }


def steps_a_second(episode: Episode, random: Random, seconds: float = 0.02) -> float:
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        # Reading the clock costs as much as a step, so read it seldom.
        goal = steps + 200
        while steps < goal:
            steps += episode(random)
    return steps / spent


def main() -> None:
    episodes, random = contestants(), Random(0)
    orders = [random.sample(list(episodes), len(episodes)) for _ in range(ROUNDS)]
    rates = [{name: steps_a_second(episodes[name], random) for name in order} for order in orders]

    print(f"Python {platform.python_version()}", end=", ")
    print(
        f"OpenSpiel {version('open-spiel')}, PettingZoo {version('pettingzoo')}; medians of {ROUNDS} rounds\n"
    )
    for name in episodes:
        print(f"{name:<22} {statistics.median(rate[name] for rate in rates):>10,.0f} steps a second")
    print()
    missed = False
    for ours, peer, target in TARGETS:
        low, ratio, high = statistics.quantiles(rate[ours] / rate[peer] for rate in rates)
        line = f"{ours:<17} / {peer:<22} {ratio:5.2f} (quartiles {low:.2f} and {high:.2f})"
        if target:
            line += f"  target {target}: {'met' if ratio >= target else 'MISSED'}"
            missed |= ratio < target
        print(line)
    sys.exit(missed)


if __name__ == "__main__":
    main()
