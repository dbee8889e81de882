"""Many machines: any number of processes share the rooms, and wait out a lost connection."""

import asyncio
import json
import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

import asyncpg

from hocuslocus.storage import postgres_schema as sql
from hocuslocus.storage.store import Conflict, Head, StorageError, Watcher, check_format

CONNECTIONS = 8
TIMEOUT = 10.0  # seconds, for one attempt
PATIENCE = 30.0  # seconds, for all of them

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


class PostgresStore:
    def __init__(self, url: str) -> None:
        self._url = url
        self._process = secrets.token_hex(8)

    async def open(self, watcher: Watcher) -> None:
        try:
            db = await self._connect()
            try:
                await _set_up(db)
                self._pool = await asyncpg.create_pool(
                    min_size=0, max_size=CONNECTIONS, connect=self._connect, reset=_nothing_to_reset
                )
                await _listen(db, watcher)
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

    async def append(self, room: str, first: int, entries: Sequence[str], *, started: bool) -> None:
        await self._write(room, first, entries, sql.APPEND, room, first, entries, started)

    async def read(self, room: str, first: int = 0) -> list[str]:
        rows, _ = await self._fetch(sql.READ, room, first)
        return [entry for (entry,) in rows]

    async def find(self, code: str) -> str | None:
        rows, _ = await self._fetch(sql.FIND, code)
        return str(rows[0][0]) if rows else None

    async def purge(self, idle: float, lobby_idle: float) -> list[str]:
        purged: list[str] = []
        while rows := (await self._fetch(sql.PURGE, idle, lobby_idle))[0]:
            purged += [room for (room,) in rows]
        return purged

    async def meet(self, here: Mapping[str, Collection[int]]) -> dict[str, Head]:
        if not here:
            return {}
        leases = [{"room": room, "devices": sorted(devices)} for room, devices in here.items()]
        rows, _ = await self._fetch(sql.MEET, self._process, json.dumps(leases))
        return {room: Head(at, frozenset(elsewhere)) for room, at, elsewhere, _ in rows}

    async def _write(
        self, room: str, first: int, entries: Sequence[str], query: str, *values: object
    ) -> None:
        rows, was_retried = await self._fetch(query, *values)
        # An attempt whose answer was lost may have been saved all the same.
        if not rows and not (was_retried and (await self.read(room, first))[: len(entries)] == list(entries)):
            raise Conflict

    async def _fetch(self, query: str, *values: object) -> tuple[list[asyncpg.Record], bool]:
        """The rows, and whether it took more than one attempt."""
        deadline, attempts = time.monotonic() + PATIENCE, 0
        while True:
            try:
                return await self._attempt(query, *values), attempts > 0
            except asyncpg.UniqueViolationError:
                return [], attempts > 0
            except FAILED as error:
                if not isinstance(error, LOST) or time.monotonic() > deadline:
                    raise _explain(error) from None
            attempts += 1
            await asyncio.sleep(min(0.02 * 2**attempts, 0.5))

    async def _attempt(self, query: str, *values: object) -> list[asyncpg.Record]:
        async with self._pool.acquire(timeout=TIMEOUT) as db:
            try:
                return await db.fetch(query, *values)
            except TimeoutError:
                # A connection that has gone silent cannot be asked to cancel, and its fellows are suspect.
                db.terminate()
                await self._pool.expire_connections()
                raise

    async def _connect(self, *_: Any, **__: Any) -> "asyncpg.Connection[asyncpg.Record]":
        return await asyncpg.connect(
            self._url,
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
                    db.terminate()
                    with suppress(*FAILED):
                        db = await self._connect()
                        await _listen(db, watcher)
        finally:
            db.terminate()


async def _set_up(db: "asyncpg.Connection[asyncpg.Record]") -> None:
    if await db.fetchval("SHOW transaction_read_only") == "on":
        raise StorageError("the PostgreSQL database is read-only, so no game could be saved")
    async with db.transaction():
        await db.execute("SELECT pg_advisory_xact_lock($1)", sql.SETUP_LOCK)
        if not await db.fetchval(
            "SELECT 1 FROM pg_tables WHERE (schemaname, tablename) = ('hocus_locus', 'format')"
        ):
            await db.execute(sql.TABLES)
        version = await db.fetchval("SELECT max(version) FROM hocus_locus.format")
        if version is None:
            raise StorageError("the PostgreSQL database is damaged: it does not say its format")
        check_format(version, "the PostgreSQL database")


async def _listen(db: "asyncpg.Connection[asyncpg.Record]", watcher: Watcher) -> None:
    def heard(_db: object, _process: int, _channel: str, payload: object) -> None:
        room, _, at = str(payload).partition(" ")
        watcher(room, int(at) if at.isdecimal() else None)

    try:
        await db.add_listener(sql.ENTRIES, heard)
        await db.add_listener(sql.PRESENCE, heard)
    except BaseException:
        db.terminate()  # so that it is not taken for a listener
        raise


async def _nothing_to_reset(db: object) -> None:
    """No statement changes its session, so the pool can save a round trip."""


def _explain(error: Exception) -> StorageError:
    # Never the URL, which may hold a password.
    return StorageError(f"cannot use PostgreSQL: {str(error) or 'it does not answer'}")
