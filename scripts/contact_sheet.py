"""Put every picture on one sheet: python -m scripts.contact_sheet"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from harness.art import (
    ASSETS,
    CHARACTERS,
    CREAM,
    INK,
    MOODS,
    NIGHT,
    OBJECTS,
    PLACES,
    VISIONS,
    light_seen,
    render,
    source,
)

SHEET = Path(__file__).resolve().parents[1] / "docs/images/contact-sheet.png"
WIDTH, GAP, CAPTION = 1360, 10, 18
Tile = tuple[str, Image.Image]


def as_seen(image: Image.Image, vision: str) -> Image.Image:
    linear = light_seen(np.asarray(image), vision)
    srgb = np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    return Image.fromarray((srgb * 255).round().astype(np.uint8))


def picture(name: str, size: int, ground: str = "white", mood: str = "calm") -> Image.Image:
    drawing = render(source(name, mood), size)
    return Image.alpha_composite(Image.new("RGBA", drawing.size, ground), drawing).convert("RGB")


def strip(images: Sequence[Image.Image]) -> Image.Image:
    """Images of one size, side by side."""
    return Image.fromarray(np.hstack([np.asarray(image) for image in images]))


def sections() -> list[list[Tile]]:
    cards = (*OBJECTS, *PLACES, "joker")
    others = sorted({path.stem for path in ASSETS.glob("art/*.svg")} - {*cards, *CHARACTERS})
    treasures = sorted(f"attic/{path.stem}" for path in ASSETS.glob("art/attic/*.svg"))
    small_cards = strip([picture(name, 48) for name in cards])
    return [
        [(name, picture(name, 215)) for name in (*OBJECTS, "joker", *PLACES, "logo")],
        [(f"48 px, {vision}", as_seen(small_cards, vision)) for vision in VISIONS],
        [(name, strip([picture(name, 108, CREAM, mood) for mood in MOODS])) for name in CHARACTERS],
        [("44 px", strip([picture(name, 44, ground) for name in CHARACTERS])) for ground in (CREAM, NIGHT)],
        [(name.removeprefix("attic/"), picture(name, 112, NIGHT)) for name in treasures],
        [(name, strip([picture(name, 48, ground) for ground in (CREAM, NIGHT)])) for name in others],
    ]


def main() -> None:
    placed = []
    bottom = GAP
    for tiles in sections():
        x, y = GAP, bottom
        for caption, image in tiles:
            if x + image.width > WIDTH:
                x, y = GAP, bottom
            placed.append((x, y, caption, image))
            x += image.width + GAP
            bottom = y + image.height + CAPTION + GAP

    sheet = Image.new("RGB", (WIDTH, bottom), "white")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(12)
    for x, y, caption, image in placed:
        sheet.paste(image, (x, y))
        pen.text((x, y + image.height + 2), caption, fill=INK, font=font)
    sheet.quantize(256, Image.Quantize.MEDIANCUT, kmeans=1).save(SHEET, optimize=True)


if __name__ == "__main__":
    main()
