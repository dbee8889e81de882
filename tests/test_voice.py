"""The recordings are those of the catalogue. `scripts/record_voice.py` mends what these find."""

import json

from harness.lines import VOICE, is_likely_length, lines, recordings
from hocuslocus.catalogues import catalogues


def test_every_line_is_recorded_and_nothing_else_is():
    assert list(recordings()) == lines()


def test_a_line_whose_text_has_changed_is_noticed():
    english = catalogues()["en"]
    changed = lines({**english, "said.elixir": "brew", "say.close": "So near!"})
    assert {"So near!", "Find the brew in the cauldron!"} <= set(changed) - set(lines())


def test_each_recording_is_a_whole_mp3_of_a_likely_length():
    index = json.loads((VOICE / "en.json").read_bytes())
    for text, mp3 in recordings().items():
        assert mp3.startswith(b"\xff\xf3"), text
        assert is_likely_length(text, index[text][2]), text


def test_all_the_sound_is_3_mb_at_most():
    assert sum(path.stat().st_size for path in VOICE.parent.rglob("*.mp3")) <= 3_000_000
