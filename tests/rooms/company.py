"""A room that keeps its own log, for tests that need no server."""

import json
from random import Random

import pytest

from hocuslocus.rooms import lobby
from hocuslocus.rooms.commands import carry_out
from hocuslocus.rooms.room import Room
from hocuslocus.rooms.wire import Presence, Refused, Seat, encode
from hocuslocus.server.messages import INCOMING, parse

CODE = "482913"


def plain(value):
    return json.loads(encode(value))


class Company:
    def __init__(self, *players, size=3, rules="classic", is_open=False, seed=0):
        self.room, self.log, self.events = Room(Random(seed)), [], []
        seats = [Seat(**player) for player in players]
        self.keep(lobby.open_room(self.room, "host", seats, size, rules, CODE if is_open else None))

    @classmethod
    def restored(cls, log):
        company = cls.__new__(cls)
        company.room, company.log, company.events = Room(Random(99)), [], []
        company.keep(map(company.room.apply, log))
        return company

    @property
    def view(self):
        return plain(self.room.view())

    def keep(self, steps):
        told = len(self.events)
        for entry, events in steps:
            self.log.append(plain(entry))
            self.events += plain(events)
        return self.events[told:]

    def join(self, *players, code=CODE):
        self.keep(lobby.join(self.room, f"key {len(self.log)}", [Seat(**player) for player in players], code))
        return self.view["devices"][-1]

    def do(self, by, kind, here=(), dozing=(), **fields):
        presence = Presence(frozenset(here), frozenset(dozing))
        command = parse(INCOMING, json.dumps({"type": kind, "at": self.room.at, **fields}))
        return self.keep(carry_out(self.room, by, command, presence))

    def refusal(self, act, *args, **fields):
        """The code with which `act` is refused, having changed nothing."""
        before = self.room.at, self.view
        with pytest.raises(Refused) as refused:
            act(*args, **fields)
        assert (self.room.at, self.view) == before
        return refused.value.code

    def step(self, random):
        device = self.room.to_move().device
        return self.do(device, "move", move=random.choice(self.room.legal(device)))

    def play_until(self, condition, seed=0):
        random = Random(seed)
        while not condition(self.view):
            self.step(random)

    def finish(self, seed=0):
        self.play_until(lambda view: view["over"], seed)


def started(*guests, host=({},), **options):
    """An open room, once each guest device has brought its players and the host has started."""
    company = Company(*host, is_open=True, **options)
    for players in guests:
        company.join(*players)
    company.do(0, "start")
    return company
