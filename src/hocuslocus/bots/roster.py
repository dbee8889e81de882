"""The bots by name."""

from collections.abc import Callable

from hocuslocus.bots.bot import Bot, RandomBot
from hocuslocus.bots.dragon import Dragon
from hocuslocus.bots.forgetful import Cat, Raven, Toad
from hocuslocus.bots.mirror import Mirror

_KINDS: dict[str, Callable[[int, int, int, int | None], Bot]] = {
    "toad": Toad,
    "cat": Cat,
    "raven": Raven,
    "dragon": Dragon,
    "mirror": Mirror,
    "witch": Dragon,
    "random": RandomBot,
}
BOTS = tuple(_KINDS)


def make_bot(name: str, seat: int, players: int = 2, size: int = 5, seed: int | None = None) -> Bot:
    """Seat a bot for one game. Without a seed, its guesses are unpredictable."""
    if name not in BOTS:
        raise ValueError(f"there is no bot {name!r:.40}: the bots are {', '.join(BOTS)}")
    return _KINDS[name](seat, players, size, seed)
