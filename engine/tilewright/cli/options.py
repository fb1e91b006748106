"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Mods = Annotated[
    list[Path] | None,
    typer.Option("--mod", metavar="PATH", help="Add a mod's folder or zip for this run. May be repeated."),
]
Scenario = Annotated[str, typer.Argument(metavar="SCENARIO", help="A scenario's full name, mod:name.")]
OptionalScenario = Annotated[
    str | None, typer.Argument(metavar="[SCENARIO]", help="A scenario's full name, mod:name.")
]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help="The same seed gives the same game.")]
Load = Annotated[
    str | None, typer.Option("--load", metavar="SLOT", help="Go on from a slot, or a file ending in .json.")
]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--option", metavar="NAME=VALUE", help="Choose an option, such as mod:foes=3. May be repeated."
    ),
]
Badges = Annotated[
    list[str] | None, typer.Option("--badge", metavar="NAME", help="Start with a badge. May be repeated.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def command_group(help: str) -> typer.Typer:
    # Plain help, because drawing it with rich takes longer than all the rest of starting.
    return typer.Typer(
        help=help,
        rich_markup_mode=None,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
