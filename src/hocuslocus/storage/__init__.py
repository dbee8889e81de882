"""Where rooms are kept: append-only logs of text, in SQLite or PostgreSQL."""

from hocuslocus.storage.store import DEALT, WAIT_LIMIT, Conflict, Head, StorageError, Store

__all__ = ["DEALT", "WAIT_LIMIT", "Conflict", "Head", "StorageError", "Store"]
