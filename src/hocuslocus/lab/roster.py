"""The lab's bots by name: the game's own, and `optimal` and `MODULE:NAME`, which no room ever seats."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hocuslocus.bots import BOTS, Bot, Firefly, make_bot
from hocuslocus.bots.follower import Follower
from hocuslocus.lab import solver_limits
from hocuslocus.lab.guests import Guest

if TYPE_CHECKING:
    from hocuslocus.lab.solver import Solution

SOLVED: "dict[int, Solution]" = {}
"""By board size. A process solves a board once, and hands it to its workers."""


def check_company(names: Sequence[str], size: int, rules: str) -> None:
    """Refuse a game that `optimal` cannot play, before any time is spent on solving it."""
    is_solvable = len(names) == 2 and size in solver_limits.SIZES and rules == "classic"
    if not is_solvable and any(_split(name)[0] == "optimal" for name in names):
        raise ValueError("optimal plays only the games that are solved: classic, for two, on size 2, 3 or 4")


def seat_bot(name: str, seat: int, players: int, size: int, seed: int | None) -> Bot:
    """As `make_bot`, with the lab's bots besides."""
    kind, level = _split(name)
    bot: Bot
    if kind in BOTS:
        bot = make_bot(kind, seat, players, size, seed)
    elif kind == "optimal":
        bot = _solution(size).bot(seat, seed)
    elif ":" in kind:
        bot = Guest(kind, seat, players, size, seed)
    else:
        known = f"{', '.join(BOTS)}, optimal, or your own as MODULE:NAME"
        raise ValueError(f"there is no bot {kind!r:.40}: the bots are {known}")
    return bot if level is None else Follower(bot, Firefly(level, seat, players, size, seed))


def _split(name: str) -> tuple[str, str | None]:
    """The bot, and the level of the firefly that it follows. A folder's name may hold a plus too."""
    module, colon, rest = str(name).rpartition(":")
    kind, helped, level = rest.partition("+")
    return module + colon + kind, level if helped else None


def _solution(size: int) -> "Solution":
    if size not in SOLVED:
        from hocuslocus.lab.solver import solve

        SOLVED[size] = solve(size)
    return SOLVED[size]
