"""The witch at every kind of table: `python scripts/findings/tables.py`.

Each cell is what a seat gains, in points of its share, when the witch takes it over from a dragon. The other
seats are dragons, and both play the same deals and dice. Alone, the cell is the misses that she saves.
"""

from itertools import product

import typer
from exam import Estimate, wins

from hocuslocus import Game
from hocuslocus.bots import make_bot
from hocuslocus.lab.simulator import Match
from hocuslocus.rules.ways import SIZES

# One notch fewer than a dragon usually needs: with the real candle, perfect recall can hardly lose.
SHORT_CANDLES = {2: 1, 3: 3, 4: 5, 5: 9}


def gain(rules: str, players: int, size: int, games: int) -> Estimate:
    candle = SHORT_CANDLES[size] if rules == "together" else None
    witch, dragon = (
        wins(Match((name, *["dragon"] * (players - 1)), games, size, rules, candle=candle))
        for name in ("witch", "dragon")
    )
    return Estimate.of([hers - its for hers, its in zip(witch, dragon, strict=True)])


def misses(name: str, size: int, seed: int) -> int:
    game, bot = Game(1, size, seed), make_bot(name, 0, 1, size, seed)
    while not game.is_over:
        for event in game.play(bot.choose(game.view())):
            bot.observe(event)
    return game.view().misses[0]


def main(games: int = 1200) -> None:
    print("| Rules | Players |", " | ".join(f"{size}×{size}" for size in SIZES), "|")
    print("|---" * (2 + len(SIZES)), end="|\n")
    tables = [
        *product(["classic"], (2, 3, 4, 5, 6)),
        *product(["easy-steal", "no-steal"], (2, 4)),
        ("together", 2),
    ]
    for rules, players in tables:
        cells = (
            f"{mean:+.1f} ± {margin:.1f}"
            for mean, margin in (gain(rules, players, size, games) for size in SIZES)
        )
        print(f"| `{rules}` | {players} |", " | ".join(cells), "|", flush=True)
    saved = (
        [misses("dragon", size, seed) - misses("witch", size, seed) for seed in range(games)]
        for size in SIZES
    )
    print(
        "| `classic`, misses saved | 1 |", " | ".join(str(Estimate.of(each, scale=1)) for each in saved), "|"
    )


if __name__ == "__main__":
    typer.run(main)
