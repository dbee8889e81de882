"""A tour of every screen and dialog, each at its fullest."""

from harness.planting import Position
from harness.tablet import LESSONS

SIX = [
    {"avatar": 0},
    {"avatar": 1, "help": "nudge"},
    {"bot": "cat"},
    {"avatar": 2},
    {"bot": "witch"},
    {"avatar": 3},
]
OBJECTS = ["owl", "hat", "book", "elixir", "charm"]
PLACES = ["bed", "clock", "chest", "fireplace", "tripod"]


def sit(tablet, server, position):
    """Go to a position's table without loading the page again."""
    enter = "async (session) => (await import('./js/main.js')).app.enter(() => session)"
    tablet.page.evaluate("async () => (await import('./js/main.js')).app.home()")
    tablet.page.evaluate(enter, position.plant(server))
    tablet.offers()
    return tablet


def tour(tablet, server):
    """Yields the name of each screen while it is up. The tablet starts at home, with six players chosen."""
    page = tablet.page
    yield "home"
    for dialog in ["seat", "settings", "learn", "print", "tablet"]:
        tablet.press(dialog).page.wait_for_selector("dialog[open]")
        yield dialog
        tablet.press("close")
    tablet.press("join")
    yield "join"
    page.click(".top .round")
    tablet.press("host").page.wait_for_selector(".invitation > *")
    yield "lobby"

    def six(**options):
        return Position(*SIX, **options).find("owl@bed").miss().find("hat@bed")

    sit(tablet, server, six().roll("*@*")).page.locator('[data-action="pick"]').first.click()
    yield "jokers and a lesson"
    tablet.press("skip", "home")
    yield "leave"
    position = six().roll("elixir@fireplace")
    sit(tablet, server, position)
    yield "table"
    tablet.tap(position.flip("charm@fireplace")).page.wait_for_selector('[data-action="go-on"]')
    yield "miss"
    sit(tablet, server, six(rules="together"))
    yield "together"
    sit(tablet, server, Position({}, {"bot": "mirror"}))
    yield "two players"
    every = [f"{thing}@{place}" for thing in OBJECTS[:4] for place in PLACES]
    sit(tablet, server, Position(*SIX).find(*every, "charm@bed"))
    yield "end"


def tourist(visit, **options):
    settings = {"pace": "tap", "learned": [lesson for lesson in LESSONS if lesson != "joker"]}
    return visit(settings=settings, stored={"setup": {"seats": SIX}}, **options)
