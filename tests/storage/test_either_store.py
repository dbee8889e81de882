"""One suite, run on SQLite and on PostgreSQL."""

import asyncio

import pytest

from hocuslocus.storage import Conflict
from tests.storage.stores import in_a_loop, opened


@in_a_loop
async def test_entries_come_back_in_order_and_to_the_letter_after_reopening(db):
    entries = ['{"move":"flip 7"}', "'); -- \\ \" 부엉이", "12", "null", *map(str, range(300))]
    async with opened(db) as store:
        await store.create("attic", None, entries[:2])
        await store.create("cellar", None, ["other"])
        await store.append("attic", 2, entries[2:], started=True)
    async with opened(db) as store:
        assert await store.read("attic") == entries
        assert await store.read("attic", 3) == entries[3:]
        assert await store.read("attic", 1000) == await store.read("nowhere") == []


@in_a_loop
async def test_of_two_writers_of_one_entry_one_loses_whole_and_other_rooms_are_not_harmed(db):
    async with opened(db) as store:
        rooms = [f"room {number}" for number in range(20)]
        await asyncio.gather(*(store.create(room, None, ["opened"]) for room in rooms))
        rivals = [["a"], ["b", "b's reply"]]
        writes = [store.append(room, 1, entries, started=True) for room in rooms for entries in rivals]
        results = await asyncio.gather(*writes, return_exceptions=True)
        for number, room in enumerate(rooms):
            lost = [isinstance(result, Conflict) for result in results[2 * number : 2 * number + 2]]
            assert sum(lost) == 1
            assert await store.read(room, 1) == rivals[lost.index(False)]


@in_a_loop
async def test_a_room_that_is_gone_takes_no_entries(db):
    async with opened(db) as store:
        with pytest.raises(Conflict):
            await store.append("nowhere", 1, ["move"], started=True)
        assert await store.read("nowhere") == []


@in_a_loop
async def test_a_code_belongs_to_one_room_until_it_starts(db):
    async with opened(db) as store:
        await store.create("attic", "482913", ["opened"])
        with pytest.raises(Conflict):
            await store.create("cellar", "482913", ["opened"])
        assert await store.read("cellar") == []
        await store.append("attic", 1, ["joined"], started=False)
        assert await store.find("482913") == "attic"
        await store.append("attic", 2, ["dealt"], started=True)
        assert await store.find("482913") is None
        await store.create("cellar", "482913", ["opened"])
        assert await store.find("482913") == "cellar"


@in_a_loop
async def test_idle_rooms_are_purged_and_lobbies_sooner(db):
    async with opened(db) as store:
        await store.create("lobby", "482913", ["opened"])
        await store.create("game", None, ["opened", "dealt"])
        assert await store.purge(3600, 3600) == []
        assert await store.purge(3600, 0) == ["lobby"]
        assert (await store.find("482913"), await store.read("lobby")) == (None, [])
        assert await store.purge(0, 0) == ["game"]
        assert await store.read("game") == []


@in_a_loop
async def test_a_new_entry_puts_the_purge_off(db):
    clock = asyncio.get_running_loop().time
    async with opened(db) as store:
        await store.create("left", None, ["opened"])
        await store.create("played", None, ["opened"])
        await asyncio.sleep(0.6)
        before = clock()
        await store.append("played", 1, ["move"], started=True)
        assert await store.purge(clock() - before + 0.5, 3600) == ["left"]


@in_a_loop
async def test_a_log_is_read_from_its_last_entry_of_a_kind(db):
    async with opened(db) as store:
        await store.create("attic", None, ["opened", "deal 1", "move", "deal 2", "a deal"])
        assert [await store.last("attic", "deal", end) for end in (None, 4, 3, 1)] == [3, 3, 1, None]
        assert await store.read("attic", 1, 3) == ["deal 1", "move"]
