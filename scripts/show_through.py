"""Simulate objects showing through the paper, on cards with and without their pattern.

Run `python -m scripts.show_through OUT.png`. docs/paper.md explains the model.
"""

import sys

import numpy as np
from PIL import Image, ImageOps

from harness.paper import MM, drawing
from harness.scissors import cut_out
from hocuslocus.printing import Edition

# How much darker solid black on the far side makes the near side.
PAPERS = {"card": 0.02, "office paper": 0.08, "thin paper": 0.15, "against a window": 0.6}
FAINTEST = 0.005  # A step in lightness smaller than this goes unseen even on flat colour.
MASKING = 0.3  # And so does one smaller than this share of the contrast printed around it.


def blur(plane, mm):
    down, across = np.meshgrid(*map(np.fft.fftfreq, plane.shape), indexing="ij")
    kernel = np.exp(-2 * (np.pi * mm * MM) ** 2 * (down**2 + across**2))
    return np.fft.ifft2(np.fft.fft2(plane) * kernel).real


def reflectance(image):
    return 0.03 + 0.97 * (np.asarray(image) / 255) ** 2.2


def luminance(colours):
    return colours @ (0.2126, 0.7152, 0.0722)


def detail(plane):
    """The contrast at the scale of an outline."""
    return blur(np.log(plane), 0.3) - blur(np.log(plane), 1.5)


def ghost(card, strength):
    behind = luminance(reflectance(ImageOps.mirror(card.object_side())))
    return 1 - strength * (1 - blur(behind, 0.3))


def unpatterned(card):
    side = card.place_side()
    plain = Image.new("RGB", side.size, card.colour())
    picture = drawing(card.names()[1]).resize((side.width - 6 * MM, side.height - 6 * MM))
    plain.paste(picture, (3 * MM, 3 * MM), picture)
    return plain


def visible_share(front, shade):
    masking = MASKING * np.sqrt(blur(detail(luminance(reflectance(front))) ** 2, 1).clip(0))
    return np.mean(abs(detail(shade)) > np.maximum(FAINTEST, masking))


def main(target):
    cards = cut_out(Edition())
    fronts = {"plain": list(map(unpatterned, cards)), "patterned": [card.place_side() for card in cards]}
    rows = []
    for paper, strength in PAPERS.items():
        shades = [ghost(card, strength) for card in cards]
        seen = []
        for kind, sides in fronts.items():
            share = np.mean(list(map(visible_share, sides, shades)))
            print(f"{paper}, {kind}: the object shows on {share:.1%} of the card")
            seen += [reflectance(sides[index]) * shades[index][..., None] for index in range(0, 25, 6)]
        rows.append(np.hstack(seen))
    Image.fromarray((np.vstack(rows) ** (1 / 2.2) * 255).clip(0, 255).astype(np.uint8)).save(target)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
