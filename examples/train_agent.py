"""Teach an agent to beat `random` on 3×3, from wins and losses alone: `python examples/train_agent.py`.

The agent has one preference for each kind of action, such as "turn a card known to be the wrong one".
They start equal, and REINFORCE moves them towards what won. Needs the [lab] extra.
"""

from collections import Counter

import numpy as np

from hocuslocus import lab

SIZE = 3
CARDS = SIZE * SIZE

env = lab.env(size=SIZE, observation="recall")
random = np.random.default_rng(0)
preferences = Counter()


def kind(action, seen):
    """What the observation says about an action. Choices come first, then flips, then asks."""
    if action < CARDS:
        mine, theirs = seen["holders"].reshape(CARDS, 2)[action]
        return "choose " + ("my card" if mine else "their card" if theirs else "a card on the table")
    thing, place = np.argwhere(seen["sought"])[0]
    holders = seen["holders"][thing, place]
    if action >= 2 * CARDS:
        return "ask " + ("the holder" if holders[action - 2 * CARDS] else "someone else")
    face = seen["faces"][action - CARDS]
    if face[thing]:
        return "flip the right card"
    return "flip " + ("a wrong card" if face.any() or holders.any() else "a new card")


def play(start):
    """One game as player_0. Returns its reward, and the gradient of the log-probability of its actions."""
    env.reset(seed=random.integers(2**32), options={"start": start})
    gradient = Counter()
    for agent in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            break
        actions = observation["action_mask"].nonzero()[0]
        if agent == "player_0":
            seen = env.parts(observation["observation"])
            kinds = [kind(action, seen) for action in actions]
            odds = np.exp([preferences[name] for name in kinds])
            odds /= odds.sum()
            pick = random.choice(len(actions), p=odds)
            for option, name in enumerate(kinds):
                gradient[name] += (option == pick) - odds[option]
            env.step(actions[pick])
        else:
            env.step(random.choice(actions))
    return env.rewards["player_0"], gradient


def share(games=200):
    return np.mean([(play(game % 2)[0] + 1) / 2 for game in range(games)])


print(f"Before training, the agent wins {share():.0%} against random.")
usual = 0
for game in range(250):
    reward, gradient = play(game % 2)
    for name, slope in gradient.items():
        preferences[name] += 0.1 * (reward - usual) * slope
    usual += 0.05 * (reward - usual)
print(f"After training, the agent wins {share():.0%} against random.")
for name, preference in preferences.most_common():
    print(f"{preference:+5.1f}  {name}")
