"""Playing and solving a sketch that has not been saved."""

from collections.abc import Sequence
from dataclasses import replace

from tilewright.authoring.editor.homes import scenario_for
from tilewright.authoring.editor.letters import lettered
from tilewright.authoring.editor.level import Level
from tilewright.content import Content
from tilewright.coordinates import Square
from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.schema.areas import AreaDef
from tilewright.rules.events import Moved
from tilewright.scripting.runtime import LuaScripts
from tilewright.search.levels import Attempt
from tilewright.search.solver import Search

_MEMORY_MB = 512


def trial_game(level: Level) -> Game:
    """Turns can be undone in it, whatever its scenario says."""
    catalog, name = level.content.catalog, level.name
    if level.sketch.player is None:
        raise Error("Place the player first.")
    rows, added = lettered(level.sketch, level.area.legend, catalog)
    fields = dict(catalog.area.get(name, level.area))
    fields = {key: fields[key] for key in AreaDef.model_fields}
    area = AreaDef(**fields | {"map": "\n".join(rows), "legend": level.area.legend | added})
    scenario = scenario_for(catalog, name).model_copy(update={"undo": True, "goals": level.sketch.goals})
    catalog = replace(
        catalog, area=catalog.area | {name: area}, scenario=catalog.scenario | {scenario.id: scenario}
    )
    return Game.new(Content(catalog, LuaScripts(catalog), level.content.requests), scenario.id, start=name)


def search_for_win(game: Game, *, shortest: bool = False) -> Search:
    """In a game of many levels, this one is won when a script loads another in its place."""
    first = game.play.world.area
    place, name = first.place, first.type

    def is_won(game: Game) -> bool:
        area = game.play.world.area
        return game.status == "won" or (
            game.status == "playing" and area.place == place and area.type != name
        )

    return Search(game, shortest=shortest, goal=is_won, attempt=Attempt(game.play), memory_mb=_MEMORY_MB)


def trail_of(game: Game, moves: Sequence[str]) -> list[Square]:
    """Makes the moves, and returns where in the first area the player stood."""
    world = game.play.world
    first, trail = world.area, [(world.player.x, world.player.y)]
    for move in moves:
        was_there, happened = world.area is first, game.act(move)
        steps = [
            (each.x, each.y) for each in happened if isinstance(each, Moved) and each.entity is world.player
        ]
        if was_there:
            trail += steps if world.area is first else steps[:1]
    return trail if moves else []
