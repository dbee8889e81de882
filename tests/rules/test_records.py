"""Records: stored ones stay readable, and bad ones are refused with their cause."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hocuslocus import BadRecord, Game, IllegalMove
from hocuslocus.rules.record import MAX_BYTES, decode
from tests.rules.games import after, play_on, record, seeded

FIXTURES = Path(__file__).parents[1] / "fixtures"
TEXT = json.dumps(record("roll owl@chest", "flip 7"), indent=2)
LAYOUT = record()["layout"]


@pytest.mark.parametrize(
    ("name", "scores", "winners"),
    [
        ("record-1", (0, 1), ()),
        ("record-1-classic", (4, 10), (1,)),
        ("record-1-easy-steal", (1, 3, 1), (1,)),
        ("record-1-no-steal", (1, 7), (1,)),
        ("record-1-together", (4, 3, 0, 3), (0, 1, 2, 3)),
    ],
)
def test_stored_records_of_format_1_read_and_write_as_they_always_did(name, scores, winners):
    stored = decode((FIXTURES / f"{name}.json").read_bytes())
    game = Game.from_record(stored)
    assert (game.scores, game.winners, game.record()) == (scores, winners, stored)


def test_an_unfinished_game_goes_on_with_fresh_dice():
    games = [Game.from_record(record("roll owl@*"), seed) for seed in (1, 1, 2, None)]
    futures = [play_on(game, 0) for game in games]
    assert futures[0] == futures[1] != futures[2]
    assert all(game.is_over and game.record()["moves"][0] == "roll owl@*" for game in games)


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("flip 7", "Flip  7").replace("owl@", " Owl @ ").encode(),
        TEXT.replace('"size": 3', '"size": 3.0').encode(),
        TEXT.replace("{", '{"rules": "classic", "note": "민준이의 첫 판",').encode(),
        TEXT.encode().ljust(MAX_BYTES),
    ],
    ids=["bom", "utf-16", "utf-16-be", "utf-32", "crlf", "case", "3.0", "more fields", "5 MB"],
)
def test_a_record_reads_the_same_however_it_was_saved(data):
    assert Game.from_record(decode(data)).record() == json.loads(TEXT)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (TEXT.encode()[:-9], "not JSON: .* line 19"),
        (b"\x89PNG\r\n", "not text"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"size": 2, "size": 3}', "'size' is given twice"),
        (b"9" * 100_000, "100000 digits"),
        (TEXT.encode().ljust(MAX_BYTES + 1), "at most 5 MB"),
        (b"[]", "a record is a JSON object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused(data, cause):
    with pytest.raises(BadRecord, match=cause):
        Game.from_record(decode(data))


@pytest.mark.parametrize("field", ["format", "size", "players", "start", "layout", "moves"])
def test_a_missing_field_is_named(field):
    with pytest.raises(BadRecord, match=field):
        Game.from_record({name: value for name, value in record().items() if name != field})


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "hocus-locus/2"}, "hocus-locus/2 is newer than hocus-locus/1: update"),
        ({"format": "pgn"}, "format must be 'hocus-locus/1', not 'pgn'"),
        ({"size": 6}, "size must be"),
        ({"size": 2.5}, "size must be"),
        ({"players": "2"}, "players must be"),
        ({"start": 2}, "start must be"),
        ({"rules": "hard"}, "rules must be one of"),
        ({"rules": "together"}, "must give the length of its 'candle'"),
        ({"rules": "together", "candle": 1000}, "candle must be"),
        ({"candle": 5}, "only in together"),
        ({"layout": "owl@bed"}, "layout must be a list"),
        ({"layout": [*LAYOUT[:-1], "hat@bed"]}, "hat@bed twice"),
        ({"layout": LAYOUT[:-1]}, "lacks book@chest"),
        ({"layout": [*LAYOUT, "charm@bed"]}, "charm@bed, which is not on a board of size 3"),
        ({"layout": ["owl@bed", "cat@bed"]}, "slot 1 .*'cat' is not one of the objects"),
        ({"layout": ["owl@*"]}, "slot 0 .*names both"),
        ({"layout": [None]}, "slot 0 .*a card is text"),
        ({"moves": None}, "moves must be a list"),
        ({"moves": [7]}, r"move 1 \(7\): a recorded move is text"),
        ({"moves": [nested(5000)]}, "move 1 .*is text"),
        ({"moves": ["roll"]}, "move 1 .*carries its result"),
        ({"moves": ["roll charm@bed"]}, "move 1 .*size 3 cannot show charm@bed"),
        ({"moves": ["roll owl@bed", "flip 7"]}, r"move 2 \('flip 7'\): slot 7 shows the chest"),
        ({"moves": ["roll owl@bed"] * 2}, "move 2 .*rolled already"),
        ({"moves": ["roll owl@bed", "flip 0", "roll owl@bed"], "rules": "no-steal"}, "move 3 .*never land"),
        ({"moves": ["roll owl@bed", "flip 1", "roll *@*"], "rules": "together", "candle": 1}, "3 .*is over"),
    ],
)
def test_a_bad_record_names_the_move_or_the_cause(change, cause):
    with pytest.raises(BadRecord, match=cause):
        Game.from_record(record() | change)


WORDS = [
    "roll",
    "choose",
    "flip",
    "ask",
    "owl",
    "bed",
    "charm",
    "tripod",
    "@",
    "*",
    " ",
    " ",
    "0",
    "4",
    "-",
    "²",
]
texts = st.text() | st.lists(st.sampled_from([*WORDS, "\ud800", "\x1b", "9" * 5000]), max_size=6).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 7) | st.floats() | texts | st.sampled_from(LAYOUT),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=5,
)
fuzz = settings(seeded, max_examples=200)


def assert_clean(error):
    assert str(error).isprintable()
    assert 0 < len(str(error)) < 300


def read(data):
    try:
        game = Game.from_record(decode(data))
    except BadRecord as error:
        assert_clean(error)
    else:
        assert Game.from_record(game.record()).view() == game.view()


@fuzz
@given(st.sampled_from([*record(), "rules", "candle"]), values)
def test_any_value_in_any_field_is_read_or_cleanly_refused(field, value):
    read(json.dumps(record() | {field: value}).encode())


@fuzz
@given(st.integers(0, len(TEXT)), st.integers(0, 5), st.binary(max_size=5))
def test_any_damage_to_a_file_is_read_or_cleanly_refused(at, lost, noise):
    read(TEXT.encode()[:at] + noise + TEXT.encode()[at + lost :])


@fuzz
@given(
    st.sampled_from([(), ["roll *@*"], ["roll owl@bed"]]), texts, st.sampled_from([Game.play, Game.replay])
)
def test_any_text_is_played_or_cleanly_refused(moves, text, make):
    game = after(*moves)
    try:
        make(game, text)
    except IllegalMove as error:
        assert_clean(error)
        assert game.record() == record(*moves)
    else:
        assert len(game.record()["moves"]) == len(moves) + 1
