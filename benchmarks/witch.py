"""CPU time of the witch's decisions beside the dragon's, in the same positions: `python benchmarks/witch.py`.

Only real decisions count: a roll, or any other lone legal move, takes her no time.
"""

import sys
import time
from statistics import fmean, quantiles

from hocuslocus import Game
from hocuslocus.bots import make_bot

GAMES = 100
TARGET_MS = 2


def time_decisions(players: int, rules: str) -> tuple[dict[str, list[float]], list[float]]:
    """Milliseconds for each decision of each bot, and for each whole turn of the witch."""
    decisions: dict[str, list[float]] = {"dragon": [], "witch": []}
    turns = [0.0]
    for seed in range(GAMES):
        game = Game(players, 5, seed, rules=rules)
        bots = [
            {name: make_bot(name, seat, players, 5, seed) for name in decisions} for seat in range(players)
        ]
        while not game.is_over:
            view = game.view()
            move = view.legal_moves[0]
            if len(view.legal_moves) > 1:
                for name, bot in bots[view.current_player].items():
                    start = time.process_time()
                    move = bot.choose(view)
                    decisions[name].append(1000 * (time.process_time() - start))
                turns[-1] += decisions["witch"][-1]
            for event in game.play(move):
                for seat in bots:
                    for bot in seat.values():
                        bot.observe(event)
            if game.is_over or game.current_player != view.current_player:
                turns.append(0.0)
    return decisions, turns


def main() -> None:
    slowest = 0.0
    for players, rules in ((2, "classic"), (6, "classic"), (2, "no-steal")):
        decisions, turns = time_decisions(players, rules)
        witch, dragon = fmean(decisions["witch"]), fmean(decisions["dragon"])
        slowest = max(slowest, witch)
        print(
            f"5x5, {players} witches, {rules}: {witch:.2f} ms a decision,",
            f"{witch / dragon:.0f} times the dragon's;",
            f"99th percentile {quantiles(decisions['witch'], n=100)[-1]:.1f} ms;",
            f"longest turn {max(turns):.0f} ms",
        )
    print(f"Target, {TARGET_MS} ms on average: {'met' if slowest <= TARGET_MS else 'MISSED'}")
    sys.exit(slowest > TARGET_MS)


if __name__ == "__main__":
    main()
