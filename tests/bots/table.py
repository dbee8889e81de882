"""Games and watchers for the tests of bots and hints."""

from hocuslocus import Game
from hocuslocus.bots import BOTS, make_bot
from hocuslocus.rules.cards import deck
from hocuslocus.rules.record import FORMAT

# The witch thinks far longer than the rest.
QUICK = [name for name in BOTS if name != "witch"]


def seat_bots(names, size=5, seed=0, rules="classic"):
    game = Game(len(names), size, seed, rules=rules)
    return game, [make_bot(name, seat, len(names), size, seed) for seat, name in enumerate(names)]


def play(game, bots, watchers=(), log=None):
    """Yield each view with the move that the bot is about to make."""
    while not game.is_over:
        view = game.view()
        move = bots[game.current_player].choose(view)
        yield view, move
        for event in game.play(move):
            if log is not None:
                log.append(event)
            for watcher in (*bots, *watchers):
                watcher.observe(event)


def staged(moves, players=2, size=3, rules="classic", **more):
    """Replay moves on an unshuffled table. On 3 by 3 the beds are owl 0, hat 3 and book 6."""
    layout = [str(card) for card in deck(size)]
    record = {"format": FORMAT, "size": size, "players": players, "start": 0, "rules": rules, **more}
    game = Game.from_record({**record, "layout": layout, "moves": []})
    events = [event for move in moves.split(", ") for event in game.replay(move)]
    return game.view(), events


def told(watcher, events):
    for event in events:
        watcher.observe(event)
    return watcher


def moves_of(name, view, events, seeds=40):
    """What a bot in the seat to move would do, for each of many seeds."""
    bots = (make_bot(name, view.current_player, view.players, view.size, seed) for seed in range(seeds))
    return [str(told(bot, events).choose(view)) for bot in bots]
