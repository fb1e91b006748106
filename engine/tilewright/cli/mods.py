"""`mods`: the player's own collection."""

from pathlib import Path
from typing import Annotated

import typer

from tilewright.cli import games, output
from tilewright.cli.options import Mods, command_group

app = command_group("List, install, remove, enable and disable mods.")

ModId = Annotated[str, typer.Argument(metavar="ID", help="The mod's id, as `mods list` shows it.")]


@app.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_mods()


@app.command("list")
def list_mods(mods: Mods = None) -> None:
    """Show the built-in mods, the examples and the installed mods."""
    from tilewright.authoring import collection
    from tilewright.mods.files.manifests import examine_manifest

    content = games.content_with(mods)
    rows: list[tuple[str, ...]] = [
        (
            mod.id,
            mod.version,
            mod.source,
            "broken" if mod.problems else "on" if mod.is_on else "off",
            mod.name,
        )
        for mod in collection.list_mods(content.catalog.left_out)
    ]
    given = [examine_manifest(path)[2] for path in mods or ()]
    rows = [row for row in rows if all(row[0] != mod.id for mod in given)]
    rows += [(mod.id, mod.version, "--mod", "on", mod.name) for mod in given]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        output.say("  ".join(map(str.ljust, row, widths)).replace("\n", " ").rstrip())


@app.command()
def install(path: Annotated[Path, typer.Argument(metavar="PATH", help="A mod's folder or zip.")]) -> None:
    """Check a mod, copy it into the user data folder and turn it on."""
    from tilewright.authoring import collection

    mod, kept, turned_on = collection.install(path)
    output.say(f"Installed '{mod.id}' {mod.version} as {mod.path}.")
    for older in kept:
        output.say(f"The copy that it replaces is now {older}.")
    _tell_of_others("It requires", turned_on, "on")


@app.command()
def remove(mod: ModId) -> None:
    """Uninstall a mod. Its files are moved aside, not deleted."""
    from tilewright.authoring import collection

    output.say(f"Removed '{mod}'. Its files are now {', '.join(map(str, collection.remove(mod)))}.")
    _tell_of_others()


@app.command()
def enable(mod: ModId) -> None:
    """Turn a mod on, with those that it requires."""
    from tilewright.authoring import collection

    others = collection.enable(mod)
    output.say(f"'{mod}' is on.")
    _tell_of_others("It requires", others, "on")


@app.command()
def disable(mod: ModId) -> None:
    """Turn a mod off, with those that require it."""
    from tilewright.authoring import collection

    others = collection.disable(mod)
    output.say(f"'{mod}' is off.")
    _tell_of_others("It is required by", others, "off")


def _tell_of_others(reason: str = "", switched: list[str] | None = None, state: str = "") -> None:
    if switched:
        output.say(f"{reason} {', '.join(switched)}: now {state} too.")
    # Loading shows any conflict, or any mod left without a dependency, now and not at the next game.
    games.content_with(())
