"""The wire, as docs/wire.md promises it."""

import json
import runpy
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from pydantic import TypeAdapter
from websockets.exceptions import ConnectionClosed

from harness.devices import (
    Device,
    close_code,
    dial,
    events_heard,
    join,
    new_room,
    pair,
    play_out,
    request,
    step,
)
from hocuslocus.rooms import wire
from hocuslocus.server.messages import MAX_BYTES, STRICT


def test_a_closed_room_is_played_to_its_end_and_again(server):
    ticket = new_room(server, {"avatar": 3, "help": "auto"}, {"bot": "cat"}, {"help": "off"}, size=3)
    assert ticket["code"] is None
    device = Device(server, ticket)
    hello = device.hello
    assert (hello["protocol"], hello["seats"], hello["legal"], hello["events"]) == (1, [0, 2], ["roll"], [])
    play_out([device], Random(0))
    assert device.legal == []
    assert [len(pile) for pile in device.view["piles"]] == device.view["scores"]
    started, rolled, *_ = device.command("rematch")["events"]
    assert (started["view"]["turn"], started["view"]["scores"], rolled["seat"]) == (1, [0, 0, 0], 1)
    # Every message has the shape that the page's types are made from.
    for message in device.heard:
        TypeAdapter(wire.Update | wire.Refusal, config=STRICT).validate_json(json.dumps(message))


def test_size_rules_and_open_may_be_left_out(server):
    view = Device(server, new_room(server, {})).view
    assert (view["size"], view["rules"], view["started"], len(view["table"])) == (5, "classic", True, 25)


def test_each_command_gives_every_device_one_update_with_a_view_when_scores_change(server):
    ticket = new_room(server, {}, open=True, size=3)
    host = Device(server, ticket)
    guest = Device(server, join(server, ticket["code"], {}))
    assert host.read()["view"]["seats"] == guest.view["seats"]
    assert (host.at, host.hello["host"], "host" in guest.hello) == (1, True, False)
    television = Device(server, join(server, ticket["code"]))
    host.read(), guest.read()
    everyone = [host, guest, television]
    for kind, fields in [("add_bot", {"bot": "raven"}), ("start", {})]:
        assert host.command(kind, **fields)["view"] == guest.read()["view"] == television.read()["view"]
    random = Random(0)
    while not host.view["over"]:
        at, update = host.at, step(everyone, random)
        assert sorted({event["at"] for event in update["events"]}) == list(range(at + 1, update["at"] + 1))
        assert "view" in update or not {"found", "stole"} & {event["type"] for event in update["events"]}
        assert (bool(host.legal) + bool(guest.legal), television.legal) == (not host.view["over"], [])
    assert [device.ask({"type": "ping"})["type"] for device in everyone] == ["pong"] * 3


def test_hello_gives_the_view_then_and_the_events_since_from_every_entry(server):
    ticket = new_room(server, {"help": "show"}, {}, size=2)
    device, views, random = Device(server, ticket), {}, Random(0)
    for _ in range(14):
        views[device.at] = Device(server, ticket).view
        step([device], random) if device.legal else device.command("rematch")
    for at, view in views.items():
        hello = Device(server, ticket, at=at).hello
        assert hello["before"] == view
        assert hello["events"] == [event for event in events_heard(device) if event["at"] > at]
    now = Device(server, ticket, at=device.at).hello
    assert (now["before"], now["events"]) == (now["view"], [])
    assert Device(server, ticket, at=0).hello["events"][0]["type"] == "started"


@pytest.mark.parametrize("at", [2, 10**30])
def test_hello_beyond_the_log_says_reset(server, at):
    hello = Device(server, new_room(server, {}), at=at).hello
    assert (hello["reset"], hello["at"], hello["events"], "before" in hello) == (True, 1, [], False)


def test_a_bad_message_gets_its_error_and_changes_nothing(server):
    host, guest = pair(server)
    at = host.at
    for sender, message, code in [
        (host, "not json", "malformed"),
        (host, b'{"type": "ping"}', "malformed"),
        (host, "[" * 2000 + "]" * 2000, "malformed"),
        (host, {"type": "chat", "text": "hi"}, "malformed"),
        (host, {"type": "move", "move": "roll"}, "malformed"),
        (host, {"type": "move", "at": str(at), "move": "roll"}, "malformed"),
        (host, {"type": "move", "at": at, "move": "roll", "name": "민준"}, "malformed"),
        (host, {"type": "move", "at": at, "move": "flip 0"}, "illegal"),
        (host, {"type": "move", "at": at, "move": "roll owl@bed"}, "illegal"),
        (host, {"type": "rematch", "at": at}, "illegal"),
        (host, {"type": "move", "at": at - 1, "move": "roll"}, "stale"),
        (host, {"type": "move", "at": at + 1, "move": "roll"}, "stale"),
        (guest, {"type": "move", "at": at, "move": "roll"}, "not_your_turn"),
    ]:
        error = sender.ask(message)
        assert (error["type"], error["code"], error["at"]) == ("error", code, at), message
    assert host.move("roll")["at"] == guest.read()["at"] == at + 1


