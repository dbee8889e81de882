"""A game told in plain English, for the terminal."""

from hocuslocus.rules.cards import Card
from hocuslocus.rules.events import Chose, Denied, Ended, Event, Found, Kept, Missed, Rolled, Stole
from hocuslocus.rules.view import View


def tell(event: Event) -> str:
    match event:
        case Rolled(seat, dice):
            return f"Seat {seat} rolls {dice.object or 'a joker'} and {dice.place or 'a joker'}."
        case Chose(seat, card):
            return f"Seat {seat} chooses {_name(card)}."
        case Found(seat, slot, card):
            return f"Seat {seat} turns card {slot} and finds {_name(card)}."
        case Missed(seat, slot, card):
            return f"Seat {seat} turns card {slot}, but it is {_name(card)}."
        case Stole(seat, _, holder, card):
            return f"Seat {seat} takes {_name(card)} from seat {holder}."
        case Kept(seat, _, card):
            return f"Seat {seat} already has {_name(card)}, and keeps it."
        case Denied(seat, asked, sought):
            return f"Seat {seat} asks seat {asked} for {_name(sought)}, in vain."
        case Ended(winners, _, cleared):
            return _ending(winners, cleared)


def standing(view: View) -> str:
    """The score, as this way to play counts it."""
    if view.rules == "together":
        return f"Cards: the team has {sum(view.scores)}. Candle: {view.candle} of {view.candle_length}."
    cards = ", ".join(f"seat {seat} has {score}" for seat, score in enumerate(view.scores))
    return f"Cards: {cards}." + (f" Misses: {view.misses[0]}." if view.players == 1 else "")


def _ending(winners: tuple[int, ...], cleared: str | None) -> str:
    if cleared is None:
        return "The candle is out. Nobody wins."
    *others, last = map(str, winners)
    who = f"Seats {', '.join(others)} and {last} win together" if others else f"Seat {last} wins"
    return f"The {cleared} is cleared. {who}."


def _name(card: Card) -> str:
    return f"the {card.object} in the {card.place}"
