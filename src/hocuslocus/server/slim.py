"""Scripts and styles as they are sent: a first visit need not carry our comments."""

import re
from pathlib import Path

# Only those that have their lines to themselves, which no string of ours does.
COMMENT = re.compile(r"^ *(//.*|/\*([^*]|\*(?!/))*\*/)$", re.MULTILINE)
INDENT = re.compile(r"^ +", re.MULTILINE)
IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)


def slim(path: Path) -> str:
    """A script keeps its line numbers. A style sheet takes in its imports, which must have no `url()`."""
    text = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), path.read_text("utf-8"))
    text = INDENT.sub("", text)
    return IMPORT.sub(lambda line: slim(path.parent / line[1]), text) if path.suffix == ".css" else text
