"""The treasures' pictures keep the contract in docs/attic.md."""

import re
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest

from harness.art import ASSETS, render

SCRIPTS = ASSETS.parent / "web/js/screens/attic"
TREASURES = re.findall(r'^  "?([a-z-]+)"?: \[', (SCRIPTS / "treasures.js").read_text("utf-8"), re.MULTILINE)
AT_REST = {"x": 0, "y": 0, "turn": 0, "size": 1, "wide": 1, "tall": 1, "fade": 1}


def source(name):
    return (ASSETS / f"art/attic/{name}.svg").read_text("utf-8")


def test_there_are_enough_and_no_two_have_one_shadow():
    assert len(TREASURES) >= 30
    shadows = {name: np.asarray(render(source(name), 48))[..., 3] > 127 for name in TREASURES}
    for (one, a), (other, b) in combinations(shadows.items(), 2):
        assert (a & b).sum() / (a | b).sum() < 0.9, (one, other)


@pytest.mark.parametrize("name", TREASURES)
def test_a_treasure_is_plain_svg_whose_trick_begins_and_ends_at_rest(name):
    root = ElementTree.fromstring(source(name))
    assert root.attrib == {"viewBox": "0 0 100 100"}
    assert {part.tag.split("}")[1] for part in root.iter()} == {"svg", "g", "path"}
    assert not re.search(r" (style|id|on\w+)=", source(name))
    awake = {inner for part in root.findall(".//*[@class='awake']") for inner in part.iter()}
    moves = [
        (part, key.removeprefix("data-"), [float(value) for value in values.split(" ")])
        for part in root.iter()
        for key, values in part.attrib.items()
        if key.startswith("data-") and key != "data-pivot"
    ]
    assert moves
    for part, key, values in moves:
        assert key in AT_REST
        # The trick's transform would replace its own.
        assert "transform" not in part.attrib
        assert part in awake or values[0] % 360 == values[-1] % 360 == AT_REST[key], key
