"""The button that opens a running game to the home network, where 127.0.0.2 stands for this computer."""

import json
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from harness.devices import Device, close_code, join, new_room, request
from harness.serving import Launch, wait_until
from hocuslocus.server import network

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has all of 127/8 on loopback")

OUTSIDE = "127.0.0.2"


@pytest.fixture(scope="module")
def launched(tmp_path_factory):
    with Launch(tmp_path_factory.mktemp("launch") / "games.sqlite") as server:
        yield server


@pytest.fixture
def game(launched):
    yield launched
    press(launched, "close")


def press(server, button, **headers):
    return request(server, f"/api/home-network/{button}", {}, headers)


def invitation(server, **wish):
    return request(server, "/api/invite", {"page": server.url, **wish}).body


def from_outside(server, path, body=None, **headers):
    with closing(HTTPConnection(OUTSIDE, server.port, timeout=30)) as connection:
        connection.request("GET" if body is None else "POST", path, body and json.dumps(body), headers)
        answer = connection.getresponse()
        return answer.status, answer.read()


def is_open(server):
    try:
        return from_outside(server, "/healthz")[0] == 200
    except ConnectionRefusedError:
        return False


def tablet(server, ticket):
    return Device(server, ticket, sock=socket.create_connection((OUTSIDE, server.port)))


def test_it_opens_invites_and_closes_while_this_computer_plays_on(game):
    ticket = new_room(game, {}, open=True)
    host = Device(game, ticket)
    assert (is_open(game), invitation(game)) == (False, {"url": None, "qr": None, "home_network": "closed"})

    assert [press(game, "open", Origin=game.url).status for _ in "12"] == [200, 200]
    shown, url = invitation(game, code=ticket["code"]), network.shared_url("0.0.0.0", game.port)
    assert (shown["home_network"], shown["url"]) == ("open", url and f"{url}#join={ticket['code']}")
    assert from_outside(game, "/") == (200, request(game, "/").body)
    guest = tablet(game, join(game, ticket["code"], {}))
    host.see_here(0, 1)
    assert host.command("start")["view"] == guest.read_until(lambda heard: heard["type"] == "update")["view"]

    assert press(game, "close").status == 200
    assert (close_code(guest.socket), is_open(game)) == (1012, False)
    assert invitation(game) == {"url": None, "qr": None, "home_network": "closed"}
    host.see_here(0)
    assert host.move("roll")["type"] == "update"

    press(game, "open")
    assert tablet(game, guest.ticket).at == host.at
    assert "closed to the home network.\nThe game is open to" in game.output


def test_closing_drops_a_connection_whatever_it_is_doing(game):
    press(game, "open")
    start = b"POST /api/rooms HTTP/1.1\r\nHost: laptop\r\nContent-Length: 50\r\n\r\n"
    peers = [socket.create_connection((OUTSIDE, game.port), timeout=30) for _ in range(3)]
    for peer, sent in zip(peers, [b"", start[:20], start], strict=True):
        peer.sendall(sent)
    assert is_open(game)
    press(game, "close")
    for peer in peers:
        with peer, peer.makefile("rb") as rest:
            assert b" 201 " not in rest.read()
    assert "Traceback" not in game.output


def test_no_other_device_can_press_it_or_is_shown_it(game):
    press(game, "open")
    as_this_computer = {"Host": f"127.0.0.1:{game.port}", "Origin": game.url, "X-Forwarded-For": "127.0.0.1"}
    for headers in ({}, as_this_computer):
        assert from_outside(game, "/api/home-network/close", {"now": 1}, **headers)[0] in (404, 405)
    page = "http://192.168.0.7:8725/"
    shown = json.loads(from_outside(game, "/api/invite", {"page": page})[1])
    assert (shown["url"], "home_network" in shown, is_open(game)) == (page, False, True)
    for host, status in [("192.168.0.7:8725", 200), ("laptop.local:8725", 200), ("evil.example", 403)]:
        assert from_outside(game, "/healthz", Host=host)[0] == status


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://evil.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Host": "evil.local", "Origin": "http://evil.local"},
    ],
)
def test_no_other_site_can_press_it(game, headers):
    assert (press(game, "open", **headers).status, is_open(game)) == (403, False)
    assert (request(game, "/api/home-network/open").status, is_open(game)) == (405, False)
    press(game, "open")
    assert (press(game, "close", **headers).status, is_open(game)) == (403, True)


def test_a_port_that_another_program_has_is_named_and_can_be_tried_again(game):
    with socket.create_server(("127.0.0.3", game.port)):
        answer = press(game, "open")
        assert (answer.status, answer.body["code"]) == (409, "port")
        assert invitation(game)["home_network"] == "closed"
    assert f"cannot listen on port {game.port}" in game.output
    assert (press(game, "open").status, is_open(game)) == (200, True)


def test_serve_never_offers_it(server):
    assert press(server, "open").status in (404, 405)
    assert ("home_network" in invitation(server), is_open(server)) == (False, False)


def test_a_launch_behind_a_proxy_does_not_offer_it(file):
    with Launch(file, env={"HOCUS_LOCUS_TRUSTED_PROXIES": "127.0.0.1"}) as server:
        assert (press(server, "open").status in (404, 405), is_open(server)) == (True, False)


def test_a_stop_closes_both_doors_and_the_next_start_is_closed(file):
    with Launch(file) as server:
        press(server, "open")
        guest = tablet(server, new_room(server, {}))
        server.process.terminate()
        assert close_code(guest.socket) == 1012
        wait_until(lambda: server.process.poll() == 0, "the stop")
        assert not is_open(server.start())


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("Kitchen-PC", "http://kitchen-pc.local:8725/"),
        ("laptop.example.org", "http://laptop.local:8725/"),
        ("localhost.localdomain", None),
        ("우리집", None),
    ],
)
def test_the_name_for_safari_is_this_computers_own(monkeypatch, name, url):
    monkeypatch.setattr(network, "_own_name", lambda: name)
    assert network.named_url(8725) == url
