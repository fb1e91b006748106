"""Which of a crowd could affect the player within a turn, so that a preview need not move the others."""

from collections.abc import Set
from itertools import islice

from tilewright.coordinates import Box, Square, block
from tilewright.mods.schema.things import EntityDef
from tilewright.rules.combat import sides, stats
from tilewright.rules.play import Play
from tilewright.world.things import Entity

FEWEST_IN_A_CROWD = 40
_MARGIN = 3
"""The player's step, and room for those who stand in the way of those who could strike."""
_FURTHEST_REACH = 24
_MOST_TRIGGERS = 64


def actors_that_matter(play: Play, absent: Set[int]) -> tuple[Entity, ...] | None:
    """None for all. It holds for a move that calls no script, and takes the player one step at most.

    Those left out follow only the built-in rules, and are too far away to strike or to set off a tile.
    """
    player, area, catalog = play.world.player, play.world.area, play.catalog
    if len(area.entities) < FEWEST_IN_A_CROWD or play.hooks.listeners is not None:
        return None
    if any(sides.side_of(play, one) not in (None, sides.MONSTERS) for one in area.entities):
        return None
    types = {type: catalog.entity[type] for type in {one.type for one in area.entities}}
    pace = max(stats.speed(play, one) for one in area.entities) // max(1, stats.speed(play, player)) + 1
    reach = _MARGIN + max(player.size) - 1 + pace * max(map(_reach_of, types.values()))
    triggers = _triggers(play)
    if reach > _FURTHEST_REACH or len(triggers) > _MOST_TRIGGERS:
        return None
    near = {square for x, y in ((player.x, player.y), *triggers) for square in block(area, x, y, reach)}
    plain = {
        type
        for type, one in types.items()
        if not one.script and not any(each.kind in catalog.behaviour for each in one.behaviours)
    }
    actors = tuple(
        one
        for one in area.entities
        if one.id not in absent
        if one.type not in plain or not one.is_plain or one.statuses or one.intent or (one.x, one.y) in near
    )
    return actors if 2 * len(actors) < len(area.entities) else None


def _reach_of(definition: EntityDef) -> int:
    return max([1, *(one.range + one.radius for one in definition.behaviours)])


def _triggers(play: Play) -> list[Square]:
    """The squares whose scripts hear a step, up to one more than are worth going round."""
    area, index = play.world.area, play.hooks.index
    types = frozenset(
        type
        for type in area.census.types
        if not {"onWalkedOn", "onWalkedOff"}.isdisjoint(index[play.catalog.tile[type].script])
    )
    return list(islice(area.census.squares_of(types, Box.of(area)), _MOST_TRIGGERS + 1))
