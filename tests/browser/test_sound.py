"""Sound and the narrator. A headless browser has no voices, so these tests lend it some."""

from playwright.sync_api import expect

from harness.planting import Position

# Speech that starts and never ends, with voices that a test can add late.
VOICES = """
window.voices = [];
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices,
  cancel() {},
  speak: ({ text, voice }) => text.trim() && spoken.push([voice.name, text]),
} });
"""

AUDIO = """
window.notes = 0;
window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
window.OscillatorNode = class extends OscillatorNode { start(...when) { notes++; super.start(...when); } };
"""


def add_voice(tablet, name, lang, is_local=True):
    voice = {
        "name": name,
        "voiceURI": name,
        "lang": lang,
        "localService": is_local,
        "default": lang == "en-US",
    }
    tablet.page.evaluate("(voice) => voices.push(voice)", voice)


def test_korean_is_spoken_only_by_a_local_korean_voice_however_late_it_loads(visit):
    position = Position().roll("owl@bed")
    tablet = visit(position, locale="ko-KR", script=VOICES)
    add_voice(tablet, "english", "en-US")
    add_voice(tablet, "cloud", "ko-KR", is_local=False)
    assert tablet.press("repeat").page.evaluate("spoken") == []

    add_voice(tablet, "korean", "ko_KR")
    tablet.press("repeat").tap(position.flip("book@bed"))
    assert tablet.moves() == ["roll"], "the game does not wait for speech"
    lines = ["침대에 숨은 부엉이를 찾아봐!", "여기엔 마법책이 있었네.", "파랑이 차례야!"]
    assert tablet.page.evaluate("spoken") == [["korean", line] for line in lines]


def test_the_narrator_has_a_switch(visit):
    position = Position().roll("owl@bed")
    tablet = visit(position, script=VOICES)
    add_voice(tablet, "english", "en-US")
    tablet.press("settings").page.get_by_role("switch", name="Voice").click()
    tablet.press("close", "repeat").tap(position.flip("owl@bed")).offers()
    assert tablet.page.evaluate("spoken") == []


def test_suspended_sound_is_back_at_the_next_tap_and_has_a_switch(visit):
    position = Position().roll("owl@bed")
    tablet = visit(position, script=AUDIO)
    tablet.page.evaluate("audio.suspend()")
    tablet.press("repeat")
    tablet.page.evaluate("new Promise((go) => setInterval(() => audio.state === 'running' && go(), 20))")
    before = tablet.page.evaluate("notes")
    tablet.tap(position.flip("owl@bed")).offers()
    assert tablet.page.evaluate("notes") > before

    tablet.press("settings").page.get_by_role("switch", name="Sounds").click()
    before = tablet.page.evaluate("notes")
    tablet.press("close").tap("roll").offers()
    assert tablet.page.evaluate("notes") == before


def test_dice_name_no_card_until_they_are_rolled_and_again_after_the_try(visit):
    position = Position().roll("owl@bed")
    tablet = visit(position)
    tablet.offers()
    blank = tablet.page.locator('.dice [href="#swirl"]')
    assert blank.count() == 0
    tablet.tap(position.flip("owl@bed")).offers()
    assert blank.count() == 2
    tablet.tap("roll").offers()
    assert blank.count() == 0


def test_with_no_sound_at_all_pictures_say_whose_turn_what_to_do_and_who_won(visit):
    position = Position(size=2).miss().find("owl@bed").roll("hat@bed")
    tablet = visit(position, script="delete window.AudioContext; delete window.speechSynthesis;")
    page = tablet.page
    tablet.offers()

    def pictures(selector):
        return page.locator(f"{selector} use").evaluate_all(
            "(all) => all.map((use) => use.href.baseVal.slice(1))"
        )

    assert pictures("[aria-current] .face") == ["avatar-1"]
    assert pictures(".table").count("avatar-1") == 1
    assert pictures(".cube > :first-child") == ["hat", "bed"]
    assert pictures(".card:not(.aside)") == ["bed", "flag"]  # It is the last of its place.
    tablet.freeze().tap(position.flip("hat@bed")).advance_to(".cleared")
    expect(page.locator('.cleared [href="#bed"]')).to_be_visible()
    tablet.thaw().offers()
    assert pictures(".podium") == ["avatar-1", "crown"]
    assert pictures(".pile .prize") == ["heart", "crown"]
    assert pictures('[data-action="rematch"]') == ["again"]
