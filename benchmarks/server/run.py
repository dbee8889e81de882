"""Our server beside boardgame.io, on the same work: `python -m benchmarks.server.run [PART ...]`.

Needs Node, and Linux or macOS. The parts are busy, memory, paced, long, age and housekeeping.
"""

import asyncio
import gc
import os
import platform
import resource
import statistics
import subprocess
import sys
import time
from random import Random

from benchmarks.server.age import age, housekeeping
from benchmarks.server.report import heading, row
from benchmarks.server.servers import FILES, HERE, MEMORY, OURS, serving
from benchmarks.server.tables import Endless

PACE = 2.0  # seconds between a game's moves
PACED_MOVES = 8  # for each game


async def play(tables, limit=sys.maxsize):
    """Each game moves as soon as it is answered, to its end or for `limit` moves. Returns the count."""

    async def one(table):
        moves = 0
        while not table.is_over and moves < limit:
            await table.move()
            moves += 1
        return moves

    return sum(await asyncio.gather(*map(one, tables)))


async def cpu_for_a_move(server, tables, limit=sys.maxsize):
    before = server.cpu()
    moves = await play(tables, limit)
    return (server.cpu() - before) / moves * 1000, moves


async def warm_up(server):
    """So that neither imports nor Node's compiler are charged to the games."""
    await play(await server.seat(10), 100)


def verdict(what, ours, theirs, target):
    ratio = ours / theirs
    result = "met" if ratio <= target else "MISSED"
    print(f"{what}: {ratio:.2f} of the peer's; target at most {target}: {result}")


async def busy():
    heading("100 games played to the end at full speed", "Moves", "CPU ms a move", "Bytes down a move")
    cpu, down = {}, {}
    for name in (OURS, FILES, MEMORY):
        async with serving(name) as server:
            await warm_up(server)
            tables = await server.seat(100)
            cpu[name], moves = await cpu_for_a_move(server, tables)
            down[name] = sum(table.bytes for table in tables) / moves
        row(name, f"{moves:,}", f"{cpu[name]:.2f}", f"{down[name]:.0f}")
    print()
    verdict("CPU, beside the file store", cpu[OURS], cpu[FILES], 0.25)
    verdict("Bytes", down[OURS], down[FILES], 0.5)


async def memory():
    heading("1,000 games played to the end, sockets still open", "Resident KiB a game")
    each = {}
    for name in (OURS, MEMORY):
        async with serving(name) as server:
            await warm_up(server)
            before = server.memory()
            for _ in range(10):
                await play(await server.seat(100))
            each[name] = (server.memory() - before) / 1000 / 1024
        row(name, f"{each[name]:.0f}")
    print()
    verdict("Memory", each[OURS], each[MEMORY], 0.5)


async def paced():
    async def one(table, start, latencies):
        for number in range(PACED_MOVES):
            await asyncio.sleep(start + number * PACE - time.perf_counter())
            latencies.append(await table.timed_move() * 1000)

    heading("A move every 2 s in each game", "Games", "CPU ms a move", "Median ms", "99th percentile ms")
    for name in (OURS, MEMORY):
        async with serving(name) as server:
            await warm_up(server)
            tables = []
            for games in (200, 2000):
                tables += await server.seat(games - len(tables))
                random, latencies, now, before = Random(0), [], time.perf_counter() + 0.1, server.cpu()
                await asyncio.gather(
                    *(one(table, now + random.random() * PACE, latencies) for table in tables)
                )
                cpu = (server.cpu() - before) / len(latencies) * 1000
                cuts = statistics.quantiles(latencies, n=100)
                row(name, f"{games:,}", f"{cpu:.2f}", f"{cuts[49]:.1f}", f"{cuts[98]:.1f}")


async def long():
    heading("Hocus Locus, 10 games that never end", "CPU ms a move")
    async with serving(OURS) as server:
        await warm_up(server)
        tables = await server.seat(10, Endless)
        for first in range(0, 4000, 1000):
            cpu, _ = await cpu_for_a_move(server, tables, 1000)
            row(f"moves {first + 1:,} to {first + 1000:,}", f"{cpu:.2f}")


def main():
    parts = {part.__name__: part for part in (busy, memory, paced, long, age, housekeeping)}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    if not (HERE / "node_modules").exists():
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund"], cwd=HERE, check=True)
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10_000), hard))
    node = subprocess.check_output(["node", "--version"], text=True).strip()
    print(f"Python {platform.python_version()}, Node {node}, {os.cpu_count()} {platform.machine()} cores")
    began = time.monotonic()
    gc.disable()  # A pause of the load's own would be taken for the server's.
    for name in sys.argv[1:] or parts:
        asyncio.run(parts[name]())
        gc.collect()
    print(f"\nTook {time.monotonic() - began:.0f} s; load average {os.getloadavg()[1]:.1f}.")


if __name__ == "__main__":
    main()
