"""A small, seeded run of what `scripts/fuzz.py` does at length."""

from random import Random

import pytest

from harness.parsers import PARSERS, WORDS


def mutate(data, random):
    start = random.randint(0, len(data))
    end = start + random.choice([0, 1, 1, 2, 5, 30])
    elsewhere = random.randint(0, len(data))
    patches = [b"", random.randbytes(1), b"%d" % random.randrange(10), random.choice(WORDS).encode()]
    return data[:start] + random.choice([*patches, data[elsewhere : elsewhere + end - start]]) + data[end:]


@pytest.mark.parametrize("name", PARSERS)
def test_spoilt_input_is_taken_whole_or_refused_plainly(name):
    parser, random = PARSERS[name], Random(1)
    seeds = parser.seeds()
    for _ in range(1000):
        data = random.choice(seeds)
        for _ in range(random.randrange(3)):
            data = mutate(data, random)
        parser.check(data)
