"""A sound copy of a SQLite database, made while it is being played on."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from hocuslocus.storage import sqlite_file
from hocuslocus.storage.store import WAIT_LIMIT, StorageError

STEPS_BETWEEN_SYNCS = 100_000  # of SQLite's, which write about a megabyte


def back_up(path: Path, copy: Path) -> int:
    """Return how many rooms it holds. The copy gets its name only once it is whole and on the disk."""
    try:
        if not path.is_file() or sqlite_file.inspect(path, thoroughly=False) is None:
            raise StorageError(f"there is no database at {path}: name it with --db")
        _check_target(path, copy)
        with tempfile.TemporaryDirectory(prefix=".hocus-locus-", dir=copy.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            _copy(path, draft)
            with closing(sqlite3.connect(draft)) as db:
                (rooms,) = db.execute("SELECT count(*) FROM rooms WHERE used >= 0").fetchone()
            draft.replace(copy)
    except OSError as error:
        raise StorageError(f"cannot write {copy}: {error.strerror}") from None
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:  # Ctrl+C, or a sync that failed
            raise StorageError(f"the backup was interrupted, so {copy} was not written") from None
        is_writing = error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        raise sqlite_file.explain(error, copy if is_writing else path) from None
    return int(rooms)


def _copy(path: Path, draft: Path) -> None:
    source = sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, timeout=WAIT_LIMIT)
    with closing(source), draft.open("r+b") as stream:
        # Little by little: a move's own sync would wait behind one of the whole file.
        source.set_progress_handler(lambda: os.fsync(stream.fileno()), STEPS_BETWEEN_SYNCS)
        # One read of one moment. SQLite's own `.backup` begins again at every move.
        source.execute("VACUUM INTO ?", (str(draft),))
        os.fsync(stream.fileno())


def _check_target(path: Path, copy: Path) -> None:
    """An older backup may be replaced, but nothing else."""
    if copy.is_dir():
        raise StorageError(f"{copy} is a folder: name a file in it")
    beside = {Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm", ".lock", ".address")}
    if copy in beside or Path(f"{copy}-wal").exists() or (copy.exists() and copy.samefile(path)):
        raise StorageError(f"{copy} is a database in use: name another file")
    if copy.exists():
        try:
            if not copy.is_file():
                raise StorageError
            sqlite_file.inspect(copy, thoroughly=False)
        except (StorageError, sqlite3.Error):
            raise StorageError(f"{copy} is there already, and is not a backup: name another file") from None
