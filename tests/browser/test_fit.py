"""Everything fits, at every size, and is big enough for a finger."""

from harness.planting import Position
from harness.screens import SIX, tour, tourist

SIZES = [(320, 568), (640, 360), (820, 1180), (1024, 768), (1920, 1080)]

FAULTS = """(isTablet) => {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".screen");
  const boxes = (selector) => [...root.querySelectorAll(selector)]
    .filter((element) => element.getClientRects().length && !element.matches(".unseen"))
    .map((element) => [element.ariaLabel ?? element.className, element.getBoundingClientRect()]);

  for (const [name, box] of boxes("button, a, input, h1, p, .panel, .team, .meter, .won")) {
    const room = Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom);
    if (room < 0) faults.push(`${name} is cut off`);
  }
  for (const [name, box] of boxes("button, a, input")) {
    if (Math.min(box.width, box.height) < 43.99) faults.push(`${name} is under 44 px`);
  }
  for (const [name, box] of isTablet ? boxes(".card, .die, .choice") : []) {
    if (Math.min(box.width, box.height) < 76) faults.push(`${name} is under 76 px`);
  }
  const apart = boxes("button, .prompt, .meter, .team");
  for (const [index, [one, a]] of apart.entries()) {
    for (const [other, b] of apart.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${one} covers ${other}`);
    }
  }
  for (const scroller of document.querySelectorAll("html, .dialog-body, .gathering")) {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth, className } = scroller;
    if (scrollHeight > clientHeight + 1 || scrollWidth > clientWidth + 1) faults.push(`${className} scrolls`);
  }
  return faults;
}"""


def test_every_screen_fits_with_six_players(visit, server):
    tablet, faults = tourist(visit, size=SIZES[0]), {}
    for screen in tour(tablet, server):
        for width, height in reversed(SIZES):
            tablet.page.set_viewport_size({"width": width, "height": height})
            faults[screen, width] = tablet.page.evaluate(FAULTS, min(width, height) >= 768)
    assert {where: found for where, found in faults.items() if found} == {}


def test_turning_the_device_keeps_the_cards_in_their_arrangement(visit):
    tablet = visit(Position(*SIX).find("owl@bed").roll("hat@clock"))
    arrangement = """(cards) => cards
      .map((card) => [card.getBoundingClientRect(), card.ariaLabel])
      .sort(([a], [b]) => a.y - b.y || a.x - b.x)
      .map(([box, label], _, [[first]]) => [label, box.x === first.x])"""
    before = tablet.moves(), tablet.page.locator(".card").evaluate_all(arrangement)
    tablet.page.set_viewport_size({"width": 1180, "height": 820})
    assert (tablet.moves(), tablet.page.locator(".card").evaluate_all(arrangement)) == before
