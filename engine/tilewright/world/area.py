"""One board, and the grids that boards lie in."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tilewright.coordinates import Square, standing_on
from tilewright.world.state import State
from tilewright.world.things import Entity, Tile

K = TypeVar("K")
V = TypeVar("V")
THEMES = ("blue", "yellow", "orange", "red")
EASIER_THEME = "green"


class Place(NamedTuple):
    grid: str
    x: int
    y: int


class Parent(NamedTuple):
    """The area from which another was first reached."""

    grid: str
    x: int
    y: int
    difficulty: int


class Grid:
    """Areas of one size that join at their edges."""

    __slots__ = ("height", "name", "origin", "plan", "snapshot", "type", "width")

    def __init__(self, name: str, type: str | None, origin: str | None, width: int, height: int) -> None:
        self.name = name
        self.type = type
        """Its `[grid.*]`, or None for a lone drawn area."""
        self.origin = origin
        """The `[area.*]` at 0, 0, if that one is drawn."""
        self.width = width
        self.height = height
        self.plan: State = {}
        """What the generator has settled about areas that are still to be made."""
        self.snapshot: Any = None
        """The grid as it was last saved. It follows from the rest."""


class Area:
    __slots__ = (
        "biome",
        "details",
        "difficulty",
        "entities",
        "ground",
        "height",
        "id",
        "mod_states",
        "occupants",
        "parent",
        "place",
        "sight",
        "snapshot",
        "state",
        "tile_caches",
        "tiles",
        "type",
        "valid",
        "visited",
        "width",
    )
    kind: ClassVar[str] = "area"

    def __init__(self, id: int, place: Place, width: int, height: int, tiles: list[str]) -> None:
        self.id = id
        self.place = place
        self.width = width
        self.height = height
        self.tiles = tiles
        """Each square's tile type, row after row."""
        self.details: dict[int, Tile] = {}
        """By index, in no order: the squares that anyone has asked for."""
        self.entities: tuple[Entity, ...] = ()
        """Oldest first, without the player."""
        self.type: str | None = None
        """The `[area.*]` that it was drawn from."""
        self.biome: str | None = None
        self.ground: str | None = None
        """The tile type drawn beneath overlay tiles."""
        self.difficulty = 1
        self.parent: Parent | None = None
        self.sight: int | None = None
        self.visited = False
        self.valid = True
        self.state: State = {}
        self.mod_states: dict[str, State] = {}

        # The rest follows from the above and is not saved.
        self.occupants: dict[int, Entity] = {}
        """By index, with the player."""
        self.tile_caches: dict[object, Any] = {}
        """The tables of each `TileCache`."""
        self.snapshot: Any = None
        """The area as it is saved; dropped by any change."""

    @property
    def area(self) -> "Area":
        return self

    @property
    def theme(self) -> str:
        rise = self.difficulty - self.parent.difficulty if self.parent else 0
        return EASIER_THEME if rise < 0 else THEMES[min(rise, len(THEMES) - 1)]

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def tile(self, index: int) -> Tile:
        tile = self.details.get(index)
        if tile is None:
            tile = self.details[index] = Tile(self, index)
        return tile

    def tile_at(self, x: int, y: int) -> Tile:
        """The square must be on the board."""
        return self.tile(y * self.width + x)

    def entity_at(self, x: int, y: int) -> Entity | None:
        return self.occupants.get(y * self.width + x) if 0 <= x < self.width else None

    def entities_on(self, squares: Iterable[Square]) -> list[Entity]:
        return standing_on(self, self.occupants, squares)

    def detailed_tiles(self) -> list[Tile]:
        """In reading order, every tile that may have more than a type."""
        return [self.details[index] for index in sorted(self.details)]


class TileCache(Generic[K, V]):
    """A table for each area, of what follows from its tiles. Changing one empties it, and undo refills it."""

    def of(self, area: Area) -> dict[K, V]:
        table: dict[K, V] = area.tile_caches.get(self) or area.tile_caches.setdefault(self, {})
        return table
