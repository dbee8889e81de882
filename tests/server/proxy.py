"""A reverse proxy that serves a server under /game/, on another loopback port."""

import re
import selectors
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as upstream:
            data = b""
            while b"\r\n\r\n" not in data:
                if not (more := self.request.recv(65536)):
                    return
                data += more
            data, found = re.subn(rb"\A(\w+) /game/", rb"\1 /", data)
            if not found:
                self.request.sendall(b"HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n")
                return
            # One request a connection, so that each is rewritten.
            if b"websocket" not in data.lower():
                data = re.sub(rb"(?i)\r\nConnection: [^\r]*", b"", data)
                data = data.replace(b"\r\n", b"\r\nConnection: close\r\n", 1)
            upstream.sendall(data)
            self.pump(upstream)

    def pump(self, upstream):
        with selectors.DefaultSelector() as ends:
            ends.register(self.request, selectors.EVENT_READ, upstream)
            ends.register(upstream, selectors.EVENT_READ, self.request)
            while True:
                for end, _ in ends.select():
                    if not (data := end.fileobj.recv(65536)):
                        return
                    end.data.sendall(data)


@contextmanager
def proxy_to(server):
    """Yields something with a `port`, and the `url` of the page."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads, proxy.target, proxy.port = True, server.port, proxy.server_address[1]
        proxy.url = f"http://127.0.0.1:{proxy.port}/game/"
        threading.Thread(target=proxy.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
