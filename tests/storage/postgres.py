"""A real PostgreSQL, started by the tests in a folder of their own."""

import asyncio
import atexit
import functools
import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness.serving import free_port


def find_programs():
    given = os.environ.get("HOCUS_LOCUS_POSTGRES_BIN")
    on_path = [Path(found).resolve().parent] if (found := shutil.which("pg_ctl")) else []
    folders = [Path(given)] if given else [*on_path, *sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]]
    return next((folder for folder in folders if shutil.which("postgres", path=folder)), None)


class Postgres:
    def __init__(self, programs):
        self._programs, self._port = programs, free_port()
        self._names = (f"test_{number}" for number in itertools.count())
        self._folder = Path(tempfile.mkdtemp(prefix="hocus-locus-postgres-"))
        # PostgreSQL will not run as root.
        self._as_nobody = (
            ["runuser", "-u", "nobody", "--"] if getattr(os, "geteuid", lambda: 1)() == 0 else []
        )
        if self._as_nobody:
            shutil.chown(self._folder, "nobody")
        self._run("initdb", "--no-sync", "--auth=trust", "--username=test", "--no-locale", "--encoding=UTF8")
        # The tests kill processes, never the machine, so they can spare the disk.
        with (self._folder / "data/postgresql.conf").open("a") as settings:
            settings.write(f"port={self._port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n")
            settings.write("fsync=off\n")

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def remove(self):
        try:
            self.crash()
        finally:
            shutil.rmtree(self._folder, ignore_errors=True)

    def url(self, database="postgres"):
        return f"postgresql://test@127.0.0.1:{self._port}/{database}"

    def new_database(self):
        name = next(self._names)
        execute(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *args):
        command = [*self._as_nobody, self._programs / program, *args, "--pgdata=data"]
        done = subprocess.run(command, cwd=self._folder, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stdout + done.stderr


def execute(url, script):
    import asyncpg

    async def run():
        db = await asyncpg.connect(url)
        try:
            return await db.execute(script)
        finally:
            await db.close()

    return asyncio.run(run())


@functools.cache
def postgres():
    """The one server of this test process."""
    if (programs := find_programs()) is None:
        reason = "PostgreSQL is not installed: install it, or set HOCUS_LOCUS_POSTGRES_BIN to its bin folder"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    server = Postgres(programs)
    atexit.register(server.remove)
    server.start()
    return server
