"""An observation holds what the seat could see, and nothing else."""

from random import Random

import numpy as np
import pytest

from hocuslocus import OBJECTS, PLACES, Denied, Found, Kept, Missed, Stole, lab
from hocuslocus.bots.knowledge import Knowledge


def steps(env, seed):
    """Play at random, pausing before each step and at the end."""
    random = Random(seed)
    env.reset(seed=seed)
    yield
    while not env.view().is_over:
        env.step(env.action_of(random.choice(env.view().legal_moves)))
        yield


def expected(env, seat, events):
    """The parts, drawn afresh from the view and from a bot's memory of `events`."""
    view, known = env.view(), Knowledge()
    for event in events:
        known.observe(event)
        if isinstance(event, Kept):
            known.holders[event.card] = event.seat
    objects, places = OBJECTS[: view.size], PLACES[: view.size]
    seats = [(seat + step) % view.players for step in range(view.players)]
    faces = {slot: card.object for card, slot in known.slots.items()}
    return {
        "table": [[shown == place for place in places] for shown in view.table],
        "dice": [
            [view.dice is not None and view.dice[die] == face for face in (*pictures, None)]
            for die, pictures in enumerate([objects, places])
        ],
        "sought": [[view.sought == (thing, place) for place in places] for thing in objects],
        "turn": [other == view.current_player and not view.is_over for other in seats],
        "scores": [view.scores[other] / view.size**2 for other in seats],
        "candle": [view.candle / view.candle_length if view.candle else 0],
        "faces": [[faces.get(slot) == thing for thing in objects] for slot in range(view.size**2)],
        "holders": [
            [[known.holders.get((thing, place)) == other for other in seats] for place in places]
            for thing in objects
        ],
    }


def since_last_try(seat, events):
    tries = [
        number
        for number, event in enumerate(events)
        if isinstance(event, Found | Missed | Stole | Kept | Denied) and event.seat == seat
    ]
    return events[max(tries, default=0) :]


@pytest.mark.parametrize("observation", ["recall", "table"])
@pytest.mark.parametrize("rules", ["classic", "easy-steal", "no-steal", "together"])
def test_an_observation_follows_from_the_view_and_the_events(rules, observation):
    env = lab.env(size=3, players=3, rules=rules, observation=observation)
    for seed in range(3):
        for _ in steps(env, seed):
            for seat, agent in enumerate(env.possible_agents):
                events = env.events if observation == "recall" else since_last_try(seat, env.events)
                parts = {
                    name: np.array(part, np.float32) for name, part in expected(env, seat, events).items()
                }
                vector = env.observe(agent)["observation"]
                assert vector.tolist() == np.concatenate([part.ravel() for part in parts.values()]).tolist()
    np.testing.assert_equal(env.parts(vector), parts)


def test_an_observation_is_the_agents_to_keep_or_spoil():
    env = lab.env()
    env.reset(seed=0)
    first = env.observe("player_0")
    kept = {name: array.copy() for name, array in first.items()}
    for array in first.values():
        array[:] = 1
    np.testing.assert_equal(env.observe("player_0"), kept)


def test_parts_refuses_a_vector_of_another_board():
    with pytest.raises(ValueError, match=r"has the shape \(342,\), not \(10,\)"):
        lab.env().parts(np.zeros(10))
