"""Draw each animation as a strip of frames: `python -m scripts.strips FOLDER [SHEET ...]`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from harness import chromium
from harness.serving import Server
from harness.tablet import Tablet

SHEETS = ["places", "objects", "moods", "answers", "scenery"]
LAY_OUT = Path(__file__).with_suffix(".js").read_text("utf-8")


def main(folder: str, *sheets: str) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        tablet = Tablet(chromium.launch(playwright), (1700, 1700), reduced_motion="no-preference")
        with Server(Path(scratch) / "games.sqlite") as server:
            tablet.open(server.url)
            for sheet in sheets or SHEETS:
                grid = tablet.page.evaluate_handle(LAY_OUT, sheet)
                tablet.page.screenshot(path=Path(folder) / f"{sheet}.png", clip=grid.bounding_box())


if __name__ == "__main__":
    main(*sys.argv[1:])
