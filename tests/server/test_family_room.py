"""A lasting room on the wire: codes, cheers, dozing and coming back."""

from random import Random

from harness.ageing import plant_old_room
from harness.devices import Device, events_heard, join, new_room, pair, play_out, request, step
from harness.serving import Server
from tests.storage.postgres import postgres


def cheerful(server, ticket):
    device = Device(server, ticket)
    device.ask({"type": "hello", "token": ticket["token"], "cheers": True})
    return device


def until_pong(device):
    """The types of all that it was sent meanwhile."""
    count = len(device.heard)
    device.send({"type": "ping"})
    device.read_until(lambda message: message["type"] == "pong")
    return [message["type"] for message in device.heard[count:-1]]


def test_a_latecomer_is_invited_between_games_and_all_come_back_after_a_restart(file):
    with Server(file) as server:
        host, guest = pair(server, size=2)
        play_out([host, guest], Random(0))
        assert {event["type"] for event in events_heard(guest)}.isdisjoint({"arranged"})
        assert guest.command("set_up", size=3, rules="no-steal")["view"] == host.read()["view"]
        code = guest.command("invite")["view"]["code"]
        server.restart()
        assert request(server, "/api/peek", {"code": code}).body == {
            "room": host.ticket["room"],
            "avatars": list(range(2, 10)),
            "seats": 4,
        }
        ticket = join(server, code, {"avatar": 8})
        late = Device(server, ticket, at=ticket["at"])
        assert late.hello["events"] == []
        assert (late.command("start")["view"]["rules"], len(late.view["table"])) == ("no-steal", 9)
        assert request(server, "/api/peek", {"code": code}).status == 404
        assert Device(server, host.ticket, at=host.at).hello["events"][-1]["view"] == late.view


def test_a_join_whose_answer_was_lost_takes_one_seat(server):
    ticket = new_room(server, {}, open=True)
    wish = {"code": ticket["code"], "players": [{}], "token": "x" * 32}
    answers = [request(server, "/api/join", wish).body for _ in range(5)]
    assert answers == [{"room": ticket["room"], "token": "x" * 32, "at": 1}] * 5
    assert len(Device(server, ticket).view["seats"]) == 2
    assert request(server, "/api/join", {**wish, "token": "short"}).status == 400


def test_cheers_go_only_to_those_who_ask_are_limited_and_are_not_logged(server):
    host, guest = pair(server)
    fan = cheerful(server, guest.ticket)
    for _ in range(30):
        host.send({"type": "cheer", "cheer": "wave"})
    assert until_pong(host) == until_pong(guest) == []
    assert 5 <= len(until_pong(fan)) < 15
    assert fan.heard[2] == {"type": "cheered", "device": 0, "cheer": "wave"}
    assert fan.heard[-1]["at"] == host.at
    assert fan.ask({"type": "cheer", "cheer": "boo"})["code"] == "malformed"


def test_a_cheer_reaches_another_process_once():
    url = postgres().new_database()
    with Server(url) as one, Server(url) as two:
        host, guest = pair(one, two)
        near, far = cheerful(one, host.ticket), cheerful(two, guest.ticket)
        near.send({"type": "cheer", "cheer": "heart"})
        assert near.read() == far.read() == {"type": "cheered", "device": 0, "cheer": "heart"}
        assert until_pong(near) == []


def test_a_device_that_keeps_the_room_waiting_dozes_and_wakes(file):
    with Server(file, env={"HOCUS_LOCUS_PATIENCE": 0.6}) as server:
        ticket = new_room(server, {}, open=True)
        guest, host = Device(server, join(server, ticket["code"], {})), Device(server, ticket)

        def until_dozing(*devices):
            guest.send({"type": "ping"})
            guest.read_until(lambda message: "here" in message and message.get("dozing", []) == [*devices])

        until_dozing(0)
        assert guest.command("start")["view"] == host.read()["view"]
        until_dozing(0)
        host.move("roll")
        guest.read_until(lambda message: "here" in message and "dozing" not in message)
        until_dozing(0)
        assert guest.command("hand_over", seat=0)["type"] == "update"


def test_a_player_who_is_awake_keeps_her_seat(server):
    host, guest = pair(server)
    step([host, guest], Random(0))
    assert guest.command("hand_over", seat=0)["code"] == "illegal"


def test_a_hello_from_32_games_behind_gets_its_update_though_a_ping_follows(server):
    ticket = plant_old_room(server.db, games=33)
    device = Device(server, ticket)
    device.send({"type": "hello", "token": ticket["token"], "at": 5})
    device.send({"type": "ping"})
    assert [event["type"] for event in device.read()["events"]].count("ended") == 33
    assert device.read()["type"] == "pong"


def test_a_brief_hello_goes_back_one_game_at_most(server):
    ticket = plant_old_room(server.db, games=3)
    device, hello = Device(server, ticket), {"type": "hello", "token": ticket["token"], "brief": True}
    missed = device.ask({**hello, "at": ticket["at"] - 50})
    assert [event["type"] for event in missed["events"]].count("ended") == 1
    long_ago = device.ask({**hello, "at": 5})
    assert (long_ago["reset"], long_ago["events"], long_ago["view"]) == (True, [], device.hello["view"])
