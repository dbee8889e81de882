"""Bad input, as an error message shows it."""

import reprlib


def quote(value: object) -> str:
    """Short, however long or deep the value is, and with no control character."""
    return reprlib.repr(value)[:60]
