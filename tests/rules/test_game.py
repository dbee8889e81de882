"""`Game` as a program meets it: settings, seeds, copies, notation and the reasons for refusals."""

import copy
import json
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest

from hocuslocus import Ask, Choose, Flip, Game, IllegalMove
from hocuslocus.rules.moves import parse_move
from tests.rules.games import EVERY_MOVE, WAYS, after, card, play_on


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"players": 0}, "players must be a whole number from 1 to 6, not 0"),
        ({"players": 7}, "players must be"),
        ({"players": True}, "players must be"),
        ({"size": 1}, "size must be a whole number from 2 to 5, not 1"),
        ({"size": 6}, "size must be"),
        ({"size": "5"}, "not '5'"),
        ({"start": 2}, "start must be a whole number from 0 to 1"),
        ({"start": -1}, "start must be"),
        ({"rules": "chess"}, "classic, easy-steal, no-steal, together, not 'chess'"),
        ({"candle": 3}, "only in together"),
        ({"rules": "together", "candle": 0}, "candle must be a whole number from 1 to 999"),
        ({"seed": [1]}, "seed must be"),
    ],
)
def test_bad_settings_are_named(settings, reason):
    with pytest.raises(ValueError, match=reason):
        Game(**settings)


def test_numpy_integers_serve_as_plain_ones():
    game, plain = Game(*np.array([3, 4, 7, 1])), Game(3, 4, 7, 1)
    assert json.dumps(game.record()) == json.dumps(plain.record())
    (missed,) = after("roll owl@bed").play(Flip(np.int64(1)))
    assert type(missed.slot) is int


def test_one_seed_gives_one_game_whatever_else_uses_random():
    alone = play_on(Game(seed=7), 0)
    first, second, events = Game(seed=7), Game(seed=7), []
    chooser = random.Random(0)
    while not first.is_over:
        move = chooser.choice(first.legal_moves())
        events += first.play(move)
        random.seed(len(events))
        second.play(move)
        random.random()
    assert events == alone
    assert first.record() == second.record()


def test_a_game_leaves_the_global_random_alone():
    state = random.getstate()
    play_on(Game(), 0)
    assert random.getstate() == state


def test_other_seeds_and_no_seed_give_other_games():
    random.seed(0)
    deals = [Game(seed=seed).record()["layout"] for seed in (0, 1, None)]
    random.seed(0)
    deals.append(Game().record()["layout"])
    assert len(set(map(tuple, deals))) == 4


def test_a_seed_gives_the_same_game_in_another_process():
    code = "import hocuslocus as h; g = h.Game(seed=7); g.play('roll'); print(g.record())"
    game = Game(seed=7)
    game.play("roll")
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == str(game.record())


@pytest.mark.parametrize("rules", WAYS)
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_in_mid_turn_goes_on_as_the_original_would_and_leaves_it_alone(rules, clone):
    game = Game(players=3, seed=1, rules=rules)
    play_on(game, 0, 30)
    while game.view().dice is None:
        game.play("roll")
    view, record = game.view(), game.record()
    future = play_on(clone(game), 1)
    assert (game.view(), game.record()) == (view, record)
    assert play_on(game, 1) == future


def test_views_and_records_are_snapshots():
    game = Game(seed=0)
    view = game.view()
    game.record()["layout"].clear()
    game.record()["moves"].append("roll")
    assert game.record() == Game(seed=0).record()
    play_on(game, 0)
    assert {view} == {Game(seed=0).view()} != {game.view()}
    with pytest.raises(AttributeError):
        view.scores = (9, 9)


def test_every_move_prints_as_its_notation():
    assert [parse_move(str(move)) for move in EVERY_MOVE] == EVERY_MOVE
    assert str(Choose(card("owl@bed"))) == "choose owl@bed"
    assert Flip(1) != Ask(1)


@pytest.mark.parametrize(
    ("text", "move"),
    [("Flip  7", Flip(7)), (" ask\t1\r\n", Ask(1)), ("CHOOSE Owl @ Bed", Choose(card("owl@bed")))],
)
def test_case_and_spacing_do_not_matter(text, move):
    assert parse_move(text) == move


SEEKING = ("roll owl@bed", "flip 0", "roll hat@bed")


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ((), "flip 0", "roll the dice first"),
        ((), "roll owl@bed", "the dice choose their own result"),
        ((), "", "is not a move: write roll"),
        ((), None, "None is not a move"),
        ((), 7, "7 is not a move"),
        (SEEKING, "roll", "rolled already"),
        (SEEKING, "choose owl@bed", "no joker"),
        (SEEKING, "flip 0", "slot 0 is empty"),
        (SEEKING, "flip 3", "slot 3 shows the clock, but hat@bed is sought"),
        (SEEKING, "flip 9", "slots go from 0 to 8"),
        (SEEKING, Flip(-8), "no slot -8"),
        (SEEKING, Flip("1"), "no slot '1'"),
        (SEEKING, "flip -1", "is not a move"),
        (SEEKING, "flip 1 2", "is not a move"),
        (SEEKING, "ask 1", "seat 1 holds no card"),
        (SEEKING, "ask 2", "seats go from 0 to 1"),
        (["roll owl@*"], "flip 0", "choose a card for the joker first"),
        (["roll owl@*"], "choose hat@bed", r"the dice show owl@\*, which does not allow hat@bed"),
        (["roll owl@*"], "choose owl@tripod", "not on a board of size 3"),
        (["roll owl@*"], "choose owl@*", "names both"),
        (["roll owl@*"], "choose bed", "joined by @"),
        (["roll owl@*"], "choose owl@sofa", "'sofa' is not one of the places: bed, clock"),
        (["roll owl@*"], Choose("owl@bed"), "Choose takes a Card"),
    ],
)
def test_an_illegal_move_gives_its_reason_and_changes_nothing(moves, move, reason):
    game = after(*moves)
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert (game.view(), game.record()) == (after(*moves).view(), after(*moves).record())
