"""The link and the QR code that bring another device."""

from urllib.parse import urlsplit

import segno

from hocuslocus.rooms.wire import Refused
from hocuslocus.server.messages import Invite
from hocuslocus.server.network import is_everywhere, is_loopback, shared_url
from hocuslocus.server.settings import Settings


def link(invite: Invite, settings: Settings, port: int) -> str | None:
    """The page's own address if others can use it, or else one that they can, if there is one."""
    try:
        page = urlsplit(invite.page)
    except ValueError:
        raise Refused("malformed", "page: this is not an address") from None
    if not page.hostname or "@" in page.netloc:
        raise Refused("malformed", "page: an address has a host, and no user name")
    url: str | None = f"{page.scheme}://{page.netloc}{page.path or '/'}"
    if is_loopback(page.hostname) or is_everywhere(page.hostname):
        url = settings.public_url or shared_url(settings.bind, port)
    return f"{url}#join={invite.code}" if url and invite.code else url


def qr_rows(url: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
