"""A bot that follows the firefly, to measure what the help is worth."""

from dataclasses import replace

from hocuslocus.bots.bot import Bot
from hocuslocus.bots.firefly import Firefly
from hocuslocus.rules import Choose, Event, Move, View


class Follower(Bot):
    """Takes the firefly's advice at a joker, and uses its own wits among the cards and piles lit."""

    def __init__(self, bot: Bot, firefly: Firefly) -> None:
        super().__init__(bot.seat, bot.players, bot.size, seed=0)
        self.bot, self.firefly = bot, firefly

    def observe(self, event: Event) -> None:
        self.bot.observe(event)
        self.firefly.observe(event)

    def _decide(self, view: View) -> Move:
        hint = self.firefly.hint(view)
        if hint is None:
            return self.bot.choose(view)
        if view.sought is None:
            return Choose(hint.card)
        return self.bot.choose(replace(view, legal_moves=hint.moves))
