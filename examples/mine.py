from random import Random

from hocuslocus import Ask, Choose, Flip, Found, Missed, Stole


class Hasty:
    def __init__(self, seat, players, size, seed):
        self.random = Random(seed)
        self.where = {}  # For each card seen, the move that gets it.

    def observe(self, event):
        if isinstance(event, Missed):
            self.where[event.card] = Flip(event.slot)
        elif isinstance(event, Found | Stole):
            self.where[event.card] = Ask(event.seat)

    def choose(self, view):
        sure = [self.where.get(view.sought), *map(Choose, self.where)]
        moves = [move for move in view.legal_moves if move in sure]
        return self.random.choice(moves or view.legal_moves)
