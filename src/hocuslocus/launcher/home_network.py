"""The button that opens a running game to the home network, and closes it again."""

import asyncio
import socket

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from hocuslocus.launcher import ports, terminal
from hocuslocus.launcher.door import Door
from hocuslocus.server.guard import Guard
from hocuslocus.server.limits import Limits
from hocuslocus.server.settings import CannotServe, Settings


class HomeNetwork:
    """The game as this computer sees it, with the button. Others come by a second door, which has none."""

    def __init__(self, game: ASGIApp, settings: Settings, limits: Limits, listener: socket.socket) -> None:
        self._for_others = Guard(game, settings.model_copy(update={"lan": True}), limits)
        self._listener = listener
        self._door: Door | None = None
        self._pressing = asyncio.Lock()
        routes = [
            Route("/api/home-network/open", self._press_open, methods=["POST"]),
            Route("/api/home-network/close", self._press_close, methods=["POST"]),
        ]
        self._router = Router(routes, redirect_slashes=False, default=game)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["home_network"] = "open" if self._door else "closed"
        await self._router(scope, receive, send)

    async def close(self) -> None:
        async with self._pressing:
            door, self._door = self._door, None
            if door:
                await door.close()
                terminal.tell("The game is closed to the home network.")

    async def _press_open(self, request: Request) -> Response:
        async with self._pressing:
            if not self._door:
                try:
                    self._door = Door(self._for_others, ports.listen_around(self._listener))
                except CannotServe as error:
                    terminal.tell(f"The game cannot be opened to the home network: {error}")
                    return JSONResponse({"type": "error", "code": "port", "message": str(error)}, 409)
                terminal.tell("The game is open to the home network.")
        return JSONResponse({"home_network": "open"})

    async def _press_close(self, request: Request) -> Response:
        await self.close()
        return JSONResponse({"home_network": "closed"})
