from random import Random

import pytest

from harness.opponents import cards_in_mind
from hocuslocus import Ask, Card, Dice, Flip, Found, Missed, Rolled
from hocuslocus.bots.memory import Memory
from tests.bots.table import moves_of, staged, told

OWL = Card("owl", "bed")
SIGHT = Missed(0, 0, OWL, Card("hat", "bed"))
ROLL = Rolled(0, Dice("hat", "clock"))


def recollections(events, view=None):
    view = view or staged("roll owl@bed")[0]
    memory = told(Memory(), events)
    return [memory.recall(view, 5, Random(seed)).get(OWL) for seed in range(300)]


def chance(events):
    return sum(map(bool, recollections(events))) / 300


@pytest.mark.parametrize(("name", "cards"), [("toad", 2), ("cat", 4), ("raven", 7)])
def test_cards_held_in_mind(name, cards):
    assert cards_in_mind(name, games=20) == pytest.approx(cards, rel=0.15)


def test_an_old_sight_fades():
    fresh, older, old = (chance([SIGHT, *[ROLL] * rolls]) for rolls in (1, 5, 25))
    assert fresh > 0.95 > older > 0.05 > old


def test_a_repeated_sight_sticks():
    assert chance([SIGHT, ROLL] * 3 + [ROLL] * 8) > 3 * chance([SIGHT, ROLL] + [ROLL] * 8)


def test_a_hazy_card_is_mixed_up_with_its_nearest_twin():
    assert set(recollections([SIGHT, *[ROLL] * 4])) == {None, (Flip(0),), (Flip(0), Flip(3))}


def test_a_hazy_card_is_known_to_be_taken_but_not_by_whom():
    view, _ = staged("roll owl@bed, flip 0, roll hat@bed, flip 6, roll owl@clock, flip 1")
    assert set(recollections([Found(0, 0, OWL), *[ROLL] * 4], view)) == {None, (Ask(0),), (Ask(0), Ask(1))}


def test_a_guess_is_in_proportion_to_the_odds():
    """Of five beds, two have gone to the one pile, unseen by this toad."""
    view, _ = staged("roll owl@bed, flip 0, roll hat@bed, flip 5, roll book@bed", size=5)
    guesses = moves_of("toad", view, [], seeds=1000)
    shares = {move: guesses.count(move) / 1000 for move in set(guesses)}
    assert shares == pytest.approx({"ask 0": 0.4, "flip 10": 0.2, "flip 15": 0.2, "flip 20": 0.2}, abs=0.05)


def test_a_guess_avoids_a_card_remembered_as_another():
    assert moves_of("raven", *staged("roll hat@bed, flip 0, roll book@bed"), seeds=100).count("flip 0") < 5
