"""The engine in a browser's worker: the server's own hub, over IndexedDB. See web/js/link/worker."""

from hocuslocus.device.engine import Engine, start

__all__ = ["Engine", "start"]
