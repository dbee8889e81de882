"""Small hands: too many taps, too many fingers, and reloads at the worst moment."""

import pytest
from playwright.sync_api import expect

from harness.planting import Position

TOUCH = {"has_touch": True, "is_mobile": True}


def touch(tablet, *frames):
    """Put fingers down at the first frame's points, move them through the rest, and lift them."""
    screen = tablet.context.new_cdp_session(tablet.page)
    for number, points in enumerate([*frames, []]):
        kind = "touchStart" if number == 0 else "touchMove" if points else "touchEnd"
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def check_at_rest(tablet):
    assert tablet.offers()
    assert not tablet.page.locator(".front, .up").count()
    state = "[visualViewport.scale, scrollX, scrollY, visualViewport.offsetTop, String(getSelection())]"
    assert tablet.page.evaluate(state) == [1, 0, 0, 0, ""]


def test_a_double_tap_on_the_dice_or_a_card_is_one_move(visit):
    tablet = visit(Position(), hurry=1)
    tablet.page.mouse.dblclick(*tablet.offers()[0]["point"])
    check_at_rest(tablet.set_hurry(200))
    assert tablet.moves_sent() == ["roll"]

    tablet = visit(Position().roll("owl@bed"), hurry=1, **TOUCH)
    card = tablet.offers()[0]
    for _ in range(2):
        tablet.page.touchscreen.tap(*card["point"])
    check_at_rest(tablet.set_hurry(200))
    assert tablet.moves_sent() == [card["move"]]


@pytest.mark.parametrize("where", ["a first joker", "a dialog", "the home screen"])
def test_the_second_half_of_a_double_tap_misses_what_the_first_brought_up(visit, where):
    tablet = visit(Position().roll("*@*" if where == "a first joker" else "owl@*"), **TOUCH)
    if where != "a first joker":
        tablet.press(*["home"] if where == "a dialog" else ["home", "leave"])
    action = {"a first joker": "pick", "a dialog": "stay", "the home screen": "continue"}[where]
    first = tablet.page.locator(f'[data-action="{action}"]').first
    first.click(trial=True)
    tablet.set_hurry(0.1)  # The moment lasts for seconds, so that a slow machine cannot miss it.
    first.tap()
    tablet.page.wait_for_selector(".settling .table")
    for control in [".choice", ".card"][where != "a first joker" :]:
        box = tablet.page.locator(control).first.bounding_box()
        tablet.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    assert tablet.offers_now() is None
    assert tablet.offers()
    assert tablet.moves_sent() == []


def test_three_cards_tapped_during_a_flip_are_one_move(visit):
    tablet = visit(Position().roll("owl@*"), hurry=1)
    cards = tablet.offers()[:3]
    for card in cards:
        tablet.page.mouse.click(*card["point"])
    check_at_rest(tablet.set_hurry(200))
    assert tablet.moves_sent() == [cards[0]["first"], cards[0]["move"]]


def test_two_fingers_on_two_cards_are_one_move_and_a_pinch_or_a_swipe_is_none(visit):
    tablet = visit(Position().roll("owl@bed"), **TOUCH)
    touch(tablet, *([(2 + step, 500), (388 - step, 500)] for step in range(0, 150, 30)))
    touch(tablet, *([(2, 800 - step)] for step in range(0, 600, 100)))
    check_at_rest(tablet)
    assert tablet.moves_sent() == []

    touch(tablet, [card["point"] for card in tablet.offers()[:2]])
    tablet.page.wait_for_selector('[data-move="roll"]')
    check_at_rest(tablet)
    assert len(tablet.moves_sent()) == 1


def test_a_reload_during_a_reveal_shows_it_again_and_then_the_bots_turn(visit):
    position = Position({}, {"bot": "toad"}).roll("owl@bed")
    tablet = visit(position, settings={"pace": "tap"}).tap(position.flip("hat@bed"))
    for _ in range(2):
        expect(tablet.page.locator('.up [href="#hat"]')).to_be_visible()
        tablet.page.reload()
    assert len(tablet.moves_sent()) == 1

    # Whatever wrong card or empty bag ended the toad's turn, a reload does not skip it.
    tablet.press("go-on").set_hurry(1)
    expect(tablet.page.locator("[aria-current]")).to_contain_text("Toad")
    tablet.page.reload()
    tablet.page.wait_for_selector('[data-action="go-on"], [data-move="roll"]')
    hello = [message for message in tablet.sent if message["type"] == "hello"][-1]
    last = tablet.events()[-1]
    assert tablet.events("missed")[0]["at"] <= hello["at"] < last["at"]
    assert tablet.page.locator(".up").count() == (last["type"] == "missed")


def test_nothing_of_an_old_game_acts_in_a_new_one(visit):
    position = Position({}, {"bot": "dragon"}).roll("owl@bed")
    tablet = visit(position, hurry=1).tap(position.flip("hat@bed"))
    tablet.page.wait_for_selector(".up")
    tablet.set_hurry(200).press("home", "leave", "play").offers()
    fresh = tablet.page.inner_html("main"), tablet.page.evaluate("JSON.stringify(localStorage)")
    tablet.page.wait_for_timeout(2500)
    assert (tablet.page.inner_html("main"), tablet.page.evaluate("JSON.stringify(localStorage)")) == fresh
    assert (tablet.moves(), tablet.counts()) == (["roll"], [0, 0])


def test_leaving_takes_more_than_a_stray_double_tap_and_no_move_is_offered_meanwhile(visit):
    tablet = visit(Position(), size=(320, 568))
    box = tablet.page.locator('[data-action="home"]').bounding_box()
    tablet.page.mouse.dblclick(box["x"] + 22, box["y"] + 22)
    expect(tablet.page.locator("dialog")).to_contain_text("Leave the game?")
    assert tablet.offers_now() is None
    assert tablet.press("stay").moves() == ["roll"]
