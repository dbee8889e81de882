"""The manual's recipe for a family's own server, as a tablet meets it."""

from playwright.sync_api import expect

from harness import chromium
from harness.installing import RUNTIME
from harness.proxies import Caddy
from harness.serving import Server


def test_a_tablet_invites_over_https_and_then_plays_with_the_server_gone(new_tablet, tmp_path, monkeypatch):
    # Caddy's certificate is of its own making, and is installed nowhere.
    monkeypatch.setattr(chromium, "ARGS", [*chromium.ARGS, "--ignore-certificate-errors"])
    caddy = Caddy(tmp_path)
    env = {"PUBLIC_URL": caddy.url, "TRUSTED_PROXIES": "127.0.0.1", "RUNTIME": RUNTIME}
    env = {f"HOCUS_LOCUS_{name}": value for name, value in env.items()}
    with Server(tmp_path / "games.sqlite", env=env) as server, caddy.before(server):
        tablet, sockets = new_tablet(caddy.url).install(), []
        tablet.page.on("websocket", lambda socket: sockets.append(socket.url))
        tablet.press("friends", "host")
        expect(tablet.page.get_by_role("img", name=f"QR code of {caddy.url}#join=")).to_be_visible()
        assert sockets[0].startswith(f"wss://localhost:{caddy.port}/api/rooms/")

    tablet.restart().press("play").tap("roll")
    assert tablet.offers()
    assert tablet.events("rolled")
