"""What everyone at the table sees happen. Each move makes one event; the last also makes `Ended`."""

from dataclasses import dataclass

from hocuslocus.rules.cards import Card, Dice


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: int
    dice: Dice


@dataclass(frozen=True, slots=True)
class Chose:
    """The player spent a joker on `card`."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Found:
    """The right card was turned, and left the table for the player's pile."""

    seat: int
    slot: int
    card: Card


@dataclass(frozen=True, slots=True)
class Missed:
    """A wrong `card` was turned and put back. The turn is over."""

    seat: int
    slot: int
    card: Card
    sought: Card


@dataclass(frozen=True, slots=True)
class Stole:
    """The card went from `holder` to the player. Only in easy-steal can `asked` be another seat."""

    seat: int
    asked: int
    holder: int
    card: Card


@dataclass(frozen=True, slots=True)
class Kept:
    """The player asked for a card of their own, and showed it."""

    seat: int
    asked: int
    card: Card


@dataclass(frozen=True, slots=True)
class Denied:
    """The player asked in vain. Nothing was shown, and the turn is over."""

    seat: int
    asked: int
    sought: Card


@dataclass(frozen=True, slots=True)
class Ended:
    """The hiding place `cleared` has no card left; it is `None` if the candle went out first."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    cleared: str | None


Event = Rolled | Chose | Found | Missed | Stole | Kept | Denied | Ended
