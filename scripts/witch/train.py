"""Train the witch by self-play and write her weights: `python scripts/witch/train.py [NETWORK ...]`.

This is fitted value iteration. The network learns to predict what it would itself say one roll later,
over all the dice and the best tries, and real wins anchor it. It never sees the solver's answers.
"""

from itertools import product
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from model import Model, Table, inputs
from rich.progress import track
from selfplay import Games

from hocuslocus.bots import witch
from hocuslocus.bots.witch.network import FEATURES, SEATS, contest
from hocuslocus.rules.ways import PLAYERS

WEIGHTS = Path(witch.__file__).parent / "weights"
ROUNDS = {"duel": 2500, "crowd": 1500, "race": 800, "alone": 600}
# Games in play for each size: big boards have more to learn.
GAMES = {2: 64, 3: 256, 4: 768, 5: 1024}
MEMORY, BATCH, STEPS = 32_768, 256, 24
FIRST_RATE, LAST_RATE = 3e-3, 3e-5


def train(name: str, rounds: int) -> Model:
    random = np.random.default_rng(0)
    model = Model(random)
    every = map(Table._make, product(GAMES, PLAYERS, (True, False)))
    tables = [table for table in every if contest(table.players, table.stealing) == name]
    plays = [Games(table, GAMES[table.size] * len(GAMES) // len(tables), random) for table in tables]

    given, targets = np.zeros((MEMORY, len(FEATURES)), np.float32), np.zeros((MEMORY, SEATS), np.float32)
    seats = np.zeros(MEMORY, int)
    written = 0
    for rate in track(np.linspace(FIRST_RATE**0.5, LAST_RATE**0.5, rounds) ** 2, name):
        for games in plays:
            states, shares = games.roll(model)
            rows = (written + np.arange(shares.shape[1])) % MEMORY
            given[rows], seats[rows] = inputs(states, games.table), len(shares)
            targets[rows] = np.pad(shares.T, ((0, 0), (0, SEATS - len(shares))))
            written += len(rows)
        for rows in random.integers(min(written, MEMORY), size=(STEPS, BATCH)):
            model.learn(given[rows], np.arange(SEATS)[:, None] < seats[rows], targets[rows].T, float(rate))
    return model


def main(
    networks: Annotated[
        list[str] | None, typer.Argument(help=f"Any of {', '.join(ROUNDS)}; all by default.")
    ] = None,
    rounds: Annotated[int | None, typer.Option(min=1, help="Train for longer or shorter.")] = None,
    folder: Annotated[Path, typer.Option(exists=True, file_okay=False)] = WEIGHTS,
) -> None:
    if unknown := set(networks or ()) - set(ROUNDS):
        raise typer.BadParameter(f"there is no network {min(unknown)!r}: they are {', '.join(ROUNDS)}")
    for name in networks or ROUNDS:
        (folder / f"{name}.f16").write_bytes(train(name, rounds or ROUNDS[name]).to_bytes())


if __name__ == "__main__":
    typer.run(main)
