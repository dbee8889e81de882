"""The home screen, and what the browser remembers."""

import json
import sqlite3
import unicodedata
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from harness.planting import Position
from harness.serving import Server, free_port
from harness.tablet import Memory

STORED = Path(__file__).parent.parent / "fixtures/browser-1.json"

NO_STORAGE = """
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
}
"""


def pick(tablet, *values):
    for value in values:
        tablet.page.click(f'[data-value="{value}"]')


def test_players_board_and_way_to_play_are_chosen_by_picture_and_remembered(visit):
    tablet = visit()
    pick(tablet, 3, "easy-steal")
    tablet.press("add").page.locator('[data-action="seat"]').nth(1).click()
    pick(tablet, "raven")
    tablet.press("done")
    assert not tablet.page.locator('[data-value="3"]').count(), "three players need a bigger board"

    tablet.page.reload()
    tablet.press("play").offers()
    view = tablet.events("started")[0]["view"]
    assert (view["size"], view["rules"]) == (4, "easy-steal")
    assert [seat.get("bot", seat.get("avatar")) for seat in view["seats"]] == [0, "raven", 1]


def test_what_format_1_stored_opens_whole(visit, server):
    stored = json.loads(STORED.read_bytes())
    planted = Position({"avatar": 4}, {"bot": "cat"}).plant(server)
    stored["session"] |= {key: planted[key] for key in ("room", "token", "at")}
    tablet = visit(settings=stored.pop("settings"), stored=stored)
    pressed = "(all) => all.map((option) => option.dataset.value)"
    assert tablet.page.locator('[aria-pressed="true"]').evaluate_all(pressed) == ["4", "no-steal"]
    assert tablet.page.locator(".guest").all_inner_texts() == ["지우", "고양이"]
    assert tablet.page.locator(".guest .helper").count() == 1

    tablet.press("settings")
    assert tablet.page.locator('dialog [aria-pressed="true"]').evaluate_all(pressed) == ["slow", "ko"]
    switches = tablet.page.get_by_role("switch").evaluate_all("(all) => all.map((one) => one.ariaChecked)")
    assert switches == ["false", "false", "true"]
    tablet.press("close", "continue")
    expect(tablet.page.locator(".seat .name").first).to_have_text("지우")


def test_nonsense_in_storage_and_a_game_that_is_gone_do_no_harm(visit):
    gone = {"room": "0" * 24, "token": "none", "at": 3, "nicknames": []}
    tablet = visit(
        settings={"pace": 7, "language": "xx"},
        stored={"setup": {"seats": [None], "size": 9}, "session": gone},
    )
    tablet.press("continue")
    expect(tablet.page.locator("dialog")).to_contain_text("not here any more")
    assert tablet.press("close", "play").moves() == ["roll"]


def test_a_game_whose_log_is_damaged_is_explained_and_another_can_begin(visit, server):
    session = Position().find("owl@bed").plant(server)
    with closing(sqlite3.connect(server.db, timeout=30)) as db, db:
        db.execute("DELETE FROM entries WHERE room = ? AND at = 2", [session["room"]])
    tablet = visit(stored={"session": session}).press("continue")
    expect(tablet.page.locator("dialog")).to_contain_text("cannot be opened")
    assert tablet.press("close", "play").moves() == ["roll"]


def test_it_plays_over_plain_http_with_storage_blocked(visit, tmp_path):
    port = free_port()
    url = f"http://attic.test:{port}/"
    with Server(tmp_path / "games.db", port=port, env={"HOCUS_LOCUS_PUBLIC_URL": url}) as server:
        tablet = visit(server=server, url=url, script=NO_STORAGE)
        assert tablet.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
        tablet.press("tablet")
        expect(tablet.page.get_by_role("img", name=f"QR code of {url}")).to_be_visible()
        tablet.page.get_by_label("Copy the link").click()
        expect(tablet.page.get_by_label("Copied")).to_be_visible()

        pick(tablet.press("close"), 3)
        tablet.press("play").tap("roll")
        before = tablet.moves()
        tablet.page.reload()
        assert tablet.moves() == before
        assert tablet.play(Memory(tablet)).events("ended")


