"""A game as players with perfect recall see it, from the seat of the one who is about to roll.

Slots do not matter to them, only what each card is: unseen, seen on the table, or in a pile.
"""

from hocuslocus.rules import OBJECTS, PLACES, Card

UNSEEN, SEEN, MINE = -2, -1, 0
"""A card's state. From `MINE` up it is the holder, counted round the table from the player to move."""

Place = tuple[int, ...]
"""The states of one hiding place's cards, by object."""
Position = tuple[Place, ...]


def mark(place: Place, thing: int, state: int) -> Place:
    """Change one card. The last unseen card of a place is known by elimination."""
    place = (*place[:thing], state, *place[thing + 1 :])
    if place.count(UNSEEN) == 1:
        return mark(place, place.index(UNSEEN), SEEN)
    return place


def change(position: Position, card: Card, state: int) -> Position:
    place, thing = PLACES.index(card.place), OBJECTS.index(card.object)
    return (*position[:place], mark(position[place], thing, state), *position[place + 1 :])


def hand_on(position: Position, players: int) -> Position:
    """The same cards, from the next player's seat."""
    return tuple(
        tuple([state if state < MINE else (state - 1) % players for state in place]) for place in position
    )


def is_cleared(place: Place) -> bool:
    return min(place) >= MINE


def scores(position: Position, players: int) -> list[int]:
    states = sum(position, ())
    return [states.count(seat) for seat in range(players)]
