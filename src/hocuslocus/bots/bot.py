"""What every bot has in common."""

from random import Random, SystemRandom

from hocuslocus.rules import Event, IllegalMove, Move, Rolled, View, ways


class Watcher:
    """Someone at a seat who sees the events, and whose whims follow from a seed and those events alone."""

    def __init__(self, seat: int, players: int, size: int, seed: int | None = None) -> None:
        self.players = ways.check_number("players", players, ways.PLAYERS)
        self.seat = ways.check_number("seat", seat, range(players))
        self.size = ways.check_number("size", size, ways.SIZES)
        self._seed = SystemRandom().getrandbits(64) if seed is None else seed
        self._rolls = 0

    def observe(self, event: Event) -> None:
        """Take in an event. Give it every event of one game, in order, whoever caused it."""
        if isinstance(event, Rolled):
            self._rolls += 1

    def _whim(self, about: object) -> Random:
        """Randomness that is the same until the next roll, so that deciding changes no state."""
        return Random(f"{self._seed} {self.seat} {self._rolls} {about}")


class Bot(Watcher):
    """A player for one game. It gets the view and the events, never the game. This one plays at random."""

    def choose(self, view: View) -> Move:
        """Return one of the view's legal moves, and change nothing."""
        if not view.legal_moves:
            raise IllegalMove("the game is over")
        return view.legal_moves[0] if len(view.legal_moves) == 1 else self._decide(view)

    def _decide(self, view: View) -> Move:
        """Pick among two or more legal moves: a joker's cards, or where to look for the card sought."""
        return self._whim(view.sought).choice(view.legal_moves)
