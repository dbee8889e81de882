"""Render the PDF, and tell which picture a piece of it shows. Nothing here knows how the art looks."""

import io
from functools import cache
from xml.etree import ElementTree

import pypdfium2
import typst
from PIL import Image, ImageChops, ImageStat

from hocuslocus.printing import make_pdf
from hocuslocus.printing.edition import ASSETS
from hocuslocus.rules.cards import OBJECTS, PLACES

MM = 4  # Pixels to a millimetre.
POINTS = 72 / 25.4
WHITE = (255, 255, 255)
THUMB = (24, 24)

pdf = cache(make_pdf)


def render(document, number):
    """The page, padded evenly to an even number of millimetres, so that its middle lies between pixels."""
    page = document[number]
    width, height = page.get_size()
    x, y = (-round(side / POINTS, 2) % 2 * POINTS / 2 for side in (width, height))
    page.set_mediabox(-x, -y, width + x, height + y)
    page.set_cropbox(-x, -y, width + x, height + y)
    return document[number].render(scale=MM / POINTS * 0.99999).to_pil().convert("RGB")


@cache
def pages(edition):
    document = pypdfium2.PdfDocument(pdf(edition))
    return [render(document, number) for number in range(len(document))]


def unlike(image, colour, by=20):
    """A mask of where `image` is not `colour`."""
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue)).point(lambda gap: 255 * (gap > by))


def ground(name):
    """The colour that the art gives a hiding place. Anything else is on white."""
    rect = ElementTree.parse(ASSETS / f"art/{name}.svg").find("*[@class='ground']")
    return WHITE if rect is None else Image.new("RGB", (1, 1), rect.get("fill")).getpixel((0, 0))


@cache
def drawing(name):
    """One picture on nothing, drawn without any of the game's templates."""
    svg = ElementTree.parse(ASSETS / f"art/{name}.svg").getroot()
    for rect in svg.findall("*[@class='ground']"):
        svg.remove(rect)
    png = typst.compile(
        b"#page(width: 1in, height: 1in, margin: 0pt, fill: none, image(bytes(sys.inputs.svg), width: 1in))",
        sys_inputs={"svg": ElementTree.tostring(svg, encoding="unicode")},
        font_paths=typst.Fonts(include_system_fonts=False, include_embedded_fonts=False),
        format="png",
        ppi=200,
    )
    return Image.open(io.BytesIO(png)).convert("RGBA")


@cache
def samples():
    """Every picture, upright and upside down, at each size that it might have on a card or a die."""
    found = []
    for name in (*OBJECTS, *PLACES, "joker"):
        for margin in range(0, 40, 4):
            framed = drawing(name).crop((-margin, -margin, 200 + margin, 200 + margin)).resize(THUMB)
            found += [(name, framed), (f"upside-down {name}", framed.rotate(180))]
    return found


@cache
def samples_on(colour):
    """All the samples in one column, so that a piece is compared with them at a stroke."""
    column = b"".join(sample.tobytes() for _, sample in samples())
    strip = Image.frombytes("RGBA", (THUMB[0], THUMB[1] * len(samples())), column)
    return Image.alpha_composite(Image.new("RGBA", strip.size, colour), strip).convert("RGB")


def corner(piece):
    return tuple(ImageStat.Stat(piece.crop((0, 0, 2 * MM, 2 * MM))).median)


def recognise(piece, colour):
    """The name of the picture in the middle of `piece`, which has `colour` behind it."""
    strip = samples_on(colour)
    repeated = Image.frombytes("RGB", strip.size, piece.resize(THUMB).tobytes() * len(samples()))
    gaps = ImageChops.difference(repeated, strip).convert("F").reduce(THUMB)
    ranking = sorted((gaps.getpixel((0, row)), name) for row, (name, _) in enumerate(samples()))
    best, name = ranking[0]
    rival = next(gap for gap, other in ranking if not other.endswith(name))
    return name if best < rival / 2 else "nothing known"
