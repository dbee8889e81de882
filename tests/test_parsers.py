"""A small, seeded run of what `scripts/fuzz.py` does at length."""

from random import Random

import pytest

from harness.parsers import PARSERS, mutate


@pytest.mark.parametrize("name", PARSERS)
def test_spoilt_input_is_taken_whole_or_refused_plainly(name):
    parser, random = PARSERS[name], Random(1)
    seeds = parser.seeds()
    for _ in range(400):
        data = random.choice(seeds)
        for _ in range(random.randrange(3)):
            data = mutate(data, random)
        parser.check(data)
