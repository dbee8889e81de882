"""The servers under test, each a fresh process on loopback with a fresh folder."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager, closing
from http.client import HTTPConnection
from pathlib import Path

import psutil

from benchmarks.server.tables import Ours, Theirs

HERE = Path(__file__).parent
OURS, FILES, MEMORY = "Hocus Locus", "boardgame.io, file store", "boardgame.io, no store"

# All games come from one address.
SETTINGS = {"HOCUS_LOCUS_ROOMS_PER_HOUR": "100000", "NODE_ENV": "production"}


class Server:
    def __init__(self, process, port, kind, db):
        self.port, self.db, self.tables = port, db, []
        self._process, self._kind = psutil.Process(process.pid), kind

    def cpu(self):
        """Seconds of user and system time, in all threads."""
        return sum(self._process.cpu_times()[:2])

    def memory(self):
        return self._process.memory_info().rss

    def post(self, path, body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
            return json.load(connection.getresponse())

    async def seat(self, count, kind=None):
        """Open more games, ready for their first move."""
        tables = [(kind or self._kind)(self, len(self.tables) + number) for number in range(count)]
        self.tables += tables
        for table in tables:
            await table.open()
            table.bytes = 0
        return tables


@asynccontextmanager
async def serving(name, **settings):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # Not the system's temporary folder, which may be in memory.
    with tempfile.TemporaryDirectory(dir=HERE / "node_modules") as folder:
        db = Path(folder, "games.sqlite")
        command = {
            OURS: [sys.executable, "-m", "hocuslocus", "serve", "--port", port, "--db", db],
            FILES: ["node", HERE / "peer.cjs", port, folder],
            MEMORY: ["node", HERE / "peer.cjs", port],
        }[name]
        env = (
            {key: value for key, value in os.environ.items() if not key.startswith("HOCUS_LOCUS_")}
            | SETTINGS
            | settings
        )
        with subprocess.Popen(list(map(str, command)), env=env, stdout=subprocess.DEVNULL) as process:
            server = Server(process, port, Ours if name == OURS else Theirs, db)
            try:
                await listening(port)
                if name == OURS:
                    server.post("/api/peek", {"code": "000000"})  # It answers once its database is open.
                yield server
            finally:
                process.kill()
                for table in server.tables:
                    table.drop()


async def listening(port):
    async with asyncio.timeout(60):
        while True:
            try:
                socket.create_connection(("127.0.0.1", port)).close()
            except ConnectionRefusedError:
                await asyncio.sleep(0.05)
            else:
                return
