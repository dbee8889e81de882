"""How much help keeps a game close and a child unstuck: the judgement behind the firefly's `auto`."""

from hocuslocus.bots.knowledge import Knowledge
from hocuslocus.rules import Denied, Event, Found, Kept, Missed, Stole, View

NONE, NUDGE, SHOW = 0, 1, 2  # The need at which each kind of help begins.
CLOSE = 3  # A lead of so many cards, between equals, is still a close game.
PATIENCE = 1  # So many misses running go unhelped. One more brings a nudge, and the next a show.
GAP = 11  # Finding every seen card, against finding none, counts as a lead of so many cards.


class Need:
    """Weighs how far behind one seat is, in cards and in memory, and how stuck it is."""

    def __init__(self, seat: int, players: int) -> None:
        self._seat = seat
        self._rivals = [other for other in range(players) if other != seat]
        self._scores = [0] * players
        self._remembered = [0] * players
        self._forgotten = [0] * players
        self._began_ahead = False
        self._misses_running = 0

    def observe(self, event: Event, knowledge: Knowledge) -> None:
        """Judge an event by the knowledge as it stood before it."""
        if isinstance(event, Found | Stole | Kept):
            # To find a lit card proves no memory.
            if event.seat != self._seat or self._need() < NUDGE:
                self._remembered[event.seat] += knowledge.has_seen(event.card)
            self._scores[event.seat] += not isinstance(event, Kept)
            if isinstance(event, Stole):
                self._scores[event.holder] -= 1
            if event.seat == self._seat:
                self._misses_running = 0
        elif isinstance(event, Missed | Denied):
            # Nor does it prove a lack to take the wrong one of a nudge's two. To miss a shown card does.
            if event.seat != self._seat or not NUDGE <= self._need() < SHOW:
                self._forgotten[event.seat] += knowledge.has_seen(event.sought)
            self._misses_running += event.seat == self._seat
            self._began_ahead = all(self._scores[self._seat] > self._scores[rival] for rival in self._rivals)

    def help(self, view: View) -> str | None:
        """`nudge`, `show`, or `None` for no help."""
        if view.candle and view.candle_length:
            # The rival is the candle, which at its pace would take the whole table as it went out.
            behind = view.size**2 * (1 - view.candle / view.candle_length) - sum(view.scores)
            need = max(behind, self._stuck())
        else:
            need = self._need()
        return "show" if need >= SHOW else "nudge" if need >= NUDGE else None

    def _need(self) -> float:
        return max(self._behind(), self._stuck()) if self._rivals else self._misses_running

    def _stuck(self) -> int:
        return self._misses_running - PATIENCE

    def _behind(self) -> float:
        if self._began_ahead:
            return NONE
        rival = max(self._rivals, key=lambda seat: (self._scores[seat], self._recall(seat)))
        if self._remembered[rival] and not self._forgotten[rival]:
            return SHOW
        lead = self._scores[rival] - self._scores[self._seat]
        return lead - CLOSE + GAP * (self._recall(rival) - self._recall(self._seat))

    def _recall(self, seat: int) -> float:
        """The share of the seen cards it sought that a seat has found, starting from one in two."""
        return (self._remembered[seat] + 1) / (self._remembered[seat] + self._forgotten[seat] + 2)
