"""The manual's own recipes for Caddy and nginx, run on loopback in front of a server."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path

import pytest

from harness.serving import free_port, wait_until

MANUAL = Path(__file__).parents[1] / "docs" / "hosting.md"
CHILD = "127.0.0.77"  # Where every request comes from, so that it can be looked for in the logs.

# Caddy signs its own certificates, and neither installs them nor contacts anyone.
CADDY_ALONE = """{
admin off
local_certs
skip_install_trust
ocsp_stapling off
auto_https disable_redirects
default_bind 127.0.0.1
"""

NGINX_AROUND = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    server { listen 127.0.0.1:%d; %s }
}
"""


def recipe(language):
    (text,) = re.findall(rf"```{language}\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    return text


class Proxy:
    def __init__(self, folder, scheme, prefix=""):
        self.folder, self.prefix, self.port = folder, prefix, free_port()
        self.origin = f"{scheme}://localhost:{self.port}"
        self.url = f"{self.origin}{prefix}/"
        self.tls = None

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), 30, (CHILD, 0))

    def http(self):
        if not self.tls:
            return HTTPConnection("localhost", self.port, 30, (CHILD, 0))
        return HTTPSConnection(
            "localhost", self.port, timeout=30, source_address=(CHILD, 0), context=self.tls
        )

    def logs(self):
        return "".join(file.read_text() for file in sorted(self.folder.glob("*.log")))

    @contextmanager
    def _running(self, name, *args, env=None):
        if not (program := shutil.which(name) or shutil.which(name, path="/usr/sbin")):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        with (self.folder / "output.log").open("w") as log:
            process = subprocess.Popen([program, *args], cwd=self.folder, env=env, stdout=log, stderr=log)
        try:
            wait_until(lambda: process.poll() is not None or self._answers(), name)
            assert process.poll() is None, self.logs()
            yield self
        finally:
            process.terminate()
            process.wait()

    def _answers(self):
        with suppress(OSError), self.connect():
            return True
        return False


class Caddy(Proxy):
    def __init__(self, folder):
        super().__init__(folder, "https")

    def before(self, server):
        text = recipe("caddyfile").replace("game.example.org", self.origin).replace("8725", str(server.port))
        (self.folder / "Caddyfile").write_text(text.replace("{\n", CADDY_ALONE, 1))
        env = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder))
        return self._running("caddy", "run", "--config", "Caddyfile", env=env)

    def _answers(self):
        with suppress(OSError):
            self.tls = ssl.create_default_context(cafile=self.folder / "caddy/pki/authorities/local/root.crt")
            with self.connect() as plain, self.tls.wrap_socket(plain, server_hostname="localhost"):
                return True
        return False


class Nginx(Proxy):
    def __init__(self, folder):
        super().__init__(folder, "http", "/game")

    def before(self, server):
        location = recipe("nginx").replace("8725", str(server.port))
        (self.folder / "nginx.conf").write_text(NGINX_AROUND % (self.port, location))
        return self._running("nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "error.log")
