"""Where others can reach this machine, found from its own interfaces and never by contacting anything."""

import re
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address, ip_address

import ifaddr

# Adapters for containers, virtual machines and tunnels, which a tablet cannot reach.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|bridge|vmnet|vboxnet)"
    r"|virtual|vmware|hyper-v|tailscale|wireguard|vpn",
    re.IGNORECASE,
)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def shared_url(bind: str, port: int) -> str | None:
    """The address for other devices. It is looked up each time, because a laptop changes networks."""
    host = home_address() if is_everywhere(bind) else bind
    return None if host is None or is_loopback(host) else url_of(host, port)


def named_url(port: int) -> str | None:
    """The address by multicast DNS. Safari 26.1 may never open a socket to a bare IP address."""
    name = _own_name().partition(".")[0].lower()
    is_fit = name != "localhost" and re.fullmatch(r"[a-z0-9-]{1,63}", name)
    return url_of(f"{name}.local", port) if is_fit else None


@cache
def _own_name() -> str:
    if sys.platform == "darwin":
        # A Mac's host name may be one that the router gave it.
        with suppress(OSError, subprocess.SubprocessError):
            command = ["/usr/sbin/scutil", "--get", "LocalHostName"]
            return subprocess.check_output(command, text=True, timeout=2).strip()
    return socket.gethostname()


def home_address() -> str | None:
    """This machine's likeliest address on the home network."""
    addresses = [
        IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not VIRTUAL.search(adapter.nice_name)
    ]
    usable = [one for one in addresses if not (one.is_loopback or one.is_link_local or one.is_unspecified)]
    # Most home routers hand out 192.168.x.x.
    usable.sort(key=lambda address: (not address.is_private, not str(address).startswith("192.168.")))
    return str(usable[0]) if usable else None
