"""What is settled before a game begins: the way to play, the board and the company."""

from operator import index
from typing import Any, Literal, get_args

from hocuslocus.rules.quoting import quote

Rules = Literal["classic", "easy-steal", "no-steal", "together"]
RULES: tuple[Rules, ...] = get_args(Rules)
STEALING: tuple[Rules, ...] = ("classic", "easy-steal")

SIZES = range(2, 6)
PLAYERS = range(1, 7)

# Notches by board size, so that two cats win about two games in three.
CANDLES = {2: 2, 3: 5, 4: 11, 5: 21}
CANDLE_LENGTHS = range(1, 1000)


def check_number(name: str, value: Any, allowed: range) -> int:
    """Any integer will do, numpy's too, and comes back as a plain one that JSON can write."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or index(value) not in allowed:
        raise ValueError(
            f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {quote(value)}"
        )
    return index(value)


def check_seed(seed: int | None) -> int | None:
    try:
        return seed if seed is None or isinstance(seed, str) else index(seed)
    except TypeError:
        raise ValueError(f"seed must be a whole number or None, not {quote(seed)}") from None


def check_rules(value: object) -> Rules:
    for rules in RULES:
        if value == rules:
            return rules
    raise ValueError(f"rules must be one of {', '.join(RULES)}, not {quote(value)}")


def check_candle(value: object, rules: Rules, size: int) -> int | None:
    if rules == "together":
        return CANDLES[size] if value is None else check_number("candle", value, CANDLE_LENGTHS)
    if value is not None:
        raise ValueError(f"a candle burns only in together, not in {rules}")
    return None
