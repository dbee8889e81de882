"""What someone who walks up to the table can see."""

from dataclasses import dataclass

from hocuslocus.rules.cards import Card, Dice
from hocuslocus.rules.moves import Move
from hocuslocus.rules.ways import Rules


@dataclass(frozen=True, slots=True)
class View:
    """The same for every seat. It holds no unseen face and no memory of what was turned."""

    size: int
    players: int
    rules: Rules
    current_player: int
    table: tuple[str | None, ...]
    """The hiding place that each slot shows, row by row, or `None` for a gap."""
    dice: Dice | None
    """`None` until the player has rolled."""
    sought: Card | None
    """`None` until the player has rolled, and chosen any joker."""
    scores: tuple[int, ...]
    misses: tuple[int, ...]
    candle: int | None
    """The notches left in a game of together."""
    candle_length: int | None
    legal_moves: tuple[Move, ...]
    is_over: bool
    winners: tuple[int, ...]
    cleared: str | None
    piles: tuple[tuple[Card, ...], ...] | None
    """Each seat's cards, laid open only when the game is over."""
