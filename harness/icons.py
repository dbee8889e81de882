"""The app icon, as the logo makes it."""

from harness.art import ASSETS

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
