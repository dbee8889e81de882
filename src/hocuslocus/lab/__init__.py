"""Tools for studying the game: a simulator, an exact solver and an environment for learners."""

from typing import TYPE_CHECKING, Literal, cast

if TYPE_CHECKING:
    from hocuslocus.lab.environment.aec import Environment

__all__ = ["env"]


def env(
    *,
    players: int = 2,
    size: int = 5,
    rules: str = "classic",
    candle: int | None = None,
    observation: Literal["recall", "table"] = "recall",
    max_steps: int | None = 5000,
    render_mode: Literal["ansi", "human"] | None = None,
) -> "Environment":
    """The game as a PettingZoo AEC environment. An action that its mask forbids raises `IllegalMove`."""
    # The simulator lives in this package too, and must run without the extra.
    try:
        from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

        from hocuslocus.lab.environment.aec import Environment
    except ModuleNotFoundError as error:
        advice = f"the environment needs {error.name}, from the [lab] extra: pip install 'hocuslocus[lab]'"
        raise ModuleNotFoundError(advice, name=error.name) from None

    bare = Environment(players, size, rules, candle, observation, max_steps, render_mode)
    return cast("Environment", OrderEnforcingWrapper(bare))
