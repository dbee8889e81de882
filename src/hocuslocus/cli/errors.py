"""How a command gives up: one plain sentence, and no traceback."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    print(f"hocus-locus: {message}", file=sys.stderr)
    raise typer.Exit(1)


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports that come from an optional extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        install = f'pip install "hocuslocus[{extra}]" where the game is installed, or ".[{extra}]" in a clone'
        fail(f"this needs {error.name}, from the [{extra}] extra: {install}")
