"""`play`, and `tilewright --mod PATH` with no command."""

from typing import Annotated

import typer

from tilewright import shell
from tilewright.cli import front_ends
from tilewright.cli.options import Load, Mods, OptionalScenario, Options
from tilewright.errors import UsageError


def title_screen(context: typer.Context, mods: Mods = None) -> None:
    if context.invoked_subcommand is None:
        front_ends.play(mods=mods)
    elif mods:
        raise UsageError(
            f"Put --mod after the command: {shell.command(context.invoked_subcommand)} ... --mod PATH"
        )


def play(
    scenario: OptionalScenario = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The seed.  [default: random]")] = None,
    load: Load = None,
    text: Annotated[bool, typer.Option("--text", help="Play in the terminal, or from a pipe.")] = False,
    prose: Annotated[
        bool, typer.Option("--prose", help="Text play in plain sentences with no map, for screen readers.")
    ] = False,
    dev: Annotated[bool, typer.Option("--dev", help="Reload mods as their files are saved.")] = False,
    options: Options = None,
    mods: Mods = None,
) -> None:
    """Play in the window, or as text."""
    front_ends.play(scenario, seed, load, text=text, prose=prose, dev=dev, options=options, mods=mods)
