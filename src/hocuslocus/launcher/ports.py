"""Finding a port to listen on."""

import errno
import socket
import sys

from hocuslocus.server.network import is_everywhere
from hocuslocus.server.settings import CannotServe

DEFAULT_PORT = 8725


def listen(host: str, port: int) -> socket.socket:
    try:
        if is_everywhere(host) and port:
            # macOS would let us share the port with a program on loopback, which would then get our browser.
            _listen("127.0.0.1", port).close()
        return _listen(host, port)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotServe(f"port {port} is taken: choose another with --port") from None
        reason = getattr(error, "strerror", None) or "that is not a host name"
        raise CannotServe(f"cannot listen on {host}, port {port}: {reason}") from None


def listen_near(host: str, remembered: int | None) -> socket.socket:
    """Listen where we did last time, since a browser keeps its saved game by address; else on a free port."""
    for port in (*([remembered] if remembered else []), *range(DEFAULT_PORT, DEFAULT_PORT + 20)):
        try:
            return listen(host, port)
        except CannotServe:
            continue
    return listen(host, 0)


def listen_around(ours: socket.socket) -> socket.socket:
    """Listen on every interface, at the port of a loopback listener, which keeps its own address."""
    port = ours.getsockname()[1]
    try:
        if sys.platform == "linux":
            # Linux lets two listeners overlap only if both agree, and then only within one user.
            ours.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        return _listen("0.0.0.0", port, overlaps=True)
    except OSError as error:
        raise CannotServe(f"cannot listen on port {port}: {error.strerror}") from None


def _listen(host: str, port: int, *, overlaps: bool = False) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform == "win32":
            # An exclusive address cannot be taken again until its last connection has died away.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, not overlaps)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if sys.platform == "linux":
            # Let go of a peer that has taken nothing for a minute.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, overlaps)
        if host == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((host, port))
        listener.listen()
    except BaseException:
        listener.close()
        raise
    return listener
