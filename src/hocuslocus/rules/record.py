"""A game written down: the deal, and every move with its dice."""

import json
import re
from collections.abc import Mapping
from typing import Any

from hocuslocus.rules.cards import Card, deck
from hocuslocus.rules.quoting import quote

VERSION = 1
FORMAT = f"hocus-locus/{VERSION}"
MAX_BYTES = 5_000_000


class BadRecord(ValueError):
    """The record is malformed, illegal, too large or of a newer format."""


def decode(data: bytes) -> Any:
    """Read the JSON of a record file, in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if len(data) > MAX_BYTES:
        raise BadRecord(f"a record may be at most {MAX_BYTES // 1_000_000} MB")
    if not data.strip():
        raise BadRecord("the file is empty")
    try:
        return json.loads(data, object_pairs_hook=_fields, parse_int=_number, parse_float=_fraction)
    except UnicodeDecodeError:
        raise BadRecord("the file is not text in UTF-8 or UTF-16") from None
    except json.JSONDecodeError as error:
        raise BadRecord(f"the file is not JSON: {error}") from None
    except RecursionError:
        raise BadRecord("the JSON is nested too deeply to be a record") from None


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise BadRecord(f"{quote(name)} is given twice")
        fields[name] = value
    return fields


def _number(digits: str) -> int:
    if len(digits) > 100:
        raise BadRecord(f"a number has {len(digits)} digits")
    return int(digits)


def _fraction(digits: str) -> float:
    """JSON has one kind of number, and some programs write 2 as 2.0."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def check_shape(record: object) -> None:
    """Refuse anything but a record of a known format with all its fields."""
    if not isinstance(record, Mapping):
        raise BadRecord("a record is a JSON object with format, size, players, start, layout and moves")
    if (named := record.get("format")) != FORMAT:
        version = re.fullmatch(r"hocus-locus/([0-9]{1,9})", named) if isinstance(named, str) else None
        if version and int(version[1]) > VERSION:
            raise BadRecord(f"the format {named} is newer than {FORMAT}: update Hocus Locus to read it")
        raise BadRecord(f"format must be {FORMAT!r}, not {quote(named)}")
    for name in ("size", "players", "start", "layout", "moves"):
        if name not in record:
            raise BadRecord(f"the record has no {name!r}")
    for name in ("layout", "moves"):
        if not isinstance(record[name], list | tuple):
            raise BadRecord(f"{name} must be a list")
    if record.get("rules") == "together" and record.get("candle") is None:
        raise BadRecord("a record of together must give the length of its 'candle'")


def parse_layout(layout: list[object], size: int) -> tuple[Card, ...]:
    """Read a deal, which holds each card of the board once."""
    cards: list[Card] = []
    for slot, text in enumerate(layout):
        try:
            if not isinstance(text, str):
                raise ValueError("a card is text, as in owl@bed")
            card = Card.parse(text)
        except ValueError as error:
            raise BadRecord(f"layout, slot {slot} ({quote(text)}): {error}") from None
        if card not in deck(size):
            raise BadRecord(f"the layout has {card}, which is not on a board of size {size}")
        if card in cards:
            raise BadRecord(f"the layout has {card} twice")
        cards.append(card)
    if missing := [str(card) for card in deck(size) if card not in cards]:
        raise BadRecord(f"the layout lacks {', '.join(missing)}")
    return tuple(cards)
