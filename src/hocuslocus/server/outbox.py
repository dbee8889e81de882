"""What waits to go to one socket. A peer that stops reading fills only this, and is then cut off."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from starlette.types import Send

from hocuslocus.rooms.wire import Refused, encode
from hocuslocus.server.refusals import refusal

MAX_WAITING = 256 * 1024  # bytes

# Close codes
REFUSED, COME_BACK, TOO_SLOW = 1008, 1012, 1013


class Outbox:
    def __init__(self, send: Send, on_overflow: Callable[["Outbox"], None]) -> None:
        self.close_code: int | None = None
        self._send = send
        self._on_overflow = on_overflow
        self._waiting: deque[str] = deque()
        self._size = 0
        self._wake = asyncio.Event()
        self._sender = asyncio.create_task(self._deliver())

    def send(self, text: str) -> None:
        if self.close_code:
            return
        # One long catching-up says nothing of how fast the peer reads.
        if self._size > MAX_WAITING and self._size - max(map(len, self._waiting)) > MAX_WAITING:
            self._sender.cancel()
            self._waiting.clear()
            self.close_code = TOO_SLOW
            self._sender = asyncio.create_task(self._deliver())
            asyncio.get_running_loop().call_soon(self._on_overflow, self)
        else:
            self._waiting.append(text)
            self._size += len(text)
        self._wake.set()

    def dismiss(self, why: Refused | None) -> None:
        if why:
            self.send(encode(refusal(why)))
        self.close_code = self.close_code or (REFUSED if why else COME_BACK)
        self._wake.set()

    async def finish(self) -> None:
        """Give any last words a moment to get out."""
        if self.close_code:
            await asyncio.wait([self._sender], timeout=5)
        self._sender.cancel()

    async def _deliver(self) -> None:
        # Uvicorn raises these on a socket that has closed, which the reader will hear of.
        with suppress(OSError, RuntimeError):
            while self._waiting or not self.close_code:
                if self._waiting:
                    text = self._waiting.popleft()
                    self._size -= len(text)
                    await self._send({"type": "websocket.send", "text": text})
                else:
                    self._wake.clear()
                    await self._wake.wait()
            await self._send({"type": "websocket.close", "code": self.close_code})
