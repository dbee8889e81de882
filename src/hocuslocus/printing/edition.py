"""What can be chosen about the paper game."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

ASSETS = Path(__file__).parent.parent / "assets"


@cache
def choices() -> dict[str, tuple[str, ...]]:
    """The values that each option can take. There is a language for each message catalogue."""
    languages = sorted(catalogue.stem for catalogue in (ASSETS / "messages").glob("*.json"))
    return {"lang": tuple(languages), "paper": ("a4", "letter"), "layout": ("duplex", "fold")}


@dataclass(frozen=True)
class Edition:
    """One version of the paper game. An unknown value is a `ValueError` that lists the known ones."""

    lang: str = "en"
    paper: str = "a4"
    layout: str = "duplex"

    def __post_init__(self) -> None:
        for option, known in choices().items():
            if (value := getattr(self, option)) not in known:
                raise ValueError(f"unknown {option} {str(value)[:20]!r}: choose from {', '.join(known)}")

    def __str__(self) -> str:
        return f"{self.lang}-{self.paper}-{self.layout}"


def editions() -> list[Edition]:
    """Every edition that can be printed."""
    return [Edition(*values) for values in product(*choices().values())]
