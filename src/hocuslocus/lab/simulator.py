"""Many games between bots, with the same results however many processes play them."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import active_children, get_context, parent_process
from multiprocessing.process import BaseProcess
from random import Random
from threading import Thread, Timer
from typing import Any

from hocuslocus.bots import Bot
from hocuslocus.bots.follower import Follower
from hocuslocus.lab.guests import BadBot
from hocuslocus.lab.roster import SOLVED, check_company, seat_bot
from hocuslocus.lab.simulator_report import Outcome, Report
from hocuslocus.rules import Game, Rolled, Stole, ways

MAX_GAMES = 1_000_000
MAX_MOVES = 10_000
BATCH = 25  # Games handed to a process at a time.
MAX_JOBS = 61  # Windows allows no more.
GRACE = 1.0  # Seconds that a worker has to stop, since a user's bot may never answer.


@dataclass(frozen=True)
class Match:
    """A run of games. Each game's deal, dice and guesses follow from the seed and the game's number."""

    bots: tuple[str, ...]
    games: int = 1000
    size: int = 5
    rules: str = "classic"
    seed: int = 0
    candle: int | None = None
    max_moves: int = MAX_MOVES
    make: Callable[[str, int, int, int, int], Bot] = seat_bot
    """Called as `make_bot` is. Give another function to seat bots of your own."""

    def __post_init__(self) -> None:
        ways.check_number("the number of bots", len(self.bots), ways.PLAYERS)
        ways.check_number("games", self.games, range(1, MAX_GAMES + 1))
        ways.check_number("the limit on moves", self.max_moves, range(1, 100 * MAX_MOVES + 1))
        check_company(self.bots, self.size, self.rules)
        self.set_up(0)  # The game and the bots refuse what they cannot play.

    def __str__(self) -> str:
        games = "1 game" if self.games == 1 else f"{self.games:,} games"
        return f"{games} of {self.rules} on {self.size} by {self.size} cards, seed {self.seed}"

    @property
    def notches(self) -> int | None:
        """The length of the candle in play, if there is one."""
        return ways.check_candle(self.candle, ways.check_rules(self.rules), self.size)

    def set_up(self, number: int) -> tuple[Game, list[Bot]]:
        """Seat 0 starts, and the bots move up one seat from each game to the next."""
        seeds, players = Random(f"{self.seed} {number}"), len(self.bots)
        game = Game(players, self.size, seeds.getrandbits(64), 0, self.rules, self.candle)
        return game, [
            self.make(self.bots[(number + seat) % players], seat, players, self.size, seeds.getrandbits(64))
            for seat in range(players)
        ]

    def play(self, number: int) -> Outcome:
        try:
            return self._play(number)
        except BadBot as error:
            raise BadBot(f"game {number + 1} of seed {self.seed}: {error}") from error

    def _play(self, number: int) -> Outcome:
        game, bots = self.set_up(number)
        rolls, helped, steals = [0] * len(bots), [0] * len(bots), 0
        for _ in range(self.max_moves):
            player = bots[game.current_player]
            events = game.play(player.choose(game.view()))
            for event in events:
                for bot in bots:
                    bot.observe(event)
            steals += isinstance(events[0], Stole)
            if isinstance(events[0], Rolled):
                rolls[player.seat] += 1
                if isinstance(player, Follower) and player.firefly.hint(game.view()):
                    helped[player.seat] += 1
            if game.is_over:
                break
        return Outcome(number, game.is_over, game.winners, game.scores, tuple(rolls), tuple(helped), steals)


def simulate(match: Match, jobs: int = 1, on_game: Callable[[], object] = lambda: None) -> Report:
    """Play a match in up to `jobs` processes, calling `on_game` as each game comes in."""
    report = Report(match.bots)
    for outcome in _outcomes(match, min(jobs, os.cpu_count() or 1, MAX_JOBS, match.games // BATCH)):
        report.add(outcome)
        on_game()
    return report


def _outcomes(match: Match, jobs: int) -> Iterator[Outcome]:
    numbers = range(match.games)
    if jobs <= 1:
        yield from map(match.play, numbers)
        return
    # Spawned, because a fork beside the progress bar's thread can deadlock.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_work, (SOLVED,))
    others = set(active_children())
    try:
        with _interrupts_held():
            outcomes = pool.map(match.play, numbers, chunksize=BATCH)
        yield from outcomes
    finally:
        impatience = Timer(GRACE, _kill, [set(active_children()) - others])
        impatience.start()
        pool.shutdown(cancel_futures=True)
        impatience.cancel()


def _kill(workers: Iterable[BaseProcess]) -> None:
    for worker in workers:
        worker.kill()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers started meanwhile inherit this, so that Ctrl-C cannot catch one in its imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_work(solved: dict[int, Any]) -> None:
    SOLVED.update(solved)
    _depend_on_parent()


def _depend_on_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow, daemon=True).start()
