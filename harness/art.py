"""Draw the pictures, and see them as other eyes do."""

import io
from pathlib import Path

import numpy as np
import typst
from numpy.typing import ArrayLike, NDArray
from PIL import Image

ASSETS = Path(__file__).resolve().parents[1] / "src/hocuslocus/assets"
INK, NIGHT, CREAM = "#3b1f4a", "#241542", "#fff6e3"

OBJECTS = ("owl", "hat", "book", "elixir", "charm")
PLACES = ("bed", "clock", "chest", "fireplace", "tripod")
CHARACTERS = (*(f"avatar-{n}" for n in range(10)), "toad", "cat", "raven", "dragon", "mirror", "witch")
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


def source(name: str, mood: str = "calm") -> str:
    """A picture's SVG, with one of its faces showing."""
    svg = (ASSETS / f"art/{name}.svg").read_text(encoding="utf-8")
    faceless = svg.replace('class="calm"', 'class="calm" display="none"')
    return faceless.replace(f'class="{mood}" display="none"', f'class="{mood}"')


def render(svg: str, size: int) -> Image.Image:
    """Draw a square SVG with Typst, which the paper game needs anyway."""
    page = f"""
        #set page(width: {size}pt, height: {size}pt, margin: 0pt, fill: none)
        #image(bytes(sys.inputs.svg), width: 100%)
    """
    png = typst.compile(
        page.encode(), format="png", ppi=72, sys_inputs={"svg": svg}, ignore_system_fonts=True
    )
    assert isinstance(png, bytes)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def light_seen(colours: ArrayLike, vision: str) -> NDArray[np.float64]:
    """The linear RGB that such eyes see in 8-bit sRGB colours."""
    srgb = np.asarray(colours, dtype=np.float64) / 255
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    seen: NDArray[np.float64] = linear @ np.array(VISIONS[vision]).T
    return seen.clip(0, 1)
