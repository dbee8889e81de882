"""Make the app icons from the logo: python -m scripts.app_icons"""

from harness.art import ASSETS, render
from harness.icons import SIZES, icon_svg


def main() -> None:
    icons = ASSETS / "icons"
    svg = icon_svg()
    (icons / "icon.svg").write_text(svg, encoding="utf-8")
    for size in SIZES:
        render(svg, size).convert("RGB").quantize(128).save(icons / f"icon-{size}.png", optimize=True)


if __name__ == "__main__":
    main()
