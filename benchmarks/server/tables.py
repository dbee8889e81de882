"""One two-player game on two sockets, against either server. Both play at random, and never ask."""

import asyncio
import json
import time
from random import Random

from websockets.asyncio.client import connect

from hocuslocus import OBJECTS


class Table:
    """Counts what comes down its sockets. A move is one roll or one flip."""

    def __init__(self, server, seed):
        self.server, self.random = server, Random(seed)
        self.bytes = 0
        self.is_over = False
        self._sockets, self._inboxes, self._readers = [], [], []

    async def dial(self, path):
        url = f"ws://127.0.0.1:{self.server.port}{path}"
        socket = await connect(url, proxy=None, compression=None, ping_interval=None, open_timeout=60)
        self._sockets.append(socket)
        self._inboxes.append(inbox := asyncio.Queue())
        self._readers.append(asyncio.create_task(self._read(socket, inbox)))

    async def _read(self, socket, inbox):
        try:
            async for text in socket:
                if text == "2":  # socket.io's heartbeat
                    await socket.send("3")
                else:
                    self.bytes += len(text)
                    inbox.put_nowait(text)
        finally:
            inbox.put_nowait(None)

    async def send(self, seat, text):
        await self._sockets[seat].send(text)

    async def hear(self, seat):
        if (text := await self._inboxes[seat].get()) is None:
            raise ConnectionError("the server hung up")
        return text

    async def timed_move(self):
        """The seconds until both players have been told."""
        began = time.perf_counter()
        await self.move()
        return time.perf_counter() - began

    def drop(self):
        for reader, socket in zip(self._readers, self._sockets, strict=True):
            reader.cancel()
            socket.transport.abort()


class Ours(Table):
    """A joker takes a `choose` of its own. That is paid for, but not counted as a move."""

    async def open(self):
        host = self.server.post("/api/rooms", {"players": [{}], "open": True})
        guest = self.server.post("/api/join", {"code": host["code"], "players": [{}]})
        for seat, ticket in enumerate((host, guest)):
            await self.dial(f"/api/rooms/{ticket['room']}")
            await self.send(seat, json.dumps({"type": "hello", "token": ticket["token"]}))
            self.at = json.loads(await self.hear(seat))["at"]
        self.turn, self.seen = 0, {}
        await self._command({"type": "start"})

    async def move(self):
        if self.legal[0].startswith("choose"):
            await self._command({"type": "move", "move": self.random.choice(self.legal)})
        await self._command({"type": "move", "move": self.pick()})

    def pick(self):
        return self.random.choice(self.legal)

    async def _command(self, command):
        await self.send(self.turn, json.dumps({**command, "at": self.at}))
        updates = [json.loads(await self.hear(seat)) for seat in (0, 1)]
        self.at, self.event = updates[0]["at"], updates[0]["events"][0]
        self.turn = 0 if updates[0]["legal"] else 1
        self.is_over = not updates[self.turn]["legal"]
        self.legal = [move for move in updates[self.turn]["legal"] if not move.startswith("ask")]
        if self.event["type"] == "missed":
            self.seen[f"flip {self.event['slot']}"] = self.event["card"]


class Endless(Ours):
    """Turns cards that it knows to be wrong, so that its game goes on and on."""

    def pick(self):
        sought = self.event.get("card") or self.event.get("dice")
        wrong = [move for move in self.legal if self.seen.get(move, sought) != sought]
        return self.random.choice(
            wrong or [move for move in self.legal if move not in self.seen] or self.legal
        )


class Theirs(Table):
    """Speaks boardgame.io's lobby API and its socket.io messages."""

    async def open(self):
        self.match = self.server.post("/games/hocus/create", {"numPlayers": 2})["matchID"]
        self.credentials = []
        for seat in (0, 1):
            joining = {"playerID": str(seat), "playerName": "x"}
            joined = self.server.post(f"/games/hocus/{self.match}/join", joining)
            self.credentials.append(joined["playerCredentials"])
        for seat in (0, 1):
            await self.dial("/socket.io/?EIO=4&transport=websocket")
            await self.hear(seat)
            await self.send(seat, "40/hocus,")
            await self.hear(seat)
            await self._emit(seat, "sync", self.match, str(seat), self.credentials[seat], 2)
            self.state = (await self._await(seat, "sync"))[1]["state"]
            await self._await(seat, "matchData")

    async def move(self):
        game, seat = self.state["G"], self.state["ctx"]["currentPlayer"]
        kind, args = "roll", []
        if game["dice"]:
            thing, place = game["dice"].split("@")
            place = self.random.choice(sorted({*game["table"]} - {None})) if place == "*" else place
            slots = [slot for slot, shown in enumerate(game["table"]) if shown == place]
            kind, args = "flip", [self.random.choice(slots), *[self.random.choice(OBJECTS)] * (thing == "*")]
        payload = {"type": kind, "args": args, "playerID": seat, "credentials": self.credentials[int(seat)]}
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self._emit(int(seat), "update", action, self.state["_stateID"], self.match, seat)
        await self._await(1, "patch")
        for change in (await self._await(0, "patch"))[3]:
            self._patch(change)
        self.is_over = "gameover" in self.state["ctx"]

    def _patch(self, change):
        *path, last = change["path"].split("/")[1:]
        node = self.state
        for key in path:
            node = node[int(key) if isinstance(node, list) else key]
        if isinstance(node, list):
            last = len(node) if last == "-" else int(last)
        if change["op"] == "remove":
            del node[last]
        elif change["op"] == "add" and isinstance(node, list):
            node.insert(last, change["value"])
        else:
            node[last] = change.get("value")

    async def _emit(self, seat, *message):
        await self.send(seat, f"42/hocus,{json.dumps(message)}")

    async def _await(self, seat, wanted):
        while True:
            kind, *args = json.loads((await self.hear(seat)).partition(",")[2])
            if kind == wanted:
                return args
