"""Many machines: any number of processes share the rooms, and wait out a lost connection."""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

import asyncpg

from hocuslocus.storage import postgres_schema as sql
from hocuslocus.storage.postgres_url import for_asyncpg
from hocuslocus.storage.store import (
    WAIT_LIMIT,
    Conflict,
    Head,
    StorageError,
    Watcher,
    check_format,
    longest_gap,
)

CONNECTIONS = 8
TIMEOUT = 4.0  # seconds, for one attempt
PATIENCE = WAIT_LIMIT  # for all of them
PURGE_TIMEOUT = 600.0
NO_END = 2**31 - 1

LOST = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.TooManyConnectionsError,
    asyncpg.TransactionRollbackError,
)
FAILED = (*LOST, asyncpg.PostgresError)

logger = logging.getLogger("hocuslocus")


class PostgresStore:
    def __init__(self, url: str) -> None:
        self._url = url
        self._process = secrets.token_hex(8)
        self._unsure_until = 0.0

    async def open(self, watcher: Watcher) -> None:
        try:
            db = await self._connect()
            try:
                await _set_up(db)
                self._pool = await asyncpg.create_pool(
                    min_size=0, max_size=CONNECTIONS, connect=self._connect, reset=_nothing_to_reset
                )
                await self._listen(db, watcher)
            except BaseException:
                db.terminate()
                raise
        except FAILED as error:
            raise _explain(error) from None
        except (ValueError, OverflowError):
            raise StorageError("the PostgreSQL URL cannot be read: check its host and port") from None
        self._listener = asyncio.create_task(self._keep_listening(db, watcher))

    async def close(self) -> None:
        self._listener.cancel()
        await asyncio.wait([self._listener])
        self._pool.terminate()

    async def create(self, room: str, code: str | None, entries: Sequence[str]) -> None:
        await self._write(room, 0, entries, sql.CREATE, room, code, entries)

    async def append(
        self, room: str, first: int, entries: Sequence[str], *, started: bool, code: str | None = None
    ) -> None:
        await self._write(room, first, entries, sql.APPEND, room, first, entries, started, code)

    async def read(self, room: str, first: int = 0, end: int | None = None) -> list[str]:
        rows, _ = await self._fetch(sql.READ, room, first, NO_END if end is None else end)
        return [entry for (entry,) in rows]

    async def last(self, room: str, prefix: str, end: int | None = None) -> int | None:
        rows, _ = await self._fetch(sql.LAST, room, NO_END if end is None else end, prefix)
        return int(rows[0][0]) if rows else None

    async def find(self, code: str) -> str | None:
        rows, _ = await self._fetch(sql.FIND, code)
        return str(rows[0][0]) if rows else None

    async def purge(self, idle: float, lobby_idle: float, in_use: Collection[str] = ()) -> list[str]:
        await self._fetch(sql.READ_CLOCK, longest_gap(idle), limit=PURGE_TIMEOUT)
        purged: list[str] = []
        while rows := (await self._fetch(sql.PURGE, idle, lobby_idle, list(in_use), limit=PURGE_TIMEOUT))[0]:
            purged += [room for (room,) in rows]
        return purged

    async def meet(self, here: Mapping[str, Collection[int]]) -> dict[str, Head]:
        if not here:
            return {}
        leases = [{"room": room, "devices": sorted(devices)} for room, devices in here.items()]
        rows, _ = await self._fetch(sql.MEET, self._process, json.dumps(leases))
        is_sure = time.monotonic() > self._unsure_until
        return {room: Head(at, frozenset(elsewhere), is_sure) for room, at, elsewhere, _ in rows}

    async def shout(self, room: str, text: str) -> None:
        with suppress(*FAILED):
            await self._attempt(sql.SHOUT, f"{self._process} {room} {text}")

    async def _write(
        self, room: str, first: int, entries: Sequence[str], query: str, *values: object
    ) -> None:
        rows, was_retried = await self._fetch(query, *values)
        # An attempt whose answer was lost may have been saved all the same.
        if not rows and not (was_retried and (await self.read(room, first))[: len(entries)] == list(entries)):
            raise Conflict

    async def _fetch(
        self, query: str, *values: object, limit: float | None = None
    ) -> tuple[list[asyncpg.Record], bool]:
        """The rows, and whether it took more than one attempt."""
        deadline, attempts = time.monotonic() + PATIENCE, 0
        while True:
            try:
                return await self._attempt(query, *values, limit=limit), attempts > 0
            except asyncpg.UniqueViolationError:
                return [], attempts > 0
            except FAILED as error:
                if not isinstance(error, LOST) or time.monotonic() > deadline:
                    raise _explain(error) from None
                self._doubt_leases()
                if attempts == 5:
                    logger.error("%s", _explain(error))
            attempts += 1
            await asyncio.sleep(min(0.02 * 2**attempts, 0.5))

    async def _attempt(self, query: str, *values: object, limit: float | None = None) -> list[asyncpg.Record]:
        async with self._pool.acquire(timeout=TIMEOUT) as db:
            try:
                return await db.fetch(query, *values, timeout=limit)
            except asyncio.CancelledError:
                db.terminate()  # or the pool would wait for a server that may never answer
                raise
            except TimeoutError:
                # A connection that has gone silent cannot be asked to cancel, and its fellows are suspect.
                db.terminate()
                await self._pool.expire_connections()
                raise

    async def _connect(self, *_: Any, **__: Any) -> "asyncpg.Connection[asyncpg.Record]":
        return await asyncpg.connect(
            for_asyncpg(self._url),
            timeout=TIMEOUT,
            command_timeout=TIMEOUT,
            server_settings={"application_name": "hocus-locus"},
        )

    async def _keep_listening(self, db: "asyncpg.Connection[asyncpg.Record]", watcher: Watcher) -> None:
        """Whatever is missed between connections, `meet` finds."""
        try:
            while True:
                await asyncio.sleep(1)
                try:
                    await db.execute("SELECT")
                except FAILED:
                    self._doubt_leases()
                    db.terminate()
                    with suppress(*FAILED):
                        db = await self._connect()
                        await self._listen(db, watcher)
        finally:
            db.terminate()

    async def _listen(self, db: "asyncpg.Connection[asyncpg.Record]", watcher: Watcher) -> None:
        def heard(_db: object, _process: int, _channel: str, payload: object) -> None:
            room, _, at = str(payload).partition(" ")
            watcher(room, int(at) if at.isdecimal() else None)

        def heard_shout(_db: object, _process: int, _channel: str, payload: object) -> None:
            process, room, text = str(payload).split(" ", 2)
            if process != self._process:
                watcher(room, text)

        try:
            db.add_termination_listener(lambda _db: self._doubt_leases())
            await db.add_listener(sql.ENTRIES, heard)
            await db.add_listener(sql.PRESENCE, heard)
            await db.add_listener(sql.SHOUTS, heard_shout)
        except BaseException:
            db.terminate()  # so that it is not taken for a listener
            raise

    def _doubt_leases(self) -> None:
        """While the database is away, leases run out, and a crash erases them."""
        self._unsure_until = time.monotonic() + sql.LEASE


