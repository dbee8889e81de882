"""The stops of the journey, as data. The page is told them, and model children are tuned on them."""

from typing import NamedTuple

from hocuslocus.rules.ways import Rules

MOST_STAYS = 4
"""A hard stop is played once more, but only so many are: the whole game is the twelfth at the latest."""


class Stop(NamedTuple):
    """One game. Each differs from the one before in one thing: the board, the way to play or the friend."""

    name: str
    size: int
    rules: Rules
    friend: str | None
    teaches: tuple[str, ...] = ()
    """The page's lessons that a child gets here, even if another child has had them on her device."""
    must_win: bool = False


STOPS = (
    Stop("first", 3, "no-steal", None, teaches=("roll", "find", "miss", "joker", "firefly")),
    Stop("friend", 3, "no-steal", "toad", teaches=("watch",)),
    Stop("bigger", 4, "no-steal", "toad"),
    Stop("mirror", 4, "no-steal", "mirror"),
    Stop("candle", 4, "together", "mirror", teaches=("candle",)),
    Stop("easy-steal", 4, "easy-steal", "mirror", teaches=("ask",)),
    Stop("steal", 4, "classic", "mirror", teaches=("ask", "keep")),
    Stop("whole", 5, "classic", "mirror"),
    Stop("cat", 5, "classic", "cat", must_win=True),
    Stop("raven", 5, "classic", "raven", must_win=True),
    Stop("dragon", 5, "classic", "dragon", must_win=True),
    Stop("witch", 5, "classic", "witch", must_win=True),
)


def facts() -> dict[str, object]:
    return {"stops": [stop._asdict() for stop in STOPS], "most_stays": MOST_STAYS}
