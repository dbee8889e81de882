"""Fuzz one of our parsers with atheris: `python -m scripts.fuzz records -max_total_time=600`.

Options after the name are libFuzzer's. An input that fails is written to the working folder.
"""

import sys
import tempfile
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["hocuslocus"]):
    from harness.parsers import PARSERS, WORDS, mutate


def mutate_either_way(data, max_size, seed):
    return atheris.Mutate(data, max_size) if seed % 2 else mutate(data, Random(seed))[:max_size]


def main(name="", *options):
    if name not in PARSERS:
        sys.exit(f"name a parser: {', '.join(PARSERS)}")
    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, seed in enumerate(PARSERS[name].seeds()):
            (corpus / str(number)).write_bytes(seed)
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()[:64]) for word in WORDS)
        words.write_text("".join(f'"{word}"\n' for word in escaped))
        atheris.Setup(
            [name, f"-dict={words}", "-print_final_stats=1", *options, str(corpus)],
            PARSERS[name].check,
            custom_mutator=mutate_either_way,
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
