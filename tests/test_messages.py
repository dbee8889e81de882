"""Every language has every message."""

import json
import re
from pathlib import Path

import pytest

import hocuslocus

PACKAGE = Path(hocuslocus.__file__).parent
CATALOGUES = {path.stem: json.loads(path.read_bytes()) for path in PACKAGE.glob("assets/messages/*.json")}
SCRIPTS = "".join(path.read_text("utf-8") for path in PACKAGE.glob("web/js/**/*.js"))
ENGLISH = CATALOGUES["en"]
BLANK = re.compile(r"\{(\w+)[^}]*\}")


@pytest.mark.parametrize("language", CATALOGUES)
def test_a_language_has_the_keys_and_blanks_of_english(language):
    def blanks(catalogue):
        return {key: set(BLANK.findall(text)) for key, text in catalogue.items() if text.strip()}

    assert blanks(CATALOGUES[language]) == blanks(ENGLISH)


def test_the_page_uses_only_keys_that_exist_and_every_key_of_its_own():
    families = "|".join({key.split(".")[0] for key in ENGLISH if "." in key})
    named = set(re.findall(rf'"((?:{families})\.[a-z_.-]+)"', SCRIPTS))
    assert len(named) > 50
    assert {key for key in named if key not in ENGLISH and not key.endswith((".tile", ".corner"))} == set()

    built = (*re.findall(r"`(\w+\.)\$\{", SCRIPTS), "paper.", "language.", "title", "joker", "card")
    assert [key for key in ENGLISH if key not in named and not key.startswith(built)] == []


def test_korean_takes_cards_kindly_and_never_guesses_a_particle():
    texts = "\n".join(text for key, text in CATALOGUES["ko"].items() if not key.startswith("paper."))
    assert not re.search("훔[치쳐친쳤]", str(CATALOGUES["ko"]))
    assert not re.search(r"\{(name|object|card|holder|bot)\}[이가을를은는과와]", texts)
    assert not re.search(r"\([이가을를은는]\)", texts)
