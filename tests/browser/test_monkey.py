"""A monkey on every screen. MONKEY_SEED brings another one, and MONKEY_REAL=1 makes all its touches real."""

import os

import pytest

from harness.monkey import SCREENS, SIZES, TOUCH, Monkey
from harness.planting import Position

SEED = int(os.environ.get("MONKEY_SEED", "0"))
REAL_SHARE = float(os.environ.get("MONKEY_REAL", "0.05"))
ACTIONS = 200
KINDS = ["tap", "slide", "two_fingers", "drum", "back", "reload", "turn", "other_tab"]


@pytest.mark.timeout(900)
def test_a_monkey_does_no_harm_on_any_screen(visit, server):
    unfinished = Position().find("owl@bed").plant(server)
    tablet = visit(stored={"session": unfinished}, size=SIZES[SEED % len(SIZES)], **TOUCH)
    monkey = Monkey(tablet, server, SEED, REAL_SHARE)
    for screen in SCREENS:
        monkey.maul(screen, ACTIONS)
    monkey.check_all()
    assert monkey.done.keys() == {(screen, kind) for screen in SCREENS for kind in KINDS}
    assert tablet.events("missed", "denied"), "it never played"
