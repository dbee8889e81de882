"""Short seeded runs that catch a gross change. scripts/measure_journey.py measures the targets in full."""

from itertools import pairwise

import pytest

from harness.journey import CHILDREN, WHOLE_GAME, on_the_way, share_won
from hocuslocus.bots.journey import MOST_STAYS, STOPS
from hocuslocus.rooms.facts import boards_for
from hocuslocus.rooms.lobby import OPPONENTS


def test_it_begins_small_and_changes_one_thing_at_a_time():
    games = [(stop.size, stop.rules, stop.friend) for stop in STOPS]
    assert games[0] == (3, "no-steal", None)
    assert {sum(one != other for one, other in zip(*pair, strict=True)) for pair in pairwise(games)} == {1}
    assert all(stop.size in boards_for(2) and stop.friend in (*OPPONENTS, None) for stop in STOPS)


def test_only_the_stops_beyond_the_whole_game_must_be_won():
    before = STOPS.index(WHOLE_GAME)
    assert before + MOST_STAYS + 1 <= 12
    assert [stop.must_win for stop in STOPS] == [number > before for number in range(len(STOPS))]
    assert [stop.friend for stop in STOPS if stop.must_win] == ["cat", "raven", "dragon", "witch"]


@pytest.mark.parametrize("child", CHILDREN)
def test_nobody_is_stuck_before_the_whole_game_even_unhelped(child):
    assert max(len(on_the_way(child, number)) for number in range(4)) < 12


@pytest.mark.parametrize("child", ["toad", "toad+auto"])
def test_the_toad_wins_most_games_on_the_way_but_not_all(child):
    assert 0.5 <= share_won([game for number in range(20) for game in on_the_way(child, number)]) <= 0.8
