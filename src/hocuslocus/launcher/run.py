"""Running the server, until it is told to stop."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from uvicorn.server import HANDLED_SIGNALS

from hocuslocus.hub import Hub
from hocuslocus.launcher import terminal
from hocuslocus.launcher.door import Door
from hocuslocus.launcher.home_network import HomeNetwork
from hocuslocus.launcher.loop import new_loop
from hocuslocus.server.app import make_app
from hocuslocus.server.guard import Guard
from hocuslocus.server.limits import Limits
from hocuslocus.server.settings import Settings
from hocuslocus.storage import Store


def run(
    settings: Settings,
    store: Store,
    listener: socket.socket,
    on_ready: Callable[[], None],
    *,
    with_button: bool,
) -> None:
    hub = Hub(store, keep=settings.keep_days * 24 * 3600, patience=settings.patience)
    limits = Limits(settings)
    game = make_app(hub, settings, limits)
    home = HomeNetwork(game, settings, limits, listener)

    async def serve() -> None:
        async with hub.running():
            stop = _stop_signal()
            on_ready()
            door = Door(Guard(home if with_button else game, settings, limits), listener)
            door.serving.add_done_callback(lambda _: stop.set())
            while not stop.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), 60)
                limits.forget()
            await asyncio.gather(door.close(), home.close())

    terminal.show_errors()
    _allow_many_sockets()
    _collect_garbage_seldom()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(serve())


def _stop_signal() -> asyncio.Event:
    """Ctrl+C or SIGTERM. A second one does not cut off the database's close."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def hear(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in HANDLED_SIGNALS:
        signal.signal(number, hear)
    return stop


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
