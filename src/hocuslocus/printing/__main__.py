"""The server's worker: `python -m hocuslocus.printing LANG PAPER LAYOUT` writes a PDF to stdout."""

import os
import sys

from hocuslocus.printing import Edition, PrintError, make_pdf

if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)  # Games in progress come first.
    try:
        sys.stdout.buffer.write(make_pdf(Edition(*sys.argv[1:])))
    except PrintError as error:
        sys.exit(str(error))
