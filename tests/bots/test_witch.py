import pickle
from itertools import product
from types import SimpleNamespace

import pytest

from hocuslocus import Game
from hocuslocus.bots import make_bot, witch
from hocuslocus.bots.dragon import Dragon
from hocuslocus.bots.witch.position import MINE, UNSEEN
from hocuslocus.rules import Ask, Flip, Found, Missed, Rolled
from hocuslocus.rules.cards import deck
from hocuslocus.rules.ways import PLAYERS, RULES, SIZES, STEALING


def events_of(game, bots, limit=3000):
    for _ in range(limit):
        for event in game.play(bots[game.current_player].choose(game.view())):
            for bot in bots:
                bot.observe(event)
            yield event
        if game.is_over:
            return
    pytest.fail("the game stalled")


class Staller(Dragon):
    """Steals whenever it can, and leaves the table alone unless it must turn a card."""

    def _decide(self, view):
        known = self._knowledge

        def appeal(move):
            if isinstance(move, Ask):
                return 2 + (known.holders.get(view.sought) == move.seat)
            if isinstance(move, Flip):
                return -1 if known.slots.get(view.sought) == move.slot else move.slot in known.slots.values()
            return (move.card in known.holders) + (known.holders.get(move.card, self.seat) != self.seat)

        return max(view.legal_moves, key=appeal)


@pytest.mark.parametrize(("rules", "size"), list(product(RULES, SIZES)))
def test_witches_finish_among_themselves_and_against_stallers(rules, size):
    for players, others in product(PLAYERS, (witch.Witch, Staller)):
        game = Game(players, size, seed=players, start=players - 1, rules=rules)
        bots = [(others if seat else witch.Witch)(seat, players, size, seat) for seat in range(players)]
        assert sum(isinstance(event, Rolled) for event in events_of(game, bots)) < 200


@pytest.mark.parametrize("rules", STEALING)
def test_her_patience_ends_a_game_whatever_her_judgement(monkeypatch, rules):
    def love_of_waiting(position, players, stealing):
        states = sum(position, ())
        return [sum((state < MINE) + (state == UNSEEN) for state in states) / len(states) / 2] * players

    monkeypatch.setattr(witch, "load", lambda name: SimpleNamespace(shares=love_of_waiting))
    game, seen, waits = Game(2, 4, seed=1, rules=rules), set(), [0]
    for event in events_of(game, [make_bot("witch", seat, 2, 4, seat) for seat in range(2)]):
        waits[-1] += isinstance(event, Rolled)
        if isinstance(event, Found) or (isinstance(event, Missed) and event.card not in seen):
            seen.add(event.card)
            waits.append(0)
    assert witch.PATIENCE / 3 < max(waits) <= witch.PATIENCE + 10


def after(moves):
    """A 5×5 game in deck order, where the beds lie in slots 0, 5, 10, 15 and 20, and a witch in seat 0."""
    record = {**Game().record(), "layout": [str(card) for card in deck(5)]}
    game, bot = Game.from_record(record), make_bot("witch", 0, seed=0)
    for move in moves:
        for event in game.replay(move):
            bot.observe(event)
    return game, bot


FOUR_BEDS = [move for slot in (0, 5, 10, 15) for move in (f"roll {deck(5)[slot]}", f"flip {slot}")]
A_MISS = ["roll owl@clock", "flip 6"]


def test_far_behind_she_misses_the_last_card_on_purpose():
    game, bot = after([*A_MISS, *FOUR_BEDS, *A_MISS, "roll charm@bed"])
    assert game.scores == (0, 4)
    assert bot.choose(game.view()) == Ask(1)


def test_ahead_she_ends_the_game_rather_than_steal():
    game, bot = after([*FOUR_BEDS, *A_MISS, "roll owl@chest", "flip 2", *A_MISS, "roll *@*"])
    for _ in range(2):
        game.play(bot.choose(game.view()))
    assert (game.winners, game.scores) == ((0,), (5, 1))


def test_choosing_changes_nothing_and_a_copy_chooses_alike():
    game, bots = Game(3, 5, seed=2), [make_bot("witch", seat, 3, 5, seat) for seat in range(3)]
    for _ in events_of(game, bots):
        if not game.is_over:
            bot = bots[game.current_player]
            before = pickle.dumps(bot)
            assert bot.choose(game.view()) == pickle.loads(before).choose(game.view())
            assert pickle.dumps(bot) == before
            assert len(before) < 3000, "the weights are shared, not carried"
