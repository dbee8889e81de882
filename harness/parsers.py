"""What must hold of each parser that we wrote, whatever bytes it is given, and good inputs to start from."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from hocuslocus.rules import OBJECTS, PLACES, BadRecord, Card, Dice, Game, IllegalMove
from hocuslocus.rules.cards import throws
from hocuslocus.rules.moves import parse_entry, parse_move
from hocuslocus.rules.record import decode
from hocuslocus.rules.story import standing, tell
from hocuslocus.rules.ways import RULES

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
WORDS = [
    *OBJECTS,
    *PLACES,
    *RULES,
    "roll",
    "choose",
    "flip",
    "ask",
    "@",
    "*",
    " ",
    "null",
    "true",
    "-1",
    "[]",
]
WORDS += ["{}", "1e999", "NaN", "2.0", "\\u0000", "\\ud800", "\u2028", "٣", "İ", "9" * 120]


class Parser(NamedTuple):
    check: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]


def check_refusal(error):
    """A refusal is one short line that a terminal can show."""
    message = str(error)
    assert 0 < len(message) < 500, message
    assert message.isprintable(), repr(message)


def check_card(data):
    text = data.decode(errors="surrogateescape")
    for kind in (Card, Dice):
        try:
            value = kind.parse(text)
        except ValueError as error:
            check_refusal(error)
        else:
            assert value in throws(5)
            assert kind.parse(str(value)) == value


def check_move(data):
    """Each line is a move. A legal one is recorded, and any other leaves the game as it was."""
    game = Game(players=3, size=3, seed=1, rules=RULES[len(data) % len(RULES)])
    for text in data.decode(errors="surrogateescape").split("\n"):
        try:
            move = parse_move(text)
        except IllegalMove as error:
            check_refusal(error)
            move = None
        else:
            assert parse_move(str(move)) == parse_entry(text) == move
        before = game.view()
        try:
            game.replay(text) if move is None else game.play(text)
        except IllegalMove as error:
            check_refusal(error)
            assert move not in before.legal_moves
            assert game.view() == before
    assert Game.from_record(game.record()).view() == game.view()


def check_record(data):
    """A record that is taken can be told, played on, written and read again."""
    try:
        game = Game.from_record(decode(data), seed=1)
    except BadRecord as error:
        return check_refusal(error)
    if not game.is_over:
        assert all(map(tell, game.play(game.legal_moves()[-1])))
    assert standing(game.view())
    assert Game.from_record(decode(json.dumps(game.record()).encode())).view() == game.view()
    return None


def card_seeds():
    return [str(dice).encode() for dice in throws(5)]


def move_seeds():
    def moves(seed):
        game, random = Game(players=3, size=3, seed=1), Random(seed)
        while not game.is_over and len(game.record()["moves"]) < 10 * seed:
            game.play(random.choice(game.legal_moves()))
        return "\n".join(game.record()["moves"]).encode()

    return [b"roll\nchoose owl@bed\nflip 7\nask 1", *map(moves, range(1, 7))]


def record_seeds():
    records = [json.dumps(json.loads(file.read_bytes())) for file in sorted(FIXTURES.glob("record-*.json"))]
    return [*(record.encode() for record in records), records[0].encode("utf-16")]


PARSERS = {
    "cards": Parser(check_card, card_seeds),
    "moves": Parser(check_move, move_seeds),
    "records": Parser(check_record, record_seeds),
}
