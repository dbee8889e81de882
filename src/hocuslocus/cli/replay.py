"""`hocus-locus replay`: check a record and tell its story."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from hocuslocus.cli.errors import fail
from hocuslocus.rules import (
    BadRecord,
    Card,
    Chose,
    Denied,
    Ended,
    Event,
    Found,
    Game,
    Kept,
    Missed,
    Rolled,
    Stole,
)
from hocuslocus.rules.record import MAX_BYTES, decode


def replay(
    file: Annotated[Path, typer.Argument(help="A game record, in JSON.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print only the result, as JSON.")] = False,
) -> None:
    """Check a game record and tell its story."""
    try:
        with file.open("rb") as stream:
            game = Game.from_record(decode(stream.read(MAX_BYTES + 1)))
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
    except BadRecord as error:
        fail(f"{file}: {error}")
    if as_json:
        print(json.dumps({"scores": game.scores, "winners": game.winners, "over": game.is_over}))
    else:
        print("\n".join(story(game.record())))


def story(record: dict[str, Any]) -> Iterator[str]:
    game = Game.from_record({**record, "moves": []})
    company = "1 player" if game.players == 1 else f"{game.players} players"
    yield f"A game of {game.rules} for {company}, on {game.size} by {game.size} cards."
    for number, move in enumerate(record["moves"], start=1):
        event, *ending = game.replay(move)
        yield f"{number:>4}. {tell(event)}"
        yield from map(tell, ending)
    if not game.is_over:
        yield f"The game is unfinished: seat {game.current_player} is to move."
    yield "Cards: " + ", ".join(f"seat {seat} has {score}" for seat, score in enumerate(game.scores)) + "."


def tell(event: Event) -> str:
    match event:
        case Rolled(seat, dice):
            return f"Seat {seat} rolls {dice.object or 'a joker'} and {dice.place or 'a joker'}."
        case Chose(seat, card):
            return f"Seat {seat} chooses {name(card)}."
        case Found(seat, slot, card):
            return f"Seat {seat} turns card {slot} and finds {name(card)}."
        case Missed(seat, slot, card):
            return f"Seat {seat} turns card {slot}, but it is {name(card)}."
        case Stole(seat, _, holder, card):
            return f"Seat {seat} takes {name(card)} from seat {holder}."
        case Kept(seat, _, card):
            return f"Seat {seat} already has {name(card)}, and keeps it."
        case Denied(seat, asked, sought):
            return f"Seat {seat} asks seat {asked} for {name(sought)}, in vain."
        case Ended(_, _, None):
            return "The candle is out. Nobody wins."
        case Ended([winner], _, cleared):
            return f"The {cleared} is cleared. Seat {winner} wins."
        case _:
            return (
                f"The {event.cleared} is cleared. Seats {' and '.join(map(str, event.winners))} win together."
            )


def name(card: Card) -> str:
    return f"the {card.object} in the {card.place}"
