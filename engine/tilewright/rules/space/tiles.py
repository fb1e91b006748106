"""What a tile is like now: walkable, joined to its neighbours, a container, a link."""

from collections.abc import Iterable
from typing import Any

from tilewright.coordinates import Direction
from tilewright.mods.schema.things import Side, TileDef
from tilewright.rules.hooks.ports import Hook, RuleError
from tilewright.rules.play import Play
from tilewright.rules.things.names import full_name
from tilewright.world.area import Area
from tilewright.world.things import Entity, Link, Tile

SIDES: dict[Side, Direction] = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
_VARIATIONS = {
    (): "SINGLE",
    ("left",): "HORIZONTAL",
    ("right",): "HORIZONTAL",
    ("left", "right"): "HORIZONTAL",
    ("top",): "VERTICAL",
    ("bottom",): "VERTICAL",
    ("top", "bottom"): "VERTICAL",
    ("right", "bottom"): "TOP_LEFT_CORNER",
    ("left", "bottom"): "TOP_RIGHT_CORNER",
    ("right", "top"): "BOTTOM_LEFT_CORNER",
    ("left", "top"): "BOTTOM_RIGHT_CORNER",
    ("left", "right", "top"): "T_UP",
    ("left", "right", "bottom"): "T_DOWN",
    ("left", "top", "bottom"): "T_LEFT",
    ("right", "top", "bottom"): "T_RIGHT",
    ("left", "right", "top", "bottom"): "CROSS",
}


def is_walkable(play: Play, area: Area, index: int, entity: Entity) -> bool:
    definition = play.catalog.tile[area.tiles[index]]
    if definition.script and "isWalkable" in play.hooks.index[definition.script]:
        answer = play.hooks.ask(area.tile(index), "isWalkable", entity)
        if answer is not None:
            return bool(answer)
    elif play.catalog.inverted:
        square = (area.id, index % area.width, index // area.width)
        if square in play.catalog.inverted.get(definition.id, ()):
            return not definition.walkable
    return definition.walkable or (definition.low and play.catalog.entity[entity.type].flies)


def stops_shots(play: Play, area: Area, index: int, shooter: Entity) -> bool:
    return not play.catalog.tile[area.tiles[index]].low and not is_walkable(play, area, index, shooter)


def joins(definition: TileDef, other: TileDef) -> bool:
    return other is definition or any(tag in other.tags for tag in definition.joins)


def variation_for(joined: Iterable[str]) -> str:
    """Of a tile that joins on these sides, given in the order of `SIDES`."""
    return _VARIATIONS[tuple(joined)]


def variation_of(play: Play, tile: Tile) -> str:
    area, tiles = tile.area, play.catalog.tile
    definition = tiles[tile.type]
    given = tile.variation or definition.variation
    return given or variation_for(
        side
        for side, (dx, dy) in SIDES.items()
        if area.contains(tile.x + dx, tile.y + dy)
        and joins(definition, tiles[area.tiles[tile.index + dy * area.width + dx]])
    )


def container_of(play: Play, tile: Tile) -> Tile | None:
    """The tile whose contents can be taken here, if any."""
    definition = play.catalog.tile[tile.type]
    answer = play.hooks.ask(tile, "getContainer", read=_read_container) if definition.script else None
    if isinstance(answer, Tile):
        return answer
    return tile if (definition.container if answer is None else answer) else None


def _read_container(_play: Play, _hook: Hook, answer: object) -> object:
    if answer is not True and not (isinstance(answer, Tile) and answer.valid):
        raise RuleError("must return true, false, nil or a tile")
    return answer


def link_of(play: Play, area: Area, index: int) -> Link | None:
    if area.tiles[index] in play.scripted_tiles:
        answer: Link | bool | None = play.hooks.ask(area.tile(index), "getAreaLink", read=_read_link)
        if answer is not None:
            return answer if isinstance(answer, Link) else None
    tile = area.details.get(index)
    return tile.link if tile else None


def _read_link(play: Play, hook: Hook, answer: Any) -> Link:
    if isinstance(answer, Tile) and answer.valid:
        return Link(*answer.area.place, answer.x, answer.y)
    if not isinstance(answer, dict) or not isinstance(answer.get("area"), str):
        raise RuleError("must return nil, false, a tile, or a table with the name of an `area`")
    target = play.catalog.area[full_name(play.catalog, "area", answer["area"], hook.mod)]
    square: Any = (answer["x"], answer.get("y")) if "x" in answer else target.locate(answer.get("label"))
    if square is None or square[0] not in range(target.width) or square[1] not in range(target.height):
        raise RuleError(f"must name a square of '{target.id}', with `label` or with `x` and `y`")
    return Link(*play.maker.place_of(play, target.id), int(square[0]), int(square[1]))
