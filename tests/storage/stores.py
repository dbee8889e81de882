"""Opening either store inside a test."""

import asyncio
import functools
from contextlib import asynccontextmanager
from pathlib import Path

from hocuslocus.storage.postgres import PostgresStore
from hocuslocus.storage.sqlite import SqliteStore


def store_at(db):
    return SqliteStore(db) if isinstance(db, Path) else PostgresStore(db)


@asynccontextmanager
async def opened(db, watcher=lambda room, at: None):
    store = store_at(db)
    await store.open(watcher)
    try:
        yield store
    finally:
        await store.close()


def in_a_loop(test):
    @functools.wraps(test)
    def run(*args, **fixtures):
        asyncio.run(test(*args, **fixtures))

    return run


async def until(condition, seconds=45):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.005)
