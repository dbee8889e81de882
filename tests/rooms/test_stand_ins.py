import pytest

from tests.rooms.company import Company, started


@pytest.mark.parametrize(("gone", "other"), [(0, 1), (1, 0)], ids=["host", "guest"])
def test_a_bot_finishes_the_turn_of_a_player_who_left_and_the_player_takes_the_seat_back(gone, other):
    company = started([{}], size=5)
    company.play_until(lambda view: view["turn"] == gone and "dice" in view and sum(view["misses"]) > 3)
    seats, *moves = company.do(other, "hand_over", seat=gone)
    assert seats["seats"][gone]["stand_in"] == "mirror"
    assert moves[0]["seat"] == gone
    assert company.view["turn"] == other
    assert company.refusal(company.do, other, "take_back", seat=gone) == "illegal"
    company.do(gone, "take_back", seat=gone)
    company.play_until(lambda view: view["turn"] == gone)
    assert company.room.legal(gone) == ["roll"]


def test_a_seat_is_not_handed_over_while_its_device_is_here():
    company = started([{}])
    assert company.refusal(company.do, 0, "hand_over", seat=1, here=[0, 1]) == "illegal"
    assert company.refusal(company.do, 0, "hand_over", seat=0) == "illegal"


def test_the_last_persons_seat_is_never_handed_over():
    company = started([{}], [], host=[{}, {"bot": "cat"}], size=5)
    company.do(2, "hand_over", seat=2, bot="toad")
    for seat in (0, 1, 2, 3):
        assert company.refusal(company.do, 2, "hand_over", seat=seat) == "illegal"
    assert company.refusal(company.do, 2, "hand_over", seat=0, bot="nobody") == "malformed"


def test_a_stand_in_remembers_the_game_so_far():
    company = started([{}], size=4, rules="no-steal")

    def knows(view):
        shown = {event["card"] for event in company.events if event["type"] == "missed"}
        return view["turn"] == 1 and view.get("sought") in shown

    company.play_until(knows)
    assert company.do(0, "hand_over", seat=1, bot="dragon")[1]["type"] == "found"


def test_a_stand_in_gets_no_hints_stays_for_a_rematch_and_is_in_the_log():
    company = started([{"help": "show"}])
    company.do(0, "hand_over", seat=1)
    company.finish()
    assert company.do(0, "rematch")[1]["seat"] == 1
    assert all(event["type"] != "hint" for event in company.events)
    assert Company.restored(company.log).view == company.view
