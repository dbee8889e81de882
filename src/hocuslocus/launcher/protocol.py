"""Uvicorn's WebSocket, with two changes to how it hangs up."""

import asyncio
import socket
from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

LINGER = 2.0  # seconds


class SocketProtocol(WebSocketsSansIOProtocol):
    def handle_parser_exception(self) -> None:
        """Linger, or a peer that is still sending too much would get a reset in place of close code 1009."""
        with suppress(OSError):
            task = self.loop.create_task(_discard(self.transport.get_extra_info("socket").dup()))
            self.tasks.add(task)
            task.add_done_callback(self.tasks.discard)
        super().handle_parser_exception()

    def keepalive_timeout(self) -> None:
        """A plain close would wait for a silent peer to take what has been written to it."""
        super().keepalive_timeout()
        self.transport.abort()


async def _discard(peer: socket.socket) -> None:
    with peer, suppress(OSError):
        peer.setblocking(False)
        peer.shutdown(socket.SHUT_WR)
        async with asyncio.timeout(LINGER):
            while await asyncio.get_running_loop().sock_recv(peer, 256 * 1024):
                await asyncio.sleep(0)
