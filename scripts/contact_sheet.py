"""Put every picture on one sheet: python -m scripts.contact_sheet"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFont

from scripts.app_icons import ASSETS, render

SHEET = Path(__file__).resolve().parents[1] / "docs/images/contact-sheet.png"
WIDTH, GAP, CAPTION = 1360, 10, 18
INK, NIGHT, CREAM = "#3b1f4a", "#241542", "#fff6e3"

OBJECTS = ("owl", "hat", "book", "elixir", "charm")
PLACES = ("bed", "clock", "chest", "fireplace", "tripod")
CHARACTERS = (*(f"avatar-{n}" for n in range(6)), "toad", "cat", "raven", "dragon", "mirror", "witch")
MOODS = ("calm", "cheer", "sigh")

# Matrices on linear RGB. The last three are from Machado, Oliveira and Fernandes (2009), at full severity.
LUMINANCE = (0.2126, 0.7152, 0.0722)
VISIONS = {
    "full colour": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "grey": (LUMINANCE, LUMINANCE, LUMINANCE),
    "protanopia": ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.0520)),
    "deuteranopia": ((0.3673, 0.8606, -0.2280), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
    "tritanopia": ((1.2555, -0.0767, -0.1788), (-0.0784, 0.9308, 0.1476), (0.0047, 0.6914, 0.3039)),
}

Tile = tuple[str, Image.Image]


def light_seen(colours: ArrayLike, vision: str) -> NDArray[np.float64]:
    """The linear RGB that such eyes see in 8-bit sRGB colours."""
    srgb = np.asarray(colours, dtype=np.float64) / 255
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    seen: NDArray[np.float64] = linear @ np.array(VISIONS[vision]).T
    return seen.clip(0, 1)


def as_seen(image: Image.Image, vision: str) -> Image.Image:
    linear = light_seen(np.asarray(image), vision)
    srgb = np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    return Image.fromarray((srgb * 255).round().astype(np.uint8))


def source(name: str, mood: str = "calm") -> str:
    """A picture's SVG, with one of its faces showing."""
    svg = (ASSETS / f"art/{name}.svg").read_text(encoding="utf-8")
    faceless = svg.replace('class="calm"', 'class="calm" display="none"')
    return faceless.replace(f'class="{mood}" display="none"', f'class="{mood}"')


def picture(name: str, size: int, ground: str = "white", mood: str = "calm") -> Image.Image:
    drawing = render(source(name, mood), size)
    return Image.alpha_composite(Image.new("RGBA", drawing.size, ground), drawing).convert("RGB")


def strip(images: Sequence[Image.Image]) -> Image.Image:
    """Images of one size, side by side."""
    return Image.fromarray(np.hstack([np.asarray(image) for image in images]))


def sections() -> list[list[Tile]]:
    cards = (*OBJECTS, *PLACES, "joker")
    others = sorted({path.stem for path in ASSETS.glob("art/*.svg")} - {*cards, *CHARACTERS})
    small_cards = strip([picture(name, 48) for name in cards])
    return [
        [(name, picture(name, 215)) for name in (*OBJECTS, "joker", *PLACES, "logo")],
        [(f"48 px, {vision}", as_seen(small_cards, vision)) for vision in VISIONS],
        [(name, strip([picture(name, 108, CREAM, mood) for mood in MOODS])) for name in CHARACTERS],
        [("44 px", strip([picture(name, 44, ground) for name in CHARACTERS])) for ground in (CREAM, NIGHT)],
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
