"""Rooms with a long past, written straight into a SQLite database."""

import functools
import hashlib
import secrets
import sqlite3
import time
from contextlib import closing
from random import Random

from hocuslocus.rooms import lobby, turns
from hocuslocus.rooms.room import Room
from hocuslocus.rooms.wire import Seat, encode

TOKEN = "the token of an old room"


@functools.cache
def _story():
    """A log in three parts: the opening, a whole 5 × 5 game, and 40 moves of another."""
    random = Random(1)
    room, key = Room(random), hashlib.sha256(TOKEN.encode()).hexdigest()

    def play(steps, most):
        entries = [encode(step.entry) for step in steps]
        while len(entries) <= most and (legal := room.legal(0)):
            move = random.choice([move for move in legal if not move.startswith("ask")] or legal)
            entries += [encode(step.entry) for step in turns.move(room, 0, move)]
        return entries

    opening, *game = play(lobby.open_room(room, key, [Seat(), Seat()], 5, "no-steal", None), 10_000)
    return [opening], game, play(turns.rematch(room), 40)


def plant_old_room(file, games):
    """Return its ticket. After so many finished games, one is under way."""
    opening, game, begun = _story()
    room, entries = secrets.token_hex(12), opening + game * games + begun
    with closing(sqlite3.connect(file, timeout=30)) as db, db:
        db.execute("INSERT INTO rooms VALUES (?, NULL, ?)", (room, time.time()))
        db.executemany("INSERT INTO entries VALUES (?, ?, ?)", ((room, *row) for row in enumerate(entries)))
    return {"room": room, "token": TOKEN, "at": len(entries) - 1}
