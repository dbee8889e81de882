"""Never lose a move."""

import asyncio
import json
import os
import signal
from contextlib import suppress
from random import Random

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.server.devices import Device, events_heard, join, new_room, pair, play_out, request, step
from tests.serving import Server
from tests.storage.postgres import postgres
from tests.storage.stores import until

GAMES, KILLS = 50, 20
MOVES_BETWEEN_KILLS = 100


class Player:
    """Plays as fast as it is answered, and reconnects by itself, as the page does."""

    def __init__(self, server, ticket, storm):
        self.server, self.ticket, self.storm = server, ticket, storm
        self.at, self.events, self.acknowledged, self.is_done = 0, [], {}, False
        self._random = Random(ticket["token"])

    async def play(self):
        url = f"ws://127.0.0.1:{self.server.port}/api/rooms/{self.ticket['room']}"
        while not self.is_done:
            await self.storm.is_up[self.server].wait()
            with suppress(OSError, ConnectionClosed, InvalidHandshake):
                async with connect(url, proxy=None, compression=None, open_timeout=60) as socket:
                    await socket.send(
                        json.dumps({"type": "hello", "token": self.ticket["token"], "at": self.at})
                    )
                    await self._converse(socket)

    async def _converse(self, socket):
        sent = None
        while True:
            update = json.loads(await socket.recv())
            assert update["type"] == "update", update
            assert "reset" not in update
            if sent:
                self.acknowledged[self.at + 1] = sent
                self.storm.moves += 1
            self.at, sent = update["at"], None
            self.events += update["events"]
            view = update.get("view", {"started": True, "over": False})
            command = None
            if view["over"] and self.storm.is_last_game(self):
                self.is_done = True
                return
            if update["legal"]:
                command = {"type": "move", "move": (sent := self._random.choice(update["legal"]))}
            elif "code" in self.ticket and (view["over"] or not view["started"]):
                command = {"type": "rematch" if view["over"] else "start"}
            if command:
                await socket.send(json.dumps({**command, "at": self.at}))


class Storm:
    """Fifty rooms play on, with rematches, while their servers are killed."""

    def __init__(self, servers):
        self.servers, self.moves, self.is_over = servers, 0, False
        self.is_up = {server: asyncio.Event() for server in servers}
        self.players, self._last_games = [], {}
        for number in range(GAMES):
            one, other = servers[number % len(servers)], servers[(number + 1) % len(servers)]
            ticket = new_room(one, {}, *[{"bot": "toad"}] * (number % 5 == 0), open=True, size=3)
            self.players += [Player(one, ticket, self), Player(other, join(other, ticket["code"], {}), self)]

    def is_last_game(self, player):
        return self._last_games.setdefault((player.ticket["room"], player.at), self.is_over)

    async def rage(self, also=lambda kill: None):
        async with asyncio.timeout(200), asyncio.TaskGroup() as tasks:
            for player in self.players:
                self.is_up[player.server].set()
                tasks.create_task(player.play())
            for kill in range(KILLS):
                await self._some_moves()
                await asyncio.to_thread(also, kill)
                server = self.servers[kill % len(self.servers)]
                server.kill()
                self.is_up[server].clear()
                await asyncio.to_thread(server.start)
                self.is_up[server].set()
            self.is_over = True

    async def _some_moves(self):
        enough = self.moves + MOVES_BETWEEN_KILLS
        await until(lambda: self.moves >= enough)

    def check(self):
        assert self.moves >= KILLS * MOVES_BETWEEN_KILLS
        for player in self.players:
            saved = Device(player.server, player.ticket, at=0)
            saved.close()
            assert saved.view["over"]
            assert saved.hello["events"] == player.events  # All that was shown is there, once.
            moves = {event["at"]: move_of(event) for event in player.events if event["type"] != "ended"}
            assert list(moves) == list(range(1, saved.at + 1))
            assert player.acknowledged.items() <= moves.items()


def move_of(event):
    if "slot" in event:
        return f"flip {event['slot']}"
    if "asked" in event:
        return f"ask {event['asked']}"
    return {"rolled": "roll", "chose": f"choose {event.get('card')}"}.get(event["type"])


def test_fifty_games_survive_twenty_kills(file):
    with Server(file) as server:
        storm = Storm([server])
        asyncio.run(storm.rage())
        storm.check()


def test_fifty_games_across_two_processes_survive_twenty_kills_and_crashes_of_postgresql():
    def crash_postgres(kill):
        if kill % 7 == 3:
            postgres().crash()
            postgres().start()

    url = postgres().new_database()
    with Server(url) as one, Server(url) as two:
        storm = Storm([one, two])
        asyncio.run(storm.rage(also=crash_postgres))
        storm.check()


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot pause a process by signal")
def test_a_flip_stands_after_a_kill_and_play_goes_on_after_a_sleep(file):
    with Server(file) as server:
        device, random = Device(server, new_room(server, {"help": "show"}, {"bot": "witch"})), Random(0)
        while not any("slot" in event for event in events_heard(device)):
            step([device], random)
        back = Device(server.restart(), device.ticket, at=1)
        assert (back.hello["events"], back.legal) == (events_heard(device), device.legal)
        server.process.send_signal(signal.SIGSTOP)
        back.send({"type": "move", "at": back.at, "move": back.legal[0]})
        with pytest.raises(TimeoutError):
            back.socket.recv(0.2)
        server.process.send_signal(signal.SIGCONT)
        assert back.read()["at"] > device.at
        play_out([back], random)


def test_a_move_that_cannot_be_saved_is_not_shown_and_can_be_made_later(file):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit the files of another process")
    with Server(file) as server:
        host, guest = pair(server)
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        full = (file.with_name(f"{file.name}-wal").stat().st_size, usual[1])
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, full)
        assert [host.move("roll")["code"] for _ in range(3)] == ["storage"] * 3
        answer = request(server, "/api/rooms", {"players": [{}]})
        assert (answer.status, answer.body["code"]) == (503, "storage")
        assert Device(server, guest.ticket).view == guest.view
        assert server.output.count("disk is full") == 1
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert host.move("roll")["at"] == guest.read()["at"] == 3
