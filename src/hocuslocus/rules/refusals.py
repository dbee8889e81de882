"""Why a move is illegal. Reasons come from the view, so that none can give a card away."""

from hocuslocus.rules.cards import Card, deck
from hocuslocus.rules.moves import Ask, Choose, Flip, Move
from hocuslocus.rules.quoting import quote
from hocuslocus.rules.view import View
from hocuslocus.rules.ways import STEALING


def why_not(move: object, view: View) -> str:
    if not isinstance(move, Move):
        return f"{quote(move)} is not a move"
    if view.is_over:
        return "the game is over"
    if view.dice is None:
        return "roll the dice first"
    match move:
        case Choose() if view.sought is not None:
            return f"there is no joker to choose: {view.sought} is sought"
        case Choose(card) if not isinstance(card, Card):
            return f"Choose takes a Card, not {quote(card)}"
        case Choose(card) if card not in deck(view.size):
            return f"{card} is not on a board of size {view.size}"
        case Choose(card) if not view.dice.allow(card):
            return f"the dice show {view.dice}, which does not allow {card}"
        case Choose(card):
            return f"{card} is already won, and in {view.rules} a joker must name a card on the table"
        case Flip() | Ask() if view.sought is None:
            return "choose a card for the joker first"
        case Flip(slot) if slot not in range(len(view.table)):
            return f"there is no slot {quote(slot)}: slots go from 0 to {len(view.table) - 1}"
        case Flip(slot) if view.table[int(slot)] is None:
            return f"slot {slot} is empty"
        case Flip(slot):
            return f"slot {slot} shows the {view.table[int(slot)]}, but {view.sought} is sought"
        case Ask() if view.rules not in STEALING:
            return f"nobody asks in {view.rules}"
        case Ask(seat) if seat not in range(view.players):
            return f"there is no seat {quote(seat)}: seats go from 0 to {view.players - 1}"
        case Ask(seat):
            return f"seat {seat} holds no card"
    return "the dice have been rolled already"
