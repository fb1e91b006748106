"""`import`."""

from pathlib import Path
from typing import Annotated

import typer

from tilewright import shell
from tilewright.cli import output
from tilewright.cli.options import Mods
from tilewright.errors import counted


def import_map(
    path: Annotated[Path, typer.Argument(metavar="MAP", help="A Tiled map: a .tmx or .tmj file.")],
    folder: Annotated[
        Path, typer.Option("--into", metavar="MOD_PATH", help="A mod's folder, or a new folder for one.")
    ],
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace an earlier import of this map, keeping a copy of it.")
    ] = False,
    mods: Mods = None,
) -> None:
    """Turn a map from the Tiled editor into an area that plays."""
    from tilewright.authoring.tiled import importer

    imported = importer.import_map(path, folder, mods or (), replace=replace)
    change, (width, height) = imported.change, imported.size
    if change.is_new:
        output.say(f"Started the mod '{change.id}' in {folder}.")
    output.say(f"Imported {imported.name}: {width}x{height}, with {counted(imported.new_tiles, 'new tile')}.")
    for file in sorted(change.files):
        output.say(f"  {folder / file}")
    for mod in change.added_dependencies:
        output.say(f"The mod now depends on '{mod}'.")
    for remark in imported.remarks:
        output.say(remark)
    if lines := imported.left_out.lines():
        output.say("\n  ".join(["Left out:", *lines]))
    options = [word for each in (*(mods or ()), folder) for word in ("--mod", each)]
    output.say(f"To play it: {shell.command('play', imported.name, *options)}")
