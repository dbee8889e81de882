"""The hub on real databases, with screens that only remember."""

import asyncio
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from hocuslocus.hub import Hub
from hocuslocus.hub import hub as hub_module
from hocuslocus.rooms.commands import Move
from hocuslocus.rooms.table import Table
from hocuslocus.rooms.wire import Refused, Seat
from hocuslocus.storage import StorageError
from tests.storage.postgres import postgres
from tests.storage.stores import in_a_loop, store_at, until

MONTH = 30 * 86400


class Screen(list):
    __hash__ = object.__hash__
    is_dismissed = False

    def send(self, text):
        self.append(json.loads(text))

    def dismiss(self, why):
        self.is_dismissed = True


async def watch(hub, live, ticket):
    await hub.greet(live, screen := Screen(), ticket.token, None)
    return screen


async def move(hub, live, screen, random):
    await hub.obey(live, 0, Move("move", screen[-1]["at"], random.choice(screen[-1]["legal"])))


def edit(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


@pytest.fixture
def url():
    return postgres().new_database()


@in_a_loop
async def test_a_thousand_abandoned_rooms_leave_memory_at_once_and_the_disk_in_time(file):
    async def abandon(number):
        ticket = await hub.create([Seat()], 5, "classic", is_open=number % 2 == 0)
        with hub.visit(ticket.room) as live:
            live.audience.leave(await watch(hub, live, ticket))
        return ticket.room

    async with Hub(store_at(file), MONTH).running() as hub:
        kept, *_ = await asyncio.gather(*map(abandon, range(1000)))
        assert not hub.rooms
    size = file.stat().st_size
    edit(file, f"UPDATE rooms SET used = used - iif(code, 86400, {MONTH}) - 1 WHERE id <> '{kept}'")
    async with Hub(store_at(file), MONTH).running():
        await until(lambda: file.stat().st_size < size / 10)
    with closing(sqlite3.connect(file)) as db:
        assert len(db.execute("SELECT DISTINCT room FROM entries").fetchall()) < 100
        assert db.execute("SELECT count(*) FROM rooms WHERE id = ?", (kept,)).fetchone() == (1,)


@in_a_loop
async def test_other_rooms_get_a_turn_after_each_decision_of_a_bot(file, monkeypatch):
    order, choose = [], Table.choose
    monkeypatch.setattr(Table, "choose", lambda table, bot: order.append("bot") or choose(table, bot))

    async def other_work():
        while True:
            order.append("other")
            await asyncio.sleep(0)

    async with Hub(store_at(file), MONTH).running() as hub:
        other = asyncio.create_task(other_work())
        await hub.create([*[Seat(bot="witch")] * 5, Seat()], 5, "classic", is_open=False)
        other.cancel()
    assert order.count("bot") >= 10
    assert "bot bot" not in " ".join(order)


@in_a_loop
async def test_lost_notifications_are_made_up_for_with_one_update_a_command(url, monkeypatch):
    monkeypatch.setattr(hub_module, "HEARTBEAT", 0.3)
    deaf = Hub(store_at(url), MONTH)
    deaf._heard = lambda room, at: None
    async with Hub(store_at(url), MONTH).running() as hub, deaf.running():
        ticket, random = await hub.create([Seat(), Seat(bot="toad")], 5, "classic", is_open=False), Random(0)
        with hub.visit(ticket.room) as here, deaf.visit(ticket.room) as there:
            near, far = await watch(hub, here, ticket), await watch(deaf, there, ticket)
            for _ in range(12):
                await move(hub, here, near, random)
            await until(lambda: far[-1]["at"] == near[-1]["at"])
            assert far == near


@in_a_loop
async def test_screens_start_over_when_the_log_is_put_back_from_a_backup(file):
    async with Hub(store_at(file), MONTH).running() as hub:
        ticket = await hub.create([Seat()], 5, "classic", is_open=False)
        with hub.visit(ticket.room) as live:
            await move(hub, live, screen := await watch(hub, live, ticket), Random(0))
            edit(file, "DELETE FROM entries WHERE at = 2")
            await hub.greet(live, again := Screen(), ticket.token, 2)
            assert (screen.is_dismissed, again[0]["reset"], again[0]["at"]) == (True, True, 1)


@pytest.mark.parametrize("entry", ["nonsense", "[]", '{"move": "flip 99"}', '{"dealt": {}, "seed": 1}'])
@in_a_loop
async def test_a_damaged_log_harms_only_its_own_room(file, entry):
    async with Hub(store_at(file), MONTH).running() as hub:
        spoilt, sound = [await hub.create([Seat()], 5, "classic", is_open=False) for _ in range(2)]
        edit(file, f"INSERT INTO entries VALUES ('{spoilt.room}', 2, '{entry}')")
        with hub.visit(spoilt.room) as live, pytest.raises(StorageError, match=r"damaged near entry [12]"):
            await watch(hub, live, spoilt)
        with hub.visit(sound.room) as live:
            assert (await watch(hub, live, sound))[0]["legal"] == ["roll"]


@in_a_loop
async def test_a_code_that_is_taken_is_drawn_again(file, monkeypatch):
    draws = iter([7, 7, 8, *[8] * 20])
    monkeypatch.setattr(hub_module.lobby, "draw_code", lambda random: str(100_000 + next(draws)))
    async with Hub(store_at(file), MONTH).running() as hub:
        assert [(await hub.create([], 5, "classic", is_open=True)).code for _ in range(2)] == [
            "100007",
            "100008",
        ]
        with pytest.raises(Refused, match="no free code"):
            await hub.create([], 5, "classic", is_open=True)
