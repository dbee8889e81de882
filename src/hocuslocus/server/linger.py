"""Making sure that the sender of an oversized message hears close code 1009."""

import asyncio
import socket
from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

LINGER = 2.0  # seconds


class LingeringProtocol(WebSocketsSansIOProtocol):
    """Uvicorn hangs up at once, and a peer that is still sending would get a reset in place of the reason."""

    def handle_parser_exception(self) -> None:
        with suppress(OSError):
            task = self.loop.create_task(_discard(self.transport.get_extra_info("socket").dup()))
            self.tasks.add(task)
            task.add_done_callback(self.tasks.discard)
        super().handle_parser_exception()


async def _discard(peer: socket.socket) -> None:
    with peer, suppress(OSError):
        peer.setblocking(False)
        peer.shutdown(socket.SHUT_WR)
        async with asyncio.timeout(LINGER):
            while await asyncio.get_running_loop().sock_recv(peer, 256 * 1024):
                await asyncio.sleep(0)
