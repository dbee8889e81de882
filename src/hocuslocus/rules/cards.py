"""The cards and the dice."""

from functools import cache
from typing import NamedTuple, Self

OBJECTS = ("owl", "hat", "book", "elixir", "charm")
PLACES = ("bed", "clock", "chest", "fireplace", "tripod")
JOKER = "*"


class Card(NamedTuple):
    """A magic object in its hiding place, written `owl@bed`."""

    object: str
    place: str

    def __str__(self) -> str:
        return f"{self.object}@{self.place}"

    @classmethod
    def parse(cls, text: str) -> Self:
        thing, place = Dice.parse(text)
        if thing is None or place is None:
            raise ValueError("a card names both its object and its place, as in owl@bed")
        return cls(thing, place)


class Dice(NamedTuple):
    """What the two dice show. A joker is `None`, written `*`."""

    object: str | None
    place: str | None

    def __str__(self) -> str:
        return f"{self.object or JOKER}@{self.place or JOKER}"

    @classmethod
    def parse(cls, text: str) -> Self:
        thing, at, place = text.lower().partition("@")
        if not at:
            raise ValueError("an object and a place are joined by @, as in owl@bed")
        return cls(_face(thing.strip(), OBJECTS, "objects"), _face(place.strip(), PLACES, "places"))

    @property
    def has_joker(self) -> bool:
        return None in self

    def allow(self, card: Card) -> bool:
        """Whether this roll lets the player seek `card`."""
        return self.object in (None, card.object) and self.place in (None, card.place)


def _face(name: str, pictures: tuple[str, ...], kind: str) -> str | None:
    if name == JOKER:
        return None
    if name not in pictures:
        raise ValueError(f"{name[:20]!r} is not one of the {kind}: {', '.join(pictures)}")
    return name


@cache
def deck(size: int) -> tuple[Card, ...]:
    """The cards of a board, one for each object and place."""
    return tuple(Card(thing, place) for thing in OBJECTS[:size] for place in PLACES[:size])


@cache
def rolls(size: int) -> dict[Dice, tuple[Card, ...]]:
    """Every roll of a board's dice, all equally likely, with the cards that it lets the player seek."""
    every = (Dice(thing, place) for thing in (*OBJECTS[:size], None) for place in (*PLACES[:size], None))
    return {dice: tuple(filter(dice.allow, deck(size))) for dice in every}
