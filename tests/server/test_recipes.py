"""The manual's ways to host the game, run as they are written."""

import json
import re
import sys
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from websockets.sync.client import connect

from harness.devices import request
from harness.proxies import CHILD, Caddy, Nginx
from harness.serving import Server

ROOT = Path(__file__).parents[2]


def through(proxy, path, body=None, origin=None):
    with closing(proxy.http()) as connection:
        method, headers = "GET" if body is None else "POST", {"Origin": origin or proxy.origin}
        connection.request(method, proxy.prefix + path, body and json.dumps(body), headers)
        answer = connection.getresponse()
        return answer.status, answer.read()


def first_update(proxy, ticket):
    url = f"{proxy.url.replace('http', 'ws', 1)}api/rooms/{ticket['room']}"
    with connect(url, sock=proxy.connect(), ssl=proxy.tls, origin=proxy.origin) as socket:
        socket.send(json.dumps({"type": "hello", "token": ticket["token"]}))
        return json.loads(socket.recv(30))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has all of 127/8 on loopback")
@pytest.mark.parametrize("kind", [Caddy, Nginx])
def test_a_proxy_carries_page_socket_and_invitation_and_logs_no_child_through_a_restart(kind, file, tmp_path):
    proxy = kind(tmp_path)
    env = {"PUBLIC_URL": proxy.url, "TRUSTED_PROXIES": "127.0.0.1", "ROOMS_PER_HOUR": 1}
    env = {f"HOCUS_LOCUS_{name}": value for name, value in env.items()}
    with Server(file, env=env) as server, proxy.before(server):
        assert through(proxy, "/") == (200, request(server, "/").body)
        room = {"players": [{}], "open": True}
        assert through(proxy, "/api/rooms", room, "https://evil.example")[0] == 403
        ticket = json.loads(through(proxy, "/api/rooms", room)[1])
        update = first_update(proxy, ticket)
        assert update["type"] == "update"
        invitation = json.loads(through(proxy, "/api/invite", {"page": proxy.url, "code": ticket["code"]})[1])
        assert invitation["url"] == f"{proxy.url}#join={ticket['code']}"
        # The child's limit is her own, and not the proxy's.
        assert (through(proxy, "/api/rooms", room)[0], request(server, "/api/rooms", room).status) == (
            429,
            201,
        )

        server.kill()
        assert through(proxy, f"/api/rooms/{ticket['room']}")[0] == 502
        server.start()
        assert first_update(proxy, ticket)["view"] == update["view"]
        said = server.output
    assert CHILD not in proxy.logs() + said


def test_with_the_images_settings_it_guesses_no_address_and_answers_only_to_home_names(file):
    env = dict(re.findall(r"(HOCUS_LOCUS_\w+)=(\S+)", (ROOT / "Dockerfile").read_text()))
    env.pop("HOCUS_LOCUS_RUNTIME", None)  # A folder of the image
    with Server(file, env=env) as server:
        assert request(server, "/api/invite", {"page": server.url}).body == {"url": None, "qr": None}
        page = "http://192.168.0.7:8000/"
        assert request(server, "/api/invite", {"page": page}).body["url"] == page
        for host, status in [("localhost:8000", 200), ("192.168.0.7:8000", 200), ("evil.example", 403)]:
            assert request(server, "/healthz", headers={"Host": host}).status == status


def test_compose_names_two_servers_that_differ_only_in_their_port():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    one, two = services["game-1"], services["game-2"]
    assert (one.pop("ports"), two.pop("ports")) == (["127.0.0.1:8725:8725"], ["127.0.0.1:8726:8725"])
    assert one == two
    assert "deploy" not in one
