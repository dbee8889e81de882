"""The table drawn in text, from the view and the events alone."""

from collections.abc import Sequence

from hocuslocus.rules import Chose, Event, Rolled, View
from hocuslocus.rules.story import standing, tell


def draw(view: View, events: Sequence[Event]) -> str:
    cells = [f"{slot:>2} {place or '-':<9}" for slot, place in enumerate(view.table)]
    rows = [" ".join(cells[first : first + view.size]).rstrip() for first in range(0, len(cells), view.size)]
    return "\n".join([*rows, standing(view), *map(tell, _latest(events))])


def _latest(events: Sequence[Event]) -> Sequence[Event]:
    """The last try, so that a wrong card can be seen, and all that followed it."""
    for first in reversed(range(len(events) - 1)):
        if not isinstance(events[first], Rolled | Chose):
            return events[first:]
    return events
