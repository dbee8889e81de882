"""A game in play: the only thing that knows where the cards are."""

from collections.abc import Mapping
from random import Random
from typing import Any, Self

from hocuslocus.rules import ways
from hocuslocus.rules.cards import PLACES, Card, Dice, deck, rolls
from hocuslocus.rules.events import Chose, Denied, Ended, Event, Found, Kept, Missed, Rolled, Stole
from hocuslocus.rules.moves import (
    ASKS,
    CHOICES,
    FLIPS,
    ROLL,
    Ask,
    Choose,
    Flip,
    IllegalMove,
    Move,
    Roll,
    parse_entry,
    parse_move,
)
from hocuslocus.rules.record import FORMAT, BadRecord, check_shape, parse_layout
from hocuslocus.rules.refusals import why_not
from hocuslocus.rules.view import View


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
        self.start = ways.check_number("start", start, range(players))
        self.rules = ways.check_rules(rules)
        self.current_player = start
        self.is_over = False
        self.winners: tuple[int, ...] = ()

        self._random = Random(seed)
        self._candle_length = self._candle = ways.check_candle(candle, self.rules, size)
        self._holders: dict[Card, int] = {}
        self._scores = [0] * players
        self._misses = [0] * players
        self._dice: Dice | None = None
        self._sought: Card | None = None
        self._cleared: str | None = None
        self._legal: tuple[Move, ...] = (ROLL,)
        self._history: list[Move | Dice] = []
        self._deal(tuple(self._random.sample(deck(size), size * size)))

    @property
    def scores(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(self._scores)

    def legal_moves(self) -> tuple[Move, ...]:
        return self._legal

    def view(self) -> View:
        return View(
            size=self.size,
            players=self.players,
            rules=self.rules,
            current_player=self.current_player,
            table=self._table,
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
            piles=self._piles() if self.is_over else None,
        )

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Make a move, given as a value or as text, and return what everyone sees happen."""
        move = self._check(parse_move(move) if isinstance(move, str) else move)
        match move:
            case Roll():
                return self._roll(self._throw())
            case Flip():
                return self._flip(move)
            case Choose():
                return self._choose(move)
            case Ask():
                return self._ask(move)

    def record(self) -> dict[str, Any]:
        """The game so far, ready for JSON. It gives the deal away, so keep it from the players."""
        return {
            "format": FORMAT,
            "size": self.size,
            "players": self.players,
            "start": self.start,
            **({} if self.rules == "classic" else {"rules": self.rules}),
            **({} if self._candle_length is None else {"candle": self._candle_length}),
            "layout": [str(card) for card in self._layout],
            "moves": [f"roll {move}" if isinstance(move, Dice) else str(move) for move in self._history],
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any], seed: int | None = None) -> Self:
        """Take up a recorded game, finished or not. The seed is for the rolls to come."""
        check_shape(record)
        try:
            rules, candle = record.get("rules", "classic"), record.get("candle")
            game = cls(record["players"], record["size"], seed, record["start"], rules, candle)
        except ValueError as error:
            raise BadRecord(str(error)) from None
        game._deal(parse_layout(record["layout"], game.size))
        for number, text in enumerate(record["moves"], start=1):
            try:
                game.replay(text)
            except IllegalMove as error:
                raise BadRecord(f"move {number} ({text!r:.40}): {error}") from None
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
        if entry not in rolls(self.size):
            raise IllegalMove(f"the dice of a board of size {self.size} cannot show {entry}")
        if not self._seekable(entry):
            raise IllegalMove(f"in {self.rules} the dice never land on what is already won")
        return self._roll(entry)

    def _deal(self, layout: tuple[Card, ...]) -> None:
        self._layout = layout
        self._table: tuple[str | None, ...] = tuple(card.place for card in layout)
        self._flips = {
            place: tuple(flip for flip, card in zip(FLIPS, layout, strict=False) if card.place == place)
            for place in PLACES[: self.size]
        }

    def _check(self, move: Move) -> Move:
        try:
            return self._legal[self._legal.index(move)]
        except ValueError:
            raise IllegalMove(why_not(move, self.view())) from None

    def _seekable(self, dice: Dice) -> tuple[Card, ...]:
        cards = rolls(self.size)[dice]
        if self.rules in ways.STEALING:
            return cards
        return tuple(card for card in cards if card not in self._holders)

    def _throw(self) -> Dice:
        every = tuple(rolls(self.size))
        while not self._seekable(dice := self._random.choice(every)):
            pass
        return dice

    def _roll(self, dice: Dice) -> tuple[Event, ...]:
        self._history.append(dice)
        self._dice = dice
        cards = self._seekable(dice)
        if dice.has_joker:
            self._legal = tuple(CHOICES[card] for card in cards)
        else:
            self._seek(cards[0])
        return (Rolled(self.current_player, dice),)

    def _choose(self, move: Choose) -> tuple[Event, ...]:
        self._history.append(move)
        self._seek(move.card)
        return (Chose(self.current_player, move.card),)

    def _seek(self, card: Card) -> None:
        # The moves on offer never depend on where the card really is.
        self._sought = card
        self._legal = self._flips[card.place]
        if self.rules in ways.STEALING:
            self._legal += tuple(ask for ask, score in zip(ASKS, self._scores, strict=False) if score)

    def _flip(self, move: Flip) -> tuple[Event, ...]:
        seat, slot, card = self.current_player, move.slot, self._layout[move.slot]
        sought = self._attempt(move)
        if card != sought:
            return self._miss(Missed(seat, slot, card, sought))
        self._take(card)
        self._table = (*self._table[:slot], None, *self._table[slot + 1 :])
        self._flips[card.place] = tuple(flip for flip in self._flips[card.place] if flip != move)
        found = Found(seat, slot, card)
        return (found,) if self._flips[card.place] else (found, self._end(card.place))

    def _ask(self, move: Ask) -> tuple[Event, ...]:
        seat, sought = self.current_player, self._attempt(move)
        holder = self._holders.get(sought)
        if holder is None or (holder != move.seat and self.rules == "classic"):
            return self._miss(Denied(seat, move.seat, sought))
        if holder == seat:
            return (Kept(seat, move.seat, sought),)
        self._scores[holder] -= 1
        self._take(sought)
        return (Stole(seat, move.seat, holder, sought),)

    def _attempt(self, move: Flip | Ask) -> Card:
        """Spend the roll on one try, and return the card that was sought."""
        sought = self._sought
        assert sought is not None
        self._history.append(move)
        self._dice = self._sought = None
        self._legal = (ROLL,)
        return sought

    def _take(self, card: Card) -> None:
        self._holders[card] = self.current_player
        self._scores[self.current_player] += 1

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
            self.winners = tuple(
                seat for seat, score in enumerate(self._scores) if score == max(self._scores)
            )
        return Ended(self.winners, self.scores, cleared)

    def _piles(self) -> tuple[tuple[Card, ...], ...]:
        held = self._holders.items()
        return tuple(tuple(card for card, holder in held if holder == seat) for seat in range(self.players))
