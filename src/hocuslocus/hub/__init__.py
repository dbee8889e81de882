"""Live rooms: load one, apply a command, save it, and only then tell the screens."""

from hocuslocus.hub.audience import Screen
from hocuslocus.hub.hub import Hub, Ticket
from hocuslocus.hub.live import LiveRoom
from hocuslocus.hub.log import TimedOut

__all__ = ["Hub", "LiveRoom", "Screen", "Ticket", "TimedOut"]
