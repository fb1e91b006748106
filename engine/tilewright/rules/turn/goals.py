"""A scenario's `goals`, which win the game when all hold at the end of a turn."""

from collections.abc import Iterable
from typing import NamedTuple

from tilewright.coordinates import footprint
from tilewright.mods.schema.scenarios import PLAYER, GoalDef
from tilewright.rules.play import Play
from tilewright.world.area import Area
from tilewright.world.things import Entity


class Progress(NamedTuple):
    done: int
    """How many stand on the tile."""
    left: int
    """How many must still get there, or go."""


def win_if_met(play: Play) -> None:
    world, goals = play.world, play.scenario.goals
    # What is left here settles most turns, however large the world.
    if any(progress(play, goal, (world.area,)).left for goal in goals if not goal.some):
        return
    if not any(progress(play, goal).left for goal in goals) and not play.hooks.tell_game("onGoalsMet"):
        play.end("won", None)


def progress(play: Play, goal: GoalDef, areas: Iterable[Area] = ()) -> Progress:
    """By default in every area made so far, so that leaving a room does not clear it."""
    areas = areas or play.world.areas.values()
    if goal.no:
        return Progress(0, sum(_count(play, area, goal.no) for area in areas))
    placed = [is_on(one, goal.on) for area in areas for one in subjects(play, area, goal)]
    done = sum(placed)
    return Progress(done, len(placed) - done if goal.all else int(not done))


def subjects(play: Play, area: Area, goal: GoalDef) -> list[Entity]:
    """Those that an `all` or a `some` is about."""
    name, player = goal.subject, play.world.player
    found = [one for one in area.entities if one.type == name]
    return [player, *found] if name in (PLAYER, player.type) and player.area is area else found


def is_on(entity: Entity, tile: str | None) -> bool:
    area = entity.area
    if entity.is_plain:
        return area.tiles[entity.y * area.width + entity.x] == tile
    return all(area.tiles[index] == tile for index in footprint(area, entity))


def _count(play: Play, area: Area, name: str) -> int:
    """Where kinds share the name, all count."""
    catalog, count = play.catalog, 0
    if name in catalog.entity:
        count += sum([one.type == name for one in area.entities])
    if name in catalog.item:
        count += sum([one.count for tile in area.details.values() for one in tile.items if one.type == name])
    if name in catalog.tile:
        count += area.census.count(name)
    return count
