"""One board, and the grids that boards lie in."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tilewright.coordinates import Box, Square
from tilewright.mods.schema.fields import AreaName, BiomeName, GridName, TileName
from tilewright.world.census import TileCensus
from tilewright.world.fields import Always, ByHand, Coordinate, Count, Derived, Id, OutsideKey, SideLength
from tilewright.world.memory import Memory
from tilewright.world.state import State
from tilewright.world.things import Entity, Tile

K = TypeVar("K")
V = TypeVar("V")


class Place(NamedTuple):
    grid: str
    x: int
    y: int


class Parent(NamedTuple):
    """The area from which another was first reached."""

    grid: str
    x: Coordinate
    y: Coordinate
    difficulty: Coordinate


@dataclass(slots=True, eq=False, repr=False)
class Grid:
    """Areas of one size that join at their edges."""

    name: str
    width: SideLength
    height: SideLength
    type: GridName | None = None
    """Its `[grid.*]`, or None for a lone drawn area."""
    origin: AreaName | None = None
    """The `[area.*]` at 0, 0, if that one is drawn."""
    plan: State = field(default_factory=dict)
    """What the generator has settled about areas that are still to be made."""
    snapshot: Derived[Any] = None
    """The grid as it was last saved."""


@dataclass(slots=True, eq=False, repr=False)
class Area:
    """One board."""

    kind: ClassVar[str] = "area"

    id: Id
    place: ByHand[Place]
    width: Derived[int]
    height: Derived[int]
    tiles: ByHand[list[str]]
    """Each square's tile type, row after row."""
    details: ByHand[dict[int, Tile]] = field(default_factory=dict)
    """By index, in no order: the squares that anyone has asked for."""
    entities: ByHand[tuple[Entity, ...]] = ()
    """Oldest first, without the player."""
    difficulty: Always[Coordinate] = 1
    type: AreaName | None = None
    """The `[area.*]` that it was drawn from."""
    biome: BiomeName | None = None
    ground: TileName | None = None
    """The tile type drawn beneath overlay tiles."""
    parent: Parent | None = None
    sight: Count | None = None
    visited: bool = False
    memory: OutsideKey[Memory | None] = None
    """With vision, what the player had seen of it before their latest move."""
    state: State = field(default_factory=dict)
    mod_states: dict[str, State] = field(default_factory=dict)
    valid: Derived[bool] = True
    occupants: Derived[dict[int, Entity]] = field(default_factory=dict)
    """By index, the solid entities, with the player. A large one is under each of its squares."""
    sharers: Derived[dict[int, tuple[Entity, ...]]] = field(default_factory=dict)
    """Likewise those that are not solid, oldest first."""
    tile_caches: Derived[dict[object, Any]] = field(default_factory=dict)
    """The tables of each `TileCache`."""
    tile_census: Derived[TileCensus | None] = None
    snapshot: Derived[Any] = None
    """The area as it is saved; dropped by any change."""

    @property
    def area(self) -> "Area":
        return self

    @property
    def rise(self) -> int:
        """How much harder it is than its parent."""
        return self.difficulty - self.parent.difficulty if self.parent else 0

    @property
    def census(self) -> TileCensus:
        if self.tile_census is None:
            self.tile_census = TileCensus(self.tiles, self.width)
        return self.tile_census

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def tile(self, index: int) -> Tile:
        tile = self.details.get(index)
        if tile is None:
            tile = self.details[index] = Tile(self, index, index % self.width, index // self.width)
        return tile

    def tile_at(self, x: int, y: int) -> Tile:
        """The square must be on the board."""
        return self.tile(y * self.width + x)

    def entity_at(self, x: int, y: int) -> Entity | None:
        """The solid one."""
        return self.occupants.get(y * self.width + x) if 0 <= x < self.width else None

    def standing_on(self, index: int) -> tuple[Entity, ...]:
        """The solid one first, then the oldest."""
        occupant, sharers = self.occupants.get(index), self.sharers.get(index, ())
        return (occupant, *sharers) if occupant else sharers

    def entities_on(self, squares: Iterable[Square]) -> list[Entity]:
        """Each once."""
        width, occupants, sharers = self.width, self.occupants, self.sharers
        indexes = [y * width + x for x, y in squares if 0 <= x < width]
        taken = [index for index in indexes if index in occupants or index in sharers]
        return [*{entity: None for index in taken for entity in self.standing_on(index)}]

    def detailed_tiles(self) -> list[Tile]:
        """In reading order, every tile that may have more than a type."""
        return [self.details[index] for index in sorted(self.details)]

    def details_in(self, box: Box) -> list[Tile]:
        """In no order."""
        details, (columns, rows) = self.details, box
        if len(columns) == self.width and len(rows) == self.height:
            return list(details.values())
        if len(details) <= len(columns) * len(rows):
            return [tile for tile in details.values() if tile.y in rows and tile.x in columns]
        return [details[index] for index in details.keys() & box.indexes(self)]

    def piles_in(self, box: Box) -> list[Tile]:
        """In reading order, the tiles that have items on them."""
        return sorted([tile for tile in self.details_in(box) if tile.items], key=lambda tile: tile.index)


class TileCache(Generic[K, V]):
    """A table for each area, of what follows from its tiles. Changing one empties it, and undo refills it."""

    def of(self, area: Area) -> dict[K, V]:
        table: dict[K, V] = area.tile_caches.get(self) or area.tile_caches.setdefault(self, {})
        return table
