import pytest
from playwright.sync_api import expect, sync_playwright

from harness import chromium
from harness.serving import Server
from harness.tablet import Tablet

expect.set_options(timeout=20_000)


# Not for the whole run: Playwright keeps an event loop going, which other tests could not share.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("page") / "games.db") as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """A new device at the home screen or, given a position, at that table."""
    tablets = []

    def visit(position=None, server=server, url=None, stored=None, **options):
        stored = {"session": position and position.plant(server), **(stored or {})}
        tablets.append(tablet := Tablet(browser, stored=stored, **options))
        tablet.open(url or server.url)
        if position:
            tablet.press("continue").page.wait_for_selector(".table, .end")
        return tablet

    yield visit
    for tablet in tablets:
        tablet.context.close()
    assert [error for tablet in tablets for error in tablet.errors] == []
