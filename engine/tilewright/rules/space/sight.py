"""What can be seen: past what is opaque, and in the dark."""

from collections.abc import Iterable

from tilewright.coordinates import Box, Square, disc_rows, footprint, is_in_disc
from tilewright.rules.combat import stats
from tilewright.rules.play import Play
from tilewright.rules.space import shadows
from tilewright.world.area import Area
from tilewright.world.things import Entity, Tile

Light = tuple[int, int, int]
"""Its x, y and radius."""
_SCRIPTED = 2
_FEW_SQUARES = 4


def has_vision(play: Play, area: Area) -> bool:
    """Whether opaque tiles hide things from the player there. The narrowest definition that says wins."""
    for source in (play.catalog.area.get(area.type or ""), play.catalog.biome.get(area.biome or "")):
        if source and source.vision is not None:
            return source.vision
    return play.scenario.vision


class _Opacity(dict[str, int]):
    """By tile type."""

    def __init__(self, play: Play, area: Area) -> None:
        self._play, self._area = play, area

    def __missing__(self, type: str) -> int:
        definition = self._play.catalog.tile[type]
        is_scripted = "isOpaque" in self._play.hooks.index[definition.script]
        return self.setdefault(type, _SCRIPTED if is_scripted else int(definition.opaque))

    def along(self, indexes: slice) -> bytearray:
        line = bytearray(map(self.__getitem__, self._area.tiles[indexes]))
        while (at := line.find(_SCRIPTED)) >= 0:
            tile = self._area.tile(indexes.start + at * indexes.step)
            answer = self._play.hooks.ask(tile, "isOpaque")
            line[at] = self._play.catalog.tile[tile.type].opaque if answer is None else bool(answer)
        return line


def _eyes(viewer: Entity) -> list[Square]:
    width = viewer.area.width
    return [(index % width, index // width) for index in footprint(viewer.area, viewer)]


def _carried_light(play: Play, entity: Entity) -> int:
    carried = (entity.in_hand, *stats.worn(entity))
    return max([play.catalog.item[item.type].light for item in carried if item], default=0)


def _lights(play: Play, viewer: Entity, box: Box) -> list[Light]:
    """In a dark area, all that may shine into the box. The viewer's own sight counts as one."""
    area, catalog, player = viewer.area, play.catalog, play.world.player
    own = max(1, (area.sight or 0) + stats.stat(play, viewer, "core:sight"), _carried_light(play, viewer))
    lights = [(x, y, own) for x, y in _eyes(viewer)]
    if player.area is area:
        lights.append(
            (player.x, player.y, max(_carried_light(play, player), catalog.entity[player.type].light))
        )
    if glowing := catalog.lights["entity"]:
        lights += [(one.x, one.y, glowing[one.type]) for one in area.entities if one.type in glowing]
    if glowing := catalog.lights["item"]:
        for tile in area.piles_in(box.grown(max(glowing.values()), area)):
            lights += [(tile.x, tile.y, glowing[item.type]) for item in tile.items if item.type in glowing]
    if (glowing := catalog.lights["tile"]) and (types := frozenset(glowing.keys() & area.census.types)):
        squares = area.census.squares_of(types, box.grown(max(glowing[type] for type in types), area))
        lights += [(x, y, glowing[area.tiles[y * area.width + x]]) for x, y in squares]
    return [light for light in lights if light[2]]


def _lit(area: Area, lights: Iterable[Light], box: Box) -> bytearray:
    lit = bytearray(len(area.tiles))
    for light in lights:
        for y, start, stop in disc_rows(box, *light):
            lit[y * area.width + start : y * area.width + stop] = b"\1" * (stop - start)
    return lit


def visible_to(play: Play, viewer: Entity, box: Box, *, is_blocked: bool = True) -> bytearray:
    """By index, 1 for each square that it sees. This is only right inside the box.

    Unless its sight `is_blocked` by what is opaque, only the dark hides anything.
    """
    area = viewer.area
    lights = None if area.sight is None else _lights(play, viewer, box)
    if not is_blocked:
        return bytearray(b"\1") * len(area.tiles) if lights is None else _lit(area, lights, box)
    seen, opacity = bytearray(len(area.tiles)), _Opacity(play, area)
    for x, y in _eyes(viewer):
        reach = box.farthest_from(x, y)
        if lights:
            reach = min(reach, max([max(abs(u - x), abs(v - y)) + radius for u, v, radius in lights]))
        for line in shadows.lines_in_view(area, (x, y), reach, opacity.along):
            seen[line.start : line.stop : line.step] = b"\1" * len(line)
    if lights:
        first, last = seen.find(1), seen.rfind(1)
        lit = _lit(area, lights, Box(box.columns, range(first // area.width, last // area.width + 1)))
        span = slice(first, last + 1)
        both = int.from_bytes(seen[span]) & int.from_bytes(lit[span])
        seen[span] = both.to_bytes(last + 1 - first)
    return seen


def can_see(play: Play, viewer: Entity, x: int, y: int) -> bool:
    """As `visible_to`, for one square."""
    area = viewer.area
    if not area.contains(x, y):
        return False
    reaches = [(eye, max(abs(x - eye[0]), abs(y - eye[1]))) for eye in _eyes(viewer)]
    # Nothing hides a neighbour, and the solver mostly asks about those.
    if any(reach <= 1 for _, reach in reaches):
        return True
    if area.sight is not None:
        lights = _lights(play, viewer, Box.of_square(x, y))
        if not any(is_in_disc(x - u, y - v, radius) for u, v, radius in lights):
            return False
    index, opacity = y * area.width + x, _Opacity(play, area).along
    return any(
        index in line
        for eye, reach in reaches
        for line in shadows.lines_in_view(area, eye, reach, opacity, shadows.quarters_towards(eye, (x, y)))
    )


def is_hidden(play: Play, thing: Entity | Tile) -> bool:
    """Whether vision keeps it from the player."""
    player, area = play.world.player, thing.area
    if thing is player or not has_vision(play, area):
        return False
    indexes = footprint(area, thing) if isinstance(thing, Entity) else (thing.index,)
    return area is not player.area or not any(
        can_see(play, player, index % area.width, index // area.width) for index in indexes
    )


def without_hidden(play: Play, user: Entity, squares: set[Square]) -> set[Square]:
    """With vision, the player can aim only at what they see."""
    area = user.area
    if not squares or user is not play.world.player or not has_vision(play, area):
        return squares
    if len(squares) <= _FEW_SQUARES:
        return {square for square in squares if can_see(play, user, *square)}
    seen = visible_to(play, user, Box.holding(squares))
    return {(x, y) for x, y in squares if seen[y * area.width + x]}
