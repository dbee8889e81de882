"""The ways to play, each beside classic."""

import pytest

from hocuslocus import Ask, Denied, Ended, Found, Game, IllegalMove, Kept, Rolled, Stole
from tests.rules.games import WAYS, after, card, legal, play_on

MISS = ("roll owl@chest", "flip 7")
# Seat 0 has owl@bed, seat 1 has hat@bed, and seat 2 is to roll.
TWO_PILES = ("roll owl@bed", "flip 0", *MISS, "roll hat@bed", "flip 1", *MISS)
SAFE = [{"rules": "no-steal"}, {"rules": "together", "candle": 9}]


def test_easy_steal_any_pile_gets_the_card_from_whoever_has_it():
    game = after(*TWO_PILES, "roll owl@bed", players=3, rules="easy-steal")
    assert game.play("ask 1") == (Stole(seat=2, asked=1, holder=0, card=card("owl@bed")),)
    assert (game.scores, game.current_player) == ((0, 1, 1), 2)


def test_easy_steal_my_own_pile_gets_it_too():
    game = after(*TWO_PILES, "roll hat@bed", rules="easy-steal")
    assert game.play("ask 0") == (Stole(seat=0, asked=0, holder=1, card=card("hat@bed")),)


def test_easy_steal_any_pile_finds_my_own_card():
    game = after(*TWO_PILES, "roll owl@bed", rules="easy-steal")
    assert game.play("ask 1") == (Kept(seat=0, asked=1, card=card("owl@bed")),)
    assert (game.scores, game.current_player) == ((1, 1), 0)


def test_easy_steal_asking_for_a_card_on_the_table_is_a_miss():
    game = after(*TWO_PILES, "roll book@bed", rules="easy-steal")
    assert game.play("ask 1") == (Denied(0, 1, card("book@bed")),)
    assert game.current_player == 1


@pytest.mark.parametrize("way", SAFE)
class TestWithoutStealing:
    def test_nobody_asks(self, way):
        game = after(*TWO_PILES, "roll book@bed", **way)
        assert legal(game) == ["flip 2"]
        with pytest.raises(IllegalMove, match=f"nobody asks in {way['rules']}"):
            game.play(Ask(1))

    def test_a_joker_must_name_a_card_on_the_table(self, way):
        game = after(*TWO_PILES, "roll *@bed", **way)
        assert legal(game) == ["choose book@bed"]
        with pytest.raises(IllegalMove, match="owl@bed is already won"):
            game.play("choose owl@bed")

    def test_the_dice_never_land_on_a_taken_card(self, way):
        for seed in range(100):
            taken = set()
            for event in play_on(Game(size=3, seed=seed, **way), seed):
                if isinstance(event, Found):
                    taken.add(event.card)
                assert not (isinstance(event, Rolled) and event.dice in taken)

    def test_a_joker_with_nothing_left_to_name_is_rolled_again(self, way):
        both_owls = after("roll owl@bed", "flip 0", "roll owl@clock", "flip 2", size=2, **way)
        thrown = {str(Game.from_record(both_owls.record(), seed).play("roll")[0].dice) for seed in range(80)}
        assert thrown == {"hat@bed", "hat@clock", "hat@*", "*@bed", "*@clock", "*@*"}


def test_together_each_miss_burns_one_notch_and_a_find_none():
    view = after(*TWO_PILES, rules="together", candle=5).view()
    assert (view.candle, view.candle_length, sum(view.scores)) == (3, 5, 2)


def test_together_all_win_if_a_place_is_cleared_on_the_last_notch():
    game = after(*TWO_PILES, "roll book@bed", players=4, rules="together", candle=3)
    assert game.play("flip 2")[-1] == Ended((0, 1, 2, 3), (1, 1, 1, 0), "bed")


def test_together_nobody_wins_when_the_candle_is_out():
    game = after(*TWO_PILES[:-1], rules="together", candle=2)
    assert game.play("flip 7")[-1] == Ended((), (1, 1), None)
    assert (game.is_over, game.winners, legal(game)) == (True, (), [])


def test_together_a_larger_board_has_a_longer_candle():
    candles = [Game(size=size, rules="together").view().candle for size in range(2, 6)]
    assert candles == sorted(set(candles))


@pytest.mark.parametrize("rules", WAYS)
def test_the_view_holds_the_rules_in_force_and_only_together_has_a_candle(rules):
    view = Game(rules=rules).view()
    assert (view.rules, view.candle is not None) == (rules, rules == "together")
