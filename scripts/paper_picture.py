"""Make docs/images/paper.png: four pages of the paper game, fanned out."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

from hocuslocus.printing import Edition, make_pdf

TARGET = Path(__file__).parent.parent / "docs/images/paper.png"
SIZE = (1280, 510)
FINE = 2  # Drawn this much larger and then shrunk, for smooth slanted edges.

# Back to front: the page, its middle, and its tilt in degrees.
FAN = [(8, (1095, 265), -5), (0, (185, 265), 5), (2, (790, 246), -2), (1, (490, 246), 2)]


def main():
    table = Image.new("RGB", (SIZE[0] * FINE, SIZE[1] * FINE), "#e9ddfb")
    document = pypdfium2.PdfDocument(make_pdf(Edition()))
    for number, (x, y), tilt in FAN:
        page = document[number].render(scale=0.5 * FINE).to_pil().convert("RGBA")
        page = page.rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        left, top = x * FINE - page.width // 2, y * FINE - page.height // 2
        shadow = Image.new("L", table.size)
        shadow.paste(90, (left, top + 4 * FINE), page)
        table.paste("#3b1f4a", mask=shadow.filter(ImageFilter.GaussianBlur(5 * FINE)))
        table.paste(page, (left, top), page)
    TARGET.parent.mkdir(parents=True, exist_ok=True)
    picture = table.resize(SIZE, Image.Resampling.LANCZOS)
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1000).save(TARGET, optimize=True)
    print(f"{TARGET.name}: {TARGET.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
