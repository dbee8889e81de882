"""Bots from a user's own module. Whatever goes wrong in one is told in a sentence that names it."""

import re
import sys
import traceback
from collections.abc import Callable
from functools import cache
from importlib import import_module, invalidate_caches
from pathlib import Path
from sysconfig import get_path
from typing import Any

from hocuslocus.bots import Bot
from hocuslocus.rules import Ended, Event, IllegalMove, Move, View
from hocuslocus.rules.moves import parse_move
from hocuslocus.rules.quoting import quote
from hocuslocus.rules.refusals import why_not
from hocuslocus.rules.story import tell

PACKAGE = Path(__file__).parent.parent


class BadBot(ValueError):
    """A user's bot could not be loaded, raised an error, or made an illegal move."""


class Guest(Bot):
    """Plays as `MODULE:NAME` does, which needs a `choose`, and may have an `observe`."""

    def __init__(self, name: str, seat: int, players: int, size: int, seed: int | None) -> None:
        super().__init__(seat, players, size, seed)
        self._name, self._moves = name, 0
        make = _load(name)
        try:
            self._bot = make(seat=seat, players=players, size=size, seed=seed)
        except (Exception, SystemExit) as error:
            call = f"called with seat={seat}, players={players}, size={size} and a seed"
            raise BadBot(f"{name}, {call}, raised {_describe(error)}") from error
        if not callable(getattr(self._bot, "choose", None)):
            raise BadBot(f"{name} gave {quote(self._bot)}, which has no method choose(view)")

    def observe(self, event: Event) -> None:
        self._moves += not isinstance(event, Ended)
        try:
            if hasattr(self._bot, "observe"):
                self._bot.observe(event)
        except (Exception, SystemExit) as error:
            seen = f"move {self._moves} ({tell(event).removesuffix('.')})"
            raise BadBot(f"{self._name}, observing {seen}, raised {_describe(error)}") from error

    def choose(self, view: View) -> Move:
        try:
            answer = self._bot.choose(view)
        except (Exception, SystemExit) as error:
            raise BadBot(f"{self._choosing(view)}, raised {_describe(error)}") from error
        try:
            move = parse_move(answer) if isinstance(answer, str) else answer
            if not (isinstance(move, Move) and move in view.legal_moves):
                raise IllegalMove(why_not(move, view))
        except IllegalMove as error:
            shown = quote(str(answer) if isinstance(answer, Move) else answer)
            raise BadBot(f"{self._choosing(view)}, made the illegal move {shown}: {error}") from None
        return move

    def _choosing(self, view: View) -> str:
        roll = "before its roll" if view.dice is None else f"seeking {view.sought or view.dice}"
        return f"{self._name}, at move {self._moves + 1} ({roll})"


@cache
def _load(name: str) -> Callable[..., Any]:
    where, _, attribute = name.rpartition(":")
    folder, module = (Path(where).parent, Path(where).stem) if where.endswith(".py") else (Path(), where)
    if not attribute or not re.fullmatch(r"\w[\w .-]*", module):
        raise BadBot(f"cannot load {quote(name)}: write MODULE:NAME, as in mine:Hasty or bots/mine.py:Hasty")
    searched = str(folder.absolute())
    # First for this import, and last from then on, so that a user's files cannot stand in for ours.
    sys.path.insert(0, searched)
    invalidate_caches()
    try:
        found: Any = import_module(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise BadBot(f"cannot load {name}: there is no module {error.name} in {searched}") from None
        raise BadBot(f"cannot load {name}: {_describe(error)}") from error
    finally:
        sys.path.remove(searched)
        if searched not in sys.path:
            sys.path.append(searched)
    if not callable(make := getattr(found, attribute, None)):
        file = getattr(found, "__file__", None) or module
        raise BadBot(f"cannot load {name}: {file} has no class or function {attribute}")
    return make  # type: ignore[no-any-return]


def _describe(error: BaseException) -> str:
    """The error, and the last line of the user's code that it passed through."""
    what = " ".join([f"{type(error).__name__}:", *str(error).split()]).removesuffix(":")
    libraries = (PACKAGE, *map(Path, (get_path("stdlib"), get_path("purelib"))))
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if not frame.filename.startswith("<") and not any(map(file.is_relative_to, libraries)):
            return f"{what} ({file.name}, line {frame.lineno})"
    return what
