import copy
import pickle
import random
from itertools import islice

import pytest

from hocuslocus import Choose, Found, Game, IllegalMove, Missed
from hocuslocus.bots import BOTS, Firefly, make_bot
from hocuslocus.bots.firefly import LEVELS
from hocuslocus.bots.knowledge import Knowledge, choices
from hocuslocus.rules.ways import PLAYERS, RULES, SIZES
from tests.bots.table import QUICK, play, seat_bots, told


def finishes(game, bots):
    for _ in islice(play(game, bots), 10_000):
        pass
    return game.is_over


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("name", QUICK)
def test_a_table_of_one_kind_finishes_on_every_board(name, rules):
    for size in SIZES:
        for players in PLAYERS:
            assert finishes(*seat_bots([name] * players, size, players, rules))


@pytest.mark.parametrize("rules", RULES)
def test_mixed_tables_finish_with_and_without_help(rules):
    whim = random.Random(rules)
    for seed in range(24):
        names = whim.choices(BOTS, k=seed % 6 + 1)
        names = [name + whim.choice(["", "+nudge", "+show", "+auto"]) for name in names]
        assert finishes(*seat_bots(names, seed // 6 + 2, seed, rules)), names


def with_unseen_faces_swapped(record, events):
    """The same game on another deal: in each place, the cards never turned move round by one."""
    turned = {event.slot for event in events if isinstance(event, Found | Missed)}
    layout = list(record["layout"])
    for place in {card.split("@")[1] for card in layout}:
        slots = [slot for slot, card in enumerate(layout) if card.endswith(place) and slot not in turned]
        for slot, source in zip(slots, slots[1:] + slots[:1], strict=True):
            layout[slot] = record["layout"][source]
    return {**record, "layout": layout}


@pytest.mark.parametrize("rules", RULES)
def test_no_bot_or_hint_changes_when_unseen_faces_are_swapped(rules):
    def answers(record):
        game = Game.from_record({**record, "moves": []})
        events = [event for move in record["moves"] for event in game.replay(move)]
        view, setting = game.view(), (game.current_player, 2, 5, 9)
        moves = [told(make_bot(name, *setting), events).choose(view) for name in BOTS]
        return moves, [told(Firefly(level, *setting), events).hint(view) for level in LEVELS]

    game, bots = seat_bots(["toad", "cat"], seed=3, rules=rules)
    events, swaps = [], 0
    for view, _ in islice(play(game, bots, log=events), 70):
        if view.dice:
            other = with_unseen_faces_swapped(game.record(), events)
            swaps += other != game.record()
            assert answers(other) == answers(game.record())
    assert swaps > 20


@pytest.mark.parametrize("name", [*BOTS, "toad+auto", "cat+nudge"])
def test_choosing_changes_nothing_so_a_bot_is_rebuilt_from_its_seed_and_the_events(name):
    game, bots = seat_bots([name, "cat"], size=4, seed=5)
    events = []
    for view, move in play(game, bots, log=events):
        if view.current_player == 0:
            before = pickle.dumps(bots[0])
            assert bots[0].choose(view) == move
            assert pickle.dumps(bots[0]) == before
            assert told(make_bot(name, 0, 2, 4, 5), events).choose(view) == move


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_copies_made_in_mid_turn_go_on_alike_and_leave_the_originals_alone(duplicate):
    for names in (["toad+auto", "mirror", "raven", "random"], ["cat+nudge", "dragon", "witch"]):
        game, bots = seat_bots(names, size=4, seed=2)
        next(view for view, _ in islice(play(game, bots), 20, None) if view.sought)
        before = pickle.dumps(bots)
        ending = list(play(*duplicate((game, bots))))
        assert pickle.dumps(bots) == before
        assert list(play(game, bots)) == ending


@pytest.mark.parametrize("name", ["toad", "cat", "raven", "mirror", "toad+auto", "raven+show"])
def test_a_joker_never_goes_on_a_card_of_its_own_even_a_forgotten_one(name):
    temptations = 0
    for seed in range(12):
        game, bots = seat_bots([name, "cat"], seed=seed, rules=RULES[seed % 2])
        truth = Knowledge()
        for view, move in play(game, bots, [truth]):
            if isinstance(move, Choose) and view.current_player == 0:
                own = [card for card in choices(view) if truth.holders.get(card) == 0]
                temptations += bool(own)
                assert move.card not in own or own == choices(view)
    assert temptations > 30


@pytest.mark.parametrize("name", BOTS)
def test_the_seed_alone_decides_the_guesses(name):
    game = Game(seed=1)
    game.replay("roll owl@bed")
    state = random.getstate()
    guesses = [[make_bot(name, 0, 2, 5, seed).choose(game.view()) for seed in range(12)] for _ in range(2)]
    assert guesses[0] == guesses[1]
    assert random.getstate() == state
    assert name == "witch" or len(set(guesses[0])) > 1


@pytest.mark.parametrize("name", QUICK)
def test_a_bot_that_missed_the_events_still_moves_legally(name):
    game, bots = seat_bots(["cat", "cat"], size=4)
    for view, _ in play(game, bots):
        assert make_bot(name, view.current_player, 2, 4, 0).choose(view) in view.legal_moves
    with pytest.raises(IllegalMove, match="the game is over"):
        make_bot(name, 0, 2, 4).choose(game.view())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("owl", 0, 2, 5), "toad, cat, raven, dragon, mirror, witch, random"),
        (("cat+", 0, 2, 5), "nudge, show, auto"),
        (("cat", 2, 2, 5), "seat must be"),
        (("cat", 0, 7, 5), "players must be"),
        (("cat", 0, 2, 6), "size must be"),
    ],
)
def test_a_bad_setting_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        make_bot(*arguments)
