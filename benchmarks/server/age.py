"""What age costs: an old room beside a young one, and a move beside housekeeping."""

import asyncio
import json
import sqlite3
import statistics
import sys
import time
import tracemalloc
from contextlib import closing

from websockets.asyncio.client import connect

from benchmarks.server.report import heading, row
from benchmarks.server.servers import OURS, serving
from benchmarks.server.tables import Endless
from harness.ageing import plant_old_room
from hocuslocus.hub import Hub
from hocuslocus.rooms.commands import Move
from hocuslocus.storage.sqlite import SqliteStore

AGES = (10, 1000)  # games
ROUNDS, REPEATS = 5, 100


async def hello(server, ticket, **more):
    socket = await connect(f"ws://127.0.0.1:{server.port}/api/rooms/{ticket['room']}", proxy=None)
    return socket, await ask(socket, type="hello", token=ticket["token"], **more)


async def ask(socket, **message):
    await socket.send(json.dumps(message))
    return json.loads(await socket.recv())


async def load(server, ticket):
    for _ in range(REPEATS):
        await (await hello(server, ticket))[0].close()


async def reconnect(server, ticket):
    """One entry behind, to a room that another socket keeps in memory."""
    keeper, update = await hello(server, ticket)
    for _ in range(REPEATS):
        await (await hello(server, ticket, at=update["at"] - 1))[0].close()
    await keeper.close()


async def move(server, ticket):
    socket, update = await hello(server, ticket)
    for number in range(REPEATS):
        legal = update["legal"]
        command = {"type": "move", "move": legal[number % len(legal)]} if legal else {"type": "rematch"}
        update = await ask(socket, at=update["at"], **command)
    await socket.close()


class Screen:
    def send(self, text):
        self.update = json.loads(text)


async def peak_memory(file, ticket):
    """The most that Python holds, in KiB, while a room is loaded, caught up on and moved in."""
    screen = Screen()
    async with Hub(SqliteStore(file), 86400).running() as hub:
        await hub.check()
        tracemalloc.start()
        with hub.visit(ticket["room"]) as live:
            await hub.greet(live, screen, ticket["token"], ticket["at"] - 1)
            await hub.obey(live, 0, Move("move", ticket["at"], screen.update["legal"][0]))
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return peak / 1024


async def age():
    heading("A room of one device", "After 10 games", "After 1,000", "Ratio; the target is at most 2")
    async with serving(OURS) as server:
        tickets = [plant_old_room(server.db, games) for games in AGES]
        for work in (load, reconnect, move):
            costs = [0.0, 0.0]
            for _ in range(ROUNDS):
                for which, ticket in enumerate(tickets):
                    before = server.cpu()
                    await work(server, ticket)
                    costs[which] += (server.cpu() - before) / (ROUNDS * REPEATS) * 1000
            compare(f"CPU ms to {work.__name__}", *costs)
        tickets = [plant_old_room(server.db, games) for games in (1, *AGES)]
        _warm_up, *peaks = [await peak_memory(server.db, ticket) for ticket in tickets]
        compare("KiB at the peak of all three", *peaks)


def compare(what, young, old):
    row(what, f"{young:.2f}", f"{old:.2f}", f"{old / young:.2f}")


async def waits_during(table, work):
    task, waits = asyncio.ensure_future(work), []
    began = time.monotonic()
    while not task.done():
        waits.append(await table.timed_move() * 1000)
        await asyncio.sleep(0.01)
    await task
    return f"{time.monotonic() - began:.1f}", f"{statistics.median(waits):.1f}", f"{max(waits):.0f}"


async def housekeeping():
    async def back_up():
        command = ["-m", "hocuslocus", "backup", server.db.with_name("backup"), "--db", server.db]
        process = await asyncio.create_subprocess_exec(
            sys.executable, *command, stdout=asyncio.subprocess.DEVNULL
        )
        assert await process.wait() == 0

    async def purge():
        with closing(sqlite3.connect(server.db, timeout=30)) as db:
            with db:
                db.executemany("UPDATE rooms SET used = 1 WHERE id = ?", [[one["room"]] for one in old])
            while db.execute("SELECT count(*) FROM rooms WHERE used < 2").fetchall() != [(0,)]:
                await asyncio.sleep(0.2)

    heading("Another room's move, 100 times a second", "Seconds", "Median ms", "Longest ms; at most 100")
    # The purge runs every tenth of the time that rooms are kept.
    async with serving(OURS, HOCUS_LOCUS_KEEP_DAYS=str(60 / 86400)) as server:
        old = [plant_old_room(server.db, games=100) for _ in range(100)]
        (table,) = await server.seat(1, Endless)
        row("With nothing else", *await waits_during(table, asyncio.sleep(5)))
        size = server.db.stat().st_size / 1e6
        row(f"During a backup of {size:.0f} MB", *await waits_during(table, back_up()))
        row("During a purge of 100 rooms of 100 games", *await waits_during(table, purge()))
