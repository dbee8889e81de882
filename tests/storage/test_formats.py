"""A database of each stored format, with every kind of entry, as a server of that format left it.

The rooms are dated far ahead, so that they are never purged. Never rewrite a fixture: add one.
"""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from harness.devices import Device, join, play_out
from harness.serving import Server
from hocuslocus.storage.store import FORMAT
from tests.storage.postgres import execute

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_stored_game_is_played_on_and_a_stored_lobby_is_joined(db, version):
    known = json.loads((FIXTURES / f"format-{version}.json").read_bytes())
    if isinstance(db, Path):
        shutil.copyfile(FIXTURES / f"format-{version}.sqlite", db)
    else:
        execute(db, (FIXTURES / f"format-{version}.postgres.sql").read_text())
    known = known["sqlite" if isinstance(db, Path) else "postgres"]
    with Server(db) as server:
        assert join(server, known["lobby"]["code"], {})["room"] == known["lobby"]["room"]
        host = Device(server, known["game"], at=0)
        assert (host.at, len(host.hello["events"]), host.view) == (
            known["at"],
            known["events"],
            known["view"],
        )
        assert host.command("hand_over", seat=1)["type"] == "update"
        play_out([host], Random(0))
        host.close()
