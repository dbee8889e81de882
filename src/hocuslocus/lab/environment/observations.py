"""What a seat has seen, as a vector. It is made from the view and the events alone."""

from array import array
from math import prod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hocuslocus.rules import OBJECTS, PLACES, Card, Event, Found, Kept, Missed, Rolled, Stole, View

# Where each picture is on its die. The joker comes last.
FACE = {None: -1} | {name: face for die in (OBJECTS, PLACES) for face, name in enumerate(die)}
FLOAT32 = np.dtype(np.float32)


class Layout:
    """The named parts of the vector, in order."""

    def __init__(self, players: int, size: int) -> None:
        self._shapes = {
            "table": (size * size, size),
            "dice": (2, size + 1),
            "sought": (size, size),
            "turn": (players,),
            "scores": (players,),
            "candle": (1,),
            "faces": (size * size, size),
            "holders": (size, size, players),
        }
        self.length = sum(map(prod, self._shapes.values()))
        self.cells = {name: part.tolist() for name, part in self.parts(np.arange(self.length)).items()}
        """Each part as nested lists of its positions in the vector."""

    def parts(self, vector: ArrayLike) -> dict[str, NDArray[Any]]:
        rest, parts = np.asarray(vector), {}
        if rest.shape != (self.length,):
            raise ValueError(f"an observation's vector has the shape ({self.length},), not {rest.shape}")
        for name, shape in self._shapes.items():
            parts[name], rest = rest[: prod(shape)].reshape(shape), rest[prod(shape) :]
        return parts


class Observer:
    """One seat's eyes. It starts from the view of the deal, and redraws only what each event changes."""

    def __init__(self, seat: int, dealt: View, layout: Layout) -> None:
        self._cells = layout.cells
        self._from_me = [(other - seat) % dealt.players for other in range(dealt.players)]
        self._scores = list(dealt.scores)
        self._notches = self._candle_length = dealt.candle_length or 0
        # A few cells change at a time, which costs far less in a plain array than in numpy's.
        self._vector = array("f", [0]) * layout.length
        self._vector[self._cells["candle"][0]] = bool(self._notches)
        for cells, place in zip(self._cells["table"], dealt.table, strict=True):
            self._vector[cells[FACE[place]]] = 1

    def note(self, event: Event) -> None:
        vector, cells = self._vector, self._cells
        if isinstance(event, Missed):
            vector[cells["faces"][event.slot][FACE[event.card.object]]] = 1
            if self._notches:
                self._notches -= 1
                vector[cells["candle"][0]] = self._notches / self._candle_length
        elif isinstance(event, Found):
            vector[cells["table"][event.slot][FACE[event.card.place]]] = 0
            vector[cells["faces"][event.slot][FACE[event.card.object]]] = 0
            self._pile(event.seat, event.card, +1)
        elif isinstance(event, Stole):
            self._pile(event.holder, event.card, -1)
            self._pile(event.seat, event.card, +1)
        elif isinstance(event, Kept):
            self._pile(event.seat, event.card, 0)

    def forget(self) -> None:
        """Wipe the faces and the holders, which end the vector."""
        np.frombuffer(self._vector, FLOAT32)[self._cells["faces"][0][0] :] = 0

    def look(self, rolled: Rolled | None, chosen: Card | None) -> NDArray[np.float32]:
        """The vector, with the roll that is in play, if any, and what its joker was spent on."""
        vector, cells = self._vector[:], self._cells
        if rolled:
            thing, place = rolled.dice
            vector[cells["turn"][self._from_me[rolled.seat]]] = 1
            vector[cells["dice"][0][FACE[thing]]] = vector[cells["dice"][1][FACE[place]]] = 1
            thing, place = chosen or rolled.dice
            if thing and place:
                vector[cells["sought"][FACE[thing]][FACE[place]]] = 1
        return np.frombuffer(vector, FLOAT32)

    def _pile(self, seat: int, card: Card, gain: int) -> None:
        cells, whose = self._cells, self._from_me[seat]
        self._scores[seat] += gain
        self._vector[cells["scores"][whose]] = self._scores[seat] / len(cells["table"])
        self._vector[cells["holders"][FACE[card.object]][FACE[card.place]][whose]] = gain >= 0
