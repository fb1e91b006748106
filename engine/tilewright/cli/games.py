"""From SCENARIO, `--seed` and `--load` to a game."""

from typing import TYPE_CHECKING

from tilewright.cli import output
from tilewright.errors import UsageError

if TYPE_CHECKING:
    from tilewright.game import Game
    from tilewright.loading import Content


def refuse_both(scenario: str | None, seed: int | None, load: str | None) -> None:
    if load is not None and (scenario is not None or seed is not None):
        raise UsageError("A save has its own scenario and seed. Give --load without SCENARIO or --seed.")


def begin(content: "Content", scenario: str | None, seed: int, load: str | None = None) -> "Game":
    from tilewright.game import Game
    from tilewright.saving import slots

    if load is not None:
        game = Game.load(content, slots.find(load))
        output.show_notices(game)
        return game
    if scenario is None:
        known = ", ".join(name for name, each in content.catalog.scenario.items() if not each.hidden)
        raise UsageError(f"Name a scenario, or a save with --load. The scenarios are: {known or 'none'}.")
    return Game.new(content, scenario, seed)
