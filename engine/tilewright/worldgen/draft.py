"""An area while it is being worked out, before any of it is in the world."""

from collections.abc import Iterable, Sequence

from tilewright.coordinates import ONE_SQUARE, Size, block, covered, neighbours
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.areas import LegendEntry
from tilewright.mods.schema.worlds import BiomeDef
from tilewright.mods.ways import Way, bars_the_way, is_goal, size_of, way_over, way_past
from tilewright.world.dice import Dice
from tilewright.worldgen.borders import Rim

_USUAL_SQUARES = 150


class Draft:
    def __init__(
        self, catalog: Catalog, biome: BiomeDef, size: tuple[int, int], rim: Rim, rim_tile: str, dice: Dice
    ) -> None:
        self.catalog = catalog
        self.biome = biome
        self.width, self.height = size
        self.dice = dice
        self.around = neighbours(*size)
        squares = self.width * self.height
        self.scale = max(1, (squares + _USUAL_SQUARES // 2) // _USUAL_SQUARES)
        """How many areas of the usual size it is worth."""
        self.tiles = [biome.ground] * squares
        self.ways = [Way.FREE] * squares
        self.entries: dict[int, LegendEntry] = {}
        """The squares that have more than a tile."""
        self.bodies: dict[int, list[int]] = {}
        """The squares of each large entity, by its top left."""
        self.filled: dict[int, bool] = {}
        """For each of those squares, whether its entity bars the way."""
        self.fixed = set(rim)
        """The squares that no later stage may change."""
        self.inside = [index for index in range(squares) if index not in rim]
        self.exits = [index for index in sorted(rim) if rim[index]]
        self.arrivals = list(self.exits)
        """Where the player may come in."""
        self.goals: list[int] = []
        """What the player must be able to get to, besides the exits."""
        self._walls = [wall.tile for wall in biome.walls] or [rim_tile]
        self._wall_weights = [wall.weight for wall in biome.walls] or [1]
        for index in sorted(rim):
            self.put(index, rim[index] or self.wall())
        for index in self.exits:
            self.ways[index] = Way.FREE

    def wall(self) -> str:
        return self.dice.weighted(self._walls, self._wall_weights) if self._walls[1:] else self._walls[0]

    def put(self, index: int, tile: str) -> None:
        self.tiles[index] = tile
        self.ways[index] = way_over(self.catalog.tile[tile])

    def place(self, index: int, entry: LegendEntry) -> None:
        self.tiles[index] = entry.tile
        self.ways[index] = Way.BARRED if self.filled.get(index) else way_past(self.catalog, entry)
        self.entries[index] = entry
        self.fixed.add(index)
        if entry.link:
            self.arrivals.append(index)
        if is_goal(self.catalog, entry):
            self.goals.append(index)
        if (size := size_of(self.catalog, entry)) != ONE_SQUARE and index not in self.bodies:
            self.bodies[index] = self.body(index, size)
            for part in self.bodies[index]:
                self.filled[part] = self.filled.get(part) or bars_the_way(self.catalog, entry)
                self.ways[part] = Way.BARRED if self.filled[part] else self.ways[part]
                self.fixed.add(part)

    def body(self, index: int, size: Size) -> list[int]:
        """The squares that something fills from there, or none if it reaches beyond the area."""
        if size == ONE_SQUARE:
            return [index]
        x, y = self.square(index)
        is_inside = x + size[0] <= self.width and y + size[1] <= self.height
        return [v * self.width + u for u, v in covered(x, y, size) if is_inside]

    def clear(self, index: int) -> None:
        """Make a square safe to walk on: water that names a bridge as its `replaceable` becomes one."""
        tile = self.catalog.tile[self.tiles[index]]
        self.put(index, tile.replaceable if tile.replaceable and tile.low else self.biome.ground)

    def is_bare(self, index: int) -> bool:
        return self.tiles[index] == self.biome.ground and index not in self.fixed

    def square(self, index: int) -> tuple[int, int]:
        return index % self.width, index // self.width

    def block(self, index: int, radius: int = 1) -> list[int]:
        """The squares this near to one, diagonals and itself included."""
        return [y * self.width + x for x, y in block(self, *self.square(index), radius)]

    def flood(self, starts: Iterable[int], hardest: Way, reached: set[int] | None = None) -> set[int]:
        """Adds to `reached` all that can be walked to. A set of squares is only tested, or read sorted."""
        ways, around = self.ways, self.around
        reached = set() if reached is None else reached
        waiting = [index for index in starts if ways[index] <= hardest]
        reached.update(waiting)
        while waiting:
            for beside in around[waiting.pop()]:
                if ways[beside] <= hardest and beside not in reached:
                    reached.add(beside)
                    waiting.append(beside)
        return reached

    def samples(self, squares: Sequence[int], count: int) -> list[int]:
        return [self.dice.pick(squares) for _ in range(count if squares else 0)]
