"""Cut the cards out of the rendered pages as a person would: by the printed marks, knowing no layout."""

from functools import cache
from itertools import groupby, pairwise, product
from typing import NamedTuple

from PIL import Image

from harness.paper import MM, WHITE, corner, pages, recognise, unlike


class Cutout(NamedTuple):
    sheet: int
    place_page: Image.Image
    place_box: tuple[int, int, int, int]
    object_page: Image.Image
    object_box: tuple[int, int, int, int]

    def place_side(self, dx=0, dy=0):
        return self.place_page.crop(shifted(self.place_box, dx, dy))

    def object_side(self, dx=0, dy=0):
        return self.object_page.crop(shifted(self.object_box, dx, dy))

    def colour(self):
        return corner(self.place_side(-2.5, -2.5))

    def names(self):
        return recognise(self.object_side(), WHITE), recognise(self.place_side(), self.colour())


def shifted(box, dx, dy):
    return tuple(edge + round(by * MM) for edge, by in zip(box, (dx, dy, dx, dy), strict=True))


def runs(strip):
    """The middle of each inked stretch of a mask that is one pixel thick."""
    stretches = (list(run) for inked, run in groupby(enumerate(strip.tobytes()), lambda dot: dot[1]) if inked)
    return [round((run[0][0] + run[-1][0] + 1) / 2) for run in stretches]


def marks(page):
    """Where lines stand out into the top and left margins."""
    ink = unlike(page, WHITE)
    left, top, _, _ = ink.getbbox()
    return runs(ink.crop((0, top + 2, ink.width, top + 3))), runs(
        ink.crop((left + 2, 0, left + 3, ink.height))
    )


def card_spans(lines):
    return [(start, end) for start, end in pairwise(lines) if 55 * MM <= end - start <= 60 * MM]


def is_dashed(page, x):
    """Whether the line at `x` has a break in the 3 mm that stand out into the top margin."""
    ink = unlike(page.crop((x - 1, 0, x + 1, page.height)), WHITE).reduce((2, 1))
    _, top, _, _ = ink.getbbox()
    return len(runs(ink.crop((0, top, 1, top + 3 * MM)))) > 1


@cache
def cut_out(edition):
    cards = []
    sheets = pages(edition)
    for number in range(0, len(sheets), 2 if edition.layout == "duplex" else 1):
        page = sheets[number]
        xs, ys = marks(page)
        for (left, right), (top, bottom) in product(card_spans(xs), card_spans(ys)):
            if edition.layout == "duplex":
                # Turning a sheet on its long edge mirrors it about its middle.
                back, axis = sheets[number + 1], page.width // 2
            else:
                folds = [x for x in xs if x not in (left, right) and is_dashed(page, x)]
                back, axis = page, min(folds, key=lambda x: abs(x - left))
            behind = (2 * axis - right, top, 2 * axis - left, bottom)
            card = Cutout(number, page, (left, top, right, bottom), back, behind)
            if card.colour() != WHITE:
                cards.append(card)
    return cards
