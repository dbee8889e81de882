"""These tests need Node, and run by `make test-offline`."""

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.installing import Host, OwnTablet

expect.set_options(timeout=40_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def host():
    with Host() as host:
        yield host


@pytest.fixture
def new_tablet(playwright):
    """`new_tablet(url, **options)` has not opened its url yet. The options are a `Tablet`'s."""
    tablets = []

    def new_tablet(url, **options):
        tablets.append(OwnTablet(playwright, url, **options))
        return tablets[-1]

    yield new_tablet
    for tablet in tablets:
        tablet.close()
    assert [error for tablet in tablets for error in tablet.errors] == []


@pytest.fixture
def offline(host, new_tablet):
    """`offline(**options)` is a tablet at home, with the site installed, its host gone and no network."""

    def offline(**options):
        tablet = new_tablet(host.url, **options).install()
        host.stop()
        return tablet.restart()

    return offline