def test_without_lan_the_tablet_button_says_how_and_print_gives_the_pdf(visit):
    tablet = visit(locale="ko-KR").press("tablet")
    expect(tablet.page.locator("dialog")).to_contain_text("hocus-locus --lan")
    pick(tablet.press("close", "print"), "letter", "fold")
    link = tablet.page.locator("dialog a").evaluate("(link) => link.href")
    assert link.endswith("/print.pdf?lang=ko&paper=letter&layout=fold")
    assert tablet.page.request.get(link).body().startswith(b"%PDF")


def test_the_language_follows_the_browser_and_can_be_switched_in_a_game(visit):
    tablet = visit(Position().roll("owl@bed"), locale="ko-KR")
    expect(tablet.page.locator(".line")).to_have_text("침대에 숨은 부엉이를 찾아봐!")
    assert tablet.page.evaluate("getComputedStyle(document.body).wordBreak") == "keep-all"
    before = tablet.moves()
    pick(tablet.press("settings"), "en")
    expect(tablet.page.locator(".line")).to_have_text("Find the owl in the bed!")
    assert (tablet.page.get_attribute("html", "lang"), tablet.moves()) == ("en", before)


def test_a_nickname_is_kept_as_typed_gets_its_particles_and_stays_on_the_device(visit):
    tablet = visit(locale="ko-KR", stored={"setup": {"seats": [{"avatar": 0}]}})
    page, bodies = tablet.page, []
    page.on("request", lambda request: bodies.append(request.post_data or ""))

    tablet.press("seat").page.locator("dialog input").focus()
    keyboard = tablet.context.new_cdp_session(page)
    keyboard.send("Input.insertText", {"text": "민"})
    keyboard.send("Input.imeSetComposition", {"text": "준", "selectionStart": 1, "selectionEnd": 1})
    page.locator("dialog input").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    keyboard.send("Input.insertText", {"text": "준"})
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    assert page.locator(".guest").all_text_contents() == ["민준"]

    for typed in ["지우 ", unicodedata.normalize("NFD", "서연"), "<b>x</b>", "🦉", "삼촌"]:
        tablet.press("add").page.locator('[data-action="seat"]').last.click()
        page.fill("dialog input", typed)
        tablet.press("done")
    tablet.press("play").offers()
    assert page.locator(".seat .name").all_text_contents() == [
        "민준",
        "지우",
        "서연",
        "<b>x</b>",
        "🦉",
        "삼촌",
    ]
    assert not page.locator("main b").count()

    found = """async (names) => {
      const [{ say }, { spokenName }] = [await import("./js/words.js"), await import("./js/characters.js")];
      return names.map((nickname) => say("say.found", { name: spokenName({ nickname }), object: "물약" }));
    }"""
    lines = page.evaluate(found, page.locator(".seat .name").all_text_contents())
    subjects = ["민준이가", "지우가", "서연이가", "<b>x</b> 친구가", "🦉 친구가", "삼촌이"]
    assert lines == [f"{subject} 물약을 찾았어!" for subject in subjects]
    expect(page.locator(".line")).to_have_text("민준이 차례야!")
    assert "nickname" not in str(bodies)
    assert "민준" not in str([bodies, tablet.sent])


def test_a_first_visit_is_light_and_all_our_own(visit, server):
    tablet = visit(settings={}, locale="ko-KR").press("play").tap("roll")
    tablet.offers()
    loads = tablet.page.evaluate("""() => ["navigation", "resource"].flatMap((type) =>
      performance.getEntriesByType(type).map(({ name, transferSize }) => [name, transferSize]))""")
    assert all(name.startswith(server.url) for name, _ in loads)
    sockets = len(json.dumps([tablet.sent, tablet.heard]))
    total = sum(size for _, size in loads) + sockets
    scripts = [size for name, size in loads if name.endswith(".js")]
    print(f"first visit: {total:,} bytes, of which JavaScript {sum(scripts):,}")
    assert len(scripts) == len(list(Path("src/hocuslocus/web").rglob("*.js")))
    assert total <= 250_000
    assert sum(scripts) <= 60_000


def test_it_can_be_added_to_a_home_screen(visit, server):
    page = visit().page
    manifest = page.request.get(page.locator('link[rel="manifest"]').evaluate("(link) => link.href")).json()
    assert (manifest["display"], manifest["start_url"]) == ("fullscreen", ".")
    icons = [icon["src"] for icon in manifest["icons"]] + [
        page.get_attribute('[rel="apple-touch-icon"]', "href")
    ]
    assert all(page.request.get(f"{server.url}/{icon}").body().startswith(b"\x89PNG") for icon in icons)
