"""POST /api/look-back and /api/review: the review of a room's finished game, or of a file."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hocuslocus import review
from hocuslocus.hub import Hub
from hocuslocus.rooms.wire import Refused, encode
from hocuslocus.rules import BadRecord
from hocuslocus.server.bodies import read_body
from hocuslocus.server.limits import Limits, address_of
from hocuslocus.server.messages import MAX_BYTES, Message, parse

# JSON may spend six bytes on each of a file's.
MAX_FILE_BODY = 6 * review.MAX_BYTES + MAX_BYTES


class LookBack(Message):
    room: str
    token: str
    at: Annotated[int, Field(ge=0, lt=2**31)]


LOOK_BACK = TypeAdapter(LookBack)


def routes(hub: Hub, limits: Limits) -> list[BaseRoute]:
    # Files wait apart, so that none keeps a child from her stars.
    games, files = asyncio.Lock(), asyncio.Lock()

    async def look_back(request: Request) -> Response:
        wish = parse(LOOK_BACK, await read_body(request, MAX_BYTES))
        limits.reviews.take(address_of(request.scope))
        record = await hub.record(wish.room, wish.token, wish.at)
        return await _answer(games, lambda: review.look_back(record))

    async def review_file(request: Request) -> Response:
        limits.reviews.take(address_of(request.scope))
        body = await read_body(request, MAX_FILE_BODY)
        return await _answer(files, lambda: review.look_back_at_file(_text(body)))

    return [
        Route("/api/look-back", look_back, methods=["POST"]),
        Route("/api/review", review_file, methods=["POST"]),
    ]


async def _answer(turn: asyncio.Lock, make: Callable[[], dict[str, Any]]) -> Response:
    """In a thread, and one at a time, so that the rooms play on."""
    try:
        async with turn:
            return Response(await asyncio.to_thread(lambda: encode(make())), media_type="application/json")
    except BadRecord as error:
        raise Refused("malformed", str(error)) from None


def _text(body: bytes) -> str:
    """Not by pydantic, which refuses the lone surrogates that stand for a file's raw bytes."""
    with suppress(ValueError, RecursionError):
        match json.loads(body):
            case {"text": str(text), **others} if not others:
                return text
    raise Refused("malformed", 'send {"text": …}, with the text of a record')
