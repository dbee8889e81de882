import pytest

from tests.bots.table import moves_of, staged

OWN = "roll owl@bed, flip 0"
SHOWN = "roll hat@chest, flip 2"  # The owl in the chest.
THEIRS = "roll owl@clock, flip 1"
PASS = "roll book@chest, ask 0"


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        pytest.param(f"{OWN}, {SHOWN}, {THEIRS}, {PASS}, roll owl@*", {"choose owl@clock"}, id="a steal"),
        pytest.param(f"{OWN}, {SHOWN}, {PASS}, roll owl@*", {"choose owl@chest"}, id="a known card"),
        pytest.param(f"{OWN}, roll owl@*", {"choose owl@bed"}, id="its own card"),
        pytest.param(f"{SHOWN}, roll book@*", {"choose book@chest"}, id="the best odds"),
        pytest.param(f"{SHOWN}, roll book@chest", {"flip 5", "flip 8"}, id="never a card ruled out"),
        pytest.param(f"{OWN}, roll book@bed, flip 3, roll book@bed", {"flip 6"}, id="by elimination"),
        pytest.param(
            f"{OWN}, {SHOWN}, roll owl@bed, ask 0, {PASS[:-1]}1, roll owl@bed", {"ask 1"}, id="stolen"
        ),
    ],
)
def test_the_dragon_plays(moves, expected):
    assert set(moves_of("dragon", *staged(moves))) == expected
