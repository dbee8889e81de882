"""One machine: one thread owns the file, and commits all that is queued at once."""

import asyncio
import json
import sqlite3
import threading
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from hocuslocus.storage import sqlite_file
from hocuslocus.storage.store import Conflict, Head, StorageError, Watcher

T = TypeVar("T")

PURGED_AT_ONCE = 100

# Rows travel as one JSON array: each call into SQLite gives up the GIL, and must then wait to get it back.
INSERT = """
INSERT INTO entries
SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]') FROM json_each(?)
"""
TOUCH = """
UPDATE rooms SET used = ?, code = CASE WHEN ? THEN NULL ELSE code END
WHERE id IN (SELECT value FROM json_each(?))
"""
READ = """
SELECT json_group_array(entry) FROM (SELECT entry FROM entries WHERE room = ? AND at >= ? ORDER BY at)
"""
IDLE = f"SELECT id FROM rooms WHERE used < ? OR code IS NOT NULL AND used < ? LIMIT {PURGED_AT_ONCE}"


class Append(NamedTuple):
    room: str
    first: int
    entries: Sequence[str]
    started: bool


class Job(NamedTuple):
    work: Append | Callable[[], Any]
    done: asyncio.Future[Any]


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._has_purged = False

    async def open(self, watcher: Watcher) -> None:
        self._db = sqlite_file.connect(self._path)
        self._loop = asyncio.get_running_loop()
        self._writer = threading.Thread(target=self._work, name="sqlite", daemon=True)
        self._writer.start()

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._writer.join)
        self._db.close()

    async def create(self, room: str, code: str | None, entries: Sequence[str]) -> None:
        def create() -> None:
            self._db.execute("INSERT INTO rooms VALUES (?, ?, ?)", (room, code, time.time()))
            self._insert([Append(room, 0, entries, started=False)])

        await self._ask(create)

    async def append(self, room: str, first: int, entries: Sequence[str], *, started: bool) -> None:
        await self._ask(Append(room, first, entries, started))

    async def read(self, room: str, first: int = 0) -> list[str]:
        return await self._ask(lambda: list(json.loads(self._db.execute(READ, (room, first)).fetchone()[0])))

    async def find(self, code: str) -> str | None:
        row = await self._ask(
            lambda: self._db.execute("SELECT id FROM rooms WHERE code = ?", (code,)).fetchone()
        )
        return str(row[0]) if row else None

    async def purge(self, idle: float, lobby_idle: float) -> list[str]:
        def purge_some() -> list[str]:
            rows = self._db.execute(IDLE, (time.time() - idle, time.time() - lobby_idle)).fetchall()
            self._db.executemany("DELETE FROM rooms WHERE id = ?", rows)
            self._has_purged |= bool(rows)
            return [room for (room,) in rows]

        purged: list[str] = []
        while rooms := await self._ask(purge_some):
            purged += rooms
        return purged

    async def meet(self, here: Mapping[str, Collection[int]]) -> dict[str, Head]:
        return {}  # One process serves one file.

    def _ask(self, work: Append | Callable[[], T]) -> asyncio.Future[T]:
        done: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put(Job(work, done))
        return done

    def _work(self) -> None:
        while True:
            queued = [self._jobs.get()]
            while not self._jobs.empty():
                queued.append(self._jobs.get())
            if jobs := [job for job in queued if job]:
                self._loop.call_soon_threadsafe(_settle, jobs, self._attempt(jobs))
            if None in queued:
                return

    def _attempt(self, jobs: list[Job]) -> list[Any]:
        """Each job's result, or its error."""
        try:
            return self._commit([job.work for job in jobs])
        except (sqlite3.Error, ValueError) as error:
            if len(jobs) > 1:
                # Only the job at fault should fail.
                return [self._attempt([job])[0] for job in jobs]
            if isinstance(error, sqlite3.IntegrityError):
                return [Conflict()]
            if isinstance(error, sqlite3.Error):
                return [sqlite_file.explain(error, self._path)]
            return [StorageError(f"cannot use {self._path}: {error}")]

    def _commit(self, works: list[Append | Callable[[], Any]]) -> list[Any]:
        if self._has_purged:
            self._has_purged = False
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        with self._db:
            self._db.execute("BEGIN")
            if appends := [work for work in works if isinstance(work, Append)]:
                self._insert(appends)
                for started in {append.started for append in appends}:
                    rooms = [append.room for append in appends if append.started == started]
                    self._db.execute(TOUCH, (time.time(), started, json.dumps(rooms)))
            return [None if isinstance(work, Append) else work() for work in works]

    def _insert(self, appends: list[Append]) -> None:
        rows = [(room, *row) for room, first, entries, _ in appends for row in enumerate(entries, first)]
        self._db.execute(INSERT, (json.dumps(rows),))


def _settle(jobs: list[Job], results: list[Any]) -> None:
    for (_, done), result in zip(jobs, results, strict=True):
        if done.cancelled():
            continue
        if isinstance(result, Exception):
            done.set_exception(result)
        else:
            done.set_result(result)
