"""The one rulebook. Programs import these names from `hocuslocus`."""

from hocuslocus.rules.cards import OBJECTS, PLACES, Card, Dice
from hocuslocus.rules.events import Chose, Denied, Ended, Event, Found, Kept, Missed, Rolled, Stole
from hocuslocus.rules.game import Game
from hocuslocus.rules.moves import Ask, Choose, Flip, IllegalMove, Move, Roll
from hocuslocus.rules.record import BadRecord
from hocuslocus.rules.view import View

__all__ = [
    "OBJECTS",
    "PLACES",
    "Ask",
    "BadRecord",
    "Card",
    "Choose",
    "Chose",
    "Denied",
    "Dice",
    "Ended",
    "Event",
    "Flip",
    "Found",
    "Game",
    "IllegalMove",
    "Kept",
    "Missed",
    "Move",
    "Roll",
    "Rolled",
    "Stole",
    "View",
]
