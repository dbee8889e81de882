"""A game in play: the moves that are legal, and what each one does."""

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Any, Self

from hocuslocus.rules import ways
from hocuslocus.rules.cards import Card, Dice, deck, throws
from hocuslocus.rules.events import Chose, Denied, Ended, Event, Found, Kept, Missed, Rolled, Stole
from hocuslocus.rules.moves import (
    ROLL,
    Ask,
    Choose,
    Flip,
    IllegalMove,
    Move,
    Roll,
    choices,
    parse_entry,
    parse_move,
)
from hocuslocus.rules.quoting import quote
from hocuslocus.rules.record import FORMAT, BadRecord, check_shape, parse_layout
from hocuslocus.rules.refusals import why_not
from hocuslocus.rules.table import Table
from hocuslocus.rules.view import View

# Events are values, and the commonest are few in number, so games share them rather than build them anew.
_rolled, _chose, _missed, _denied = cache(Rolled), cache(Chose), cache(Missed), cache(Denied)


class Game:
    """One game, from the shuffle to the end. Without a seed, the deal and the dice are unpredictable."""

    def __init__(
        self,
        players: int = 2,
        size: int = 5,
        seed: int | None = None,
        start: int = 0,
        rules: str = "classic",
        candle: int | None = None,
    ) -> None:
        self.players = ways.check_number("players", players, ways.PLAYERS)
        self.size = ways.check_number("size", size, ways.SIZES)
        self.start = ways.check_number("start", start, range(self.players))
        self.rules = ways.check_rules(rules)
        self.current_player = self.start
        self.is_over = False
        self.winners: tuple[int, ...] = ()

        self._random = Random(ways.check_seed(seed))
        self._table = Table(tuple(self._random.sample(deck(self.size), self.size**2)), self.players)
        self._stealing = self.rules in ways.STEALING
        self._candle_length = self._candle = ways.check_candle(candle, self.rules, self.size)
        self._misses = [0] * self.players
        self._dice: Dice | None = None
        self._sought: Card | None = None
        self._cleared: str | None = None
        self._legal: tuple[Move, ...] = (ROLL,)
        self._history: list[Move | Dice] = []

    @property
    def scores(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._table.scores

    def legal_moves(self) -> tuple[Move, ...]:
        return self._legal

    def view(self) -> View:
        return View(
            size=self.size,
            players=self.players,
            rules=self.rules,
            current_player=self.current_player,
            table=self._table.places,
            dice=self._dice,
            sought=self._sought,
            scores=self.scores,
            misses=tuple(self._misses),
            candle=self._candle,
            candle_length=self._candle_length,
            legal_moves=self._legal,
            is_over=self.is_over,
            winners=self.winners,
            cleared=self._cleared,
            piles=self._table.piles() if self.is_over else None,
        )

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Make a move, given as a value or as text, and return what everyone sees happen."""
        move = self._check(parse_move(move) if isinstance(move, str) else move)
        if isinstance(move, Roll):
            return self._throw()
        if isinstance(move, Flip):
            return self._flip(move)
        if isinstance(move, Ask):
            return self._ask(move)
        return self._choose(move)

    def record(self) -> dict[str, Any]:
        """The game so far, ready for JSON. It gives the deal away, so keep it from the players."""
        return {
            "format": FORMAT,
            "size": self.size,
            "players": self.players,
            "start": self.start,
            **({} if self.rules == "classic" else {"rules": self.rules}),
            **({} if self._candle_length is None else {"candle": self._candle_length}),
            "layout": [str(card) for card in self._table.layout],
            "moves": [f"roll {move}" if isinstance(move, Dice) else str(move) for move in self._history],
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any], seed: int | None = None) -> Self:
        """Take up a recorded game, finished or not. The seed is for the rolls to come."""
        check_shape(record)
        seed = ways.check_seed(seed)
        try:
            rules, candle = record.get("rules", "classic"), record.get("candle")
            game = cls(record["players"], record["size"], seed, record["start"], rules, candle)
        except ValueError as error:
            raise BadRecord(str(error)) from None
        game._table = Table(parse_layout(record["layout"], game.size), game.players)
        for number, text in enumerate(record["moves"], start=1):
            try:
                game.replay(text)
            except IllegalMove as error:
                raise BadRecord(f"move {number} ({quote(text)}): {error}") from None
        return game

    def replay(self, text: str) -> tuple[Event, ...]:
        """Make a move as a record writes it, where a roll carries its result: `roll owl@*`."""
        if not isinstance(text, str):
            raise IllegalMove("a recorded move is text, as in flip 7")
        entry = parse_entry(text)
        if isinstance(entry, Roll):
            raise IllegalMove("a recorded roll carries its result, as in roll owl@*")
        if not isinstance(entry, Dice):
            return self.play(entry)
        self._check(ROLL)
        if entry not in throws(self.size):
            raise IllegalMove(f"the dice of a board of size {self.size} cannot show {entry}")
        if not (allowed := self._choices(entry)):
            raise IllegalMove(f"in {self.rules} the dice never land on what is already won")
        return self._roll(entry, allowed)

    def _check(self, move: Move) -> Move:
        # Most moves come straight from `legal_moves`, and `is` costs far less than `==`.
        for legal in self._legal:
            if legal is move:
                return legal
        if isinstance(move, Move) and move in self._legal:
            return self._legal[self._legal.index(move)]
        raise IllegalMove(why_not(move, self.view()))

    def _choices(self, dice: Dice) -> tuple[Choose, ...]:
        """What a roll lets the player seek. With none, the dice are rolled again."""
        every = choices(self.size)[dice]
        if self._stealing:
            return every
        return tuple([choice for choice in every if choice.card not in self._table.holders])

    def _roll(self, dice: Dice, allowed: tuple[Choose, ...]) -> tuple[Event, ...]:
        self._history.append(dice)
        self._dice = dice
        if dice.has_joker:
            self._legal = allowed
        else:
            self._seek(allowed[0].card)
        return (_rolled(self.current_player, dice),)

    def _throw(self) -> tuple[Event, ...]:
        while True:
            dice = self._random.choice(throws(self.size))
            if allowed := self._choices(dice):
                return self._roll(dice, allowed)

    def _choose(self, move: Choose) -> tuple[Event, ...]:
        self._history.append(move)
        self._seek(move.card)
        return (_chose(self.current_player, move.card),)

    def _seek(self, card: Card) -> None:
        # The moves on offer never depend on where the card really is.
        self._sought = card
        flips = self._table.flips[card.place]
        self._legal = flips + self._table.asks if self._stealing else flips

    def _flip(self, move: Flip) -> tuple[Event, ...]:
        seat, sought = self.current_player, self._attempt(move)
        card = self._table.layout[move.slot]
        if card != sought:
            return self._miss(_missed(seat, move.slot, card, sought))
        self._table.take(move.slot, seat)
        found = Found(seat, move.slot, card)
        return (found,) if self._table.flips[card.place] else (found, self._end(card.place))

    def _ask(self, move: Ask) -> tuple[Event, ...]:
        seat, sought = self.current_player, self._attempt(move)
        holder = self._table.holders.get(sought)
        if holder is None or (holder != move.seat and self.rules == "classic"):
            return self._miss(_denied(seat, move.seat, sought))
        if holder == seat:
            return (Kept(seat, move.seat, sought),)
        self._table.give(sought, seat)
        return (Stole(seat, move.seat, holder, sought),)

    def _attempt(self, move: Flip | Ask) -> Card:
        """Spend the roll on one try, and return the card that was sought."""
        sought = self._sought
        assert sought is not None
        self._history.append(move)
        self._dice = self._sought = None
        self._legal = (ROLL,)
        return sought

    def _miss(self, event: Missed | Denied) -> tuple[Event, ...]:
        self._misses[event.seat] += 1
        self.current_player = (event.seat + 1) % self.players
        if self._candle is not None:
            self._candle -= 1
        return (event, self._end(None)) if self._candle == 0 else (event,)

    def _end(self, cleared: str | None) -> Ended:
        self.is_over, self._cleared, self._legal = True, cleared, ()
        if self.rules == "together":
            self.winners = tuple(range(self.players)) if cleared else ()
        else:
            most = max(self.scores)
            self.winners = tuple(seat for seat, score in enumerate(self.scores) if score == most)
        return Ended(self.winners, self.scores, cleared)
