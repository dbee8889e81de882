"""Rates, counted in memory. An address is forgotten once it owes nothing."""

import math
import time
from collections import Counter
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.types import Scope

from hocuslocus.rooms.wire import Refused
from hocuslocus.server.settings import Settings


class TooFast(Refused):
    def __init__(self, what: str, wait: float) -> None:
        self.wait = math.ceil(wait)
        super().__init__("rate", f"too many {what}: try again in {self.wait} s")


class Allowance:
    """Up to `count` at once, which come back evenly over `seconds`."""

    __slots__ = ("_cost", "_seconds", "whole_at")

    def __init__(self, count: int, seconds: float) -> None:
        self._cost, self._seconds = seconds / count, seconds
        self.whole_at = -math.inf

    def spend(self, count: int = 1) -> float:
        """Spend, even into debt. Return the seconds until the debt is paid: none if there is none."""
        now = time.monotonic()
        self.whole_at = max(self.whole_at, now) + count * self._cost
        return max(0.0, self.whole_at - now - self._seconds - 1e-6)


class Quota:
    """An allowance for each address."""

    def __init__(self, what: str, count: int, seconds: float) -> None:
        self._what, self._count, self._seconds = what, count, seconds
        self._allowances: dict[str, Allowance] = {}

    def take(self, address: str) -> None:
        if address not in self._allowances:
            self._allowances[address] = Allowance(self._count, self._seconds)
        if wait := self._allowances[address].spend():
            self.give_back(address)
            raise TooFast(self._what, wait)

    def give_back(self, address: str) -> None:
        if allowance := self._allowances.get(address):
            allowance.spend(-1)

    def forget(self) -> None:
        now = time.monotonic()
        self._allowances = {key: one for key, one in self._allowances.items() if one.whole_at > now}


class Limits:
    def __init__(self, settings: Settings) -> None:
        self.rooms = Quota("new rooms", settings.rooms_per_hour, 3600)
        self.wrong_codes = Quota("wrong codes", settings.wrong_codes_per_hour, 3600)
        self.invites = Quota("invitations", settings.invites_per_minute, 60)
        self.reviews = Quota("reviews", settings.reviews_per_minute, 60)
        self.requests = Quota("requests", settings.requests_per_minute, 60)
        self._max_sockets = settings.sockets_per_address
        self._sockets: Counter[str] = Counter()

    def connect(self, address: str) -> None:
        if self._sockets[address] >= self._max_sockets:
            raise TooFast("sockets", 10)
        self._sockets[address] += 1

    def disconnect(self, address: str) -> None:
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]

    def forget(self) -> None:
        for quota in (self.rooms, self.wrong_codes, self.invites, self.reviews, self.requests):
            quota.forget()


def address_of(scope: Scope) -> str:
    """Who a limit counts against. One home has a whole IPv6 /64, so that is one address."""
    host: str = scope["client"][0] if scope.get("client") else ""
    try:
        address = ip_address(host) if ":" in host else None
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
