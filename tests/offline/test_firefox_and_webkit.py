"""The device's engine in the other two browsers."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from harness.installing import Host
from harness.other_browsers import firefox, play_a_whole_game, webkit

SNAPSHOTS = """
  const opening = caches.open(`hocus-locus snapshot ${new URL(".", location)}`);
  return opening.then((cache) => cache.keys()).then((keys) => keys.length);
"""


def install(driver, url):
    def stage(_):
        now = driver.execute_script("return document.documentElement.dataset.offline")
        return now not in (None, "arriving", "arrived") and now

    driver.get(url)
    # With no graphics card, painting the home screen would take most of the time.
    driver.execute_script("document.body.style.display = 'none'")
    assert WebDriverWait(driver, 300).until(stage) == "ready"
    assert driver.execute_script(SNAPSHOTS) == 1
    driver.execute_script("document.body.style.display = ''")


@pytest.mark.parametrize("browser_of", [firefox, webkit])
def test_a_whole_game_with_the_host_gone_and_a_start_under_a_servers_policy(browser_of, server):
    with browser_of() as driver:
        with Host() as host:
            install(driver, host.url)
        play_a_whole_game(driver, lambda url: install(driver, url))
        install(driver, server.url)
