import pytest

from hocuslocus.rooms import commands, lobby
from hocuslocus.rooms.wire import Refused
from tests.rooms.company import CODE, Company, started


def test_a_closed_room_starts_at_once_with_seat_0_and_has_no_code():
    view = Company({}, {"bot": "cat"}).view
    assert (view["started"], view["turn"], "code" in view) == (True, 0, False)
    assert view["seats"] == [{"avatar": 0, "device": 0}, {"bot": "cat"}]


def test_an_open_room_waits_and_shows_its_code_until_the_start():
    company = Company({}, is_open=True)
    assert (company.view["started"], company.view["table"], company.view["code"]) == (False, [], CODE)
    assert company.refusal(company.do, 0, "move", move="roll") == "illegal"
    assert company.refusal(company.do, 0, "rematch") == "illegal"
    assert company.do(0, "start") == [{"type": "started", "at": 1, "view": company.view}]
    assert "code" not in company.view
    assert company.refusal(company.join, {}) == "no_room"


@pytest.mark.parametrize("players", [[], [{"bot": "cat"}, {"bot": "toad"}]])
def test_a_game_needs_one_person(players):
    with pytest.raises(Refused, match="one person"):
        Company(*players)
    company = Company(*players, is_open=True)
    assert company.refusal(company.do, 0, "start") == "illegal"
    company.join({})
    company.do(0, "start")
    assert company.view["started"]


def test_a_device_brings_one_player_several_or_none():
    company = started([{}], [{}, {}], [])
    assert [company.room.seats_of(device) for device in range(4)] == [[0], [1], [2, 3], []]


def test_two_people_never_share_an_avatar_and_wishes_go_first():
    company = Company({}, {"avatar": 0}, {"avatar": 4}, is_open=True)
    company.join({"avatar": 4}, {}, {"avatar": 2})
    assert [seat["avatar"] for seat in company.view["seats"]] == [1, 0, 4, 3, 5, 2]


def test_a_party_that_does_not_fit_is_refused_whole():
    company = Company(*[{}] * 5, is_open=True)
    assert company.refusal(company.join, {}, {}) == "full"
    company.join({})
    assert company.refusal(company.do, 0, "add_bot", bot="cat") == "full"


def test_a_room_holds_a_class_of_watchers_but_not_a_crowd():
    company = Company({}, is_open=True)
    for _ in range(lobby.MAX_DEVICES - 1):
        company.join()
    assert company.refusal(company.join) == "full"


def test_only_the_host_starts_adds_bots_and_removes_others():
    company = Company({}, is_open=True)
    guest = company.join({})
    assert company.refusal(company.do, guest, "start", here=[0, guest]) == "illegal"
    assert company.refusal(company.do, guest, "add_bot", bot="cat", here=[0, guest]) == "illegal"
    assert company.refusal(company.join, {"bot": "cat"}) == "illegal"
    assert company.refusal(company.do, guest, "remove", seat=0, here=[0, guest]) == "illegal"
    assert company.refusal(company.do, guest, "remove", device=0, here=[0, guest]) == "illegal"
    company.do(0, "add_bot", bot="cat")
    assert company.refusal(company.do, guest, "remove", seat=2, here=[0, guest]) == "illegal"
    (event,) = company.do(0, "remove", seat=1)
    assert event["seats"] == [{"avatar": 0, "device": 0}, {"bot": "cat"}]
    assert event["devices"] == [0, guest]


def test_a_guest_leaves_with_its_players_and_its_number_is_not_given_again():
    company = Company({}, is_open=True)
    guest = company.join({}, {})
    company.do(guest, "remove", device=guest)
    assert len(company.view["seats"]) == 1
    assert company.refusal(company.do, guest, "remove", device=guest) == "token"
    assert company.join({}) != guest


def test_when_the_host_leaves_the_next_device_is_host_and_an_empty_room_takes_nobody():
    company = Company({}, is_open=True)
    guest = company.join({})
    company.do(0, "remove", device=0)
    company.do(guest, "add_bot", bot="toad")
    company.do(guest, "remove", device=guest)
    assert company.refusal(company.join, {}) == "no_room"


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("remove", {}, "malformed"),
        ("remove", {"seat": 0, "device": 0}, "malformed"),
        ("remove", {"seat": -1}, "illegal"),
        ("remove", {"seat": 10**30}, "illegal"),
        ("remove", {"device": 7}, "illegal"),
        ("add_bot", {"bot": "toad+auto"}, "malformed"),
        ("add_bot", {"bot": "random"}, "malformed"),
        ("hand_over", {"seat": 0}, "illegal"),
        ("take_back", {"seat": 0}, "illegal"),
        ("start", {"at": 1}, "stale"),
    ],
)
def test_senseless_lobby_commands_are_refused(kind, fields, code):
    company = Company({}, is_open=True)
    assert company.refusal(company.do, 0, kind, **fields) == code


@pytest.mark.parametrize(
    ("kind", "fields"), [("start", {}), ("add_bot", {"bot": "cat"}), ("remove", {"seat": 1})]
)
def test_the_company_is_settled_at_the_start(kind, fields):
    company = started([{}])
    assert company.refusal(company.do, 0, kind, **fields) == "illegal"


def test_a_full_log_lets_the_game_finish_but_begins_no_other(monkeypatch):
    monkeypatch.setattr(commands, "MAX_ENTRIES", 3)
    company = Company({}, {})
    company.finish()
    assert company.refusal(company.do, 0, "rematch") == "full"
