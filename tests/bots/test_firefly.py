import pickle
from itertools import takewhile

import pytest

from harness.journey import longest_runs
from hocuslocus import Ask, Card, Choose, Flip
from hocuslocus.bots import Firefly, Hint
from hocuslocus.bots.firefly import LEVELS
from hocuslocus.bots.knowledge import Knowledge
from hocuslocus.rules import Denied, Found, Kept, Missed, Stole
from hocuslocus.rules.ways import RULES
from tests.bots.table import play, seat_bots, staged, told


def hint(level, moves, seed=0, **setting):
    view, events = staged(moves, **setting)
    return told(Firefly(level, view.current_player, view.players, view.size, seed), events).hint(view)


def misses_running(log):
    tries = [
        event
        for event in log
        if isinstance(event, Found | Stole | Kept | Missed | Denied) and event.seat == 0
    ]
    return len(list(takewhile(lambda event: isinstance(event, Missed | Denied), reversed(tries))))


def test_show_lights_the_right_card_or_pile():
    owl = Card("owl", "bed")
    assert hint("show", "roll hat@bed, flip 0, roll owl@bed") == Hint(owl, (Flip(0),))
    assert hint("show", "roll owl@bed, flip 0, roll hat@bed, flip 6, roll owl@bed") == Hint(owl, (Ask(0),))


@pytest.mark.parametrize("level", ["nudge", "show"])
def test_an_unseen_card_lights_those_never_turned(level):
    assert hint(level, "roll hat@bed, flip 0, roll hat@bed").moves == (Flip(3), Flip(6))


def test_a_nudge_lights_two_in_an_order_that_tells_nothing():
    lit = {hint("nudge", "roll owl@bed, flip 3, roll hat@bed", seed).moves for seed in range(20)}
    assert lit == {(Flip(0), Flip(3)), (Flip(3), Flip(6))}


def test_at_a_joker_it_advises_a_card_and_follows_any_other_choice():
    joker = "roll hat@bed, flip 0, roll *@bed"
    assert hint("show", joker) == Hint(Card("owl", "bed"), (Flip(0),))
    assert hint("show", f"{joker}, choose hat@bed") == Hint(Card("hat", "bed"), (Flip(3), Flip(6)))


def test_it_does_not_advise_ending_a_game_that_would_be_lost():
    moves = "roll owl@bed, flip 0, roll hat@bed, flip 3, roll owl@clock, flip 1, roll hat@chest, flip 2"
    assert hint("show", f"{moves}, roll book@*").card.place != "bed"


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("level", LEVELS)
def test_hints_are_true_legal_steady_and_change_nothing(level, rules):
    hints = 0
    for seed in range(4):
        game, bots = seat_bots(["toad", "raven", "cat"][: seed % 3 + 1], seed=seed, rules=rules)
        firefly, truth, advice = Firefly(level, 0, game.players, 5, seed), Knowledge(), None
        layout = game.record()["layout"]
        for view, move in play(game, bots, [firefly, truth]):
            before = pickle.dumps(firefly)
            given = firefly.hint(view)
            assert pickle.dumps(firefly) == before
            assert advice in (None, given)
            if view.current_player != 0 or view.dice is None:
                assert given is None
            elif given and view.sought:
                hints += 1
                holder = truth.holders.get(view.sought)
                assert (
                    Flip(layout.index(str(view.sought))) if holder is None else Ask(holder)
                ) in given.moves
                assert set(given.moves) <= set(view.legal_moves)
            elif given:
                assert Choose(given.card) in view.legal_moves
            advice = given if given and move == Choose(given.card) else None
        assert firefly.hint(game.view()) is None
    assert hints > 5


@pytest.mark.parametrize("rivals", [["dragon"], ["raven"], ["toad", "raven"]])
def test_auto_gives_no_help_in_a_turn_begun_ahead_unless_she_is_stuck(rivals):
    rolls_ahead = 0
    for seed in range(15):
        game, bots = seat_bots(["cat+auto", *rivals], seed=seed)
        last, log = None, []
        for view, _ in play(game, bots, log=log):
            if view.current_player != last:
                last, ahead = view.current_player, view.scores[0] > max(view.scores[1:])
            if ahead and view.current_player == 0 and view.dice and misses_running(log) < 2:
                rolls_ahead += 1
                assert bots[0].firefly.hint(view) is None
    assert rolls_ahead > 20


def test_auto_eases_off_once_the_rival_has_forgotten_a_card():
    opening = "roll hat@bed, flip 0, roll owl@bed, flip 0"  # Seat 1 remembers the owl.
    assert hint("auto", f"{opening}, roll hat@clock, flip 1, roll owl@bed").moves == (Ask(1),)
    assert hint("auto", f"{opening}, roll owl@bed, flip 3, roll owl@bed") is None


@pytest.mark.parametrize("setting", [{}, {"rules": "no-steal"}, {"rules": "together", "candle": 99}])
def test_auto_nudges_after_two_misses_running_and_shows_after_three_though_she_leads(setting):
    def lit(*rounds):
        lead = "roll owl@clock, flip 1, roll owl@chest, flip 2"
        given = hint("auto", ", ".join([lead, *rounds, "roll owl@bed"]), **setting)
        return given and len(given.moves)

    miss = "roll hat@bed, flip 0"
    both_miss = f"{miss}, {miss}"
    assert [lit(*[both_miss] * rounds) for rounds in range(1, 5)] == [None, 2, 1, 1]
    # Her own find ends the run, and another's does not.
    assert lit(both_miss, both_miss, "roll hat@clock, flip 4") is None
    assert lit(both_miss, miss, "roll hat@clock, flip 4", miss) == 2


@pytest.mark.parametrize("child", ["beginner+auto", "toad+auto"])
def test_auto_keeps_the_longest_run_of_misses_short(child):
    middle, worst_tenth, _ = longest_runs(child, games=60)
    assert middle <= 3
    assert worst_tenth <= 5


def test_alone_auto_grows_plainer_with_each_miss_running():
    miss = "roll hat@bed, flip 0"
    assert hint("auto", "roll owl@bed", players=1) is None
    assert len(hint("auto", f"{miss}, roll owl@bed", players=1).moves) == 2
    assert len(hint("auto", f"{miss}, {miss}, roll owl@bed", players=1).moves) == 1


def test_in_together_auto_helps_when_the_candle_is_ahead():
    moves = "roll hat@bed, flip 0, roll owl@bed"
    assert hint("auto", moves, rules="together", candle=30) is None
    assert hint("auto", moves, rules="together", candle=2).moves == (Flip(0),)


def test_an_unknown_level_lists_the_known_ones():
    with pytest.raises(ValueError, match="nudge, show, auto"):
        Firefly("off", seat=0, players=2, size=5)