async def _set_up(db: "asyncpg.Connection[asyncpg.Record]") -> None:
    if await db.fetchval("SHOW transaction_read_only") == "on":
        raise StorageError("the PostgreSQL database is read-only, so no game could be saved")
    async with db.transaction():
        await db.execute("SELECT pg_advisory_xact_lock($1)", sql.SETUP_LOCK)
        # Even with IF NOT EXISTS, a role that owns only a ready-made schema may not ask for one.
        if not await db.fetchval("SELECT 1 FROM pg_namespace WHERE nspname = 'hocus_locus'"):
            await db.execute("CREATE SCHEMA hocus_locus")
        if not await db.fetchval(
            "SELECT 1 FROM pg_tables WHERE (schemaname, tablename) = ('hocus_locus', 'format')"
        ):
            await db.execute(sql.STEPS[0])
        version = await db.fetchval("SELECT max(version) FROM hocus_locus.format")
        if version is None:
            raise StorageError("the PostgreSQL database is damaged: it does not say its format")
        check_format(version, "the PostgreSQL database")
        for step in sql.STEPS[version:]:
            await db.execute(step)


async def _nothing_to_reset(db: object) -> None:
    """No statement changes its session, so the pool can save a round trip."""


def _explain(error: Exception) -> StorageError:
    # Never the URL, which may hold a password.
    return StorageError(f"cannot use PostgreSQL: {str(error) or 'it does not answer'}")
