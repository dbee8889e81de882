"""The device's engine and the server say the same."""

import json
import random
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from harness.devices import Device, request
from hocuslocus.rooms.facts import facts
from hocuslocus.rooms.lobby import OPPONENTS

FIXTURES = Path(__file__).parents[1] / "fixtures"


def say(tablet, ticket, kind, at, **fields):
    return tablet.ask("api/say", **ticket, message={"type": kind, "at": at, **fields})


def play_out(tablet, ticket, chance):
    """Follow any hint, and return all the updates."""
    updates = say(tablet, ticket, "hello", 1)
    while (last := updates[-1])["legal"]:
        hints = [move for event in last["events"][-1:] for move in event.get("moves", [])]
        moves = [move for move in hints if move in last["legal"]] or last["legal"]
        updates += say(tablet, ticket, "move", last["at"], move=chance.choice(moves))
    return updates


def copy_to(server, room, log):
    with closing(sqlite3.connect(server.db, timeout=30)) as db, db:
        db.execute("INSERT INTO rooms VALUES (?, NULL, ?)", [room, time.time()])
        db.executemany("INSERT INTO entries VALUES (?, ?, ?)", [(room, *row) for row in enumerate(log)])


def test_every_way_bot_and_hint_plays_and_its_log_gives_the_same_updates_on_the_server(offline, server):
    tablet, chance, hinted = offline(), random.Random(1), 0
    ways, helps = facts()["ways"], facts()["helps"]
    for number, bot in enumerate([*OPPONENTS, *["witch"] * len(ways)]):
        players = [{"help": helps[number % len(helps)]}, {"bot": bot}]
        ticket = tablet.ask("api/rooms", players=players, size=3, rules=ways[number % len(ways)])
        updates = play_out(tablet, ticket, chance)
        events = [event for update in updates for event in update["events"]]
        assert events[-1]["type"] == "ended"
        hinted += any(event["type"] == "hint" for event in events)

        room = ticket["room"].removeprefix("device-")
        copy_to(server, room, tablet.logs()[room])
        there, end = {**ticket, "room": room}, updates[-1]["at"]
        for at in (0, 1, end // 2, end):
            device = Device(server, there, at)
            device.close()
            assert say(tablet, ticket, "hello", at) == [device.hello]
            assert at != 1 or device.hello["events"] == events
        look = request(server, "/api/look-back", {**there, "at": end})
        assert (look.status, look.body) == (200, tablet.ask("api/look-back", **ticket, at=end))
    assert hinted >= 2


def test_a_file_gets_the_same_review_or_the_same_refusal(offline, server):
    tablet, record = offline(), (FIXTURES / "record-1-classic.json").read_text("utf-8")
    texts = [record, "", "{", "[]", record[:200], record.replace("flip", "flop"), "\udcff\udcfe{\x00}\x00"]
    answers = [tablet.ask("api/review", text=text) for text in texts]
    assert answers == [request(server, "/api/review", {"text": text}).body for text in texts]
    assert [answer.get("code") for answer in answers] == [None, *["malformed"] * 6]


def test_the_game_can_be_changed_between_games_but_nobody_invited(offline):
    tablet = offline()
    ticket = tablet.ask("api/rooms", players=[{"help": "show"}, {"bot": "dragon"}], size=2)
    at = play_out(tablet, ticket, random.Random(2))[-1]["at"]
    assert say(tablet, ticket, "invite", at)["code"] == "illegal"
    for kind, fields in [
        ("set_up", {"size": 3, "rules": "together"}),
        ("set_up", {"size": 3, "rules": "together"}),
        ("sit", {"players": [{"avatar": 7}]}),
        ("add_bot", {"bot": "cat"}),
        ("set_help", {"seat": 0, "help": "off"}),
        ("start", {}),
    ]:
        at = say(tablet, ticket, kind, at, **fields)[-1]["at"]
    view = say(tablet, ticket, "hello", at)[0]["view"]
    assert (view["started"], view["size"], view["rules"]) == (True, 3, "together")
    assert {seat.get("bot") or seat["avatar"] for seat in view["seats"]} == {0, 7, "dragon", "cat"}


def test_a_game_stored_in_format_1_goes_on(offline):
    tablet, stored = offline(), json.loads((FIXTURES / "device-1.json").read_text("utf-8"))
    ticket = stored["ticket"]
    tablet.store_log(ticket["room"].removeprefix("device-"), stored["entries"])
    updates = play_out(tablet, ticket, random.Random(3))
    assert updates[0]["at"] == len(stored["entries"]) - 1
    assert updates[-1]["events"][-1]["type"] == "ended"
