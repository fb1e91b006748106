"""From `--mod` to content, and from SCENARIO, `--seed` and `--load` to a game."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tilewright import shell
from tilewright.cli import output
from tilewright.errors import UsageError

if TYPE_CHECKING:
    from tilewright.content import Content
    from tilewright.game import Game


def content_with(mods: Sequence[Path] | None) -> "Content":
    """The built-in mods, the player's mods and these. What is amiss but not fatal goes to standard error."""
    from tilewright.content import load_content

    output.show_settings_complaints()
    content = load_content(mods or (), installed=True)
    output.show_left_out(content.catalog.left_out)
    output.show_problems(content.catalog.warnings)
    return content


def refuse_both(scenario: str | None, seed: int | None, load: str | None, setup: object = None) -> None:
    if load is not None and setup:
        raise UsageError("A save has its own options and badges. Give --load without --option or --badge.")
    if load is not None and (scenario is not None or seed is not None):
        raise UsageError("A save has its own scenario and seed. Give --load without SCENARIO or --seed.")


def begin(
    content: "Content",
    scenario: str | None,
    seed: int,
    load: str | None = None,
    *,
    options: Sequence[str] | None = None,
    badges: Iterable[str] | None = None,
) -> "Game":
    from tilewright.game import Game
    from tilewright.rules.turn.setup import parsed_options
    from tilewright.saves.store import slots

    if load is not None:
        game = Game.load(content, slots.find(load))
        output.show_notices(game)
        return game
    if scenario is None:
        raise UsageError(f"Name a scenario, or a save with --load. {_on_offer(content)}")
    if scenario in content.catalog.scenario:
        chosen = parsed_options(content.catalog, scenario, options or ())
        return Game.new(content, scenario, seed, options=chosen, badges=badges or ())
    try:
        return Game.new(content, scenario, seed)
    except UsageError as error:
        raise UsageError(_with_advice(str(error), content, scenario)) from None


def _on_offer(content: "Content") -> str:
    known = ", ".join(name for name, each in content.catalog.scenario.items() if not each.hidden)
    return f"The scenarios are: {known or 'none'}."


def _with_advice(message: str, content: "Content", scenario: str) -> str:
    from tilewright.authoring.collection import list_mods

    mod, has_prefix, _ = scenario.partition(":")
    if mod not in content.catalog.mods and any(each.id == mod for each in list_mods()):
        return f"{message} The mod '{mod}' is off. Turn it on with: {shell.command('mods', 'enable', mod)}"
    if not message.endswith("?"):
        message = f"{message} {_on_offer(content)}"
    if has_prefix and mod not in content.catalog.mods:
        return f"{message} No mod '{mod}' is loaded: give its folder with --mod PATH."
    return message
