"""Cut the Jua font down to the characters that the message catalogues use. Run it after changing them.

It reads the whole font from the npm package @fontsource/jua, so run `npm ci` first.
"""

import json
import string
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ROOT = Path(__file__).parent.parent
ASSETS = ROOT / "src/hocuslocus/assets"
WHOLE = ROOT / "node_modules/@fontsource/jua/files/jua-korean-400-normal.woff2"


def cut(texts: list[str], target: Path) -> None:
    font = TTFont(WHOLE, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, name_IDs=["*"]))
    subsetter.populate(text=string.printable + "".join(texts))
    subsetter.subset(font)
    font.flavor = "woff2" if target.suffix == ".woff2" else None
    font.save(target)
    print(f"{target.name}: {target.stat().st_size:,} bytes")


def main() -> None:
    if not WHOLE.exists():
        sys.exit("The whole font is missing: run `npm ci` first.")
    catalogues = [json.loads(path.read_bytes()) for path in ASSETS.glob("messages/*.json")]
    messages = [message for catalogue in catalogues for message in catalogue.items()]
    cut([text for _, text in messages], ASSETS / "fonts/jua.ttf")
    cut([text for key, text in messages if not key.startswith("paper.")], ASSETS / "fonts/jua.woff2")


if __name__ == "__main__":
    main()
