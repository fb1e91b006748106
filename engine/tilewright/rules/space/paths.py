"""Shortest paths. One map of distances serves every entity that heads for the same square."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial

from tilewright.coordinates import bit_flood, neighbours
from tilewright.rules.play import Play
from tilewright.rules.space import tiles
from tilewright.world.area import Area, TileCache
from tilewright.world.things import Entity

_BLOCKED, _OPEN, _SCRIPTED = -1, -2, -3
"""In this order, one comparison passes over what is blocked or has been reached."""
_MOST_SQUARES_KEPT = 200_000


class Terrain:
    """Where one kind of walker can go in an area, as far as definitions alone can say."""

    def __init__(self, play: Play, area: Area, flies: bool, is_careful: bool) -> None:
        by_type = {}
        self.avoids_something = False
        for type in set(area.tiles):
            definition = play.catalog.tile[type]
            if definition.hazard and is_careful and not flies:
                by_type[type] = _BLOCKED
                self.avoids_something = True
            elif "isWalkable" in play.hooks.index[definition.script] or type in play.catalog.inverted:
                by_type[type] = _SCRIPTED
            else:
                by_type[type] = _OPEN if definition.walkable or (flies and definition.low) else _BLOCKED
        self._tiles, self._by_type = area.tiles.copy(), by_type
        self.is_scripted = _SCRIPTED in by_type.values()
        self.around = neighbours(area.width, area.height)
        digits = {type: "1" if kind == _OPEN else "0" for type, kind in by_type.items()}
        self.open_bits = int("".join(map(digits.__getitem__, area.tiles))[::-1], 2)
        """The open squares as one number, a bit for each index."""
        self.flood = bit_flood(area.width, area.height)

    @cached_property
    def kinds(self) -> list[int]:
        """For each index. Only a map of distances needs them."""
        return list(map(self._by_type.__getitem__, self._tiles))


_TERRAINS = TileCache[tuple[bool, bool, frozenset[str]], Terrain]()


def terrain_for(play: Play, area: Area, walker: Entity, is_careful: bool) -> Terrain:
    key = (play.catalog.entity[walker.type].flies, is_careful, play.hooks.index.skipped)
    known = _TERRAINS.of(area)
    terrain = known.get(key)
    if terrain is None:
        terrain = known[key] = Terrain(play, area, key[0], is_careful)
    return terrain


class DistanceMap:
    """Steps from one square. It is searched ring by ring, no further than anyone has asked."""

    __slots__ = ("_around", "_is_walkable", "_ring", "_steps")

    def __init__(
        self,
        terrain: Terrain,
        origin: int,
        is_walkable: Callable[[int], bool],
        walls: Iterable[int] = (),
    ) -> None:
        self._around = terrain.around
        self._is_walkable = is_walkable
        self._steps = steps = terrain.kinds.copy()
        for index in walls:
            steps[index] = _BLOCKED
        steps[origin] = 0
        self._ring = [origin]

    def _grow(self) -> None:
        steps, around, ring = self._steps, self._around, []
        distance = steps[self._ring[0]] + 1
        for index in self._ring:
            for beside in around[index]:
                if steps[beside] < _BLOCKED and (steps[beside] == _OPEN or self._opens(beside)):
                    steps[beside] = distance
                    ring.append(beside)
        self._ring = ring

    def _opens(self, index: int) -> bool:
        self._steps[index] = _BLOCKED
        return self._is_walkable(index)

    def at(self, index: int) -> int | None:
        steps = self._steps
        while self._ring and steps[index] in (_OPEN, _SCRIPTED):
            self._grow()
        return steps[index] if steps[index] >= 0 else None

    def downhill(self, index: int) -> list[int]:
        """The squares next to one that begin a shortest path. The square itself may be a wall."""
        steps, around = self._steps, self._around[index]
        while True:
            nearest, best = len(steps), []
            for beside in around:
                distance = steps[beside]
                if 0 <= distance < nearest:
                    nearest, best = distance, [beside]
                elif distance == nearest:
                    best.append(beside)
            if best or not self._ring:
                return best
            self._grow()


def distances_to(
    play: Play, area: Area, origin: int, walker: Entity, is_careful: bool = False
) -> DistanceMap:
    """Steps from `origin` for this walker, as if no entity were in the way."""
    terrain = terrain_for(play, area, walker, is_careful)
    # A script's answer may change with any write; otherwise the map holds for as long as the terrain does.
    kept = play.brief_maps if terrain.is_scripted else play.distance_maps
    key = (
        (terrain, origin, walker.id, play.world.journal.mark()) if terrain.is_scripted else (terrain, origin)
    )
    found = kept.get(key)
    if found is None:
        if len(kept) * len(area.tiles) > _MOST_SQUARES_KEPT:
            kept.clear()
        found = kept[key] = DistanceMap(terrain, origin, walkability(play, area, walker))
    return found


def distance(play: Play, area: Area, start: int, goal: int, walker: Entity) -> int | None:
    """For scripts. Either end may itself be unwalkable."""
    distances = distances_to(play, area, goal, walker)
    steps = distances.at(start)
    if steps is None and (beside := distances.downhill(start)):
        return (distances.at(beside[0]) or 0) + 1
    return steps


def walkability(play: Play, area: Area, walker: Entity) -> Callable[[int], bool]:
    return partial(tiles.is_walkable, play, area, entity=walker)
