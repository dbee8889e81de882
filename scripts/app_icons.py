"""Make the app icons from the logo: python -m scripts.app_icons"""

import io
from pathlib import Path

import typst
from PIL import Image

ASSETS = Path(__file__).resolve().parents[1] / "src/hocuslocus/assets"
SIZES = (180, 192, 512)
GROUND = "#4a2a8c"
# A launcher may crop to a circle 80% as wide as the icon, so the logo stays inside that.
LOGO_SCALE = 0.73


def icon_svg() -> str:
    """The logo, centred on a square that is filled to its edges."""
    opening, *drawing, closing = (ASSETS / "art/logo.svg").read_text(encoding="utf-8").splitlines()
    margin = 50 * (1 - LOGO_SCALE)
    lines = [
        opening,
        f'  <rect width="100" height="100" fill="{GROUND}"/>',
        f'  <g transform="translate({margin:g} {margin:g}) scale({LOGO_SCALE})">',
        *(f"  {line}" for line in drawing),
        "  </g>",
        closing,
    ]
    return "\n".join(lines) + "\n"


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


def main() -> None:
    icons = ASSETS / "icons"
    svg = icon_svg()
    (icons / "icon.svg").write_text(svg, encoding="utf-8")
    for size in SIZES:
        render(svg, size).convert("RGB").quantize(128).save(icons / f"icon-{size}.png", optimize=True)


if __name__ == "__main__":
    main()
