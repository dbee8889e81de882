"""`hocus-locus replay`: check a record and tell its story."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from hocuslocus.cli.errors import fail
from hocuslocus.rules import BadRecord, Game
from hocuslocus.rules.record import MAX_BYTES, decode
from hocuslocus.rules.story import standing, tell


def replay(
    file: Annotated[Path, typer.Argument(help="A game record, in JSON.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print only the result, as JSON.")] = False,
    with_review: Annotated[
        bool, typer.Option("--review", help="Add what each seat remembered, and the turning points.")
    ] = False,
) -> None:
    """Check a game record and tell its story."""
    from hocuslocus.review import read, review
    from hocuslocus.review.words import lines

    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        made = review(read(data)) if with_review else None
        game = made.game if made else Game.from_record(decode(data))
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
    except BadRecord as error:
        fail(f"{file}: {error}")
    if as_json:
        result = {"scores": game.scores, "winners": game.winners, "over": game.is_over}
        print(json.dumps(result | ({"review": [count._asdict() for count in made.counts]} if made else {})))
    else:
        print("\n".join([*story(game.record()), *(["", *lines(made)] if made else [])]))


def story(record: dict[str, Any]) -> Iterator[str]:
    game = Game.from_record({**record, "moves": []})
    company = "1 player" if game.players == 1 else f"{game.players} players"
    yield f"A game for {company} on {game.size} by {game.size} cards, with the {game.rules} rules."
    for number, move in enumerate(record["moves"], start=1):
        event, *ending = game.replay(move)
        yield f"{number:>4}. {tell(event)}"
        yield from map(tell, ending)
    if not game.is_over:
        yield f"The game is unfinished: seat {game.current_player} is to move."
    yield standing(game.view())
