"""The family's attics go to another device in a file, and no file harms what is there."""

import json
from pathlib import Path

from playwright.sync_api import expect

from .test_attic import FIRST, STORED, attic, sibling

SAVED = (Path(__file__).parent.parent / "fixtures/attics-1.json").read_bytes()
JIWOO, MINA = json.loads(SAVED)["children"]
EVERYTHING = "JSON.stringify(Object.entries(localStorage).sort())"


def file_of(*children, version=1):
    return json.dumps({"format": f"hocus-locus-attics/{version}", "children": children}).encode()


def load(tablet, content, news):
    tablet.page.locator("dialog [role=status]").evaluate("(status) => status.replaceChildren()")
    tablet.page.set_input_files(
        "dialog input", {"name": "attics.json", "mimeType": "text/plain", "buffer": content}
    )
    expect(tablet.page.locator("dialog [role=status]")).to_contain_text(news)


def save(tablet):
    with tablet.page.expect_download() as saving:
        tablet.press("save")
    return Path(saving.value.path()).read_bytes()


def summary(content):
    return {it.get("nickname"): (it["avatar"], it["gifts"]) for it in json.loads(content)["children"]}


def test_a_new_device_takes_the_whole_family_and_saves_it_as_it_was(visit):
    tablet = visit().open_grown_ups().press("attics")
    load(tablet, SAVED.decode().encode("utf-16"), "Loaded")
    assert json.loads(save(tablet)) == json.loads(SAVED)
    assert len(attic(tablet)) == 5
    assert sibling(tablet, "Mina") == FIRST[:2]
    expect(tablet.press("home", "players").page.locator("main .name")).to_have_text(["지우", "Mirror"])


def test_loading_only_adds_and_mixes_nobody_up(visit):
    tablet = visit(stored={**STORED, "1/attic/child-1": {"gifts": 7}}).open_grown_ups().press("attics")
    before = save(tablet)
    for _ in range(2):
        load(tablet, SAVED, "Loaded")
        after = save(tablet)
        assert summary(after) == {None: (1, 7), "Mina": (2, 3), "지우": (0, 5)}
    mina = json.loads(after)["children"][1]
    assert (mina["friends"], mina["spots"], mina["journey"]) == (
        ["toad", "mirror"],
        {"teddy": [25, 80]},
        MINA["journey"],
    )

    # Blue is known by his id in another picture, and a stranger in Mina's gets a free one.
    blue = {**json.loads(before)["children"][0], "avatar": 5, "gifts": 9}
    load(tablet, file_of(blue, {**JIWOO, "id": "child-1", "avatar": 2, "nickname": "<b>Jun"}), "Loaded")
    assert summary(save(tablet)) == {None: (1, 9), "Mina": (2, 3), "지우": (0, 5), "<b>Jun": (3, 5)}


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(visit):
    tablet = visit(stored=STORED).open_grown_ups().press("attics")
    stored = tablet.page.evaluate(EVERYTHING)
    crowd = [{**JIWOO, "id": f"n{number}", "nickname": f"N{number}"} for number in range(10)]
    wrong = {"id": "../x", "avatar": 10, "nickname": 7, "gifts": -1, "friends": ["troll"], "journey": None}
    for content, cause in [
        (b"", "not a file of"),
        (b"\x89PNG\r\n\x1a\n", "not a file of"),
        (b'{"format": "hocus-locus/1"}', "not a file of"),
        (SAVED + b" " * 100_000, "under 100 KB"),
        (SAVED[:-20], "cut short"),
        (SAVED.decode().encode("cp949"), "garbled"),
        (file_of(JIWOO, version=2), "newer"),
        (file_of(JIWOO, None), "children[1].id"),
        (file_of(JIWOO, JIWOO), "children[1].id"),
        (file_of({**JIWOO, "spots": {"teddy": [1, 101]}}), "children[0].spots"),
        *((file_of(JIWOO, {**MINA, key: value}), f"children[1].{key}") for key, value in wrong.items()),
        (file_of(*crowd), "not enough pictures"),
    ]:
        load(tablet, content, cause)
        assert tablet.page.evaluate(EVERYTHING) == stored, cause


def test_erasing_asks_first_and_takes_one_child_or_everyone(visit):
    tablet = visit(stored={"1/best/k3x9": {"3": 1}}).open_grown_ups().press("attics")
    load(tablet, SAVED, "Loaded")
    stored = tablet.page.evaluate(EVERYTHING)
    tablet.press("erase", "keep", "erase", "close", "attics")
    assert tablet.page.evaluate(EVERYTHING) == stored

    tablet.press("erase").page.click('[data-value="k3x9"]')
    assert summary(save(tablet.press("erase-for-good"))) == {"지우": (0, 5)}
    assert "k3x9" not in tablet.page.evaluate(EVERYTHING)
    tablet.press("erase", "erase-for-good")
    assert "/journey/" not in tablet.page.evaluate(EVERYTHING)
    assert attic(tablet) == []
