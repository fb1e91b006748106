"""`new`, `explain`, `pack`, `export`, `translate` and `schemas`."""

from pathlib import Path
from typing import Annotated

import typer

from tilewright import shell
from tilewright.cli import games, output
from tilewright.cli.options import Mods
from tilewright.errors import counted

ModPath = Annotated[Path, typer.Argument(metavar="MOD_PATH", help="The mod's folder.")]


def new(path: Annotated[Path, typer.Argument(metavar="PATH", help="A new or empty folder.")]) -> None:
    """Write a small working mod to start from."""
    from tilewright.authoring import scaffold

    mod = scaffold.create_mod(path)
    output.say(f"Wrote the mod '{mod}' in {path}. To play it and to test it:")
    output.say("  " + shell.command("play", f"{mod}:{scaffold.SCENARIO}", "--mod", path, "--dev"))
    output.say("  " + shell.command("test", path))


def explain(
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME", help="A definition's name, such as core:wall. core: lists all of core's."
        ),
    ],
    kind: Annotated[
        str | None, typer.Option("--kind", metavar="KIND", help="Only a tile, an item...")
    ] = None,
    mods: Mods = None,
) -> None:
    """Show the mod, file and line that set each value of a definition."""
    from tilewright.authoring import explanation

    output.say(explanation.explain(games.content_with(mods).catalog, name, kind))


def pack(
    path: ModPath,
    destination: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="PATH", help="The zip to write, or its folder.")
    ] = None,
    mods: Mods = None,
) -> None:
    """Zip a mod. It must load. The zip is ID-VERSION.zip, and its path is printed."""
    from tilewright.authoring import archive

    output.say(str(archive.pack(path, destination, mods or ())))


def export(
    path: ModPath,
    destination: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="DIR", help="A new or empty folder, or a new .zip or .tar.gz file."
        ),
    ],
    runtime: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A download of Tilewright, packed or not, for the game's system."),
    ] = None,
    mods: Mods = None,
) -> None:
    """Make a mod into a game that needs no Python. It must pass `check`."""
    from tilewright.authoring.standalone.export import export

    output.show_settings_complaints()
    made = export(path, destination, runtime, mods or (), output.complain)
    output.show_problems(made.warnings)
    output.say(
        f"Exported {', '.join(made.mods)} for {made.system} to {destination}. Its program is {made.program}."
    )


def translate(
    path: ModPath,
    language: Annotated[str, typer.Argument(metavar="LANG", help="A code such as fr or pt-BR.")],
    everything: Annotated[
        bool, typer.Option("--all", help="Also the texts of Tilewright itself and of every loaded mod.")
    ] = False,
    mods: Mods = None,
) -> None:
    """Write a translation's template. Adds each text that the mod's locale/LANG.toml lacks."""
    from tilewright.authoring import translations

    written = translations.write_template(path, language, everything=everything, extra=mods or ())
    output.say(
        f"{written.path}: {counted(written.added, 'text')} added, {written.untranslated} to translate."
    )


def schemas(path: ModPath) -> None:
    """Write or renew the files that give editors completion in a mod."""
    from tilewright.authoring.schemas import write_editor_files

    for written in write_editor_files(path):
        output.say(str(written))
