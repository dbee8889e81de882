"""One listening socket, with all the connections that came in by it."""

import asyncio
import socket
from contextlib import AbstractContextManager, nullcontext

import uvicorn
from starlette.types import ASGIApp

from hocuslocus.launcher.protocol import SocketProtocol
from hocuslocus.server.messages import MAX_BYTES

# In seconds. A device that falls silent is away within the sum of the first two. A pong may lie
# unread for as long as a command waits for the database.
PING_EVERY, PONG_WITHIN = 8.0, 15.0
LAST_WORDS = 2


class Door:
    """It is open from the moment that it is made."""

    def __init__(self, app: ASGIApp, listener: socket.socket) -> None:
        config = uvicorn.Config(
            app,
            ws=SocketProtocol,
            ws_max_size=MAX_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=PING_EVERY,
            ws_ping_timeout=PONG_WITHIN,
            lifespan="off",
            proxy_headers=False,  # The guard reads them, and only from a configured proxy.
            server_header=False,
            access_log=False,  # It would keep children's addresses.
            log_config=None,
            log_level="error",
            timeout_graceful_shutdown=LAST_WORDS,
        )
        self._server = _Server(config)
        self.serving = asyncio.create_task(self._server.serve([listener]))

    async def close(self) -> None:
        """Stop listening and hang up on everyone, politely if they let us."""
        self._server.should_exit = True
        await asyncio.shield(self.serving)
        for connection in list(self._server.server_state.connections):
            connection.transport.abort()


class _Server(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Signals are for the process, which may have two doors, and a database to close after them."""
        return nullcontext()
