"""What a tablet says aloud, and how long its others' turns take. Both go by the page's own clock."""

import json
from pathlib import Path
from typing import NamedTuple

LISTENER = (Path(__file__).parent / "listener.js").read_text("utf-8")

# Notes how long the turn is away from seat 0, and how long each of the others' wrong cards is wholly up.
STOPWATCH = """
window.timed = { turns: [], wrongCards: [] };
{
  let turnLeft, cardUp;
  new MutationObserver(() => {
    const seat = document.querySelector(".seat");
    if (!seat || !document.querySelector(".seat[aria-current]")) return;
    const isAway = !seat.matches("[aria-current]");
    const isUp = document.querySelector(".card.up");
    if (isAway && isUp && document.querySelector('[data-mood="sigh"]')) cardUp ??= clock.now();
    else if (cardUp && !isUp) {
      timed.wrongCards.push(clock.now() - cardUp);
      cardUp = undefined;
    }
    if (isAway) turnLeft ??= clock.now();
    else if (turnLeft) {
      timed.turns.push(clock.now() - turnLeft);
      turnLeft = undefined;
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["class", "aria-current"] });
}
"""

# A child who taps the hare as soon as she sees it.
IMPATIENCE = """
new MutationObserver(() => document.querySelector('[data-action="hurry"][aria-pressed="false"]')?.click())
  .observe(document, { subtree: true, childList: true });
"""


def voice(name, lang, **more):
    return {"name": name, "voiceURI": name, "lang": lang, "localService": True, "default": False, **more}


def with_voices(*voices):
    """A script that lends a headless browser these voices, or else one for each language."""
    lent = voices or (voice("english", "en-GB"), voice("korean", "ko-KR"))
    return f"{LISTENER}; voices.push(...{json.dumps(lent)});"


def said(tablet):
    """Every line so far, once she has finished."""
    tablet.page.evaluate("clock.freeze().then(clock.thaw)")
    return [line["text"] for line in tablet.page.evaluate("said")]


class Waiting(NamedTuple):
    ms: float
    tries: int
    wrong_cards: list[float]


def waiting(tablet):
    """Over all the others' turns that have come back to seat 0, on a tablet that runs the STOPWATCH."""
    timed = tablet.page.evaluate("timed")
    seats = "".join("o" if event["seat"] else " " for event in tablet.events("rolled"))
    tries = sum(map(len, seats.split()[: len(timed["turns"])]))
    return Waiting(sum(timed["turns"]), tries, timed["wrongCards"])
