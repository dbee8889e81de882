"""The manual's examples run as written, and it names the whole public surface."""

import dataclasses
import doctest
import re
from pathlib import Path

import pytest

import hocuslocus

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [*ROOT.glob("README*.md"), *sorted(DOCS.glob("*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_the_examples_run(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


def test_the_library_page_names_everything_public():
    named = set(re.findall(r"`(?:Game\.)?(\w+)", (DOCS / "library.md").read_text(encoding="utf-8")))
    members = [name for name in dir(hocuslocus.Game()) if not name.startswith("_")]
    fields = [field.name for field in dataclasses.fields(hocuslocus.View)]
    assert {*hocuslocus.__all__, *members, *fields} - named == set()
