"""How long things stay up, and how the first game teaches itself."""

import pytest
from playwright.sync_api import expect

from harness.planting import Position
from harness.tablet import LESSONS

# When the wrong card turns up and back, and when the dice next change.
WATCH = """() => {
  window.times = {};
  const dice = document.querySelector(".dice");
  const before = dice.innerHTML;
  new MutationObserver(() => {
    const isUp = document.querySelector(".up") !== null;
    if (isUp) times.up ??= performance.now();
    else if (times.up) times.down ??= performance.now();
    const isRolled = dice.innerHTML !== before || dice.getAnimations({ subtree: true }).length;
    if (isRolled) times.roll ??= performance.now();
  }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""


def test_a_wrong_card_stays_up_then_there_is_a_pause_then_the_bot_rolls(visit):
    position = Position({}, {"bot": "cat"}).roll("owl@bed")
    tablet = visit(position, hurry=1)
    tablet.offers()
    tablet.page.evaluate(WATCH)
    tablet.tap(position.flip("hat@bed"))
    tablet.page.wait_for_selector(".floating .pointer")  # The cat has rolled and thought, and points.
    times = tablet.page.evaluate("times")
    assert times["down"] - times["up"] >= 2000
    assert times["roll"] - times["down"] >= 800


def test_the_pace_stretches_the_time_to_learn_a_card(visit):
    learn = """async () => {
      const { Pace } = await import("./js/room/pace.js");
      const { changeSettings } = await import("./js/saved.js");
      return ["slow", "normal", "fast"].map((pace) => (changeSettings({ pace }), new Pace().ms("learn")));
    }"""
    assert visit().page.evaluate(learn) == [3200, 2000, 1200]


def test_until_i_tap_and_dice_that_roll_by_themselves(visit):
    position = Position().roll("owl@bed")
    tablet = visit(position).press("settings")
    tablet.page.click('[data-value="tap"]')
    tablet.page.get_by_role("switch", name="Dice roll by themselves").click()
    tablet.press("close").tap(position.flip("hat@bed"))
    tablet.page.wait_for_selector('[data-action="go-on"]')
    tablet.page.wait_for_timeout(300)  # A minute, at this hurry.
    assert tablet.page.locator(".up").count() == 1

    tablet.page.mouse.click(195, 400)
    tablet.page.wait_for_selector('[data-move]:not([data-move="roll"]), [data-action="pick"]')
    assert tablet.moves_sent() == [position.flip("hat@bed"), "roll"]


def test_after_a_while_the_thing_to_tap_wiggles(visit):
    tablet = visit(Position().find("hat@clock").roll("owl@bed"), reduced_motion="no-preference")
    wiggling = """() => new Promise((resolve) => setInterval(() => {
      const targets = document.getAnimations().map(({ effect }) => effect.target.parentElement.dataset.move);
      const moves = [...new Set(targets.filter(Boolean))].sort();
      if (moves.includes("ask 0") && targets.length > 5) resolve(moves);
    }, 100))"""
    assert tablet.page.evaluate(wiggling) == tablet.moves()


def test_the_meter_shows_how_near_the_end_is(visit):
    tablet = visit(Position().find("owl@bed", "owl@chest", "hat@chest", "book@chest", "charm@chest"))
    expect(tablet.page.get_by_role("img", name="chest: 4 of 5 found")).to_be_visible()
    assert tablet.page.locator('.meter [href="#chest"]').count() == 4
    assert tablet.page.locator(".card .last").count() == 1


def lesson(tablet):
    tablet.page.wait_for_selector(".coach:not([hidden])")
    return tablet.page.get_attribute(".coach .page", "aria-label")


def test_a_first_game_teaches_each_lesson_once_with_a_pointing_hand(visit):
    position = Position().find("book@clock").miss().roll("*@bed")
    tablet = visit(position, settings={"pace": "tap"})
    assert "magic star" in lesson(tablet)
    assert tablet.page.locator(".pointer").count() == 1
    tablet.tap("choose owl@bed").offers()
    assert "Tap a card" in lesson(tablet)
    tablet.tap(position.flip("hat@bed")).page.wait_for_selector('[data-action="go-on"]')
    assert "wrong card" in lesson(tablet)
    tablet.press("go-on").offers()
    assert "Tap the dice" in lesson(tablet)
    tablet.tap("roll").offers()
    assert not tablet.page.locator(".pointer, .coach:not([hidden])").count()


def test_the_fingertip_of_the_hand_is_on_what_it_points_at(visit):
    tablet = visit(Position(), settings={})
    (dice,) = tablet.offers()
    hand = tablet.page.locator(".pointer").bounding_box()
    fingertip = [hand["x"] + 0.38 * hand["width"], hand["y"] + 0.06 * hand["height"]]
    assert fingertip == pytest.approx(dice["point"], abs=1)


def test_asking_is_taught_and_lessons_can_be_skipped_and_seen_again(visit):
    position = Position().find("book@clock").miss().roll("owl@bed")
    tablet = visit(position, settings={"learned": [name for name in LESSONS if name != "ask"]})
    assert "Tap their bag" in lesson(tablet)
    tablet.press("skip").page.reload()
    tablet.offers()
    assert not tablet.page.locator(".pointer").count()

    tablet.press("settings", "learn")
    expect(tablet.page.locator("dialog .strip")).to_have_count(len(LESSONS))
    assert "Tap a card" in lesson(tablet.press("relearn"))
