"""What has gone wrong in other game servers. Each case runs on one process and on two."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from harness.devices import Device, events_heard, join, new_room, pair, play_out, request, step
from harness.serving import Server
from tests.storage.postgres import postgres


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def servers(request):
    if request.param == "sqlite":
        yield [request.getfixturevalue("server")] * 2
    else:
        url = postgres().new_database()
        with Server(url) as one, Server(url) as two:
            yield one, two


def settle(device):
    """What the device is told, up to the answer to a message that the server must refuse."""
    told = len(device.heard)
    device.send({"type": "rematch", "at": 10**9})
    device.send("the end")
    device.read_until(lambda message: message.get("code") == "malformed")
    *messages, stale, _ = device.heard[told:]
    return [message.get("code", message["type"]) for message in [*messages, stale]]


def race(devices, message):
    """Send one command from every device at once, and return all that they are told of it."""
    for device in devices:
        device.send(message)
    told = [kind for device in devices for kind in settle(device)]
    for _ in devices:
        told.remove("stale")  # the answer to `settle` itself
    return sorted(told)


def test_a_move_sent_twice_counts_once(servers):
    host, guest = pair(*servers)
    at = host.at
    for _ in range(2):
        host.send({"type": "move", "at": at, "move": "roll"})
    assert (host.read()["at"], host.read()["code"], guest.read()["at"]) == (at + 1, "stale", at + 1)


def test_a_move_from_two_tabs_counts_once_and_the_loser_is_told_and_catches_up(servers):
    ticket, random = new_room(servers[0], {}, {}), Random(0)
    tabs = [Device(server, ticket) for server in servers]
    for at in range(1, 11):
        told = race(tabs, {"type": "move", "at": at, "move": random.choice(tabs[0].legal)})
        assert told == ["stale", "update", "update"]
        assert [tab.at for tab in tabs] == [at + 1, at + 1]
    assert events_heard(tabs[0]) == events_heard(tabs[1])


def test_of_devices_that_join_the_last_seat_together_one_gets_it(servers):
    ticket = new_room(servers[0], *[{}] * 5, open=True)
    wish = {"code": ticket["code"], "players": [{}]}
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda server: request(server, "/api/join", wish), servers * 3))
    assert sorted(answer.body.get("code", "seated") for answer in answers) == ["full"] * 5 + ["seated"]
    view = Device(servers[1], ticket).view
    assert (len(view["seats"]), len(view["devices"])) == (6, 2)


def test_two_who_press_rematch_together_get_one_new_game(servers):
    devices = pair(*servers, size=2)
    play_out(devices, Random(0))
    at = devices[0].at
    assert race(devices, {"type": "rematch", "at": at}) == ["stale", "update", "update"]
    assert devices[0].view == devices[1].view
    assert (devices[0].at, devices[0].view["scores"], devices[1].legal) == (at + 1, [0, 0], ["roll"])


def test_a_phone_locked_in_the_lobby_keeps_its_seat_and_is_shown_what_it_missed(servers):
    ticket = new_room(servers[0], {}, {}, open=True)
    phone = Device(servers[1], join(servers[1], ticket["code"], {}))
    phone.close()
    host, random = Device(servers[0], ticket), Random(0)
    host.command("start")
    while host.legal:
        step([host], random)
    back = Device(servers[1], phone.ticket, at=phone.at)
    assert (back.hello["before"], back.hello["events"]) == (phone.view, events_heard(host))
    assert (back.hello["seats"], back.legal, back.view) == ([2], ["roll"], Device(servers[0], ticket).view)
    assert back.move("roll")["events"] == host.read()["events"]


@pytest.mark.parametrize("closed", [0, 1])
def test_a_player_with_two_tabs_is_there_until_both_close(servers, closed):
    host, guest = pair(*servers)
    at, tabs = host.at, [guest, Device(servers[0], guest.ticket)]
    host.see_here(0, 1)
    tabs.pop(closed).close()
    assert tabs[0].see_here(0, 1)["at"] == at
    assert host.command("hand_over", seat=1)["code"] == "illegal"
    tabs[0].close()
    assert host.read_until(lambda message: message.get("here") == [0])["at"] == at


@pytest.mark.parametrize("gone", [0, 1], ids=["host", "guest"])
def test_the_seat_of_one_who_leaves_on_their_turn_goes_to_a_bot_and_is_taken_back(servers, gone):
    devices, random = pair(*servers), Random(0)
    leaver, stayer = devices[gone], devices[1 - gone]
    while not leaver.legal:
        step(devices, random)
    stayer.see_here(0, 1)
    leaver.close()
    stayer.see_here(1 - gone)
    seats, rolled, *_ = stayer.command("hand_over", seat=gone)["events"]
    assert (seats["seats"][gone]["stand_in"], rolled["seat"], stayer.legal) == ("mirror", gone, ["roll"])
    back = Device(servers[gone], leaver.ticket, at=leaver.at)
    assert "stand_in" not in back.command("take_back", seat=gone)["view"]["seats"][gone]
    stayer.read_until(lambda message: message["type"] == "update")
    while not back.legal:
        step([back, stayer], random)
    assert step([back, stayer], random)["events"][0]["seat"] == gone


def test_a_code_may_be_typed_in_any_way(servers):
    code = new_room(servers[0], open=True)["code"]
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in code)
    for typed in (f"{code[:3]} {code[3:]}", f"{code[:3]}-{code[3:]}", wide, f"\u200e{code[:3]}–{code[3:]}\n"):
        assert join(servers[1], typed, {})["token"]


def test_thirty_tablets_join_from_one_address_after_three_slips_each(tmp_path):
    with Server(tmp_path / "games.sqlite") as server:
        codes = [new_room(server, open=True)["code"] for _ in range(5)] * 6

        def tablet(code):
            slips = [
                request(server, "/api/join", {"code": "000000", "players": [{}]}).status for _ in range(3)
            ]
            return slips, len(Device(server, join(server, code, {})).hello["seats"])

        with ThreadPoolExecutor(30) as pool:
            assert list(pool.map(tablet, codes)) == [([404] * 3, 1)] * 30
