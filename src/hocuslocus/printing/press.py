"""Run typst on the templates in pages/."""

import json
from dataclasses import asdict
from pathlib import Path

from hocuslocus.printing.edition import ASSETS, Edition
from hocuslocus.rules.cards import OBJECTS, PLACES

PAGES = Path(__file__).parent / "pages"


class PrintError(Exception):
    """The game cannot be set: a message is missing or too long, say, or no font has one of its letters."""


def make_pdf(edition: Edition) -> bytes:
    """The whole game. One edition always gives the same bytes."""
    import typst  # Large, and only printing needs it.

    job = {**asdict(edition), "objects": OBJECTS, "places": PLACES}
    fonts = typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[ASSETS / "fonts"]
    )
    try:
        return typst.compile(
            PAGES / "game.typ",
            root=ASSETS.parent,
            font_paths=fonts,
            sys_inputs={"job": json.dumps(job)},
            pdf_standards=["a-2b"],  # Embeds the fonts, and makes a missing glyph an error instead of a box.
        )
    except typst.TypstError as error:
        raise PrintError(f"cannot set the {edition} edition: {error.message}") from error
