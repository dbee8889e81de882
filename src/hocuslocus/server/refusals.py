"""How a refusal is put to a device."""

import logging

from starlette.responses import Response

from hocuslocus.rooms.wire import Code, Refusal, Refused, encode
from hocuslocus.server.limits import TooFast
from hocuslocus.storage import StorageError

STATUS: dict[Code, int] = {"origin": 403, "no_room": 404, "full": 409, "rate": 429, "storage": 503}

logger = logging.getLogger("hocuslocus")


class TooLarge(Refused):
    """An HTTP body is over the limit."""


def refusal(error: Refused | StorageError, at: int | None = None) -> Refusal:
    if isinstance(error, Refused):
        return Refusal("error", error.code, str(error), at)
    # The cause names paths and hosts, which are for whoever runs the server.
    logger.error("%s", error)
    return Refusal("error", "storage", "the server cannot use its database just now", at)


def response(error: Refused | StorageError) -> Response:
    body = refusal(error)
    status = 413 if isinstance(error, TooLarge) else STATUS.get(body.code, 400)
    headers = {"Retry-After": str(error.wait)} if isinstance(error, TooFast) else None
    return Response(encode(body), status, headers, "application/json")
