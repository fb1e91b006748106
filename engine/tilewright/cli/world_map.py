"""`map`: the areas nearest a scenario's start."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tilewright.cli import games, output
from tilewright.cli.options import AsJson, Badges, Mods, Options, Scenario, Seed
from tilewright.errors import Error
from tilewright.files import reason_for

if TYPE_CHECKING:
    from tilewright.mods.catalog import Catalog


def show_map(
    scenario: Scenario,
    seed: Seed = 1,
    areas: Annotated[int, typer.Option(metavar="N", min=0, help="How many, nearest the start first.")] = 25,
    as_json: AsJson = False,
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw them in one picture.")] = None,
    options: Options = None,
    badges: Badges = None,
    mods: Mods = None,
) -> None:
    """Show a scenario's areas, as text, JSON or a picture."""
    from tilewright.authoring import world_map

    game = games.begin(games.content_with(mods), scenario, seed, options=options, badges=badges)
    if png is not None:
        picture = world_map.world_picture(game, max(1, areas))
        try:
            picture.save(png, "PNG")
        except OSError as error:
            raise Error(f"The picture could not be written to {png}: {reason_for(error)}.") from None
    if as_json:
        output.say_json({"areas": world_map.nearest_areas(game, areas)})
    elif png is None:
        output.say(
            "\n\n".join(_drawn(area, game.content.catalog) for area in world_map.nearest_areas(game, areas))
        )
    output.show_problems([*game.warnings, *game.errors])
    if game.errors:
        raise typer.Exit(1)


def _drawn(area: dict[str, Any], catalog: "Catalog") -> str:
    from tilewright.terminal.board import safe_glyph

    rows = [[catalog.tile[type].glyph for type in row] for row in area["tiles"]]
    for kind, things in (("item", area["items"]), ("entity", area["entities"])):
        for thing in things:
            rows[thing["y"]][thing["x"]] = catalog.of_kind(kind)[thing["type"]].glyph
    links = ["{x},{y} leads to {to[grid]} {to[area_x]},{to[area_y]}".format(**link) for link in area["links"]]
    heading = "{grid} {x},{y}  {source}  difficulty {difficulty}".format(
        source=area["type"] or area["biome"], **area
    )
    return "\n".join([heading, *("".join(map(safe_glyph, row)) for row in rows), *links])
