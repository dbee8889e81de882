"""Running the server, until it is told to stop."""

import asyncio
import gc
import logging
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from uvicorn.server import HANDLED_SIGNALS

from hocuslocus.hub import Hub
from hocuslocus.server.app import make_app
from hocuslocus.server.limits import Limits
from hocuslocus.server.linger import LingeringProtocol
from hocuslocus.server.messages import MAX_BYTES
from hocuslocus.server.settings import Settings
from hocuslocus.storage import Store


def run(settings: Settings, store: Store, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    hub, limits = Hub(store, keep=settings.keep_days * 24 * 3600), Limits(settings)
    config = uvicorn.Config(
        make_app(hub, settings, limits),
        ws=LingeringProtocol,
        ws_max_size=MAX_BYTES,
        ws_per_message_deflate=False,
        lifespan="off",
        proxy_headers=False,  # The guard reads them, and only from a configured proxy.
        server_header=False,
        access_log=False,  # It would keep children's addresses.
        log_config=None,
        log_level="error",
        timeout_graceful_shutdown=3,
    )
    server = uvicorn.Server(config)

    async def forget_addresses() -> None:
        while True:
            await asyncio.sleep(60)
            limits.forget()

    async def serve() -> None:
        async with hub.running():
            # Uvicorn raises a signal again once it has stopped, which must not cut off the database's close.
            for number in HANDLED_SIGNALS:
                signal.signal(number, lambda *_: setattr(server, "should_exit", True))
            on_ready()
            forgetting = asyncio.create_task(forget_addresses())
            await server.serve([listener])
            forgetting.cancel()

    _log_to_terminal()
    _allow_many_sockets()
    _collect_garbage_seldom()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(serve())


def _log_to_terminal() -> None:
    last_said: dict[str, float] = {}

    def is_news(record: logging.LogRecord) -> bool:
        """A full disk fails every move, but need be mentioned only once a minute."""
        message, now = record.getMessage(), time.monotonic()
        # Uvicorn has told the sender, and a stranger's bad bytes are not the host's problem.
        if message.startswith("Invalid UTF-8"):
            return False
        if message in last_said and now - last_said[message] < 60:
            return False
        if len(last_said) > 100:
            last_said.clear()
        last_said[message] = now
        return True

    handler = logging.StreamHandler()
    handler.addFilter(is_news)
    logging.basicConfig(format="hocus-locus: %(message)s", handlers=[handler])


def _collect_garbage_seldom() -> None:
    """A full collection stops every game, for longer the more there are, and play alone leaves it no work.

    With these thresholds one comes only as rooms and sockets come and go, which do leave cycles behind.
    """
    gc.freeze()
    gc.set_threshold(25_000, 3, 3)


def _allow_many_sockets() -> None:
    """macOS starts a process with 256 files, and Linux often with 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, 65_536, hard):
            if wanted > soft:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
