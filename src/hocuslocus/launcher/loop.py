"""The event loop. On Windows, asyncio closes a listening socket if a client leaves in mid-accept.

That is https://github.com/python/cpython/issues/93821. Its other loop there takes only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from uvicorn.loops.auto import auto_loop_factory

NETNAME_DELETED = 64  # Windows' number for a connection that was reset

T = TypeVar("T")


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":

        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
                return asyncio.ensure_future(accept_next(super().accept, listener))

        loop = asyncio.ProactorEventLoop(Proactor())
    else:
        loop = auto_loop_factory()()
    loop.set_exception_handler(_report)
    return loop


async def accept_next(accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if not _has_left(error):
                raise


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not _has_left(context.get("exception")):
        loop.default_exception_handler(context)


def _has_left(error: object) -> bool:
    is_reset = isinstance(error, ConnectionResetError | ConnectionAbortedError)
    return is_reset or getattr(error, "winerror", None) == NETNAME_DELETED
