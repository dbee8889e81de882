"""What holds in every game, whatever the board, the company and the way to play."""

import copy
import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hocuslocus import Found, Game, IllegalMove, Missed, Stole
from tests.rules.games import EVERY_MOVE, card, new_games, play_on, seeded

seeds = st.integers(0, 2**32)
lengths = st.integers(0, 120)


@seeded
@given(new_games(), seeds)
def test_cards_are_conserved(game, seed):
    layout = [card(text) for text in game.record()["layout"]]
    holders = {}
    while not game.is_over:
        seed += 1
        for event in play_on(game, seed, moves=1):
            if isinstance(event, Found | Stole):
                assert holders.get(event.card) == (event.holder if isinstance(event, Stole) else None)
                holders[event.card] = event.seat
        view, counts = game.view(), Counter(holders.values())
        assert view.table == tuple(None if dealt in holders else dealt.place for dealt in layout)
        assert view.scores == tuple(counts[seat] for seat in range(view.players))
        assert view.is_over == (len(set(view.table) - {None}) < view.size or view.candle == 0)
    piles = [(held, seat) for seat, pile in enumerate(game.view().piles) for held in pile]
    assert sorted(piles) == sorted(holders.items())


@settings(seeded, max_examples=60)
@given(new_games(), seeds, lengths, st.sampled_from([str, copy.copy]))
def test_a_move_is_accepted_exactly_when_it_is_legal(game, seed, length, spell):
    play_on(game, seed, length)
    untouched = copy.deepcopy(game)
    for move in EVERY_MOVE:
        if move in game.legal_moves():
            assert copy.deepcopy(game).play(spell(move))
        else:
            with pytest.raises(IllegalMove):
                game.play(spell(move))
    assert (game.view(), game.record()) == (untouched.view(), untouched.record())
    assert play_on(game, seed, 20) == play_on(untouched, seed, 20)


@seeded
@given(new_games(), seeds, lengths | st.just(100_000))
def test_records_round_trip(game, seed, length):
    events = play_on(game, seed, length)
    record = json.loads(json.dumps(game.record()))
    again = Game.from_record(record)
    assert (again.record(), again.view()) == (record, game.view())
    retold = Game.from_record({**record, "moves": []})
    assert [event for move in record["moves"] for event in retold.replay(move)] == events


def refusals(game):
    reasons = []
    for move in EVERY_MOVE:
        if move not in game.legal_moves():
            with pytest.raises(IllegalMove) as refusal:
                game.play(move)
            reasons.append(str(refusal.value))
    return reasons


@seeded
@given(new_games(), seeds, st.integers(0, 60))
def test_deals_that_differ_only_in_unseen_faces_look_the_same(game, seed, length):
    deal = game.record()
    events = play_on(Game.from_record(deal, seed), seed, length)
    seen = {event.slot for event in events if isinstance(event, Found | Missed)}
    layout = list(deal["layout"])
    for place in set(game.view().table):
        unseen = [slot for slot, shown in enumerate(game.view().table) if shown == place and slot not in seen]
        for slot, source in zip(unseen, unseen[1:] + unseen[:1], strict=True):
            layout[slot] = deal["layout"][source]

    first, second = Game.from_record(deal, seed), Game.from_record({**deal, "layout": layout}, seed)
    script = Game.from_record(deal, seed)
    play_on(script, seed, length)
    for text in script.record()["moves"]:
        move = "roll" if text.startswith("roll") else text
        assert first.play(move) == second.play(move)
        assert (first.view(), first.legal_moves()) == (second.view(), second.legal_moves())
    assert refusals(first) == refusals(second)
