"""Measure and plot what skill beyond memory is worth: `python scripts/findings/skill.py`."""

from pathlib import Path

import typer
from exam import Estimate, against_optimal, wins
from matplotlib.figure import Figure
from students import STUDENTS, make_player

from hocuslocus.lab.simulator import Match
from hocuslocus.lab.solver import solve

PLAYERS = ("dragon", *STUDENTS, "witch")
PLOT = Path(__file__).parents[2] / "docs" / "images" / "skill.png"
PLUM, AMBER = "#4a2c5e", "#c9761a"


def draw(panels: dict[str, list[Estimate]], path: Path) -> None:
    figure = Figure(figsize=(9, 3.1), layout="constrained")
    labels = [f"dragon with {name}" if name in STUDENTS else name for name in PLAYERS]
    for axes, (title, shares) in zip(figure.subplots(1, 2, sharey=True), panels.items(), strict=True):
        axes.axvline(50, color="grey", linewidth=1, linestyle=":")
        for label, share in zip(labels, shares, strict=True):
            colour = AMBER if label == "witch" else PLUM
            axes.errorbar(share.mean, label, xerr=share.margin, fmt="o", color=colour, capsize=3)
            axes.annotate(
                f"{share.mean:.2f}", (share.mean, label), (0, 7), textcoords="offset points", ha="center"
            )
        axes.set(title=title, xlabel="Share of the wins, % (95% interval)", ylim=(len(labels) - 0.5, -0.7))
        axes.margins(x=0.1)
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)


def main(exams: int = 3000, games: int = 12_000, plot: Path = PLOT) -> None:
    panels = {}
    for size in (3, 4):
        solution = solve(size)
        results = {name: against_optimal(name, solution, exams) for name in PLAYERS}
        for name, (won, earned) in results.items():
            print(
                f"{size}×{size} against optimal play, {name}: {earned} (by counting wins: {won})", flush=True
            )
    panels["4×4, against optimal play"] = [earned for _, earned in results.values()]

    shares = [Estimate.of(wins(Match((name, "dragon"), games, make=make_player))) for name in PLAYERS]
    for name, share in zip(PLAYERS, shares, strict=True):
        print(f"5×5 against the dragon, {name}: {share}")
    panels["5×5, against the dragon"] = shares
    draw(panels, plot)


if __name__ == "__main__":
    typer.run(main)
