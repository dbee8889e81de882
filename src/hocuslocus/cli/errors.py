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
        install = f'pip install ".[{extra}]"'
        fail(f"this needs {error.name}, from hocuslocus[{extra}]. In the project's folder, run: {install}")
