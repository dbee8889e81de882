"""Where rooms are kept: append-only logs of text, in SQLite or PostgreSQL."""

from hocuslocus.storage.store import Conflict, Head, StorageError, Store

__all__ = ["Conflict", "Head", "StorageError", "Store"]
