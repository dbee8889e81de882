"""`hocus-locus print`: write the paper game."""

import errno
import os
import secrets
import shutil
from pathlib import Path
from typing import Annotated

import typer

from hocuslocus.cli.errors import fail
from hocuslocus.printing import Edition, PrintError, make_pdf
from hocuslocus.printing.edition import choices

ADVICE = {
    "duplex": "Print it on card at 100%, double-sided, flipped on the long edge.",
    "fold": "Print it at 100%, on one side only.",
}


def print_game(
    file: Annotated[Path, typer.Argument(help="The PDF to write.", readable=False)],
    lang: Annotated[str, typer.Option(help=f"The language: {', '.join(choices()['lang'])}.")] = Edition.lang,
    paper: Annotated[str, typer.Option(help="The paper size: a4 or letter.")] = Edition.paper,
    layout: Annotated[
        str, typer.Option(help="duplex for a printer that prints both sides, or fold to fold and glue.")
    ] = Edition.layout,
) -> None:
    """Write the paper game as a PDF: cards, dice and rules."""
    try:
        edition = Edition(lang.lower(), paper.lower(), layout.lower())
        write_whole(file, make_pdf(edition))
    except (ValueError, PrintError) as error:
        fail(str(error))
    except OSError as error:
        fail(f"cannot write {file}: {error.strerror}")
    if file.is_file():
        print(f"Wrote {file}. {ADVICE[edition.layout]}")


def write_whole(file: Path, content: bytes) -> None:
    """Leave `file` either as it was or complete, whatever happens."""
    if file.exists() and not file.is_file():
        file.write_bytes(content)  # A pipe or a device must not be replaced. A folder refuses.
        return
    target = Path(os.path.realpath(file))
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    stream = draft.open("xb")
    try:
        with stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
