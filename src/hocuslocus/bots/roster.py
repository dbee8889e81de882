"""The bots by name."""

from collections.abc import Callable

from hocuslocus.bots.bot import Bot
from hocuslocus.bots.dragon import Dragon
from hocuslocus.bots.firefly import Firefly
from hocuslocus.bots.follower import Follower
from hocuslocus.bots.forgetful import Cat, Raven, Toad
from hocuslocus.bots.mirror import Mirror
from hocuslocus.bots.witch import Witch

_KINDS: dict[str, Callable[[int, int, int, int | None], Bot]] = {
    "toad": Toad,
    "cat": Cat,
    "raven": Raven,
    "dragon": Dragon,
    "mirror": Mirror,
    "witch": Witch,
    "random": Bot,
}
BOTS = tuple(_KINDS)


def make_bot(name: str, seat: int, players: int = 2, size: int = 5, seed: int | None = None) -> Bot:
    """Seat a bot for one game. `toad+auto` is a toad that follows a firefly. No seed: unpredictable."""
    kind, helped, level = str(name).partition("+")
    if kind not in BOTS:
        raise ValueError(f"there is no bot {kind!r:.40}: the bots are {', '.join(BOTS)}")
    bot = _KINDS[kind](seat, players, size, seed)
    return Follower(bot, Firefly(level, seat, players, size, seed)) if helped else bot
