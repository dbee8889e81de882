"""A device that speaks the wire, as an outside program would."""

import json
from http.client import HTTPConnection
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 45

dialled = []  # sockets to close after the test


class Answer(NamedTuple):
    status: int
    body: object
    headers: object


def request(server, path, body=None, headers=None):
    """GET, or POST if there is a body."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    try:
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        connection.request("GET" if body is None else "POST", path, data, headers or {})
        response = connection.getresponse()
        text = response.read()
        is_json = response.headers.get_content_type() == "application/json"
        return Answer(response.status, json.loads(text) if is_json else text, response.headers)
    finally:
        connection.close()


def new_room(server, *players, **options):
    answer = request(server, "/api/rooms", {"players": players, **options})
    assert answer.status == 201, answer.body
    return answer.body


def join(server, code, *players):
    answer = request(server, "/api/join", {"code": code, "players": players})
    assert answer.status == 200, answer.body
    return answer.body


def dial(server, room, prefix="", **options):
    url = f"ws://127.0.0.1:{server.port}{prefix}/api/rooms/{room}"
    options = {"proxy": None, "open_timeout": PATIENCE, "close_timeout": 0.2, "max_queue": None, **options}
    dialled.append(socket := connect(url, **options).__enter__())
    return socket


def close_code(socket):
    """Read to the end, and return the code with which the server closed."""
    try:
        while True:
            socket.recv(PATIENCE)
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code


class Device:
    """Says hello, and then keeps `at`, `legal` and `view` from the updates that it reads."""

    def __init__(self, server, ticket, at=None, **options):
        self.ticket, self.heard = ticket, []
        self.at, self.legal, self.view = None, [], None
        self.socket = dial(server, ticket["room"], **options)
        self.hello = self.ask(
            {"type": "hello", "token": ticket["token"], **({} if at is None else {"at": at})}
        )

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] == "update":
            self.at, self.legal, self.view = message["at"], message["legal"], message.get("view", self.view)
        return message

    def read_until(self, condition):
        while not condition(message := self.read()):
            pass
        return message

    def ask(self, message):
        self.send(message)
        return self.read()

    def command(self, kind, **fields):
        self.send({"type": kind, "at": self.at, **fields})
        return self.read_until(lambda message: message["type"] != "pong")

    def move(self, move):
        return self.command("move", move=move)

    def see_here(self, *devices):
        """Wait until exactly these devices are said to be connected."""
        self.send({"type": "ping"})
        return self.read_until(lambda message: message.get("here") == list(devices))

    def close(self):
        self.socket.close()


def step(devices, random):
    """Whoever is to move makes a legal move, and everyone reads the update."""
    mover = next(device for device in devices if device.legal)
    update = mover.move(random.choice(mover.legal))
    assert update["type"] == "update", update
    for other in devices:
        if other is not mover:
            assert other.read_until(lambda message: message["type"] != "pong")["events"] == update["events"]
    return update


def events_heard(device):
    return [event for message in device.heard for event in message.get("events", [])]


def play_out(devices, random):
    while not devices[0].view["over"]:
        step(devices, random)


def pair(server, guest_server=None, **options):
    """A host and a guest, with one person each, in a game that has just started."""
    ticket = new_room(server, {}, open=True, **options)
    guest = Device(guest_server or server, join(guest_server or server, ticket["code"], {}))
    host = Device(server, ticket)
    assert host.command("start")["view"] == guest.read()["view"]
    return host, guest
