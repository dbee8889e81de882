"""The classic game, and each ruling of docs/rules.md by name."""

from collections import Counter

import pytest

from hocuslocus import (
    OBJECTS,
    PLACES,
    Chose,
    Denied,
    Dice,
    Ended,
    Found,
    Game,
    IllegalMove,
    Kept,
    Missed,
    Rolled,
    Stole,
)
from tests.rules.games import after, card, legal, play_on

WIN_OWL = ("roll owl@bed", "flip 0")
WIN_HAT = ("roll hat@bed", "flip 1")
MISS = ("roll owl@chest", "flip 7")
OWL = card("owl@bed")


def test_the_real_game_is_the_default():
    view = Game().view()
    assert (view.size, view.players, view.rules, view.current_player) == (5, 2, "classic", 0)
    assert Counter(view.table) == dict.fromkeys(["bed", "clock", "chest", "fireplace", "tripod"], 5)
    assert OBJECTS == ("owl", "hat", "book", "elixir", "charm")


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_a_board_has_one_card_for_each_of_the_first_objects_and_places(size):
    expected = [f"{thing}@{place}" for thing in OBJECTS[:size] for place in PLACES[:size]]
    assert sorted(Game(size=size).record()["layout"]) == sorted(expected)


@pytest.mark.parametrize("size", [2, 5])
def test_every_face_of_the_dice_is_equally_likely_and_one_is_a_joker(size):
    events = [event for seed in range(2000 // size**2) for event in play_on(Game(size=size, seed=seed), 0)]
    thrown = Counter(event.dice for event in events if isinstance(event, Rolled))
    assert set(thrown) == {(o, p) for o in (*OBJECTS[:size], None) for p in (*PLACES[:size], None)}
    mean = thrown.total() / len(thrown)
    assert all(abs(count - mean) < 4 * mean**0.5 for count in thrown.values())


def test_the_shuffle_puts_any_card_anywhere():
    deals = Counter(tuple(Game(size=2, seed=seed).record()["layout"]) for seed in range(2400))
    assert len(deals) == 24
    assert all(60 < count < 140 for count in deals.values())


def test_the_right_card_is_taken_and_the_player_rolls_again():
    game = after("roll owl@bed")
    assert game.play("flip 0") == (Found(0, 0, OWL),)
    assert (game.scores, game.current_player, legal(game)) == ((1, 0), 0, ["roll"])


def test_won_cards_cannot_be_seen_even_by_their_owner():
    view = after(*WIN_OWL).view()
    assert view.scores == (1, 0)
    assert "owl" not in repr(view)


def test_the_game_never_says_that_a_combination_is_taken():
    taken, free = after(*WIN_OWL), after(*WIN_OWL)
    assert taken.replay("roll owl@bed") == (Rolled(0, Dice("owl", "bed")),)
    free.replay("roll hat@bed")
    assert legal(taken) == legal(free) == ["flip 1", "flip 2", "ask 0"]


def test_to_steal_i_must_remember_who_has_the_card():
    moves = (*WIN_OWL, *MISS, *WIN_HAT, *MISS, "roll owl@bed")
    assert after(*moves, "ask 0", players=3).scores == (0, 1, 1)
    assert after(*moves, "ask 1", players=3).scores == (1, 1, 0)


def test_i_may_ask_anyone_who_holds_a_card_myself_included():
    assert legal(after("roll owl@clock")) == ["flip 3", "flip 4", "flip 5"]
    assert legal(after(*WIN_OWL, *MISS, *WIN_HAT, "roll book@bed", players=3)) == ["flip 2", "ask 0", "ask 1"]


def test_a_player_robbed_of_their_last_card_cannot_be_asked():
    assert legal(after(*WIN_OWL, *MISS, "roll owl@bed", "ask 0", "roll hat@bed"))[2:] == ["ask 1"]


def test_asking_the_right_player_shows_and_moves_the_card_and_i_roll_again():
    game = after(*WIN_OWL, *MISS, "roll owl@bed")
    assert game.play("ask 0") == (Stole(seat=1, asked=0, holder=0, card=OWL),)
    assert (game.scores, game.current_player, legal(game)) == ((0, 1), 1, ["roll"])


def test_asking_the_wrong_player_shows_nothing_moves_nothing_and_ends_my_turn():
    game = after(*WIN_OWL, *MISS, "roll hat@bed")
    assert game.play("ask 0") == (Denied(seat=1, asked=0, sought=card("hat@bed")),)
    assert (game.scores, game.current_player, game.view().misses) == ((1, 0), 0, (1, 1))


def test_a_card_in_my_own_pile_is_shown_and_kept_and_i_roll_again():
    game = after(*WIN_OWL, "roll owl@bed")
    assert game.play("ask 0") == (Kept(seat=0, asked=0, card=OWL),)
    assert (game.scores, game.current_player, legal(game)) == ((1, 0), 0, ["roll"])


def test_asking_another_for_my_own_card_is_a_miss():
    game = after(*WIN_OWL, *MISS, *WIN_HAT, "roll hat@bed")
    assert game.play("ask 0") == (Denied(1, 0, card("hat@bed")),)


def test_turning_a_card_when_the_one_sought_is_in_a_pile_is_a_wrong_card():
    game = after(*WIN_OWL, "roll owl@bed")
    assert game.play("flip 1") == (Missed(0, 1, card("hat@bed"), sought=OWL),)
    assert (game.scores, game.current_player) == ((1, 0), 1)


def test_i_may_turn_one_card_for_each_roll_showing_the_place_sought():
    game = after("roll hat@clock")
    assert legal(game) == ["flip 3", "flip 4", "flip 5"]
    game.play("flip 3")
    assert legal(game) == ["roll"]


def test_a_wrong_card_is_seen_by_all_and_goes_back_on_the_same_spot():
    game = after("roll owl@bed")
    table = game.view().table
    assert game.play("flip 1") == (Missed(0, 1, card("hat@bed"), sought=OWL),)
    assert game.view().table == table
    game.replay("roll hat@bed")
    assert game.play("flip 1") == (Found(1, 1, card("hat@bed")),)


def test_a_taken_card_leaves_a_gap():
    assert after(*WIN_HAT).view().table == ("bed", None, "bed", *["clock"] * 3, *["chest"] * 3)


@pytest.mark.parametrize(
    ("dice", "cards"),
    [
        ("*@bed", ["owl@bed", "hat@bed"]),
        ("owl@*", ["owl@bed", "owl@clock"]),
        ("*@*", ["owl@bed", "owl@clock", "hat@bed", "hat@clock"]),
    ],
)
def test_a_joker_is_chosen_first_may_name_a_taken_card_and_the_other_die_stands(dice, cards):
    game = after(*WIN_OWL, f"roll {dice}", size=2)
    assert legal(game) == [f"choose {name}" for name in cards]
    assert game.play("choose owl@bed") == (Chose(0, OWL),)
    assert (game.view().sought, legal(game)) == (OWL, ["flip 1", "ask 0"])


def test_an_object_joker_can_miss():
    assert after("roll *@bed", "choose owl@bed", "flip 1").view().misses == (1, 0)


def test_it_ends_at_once_when_the_last_card_of_a_place_leaves_and_that_card_counts():
    game = after(*WIN_OWL, *WIN_HAT, *MISS, "roll book@bed")
    assert (game.is_over, game.winners) == (False, ())
    assert game.play("flip 2") == (Found(1, 2, card("book@bed")), Ended((0,), (2, 1), "bed"))
    assert (game.is_over, game.winners, legal(game)) == (True, (0,), [])
    assert game.view().piles == ((OWL, card("hat@bed")), (card("book@bed"),))
    with pytest.raises(IllegalMove, match="the game is over"):
        game.play("roll")


def test_all_the_cards_of_one_object_do_not_end_it():
    assert not after(*WIN_OWL, "roll owl@clock", "flip 2", size=2).is_over


def test_in_a_tie_all_with_the_most_cards_win_together():
    game = after(*WIN_OWL, "roll owl@clock", "flip 3", *WIN_HAT, size=2, players=3)
    assert (game.scores, game.winners) == ((1, 1, 0), (0, 1))


def test_the_next_seat_is_next_in_a_circle_and_any_seat_may_start():
    turns = [after(*MISS * misses, players=3, start=1).current_player for misses in range(4)]
    assert turns == [1, 2, 0, 1]


def test_one_player_practises_by_the_same_rules_and_counts_misses():
    game = after(*MISS, *WIN_OWL, "roll hat@bed", "ask 0", *WIN_HAT, "roll book@bed", "flip 2", players=1)
    assert (game.winners, game.view().misses) == ((0,), (2,))
