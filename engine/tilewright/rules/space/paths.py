"""Shortest paths. One map of distances serves every entity that heads for the same square."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial

from tilewright.coordinates import EIGHT, ONE_SQUARE, BitBoard, Size, indexes_beside, neighbours
from tilewright.rules.play import Play
from tilewright.rules.space import room, tiles
from tilewright.world.area import Area, TileCache
from tilewright.world.things import Entity

_BLOCKED, _OPEN, _SCRIPTED = -1, -2, -3
"""In this order, one comparison passes over what is blocked or has been reached."""
_MOST_SQUARES_KEPT = 200_000
Around = Sequence[Sequence[int]] | Mapping[int, Sequence[int]]


class Terrain:
    """Where one kind of walker can go in an area, as far as definitions alone can say.

    For a large walker, a square stands for the place that has it in the top left.
    """

    def __init__(self, play: Play, area: Area, walker: Entity, is_careful: bool) -> None:
        by_type, flies = {}, play.catalog.entity[walker.type].flies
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
        self._tiles, self._by_type, self._size = area.tiles.copy(), by_type, walker.size
        self.width, self.height = area.width, area.height
        self.has_diagonals = play.compass.has_diagonals
        self.footing = (
            terrain_for(play, area, walker, False) if self.avoids_something and self.has_diagonals else self
        )
        """The same without fear of hazards, between which a diagonal step may pass."""
        self.is_scripted = _SCRIPTED in by_type.values()
        self.is_scripted |= self.footing.is_scripted
        self.around: Around = (
            _Steps(self, bool) if self.has_diagonals else neighbours(area.width, area.height)
        )
        """By index, where a step leads. With diagonals it holds only where no script has a say."""
        digits = {type: "1" if kind == _OPEN else "0" for type, kind in by_type.items()}
        self.open_bits = BitBoard("".join(map(digits.__getitem__, area.tiles)), area.width)

    @cached_property
    def kinds(self) -> list[int]:
        """For each index. Only a map of distances needs them."""
        kinds, width = list(map(self._by_type.__getitem__, self._tiles)), self.width
        for _ in range(self._size[0] - 1):
            kinds = list(map(_worse, kinds, [*kinds[1:], _BLOCKED]))
            kinds[width - 1 :: width] = [_BLOCKED] * self.height
        for _ in range(self._size[1] - 1):
            kinds = list(map(_worse, kinds, kinds[width:] + [_BLOCKED] * width))
        return kinds

    def admits(self, index: int, is_walkable: Callable[[int], bool]) -> bool:
        return self.kinds[index] == _OPEN or (self.kinds[index] == _SCRIPTED and is_walkable(index))


def _worse(kind: int, other: int) -> int:
    return other if kind == _OPEN or other == _BLOCKED else kind


_TERRAINS = TileCache[tuple[bool, bool, Size, frozenset[str]], Terrain]()


def terrain_for(play: Play, area: Area, walker: Entity, is_careful: bool) -> Terrain:
    key = (play.catalog.entity[walker.type].flies, is_careful, walker.size, play.hooks.index.skipped)
    known = _TERRAINS.of(area)
    terrain = known.get(key)
    if terrain is None:
        terrain = known[key] = Terrain(play, area, walker, is_careful)
    return terrain


class DistanceMap:
    """Steps from the nearest origin. It is searched ring by ring, no further than anyone has asked."""

    __slots__ = ("_around", "_is_walkable", "_ring", "_steps")

    def __init__(
        self,
        terrain: Terrain,
        origins: Iterable[int],
        is_walkable: Callable[[int], bool],
        walls: Iterable[int] = (),
    ) -> None:
        is_own = terrain.has_diagonals and terrain.is_scripted
        self._around = _Steps(terrain, is_walkable) if is_own else terrain.around
        self._is_walkable = is_walkable
        self._steps = steps = terrain.kinds.copy()
        for index in walls:
            steps[index] = _BLOCKED
        self._ring = [*origins]
        for index in self._ring:
            steps[index] = 0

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


class _Steps(dict[int, list[int]]):
    """By index, the neighbours that a step leads to: no diagonal passes between two unwalkable squares."""

    def __init__(self, terrain: Terrain, is_walkable: Callable[[int], bool]) -> None:
        self._terrain, self._is_walkable = terrain, is_walkable

    def __missing__(self, index: int) -> list[int]:
        width = self._terrain.width
        is_open = partial(self._terrain.footing.admits, is_walkable=self._is_walkable)

        def passes(other: int) -> bool:
            dx = other % width - index % width
            return not dx or other == index + dx or is_open(index + dx) or is_open(other - dx)

        around = indexes_beside(width, self._terrain.height, index, EIGHT.directions)
        return self.setdefault(index, list(filter(passes, around)))


def distances_to(play: Play, area: Area, origins: tuple[int, ...], walker: Entity) -> DistanceMap:
    """Steps from `origins` for this walker, as if no entity were in the way."""
    terrain = terrain_for(play, area, walker, False)
    # A script's answer may change with any write; otherwise the map holds for as long as the terrain does.
    kept = play.brief_maps if terrain.is_scripted else play.distance_maps
    key = (
        (terrain, origins, walker.id, play.world.journal.mark())
        if terrain.is_scripted
        else (terrain, origins)
    )
    found = kept.get(key)
    if found is None:
        if len(kept) * len(area.tiles) > _MOST_SQUARES_KEPT:
            kept.clear()
        found = kept[key] = DistanceMap(terrain, origins, walkability(play, area, walker))
    return found


def distance(play: Play, area: Area, start: int, goal: int, walker: Entity) -> int | None:
    """For scripts. Either end may itself be unwalkable."""
    distances = distances_to(play, area, (goal,), walker)
    steps = distances.at(start)
    if steps is None and (beside := distances.downhill(start)):
        return (distances.at(beside[0]) or 0) + 1
    return steps


def walkability(play: Play, area: Area, walker: Entity) -> Callable[[int], bool]:
    if walker.size == ONE_SQUARE:
        return partial(tiles.is_walkable, play, area, entity=walker)
    return lambda index: room.has_footing(play, area, walker, index % area.width, index // area.width)
