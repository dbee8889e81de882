import errno
import os

import pytest

from hocuslocus.storage import StorageError
from hocuslocus.storage.backup import back_up
from tests.storage.stores import in_a_loop, opened


@pytest.mark.parametrize(
    ("source", "target", "message"),
    [
        ("games.sqlite", "games.sqlite", "in use"),
        ("games.sqlite", "games.sqlite-wal", "in use"),
        ("games.sqlite", "diary.txt", "not a backup"),
        ("games.sqlite", ".", "is a folder"),
        ("games.sqlite", "nowhere/copy", "cannot write"),
        ("missing.sqlite", "copy", "there is no database"),
        ("diary.txt", "copy", "damaged"),
    ],
)
@in_a_loop
async def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(tmp_path, source, target, message):
    (tmp_path / "diary.txt").write_text("Dear diary,\n" * 100)
    async with opened(tmp_path / "games.sqlite"):
        before = {path: path.stat().st_size for path in tmp_path.iterdir()}
        with pytest.raises(StorageError, match=message):
            back_up(tmp_path / source, tmp_path / target)
        assert {path: path.stat().st_size for path in tmp_path.iterdir()} == before


@in_a_loop
async def test_an_older_backup_is_replaced_only_by_a_whole_one(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file, copy = tmp_path / "games.sqlite", tmp_path / "backups/copy"
    copy.parent.mkdir()
    async with opened(file) as store:
        assert back_up(file, copy) == 0
        older = copy.read_bytes()
        await store.create("attic", None, ["opened"])
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fail)
            with pytest.raises(StorageError, match="No space left"):
                back_up(file, copy)
        assert {path: path.read_bytes() for path in copy.parent.iterdir()} == {copy: older}
        assert back_up(file, copy) == 1
    assert copy.stat().st_mode & 0o077 == 0 or os.name == "nt"
