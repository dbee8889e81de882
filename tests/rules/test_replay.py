"""`hocus-locus replay`, run as a process, and the story that it tells."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from hocuslocus.cli.replay import story
from tests.rules.games import record

FIXTURES = Path(__file__).parents[1] / "fixtures"


def replay(*arguments):
    command = [sys.executable, "-m", "hocuslocus", "replay", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_it_tells_the_story():
    done = replay(FIXTURES / "record-1.json")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "A game for 2 players on 2 by 2 cards, with the classic rules.",
        "   1. Seat 0 rolls owl and a joker.",
        "   2. Seat 0 chooses the owl in the bed.",
        "   3. Seat 0 turns card 2 and finds the owl in the bed.",
        "   4. Seat 0 rolls hat and clock.",
        "   5. Seat 0 turns card 1, but it is the owl in the clock.",
        "   6. Seat 1 rolls owl and bed.",
        "   7. Seat 1 takes the owl in the bed from seat 0.",
        "The game is unfinished: seat 1 is to move.",
        "Cards: seat 0 has 0, seat 1 has 1.",
    ]


def test_json_is_the_result_alone_even_from_a_file_saved_by_notepad(tmp_path):
    whole = record("roll owl@bed", "Flip  0", "roll hat@bed", "flip 1", size=2)
    file = tmp_path / "첫 판.json"
    file.write_text(json.dumps(whole, indent=2), encoding="utf-16", newline="\r\n")
    assert json.loads(replay(file, "--json").stdout) == {"scores": [2, 0], "winners": [0], "over": True}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot read"),
        (json.dumps(record("roll owl@bed", "flip 7")), "move 2 ('flip 7'): slot 7 shows the chest"),
        (json.dumps(record()).ljust(6_000_000), "at most 5 MB"),
    ],
    ids=["missing", "illegal", "large"],
)
def test_a_refusal_is_one_line_that_names_the_file_and_the_cause(tmp_path, text, cause):
    file = tmp_path / "game.json"
    if text:
        file.write_text(text)
    done = replay(file)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert cause in line
    assert str(file) in line


OWL, HAT, MISS = ("roll owl@bed", "flip 0"), ("roll hat@bed", "flip 1"), ("roll owl@clock", "flip 4")


@pytest.mark.parametrize(
    ("game", "line"),
    [
        (record(*OWL, "roll owl@bed", "ask 0"), "   4. Seat 0 already has the owl in the bed, and keeps it."),
        (record(*OWL, "roll hat@bed", "ask 0"), "   4. Seat 0 asks seat 0 for the hat in the bed, in vain."),
        (record(*OWL, *HAT, size=2), "The bed is cleared. Seat 0 wins."),
        (
            record(*OWL, *MISS, *HAT, *MISS, "roll book@bed", "flip 2", players=3),
            "The bed is cleared. Seats 0, 1 and 2 win together.",
        ),
        (record(*MISS, rules="together", candle=1), "The candle is out. Nobody wins."),
        (record(*OWL, *MISS, *HAT, rules="together", candle=4), "Cards: the team has 2. Candle: 3 of 4."),
        (record(*MISS, *OWL, players=1), "Cards: seat 0 has 1. Misses: 1."),
    ],
)
def test_the_story_has_words_for_every_event_and_ending(game, line):
    assert line in story(game)
