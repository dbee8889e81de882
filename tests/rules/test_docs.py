"""The manual's examples run as written, and it names the whole public surface."""

import dataclasses
import doctest
import re
from pathlib import Path

import pytest

import hocuslocus

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["library.md", "environment.md"])
def test_the_examples_run(page):
    result = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_library_page_names_everything_public():
    named = set(re.findall(r"`(?:Game\.)?(\w+)", (DOCS / "library.md").read_text(encoding="utf-8")))
    members = [name for name in dir(hocuslocus.Game()) if not name.startswith("_")]
    fields = [field.name for field in dataclasses.fields(hocuslocus.View)]
    assert {*hocuslocus.__all__, *members, *fields} - named == set()
