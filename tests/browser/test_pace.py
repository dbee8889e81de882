"""How long things stay up."""

import pytest
from playwright.sync_api import expect

from harness.planting import Position
from harness.tablet import LESSONS


@pytest.mark.parametrize(("pace", "ms"), [("slow", 3200), ("normal", 2000), ("fast", 1200)])
def test_a_wrong_card_stays_up_then_there_is_a_pause_then_the_bot_rolls(visit, pace, ms):
    position = Position({}, {"bot": "cat"}).roll("owl@bed")
    tablet = visit(position, settings={"pace": pace, "learned": LESSONS})
    tablet.offers()
    tablet.freeze().tap(position.flip("hat@bed")).advance_to('[data-mood="sigh"]')
    assert tablet.advance_to(".card:not(.up) .front") == pytest.approx(ms)
    tablet.advance_to(".unrolled")
    assert tablet.advance_to(".dice:not(.unrolled)") >= 0.4 * ms


def test_until_i_tap_and_dice_that_roll_by_themselves(visit):
    position = Position().roll("owl@bed")
    tablet = visit(position).press("settings")
    tablet.page.click('[data-value="tap"]')
    tablet.page.get_by_role("switch", name="Dice roll by themselves").click()
    tablet.press("close").tap(position.flip("hat@bed"))
    tablet.page.wait_for_selector('[data-action="go-on"]')
    assert tablet.freeze().advance(60_000).page.locator(".up").count() == 1

    tablet.thaw().page.mouse.click(195, 400)
    tablet.page.wait_for_selector('[data-move]:not([data-move="roll"]), [data-action="pick"]')
    assert tablet.moves_sent() == [position.flip("hat@bed"), "roll"]


def test_after_a_while_the_thing_to_tap_wiggles(visit):
    spy = """{
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        window.wiggled?.push(this.parentElement.dataset.move);
        return animate.apply(this, how);
      };
    }"""
    tablet = visit(Position().find("hat@clock").roll("owl@bed"), reduced_motion="no-preference", script=spy)
    moves = tablet.moves()
    tablet.freeze().page.evaluate("wiggled = []")
    assert sorted(tablet.advance(6000).page.evaluate("wiggled")) == moves


def test_the_meter_shows_how_near_the_end_is(visit):
    tablet = visit(Position().find("owl@bed", "owl@chest", "hat@chest", "book@chest", "charm@chest"))
    expect(tablet.page.get_by_role("img", name="chest: 4 of 5 found")).to_be_visible()
    assert tablet.page.locator('.meter [href="#chest"]').count() == 4
    assert tablet.page.locator(".card .last").count() == 1