@pytest.mark.parametrize("size", [MAX_BYTES + 1, 5_000_000])
def test_an_oversized_message_closes_the_socket_with_1009(server, size):
    device = Device(server, ticket := new_room(server, {}))
    with suppress(ConnectionClosed):
        device.send(json.dumps({"type": "move", "at": 1, "move": "roll"}).ljust(size))
    assert close_code(device.socket) == 1009
    assert Device(server, ticket).at == 1


def test_text_that_is_not_utf_8_closes_the_socket_quietly(server):
    device = Device(server, new_room(server, {}))
    device.socket.send(b"\xff", text=True)
    assert close_code(device.socket) == 1007
    assert "Traceback" not in server.output


def test_a_wrong_token_or_room_is_told_and_closed(server):
    mine, other = new_room(server, {}), new_room(server, {})
    for room, token, code in [
        (mine["room"], other["token"], "token"),
        (mine["room"], "", "token"),
        ("0" * 24, mine["token"], "no_room"),
        ("%00", mine["token"], "no_room"),
    ]:
        device = Device(server, {"room": room, "token": token})
        assert (device.hello["code"], close_code(device.socket)) == (code, 1008)


def test_hello_comes_first(server):
    socket = dial(server, new_room(server, {})["room"])
    socket.send(json.dumps({"type": "move", "at": 1, "move": "roll"}))
    assert json.loads(socket.recv())["code"] == "token"


def test_a_removed_device_is_told_and_cannot_come_back(server):
    ticket = new_room(server, {}, open=True)
    rude, kind = (Device(server, join(server, ticket["code"], {})) for _ in range(2))
    Device(server, ticket).command("remove", device=rude.hello["device"])
    assert rude.read_until(lambda message: message["type"] == "error")["code"] == "token"
    assert close_code(rude.socket) == 1008
    assert Device(server, rude.ticket).hello["code"] == "token"
    assert (kind.hello["seats"], kind.read()["seats"]) == ([2], [1])


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("/api/rooms", b"", 400, "malformed"),
        ("/api/rooms", b"\xff\xfe", 400, "malformed"),
        pytest.param("/api/rooms", b" " * (MAX_BYTES + 1), 413, "malformed", id="large"),
        pytest.param("/api/rooms", b" " * 5_000_000, 413, "malformed", id="huge"),
        ("/api/rooms", {"players": [{"name": "민준"}]}, 400, "malformed"),
        ("/api/rooms", {"players": [{}] * 7}, 400, "malformed"),
        ("/api/rooms", {"players": [{"avatar": 10}]}, 400, "malformed"),
        ("/api/rooms", {"players": [{}, {"bot": "wolf"}]}, 400, "malformed"),
        ("/api/rooms", {"players": [{}], "size": True}, 400, "malformed"),
        ("/api/rooms", {"players": [{}], "seed": 7}, 400, "malformed"),
        ("/api/rooms", {"players": [{"bot": "cat"}]}, 400, "illegal"),
        ("/api/join", {"code": "12345", "players": []}, 400, "malformed"),
        ("/api/join", {"code": "000000", "players": []}, 404, "no_room"),
        ("/api/invite", {"page": "javascript:alert(1)"}, 400, "malformed"),
        ("/api/invite", {"page": "http://[/"}, 400, "malformed"),
    ],
)
def test_a_bad_request_gets_a_status_and_a_code(server, path, body, status, code):
    answer = request(server, path, body)
    assert (answer.status, answer.body["type"], answer.body["code"]) == (status, "error", code)


def test_the_code_stops_working_at_the_start(server):
    host, _guest = pair(server)
    assert request(server, "/api/join", {"code": host.ticket["code"], "players": []}).status == 404


def test_the_schema_names_every_message():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/wire_schema.py"))
    shapes = script["wire_schema"]()["$defs"]
    assert {"Update", "View", "Seat", "Hint", "Rolled", "Hello", "HandOver", "NewRoom"} <= set(shapes)
    assert shapes["Update"]["required"] == ["type", "at", "events", "legal"]
