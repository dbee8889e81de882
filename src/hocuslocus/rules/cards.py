"""The cards and the dice."""

from functools import cache
from typing import NamedTuple, Self

from hocuslocus.rules.quoting import quote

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
        raise ValueError(f"{quote(name)} is not one of the {kind}: {', '.join(pictures)}")
    return name


@cache
def deck(size: int) -> tuple[Card, ...]:
    """The cards of a board, one for each object and place."""
    return tuple(Card(thing, place) for thing in OBJECTS[:size] for place in PLACES[:size])


@cache
def throws(size: int) -> tuple[Dice, ...]:
    """Every way that a board's dice can land, all equally likely."""
    return tuple(Dice(thing, place) for thing in (*OBJECTS[:size], None) for place in (*PLACES[:size], None))


@cache
def rolls(size: int) -> dict[Dice, tuple[Card, ...]]:
    """Each throw, with the cards that it lets the player seek."""
    return {dice: tuple(filter(dice.allow, deck(size))) for dice in throws(size)}
