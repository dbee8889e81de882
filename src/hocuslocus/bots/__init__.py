"""Opponents, and the firefly that helps a player. All of them see only the view and the events."""

from hocuslocus.bots.bot import Bot
from hocuslocus.bots.firefly import Firefly, Hint
from hocuslocus.bots.roster import BOTS, make_bot

__all__ = ["BOTS", "Bot", "Firefly", "Hint", "make_bot"]
