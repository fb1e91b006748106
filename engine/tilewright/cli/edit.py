"""`edit`."""

from typing import Annotated

import typer

from tilewright.cli import games
from tilewright.cli.options import Mods


def edit(
    area: Annotated[
        str, typer.Argument(metavar="AREA", help="An area's name, mod:name. A new name starts a new level.")
    ],
    mods: Mods = None,
) -> None:
    """Draw a level in the window."""
    from tilewright.authoring.editor.lookup import open_level
    from tilewright.window.launch import open_window

    level = open_level(games.content_with(mods), area, mods or ())
    open_window(level.content, level=level)
