"""The four moves and their notation."""

import re
from dataclasses import dataclass
from functools import cache

from hocuslocus.rules.cards import Card, Dice, deck, rolls
from hocuslocus.rules.quoting import quote


class IllegalMove(ValueError):
    """The move cannot be made now, and the game is as it was."""


@dataclass(frozen=True, slots=True)
class Roll:
    """Roll both dice."""

    def __str__(self) -> str:
        return "roll"


@dataclass(frozen=True, slots=True)
class Choose:
    """After a joker, name the whole card to seek."""

    card: Card

    def __str__(self) -> str:
        return f"choose {self.card}"


@dataclass(frozen=True, slots=True)
class Flip:
    """Turn over the card in a slot."""

    slot: int

    def __str__(self) -> str:
        return f"flip {self.slot}"


@dataclass(frozen=True, slots=True)
class Ask:
    """Ask the player in a seat for the card."""

    seat: int

    def __str__(self) -> str:
        return f"ask {self.seat}"


Move = Roll | Choose | Flip | Ask

# There are only 57 moves, so every game shares these.
ROLL = Roll()
CHOICES = {card: Choose(card) for card in deck(5)}
FLIPS = tuple(map(Flip, range(25)))
ASKS = tuple(map(Ask, range(6)))

_NUMBER = re.compile(r"[0-9]{1,4}")


@cache
def choices(size: int) -> dict[Dice, tuple[Choose, ...]]:
    """Each throw, with the choices that it allows."""
    return {dice: tuple(CHOICES[card] for card in cards) for dice, cards in rolls(size).items()}


def parse_entry(text: str) -> Move | Dice:
    """Read one of a record's moves, where a roll is written with its result."""
    try:
        match text.lower().strip().split(maxsplit=1):
            case ["roll"]:
                return ROLL
            case ["roll", dice]:
                return Dice.parse(dice)
            case ["choose", card]:
                return Choose(Card.parse(card))
            case ["flip", slot] if _NUMBER.fullmatch(slot):
                return Flip(int(slot))
            case ["ask", seat] if _NUMBER.fullmatch(seat):
                return Ask(int(seat))
    except ValueError as error:
        raise IllegalMove(str(error)) from None
    raise IllegalMove(f"{quote(text)} is not a move: write roll, choose owl@bed, flip 7 or ask 1")


def parse_move(text: str) -> Move:
    """Read a move that a player may make."""
    move = parse_entry(text)
    if isinstance(move, Dice):
        raise IllegalMove("the dice choose their own result: write roll")
    return move
