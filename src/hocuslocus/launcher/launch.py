"""From the settings to a game that is being served."""

import threading
import webbrowser
from contextlib import ExitStack

from hocuslocus.launcher import ports, terminal
from hocuslocus.launcher.claim import Address, AlreadyServed, Claim
from hocuslocus.server import network
from hocuslocus.server.settings import CannotServe, Settings
from hocuslocus.storage import Store


def launch(settings: Settings, store: Store, *, browse: bool) -> None:
    """Serve until told to stop. To `browse` is to be started for play, by someone at this computer."""
    try:
        _serve(settings, store, browse)
    except AlreadyServed as first:
        url = first.address.url
        if not browse:
            raise CannotServe(f"{settings.file} is already being served, at {url}") from None
        print(f"Hocus Locus is already running at {url}")
        if settings.lan and not first.address.is_shared:
            print("For --lan, choose Play on a tablet on its grown-ups' page.")
        webbrowser.open(url)


def _serve(settings: Settings, store: Store, browse: bool) -> None:
    with ExitStack() as stack:
        claim = stack.enter_context(Claim(settings.file)) if settings.file else None
        found_port = last.found_port if claim and (last := claim.read()) else None
        bind = settings.bind
        if claim and settings.port is None:
            listener = ports.listen_near(bind, found_port)
            found_port = listener.getsockname()[1]
        else:
            listener = ports.listen(bind, ports.DEFAULT_PORT if settings.port is None else settings.port)
        port = stack.enter_context(listener).getsockname()[1]
        url = network.url_of("127.0.0.1" if network.is_everywhere(bind) else bind, port)

        def on_ready() -> None:
            if claim:
                claim.write(Address(url, not network.is_loopback(bind), found_port))
            print(f"Hocus Locus is at {url}")
            if settings.lan:
                terminal.show_invitation(settings, port)
            print("Press Ctrl+C to stop. Games are saved as they are played.", flush=True)
            if browse:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        # A second launch gets no further than the claim, and need not wait for these imports.
        from hocuslocus.launcher.run import run

        run(settings, store, listener, on_ready, with_button=browse and _is_plain(settings))


def _is_plain(settings: Settings) -> bool:
    """Whoever names an address or a proxy has already chosen who may come."""
    return not (settings.lan or settings.host or settings.public_url or settings.trusted_proxies)
