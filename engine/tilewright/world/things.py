"""Tiles, entities and items. Each holds the name of its definition, so content can change beneath it."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, NamedTuple

from tilewright.coordinates import Square
from tilewright.world.state import State

if TYPE_CHECKING:
    from tilewright.world.area import Area

TILE_INDEX_BITS = 32
"""A tile's id is its area's, followed by this many bits of its index."""


class Link(NamedTuple):
    """A square of an area that need not exist yet."""

    grid: str
    area_x: int
    area_y: int
    x: int
    y: int


class Intent(NamedTuple):
    """An attack that has been announced."""

    behaviour: int
    """Its index among the entity's behaviours."""
    squares: tuple[Square, ...]


class Tile:
    """One square. It is made on demand, and one with nothing set is the same as none."""

    __slots__ = (
        "area",
        "contents",
        "index",
        "items",
        "label",
        "link",
        "mod_states",
        "state",
        "variation",
        "x",
        "y",
    )
    kind: ClassVar[str] = "tile"

    def __init__(self, area: Area, index: int) -> None:
        self.area = area
        self.index = index
        self.y, self.x = divmod(index, area.width)
        self.state: State = {}
        self.mod_states: dict[str, State] = {}
        self.label: str | None = None
        self.variation: str | None = None
        self.link: Link | None = None
        self.items: tuple[Item, ...] = ()
        """The stacks that lie on it."""
        self.contents: tuple[Item, ...] = ()
        """The stacks in its container."""

    @property
    def id(self) -> int:
        # Other ids count up from 1 and never get this far.
        return self.area.id << TILE_INDEX_BITS | self.index

    @property
    def type(self) -> str:
        return self.area.tiles[self.index]

    @property
    def valid(self) -> bool:
        return self.area.valid


class Entity:
    __slots__ = (
        "area",
        "energy",
        "equipment",
        "extra_hp",
        "hp",
        "id",
        "intent",
        "inventory",
        "label",
        "memory",
        "mod_states",
        "selected",
        "state",
        "statuses",
        "type",
        "valid",
        "x",
        "y",
    )
    kind: ClassVar[str] = "entity"

    def __init__(self, id: int, type: str, area: Area, x: int, y: int) -> None:
        self.id = id
        self.type = type
        self.area = area
        self.x = x
        self.y = y
        self.valid = True
        self.hp: int | None = None
        self.extra_hp = 0
        """Health that it has gained for good, beyond its definition's."""
        self.state: State = {}
        self.mod_states: dict[str, State] = {}
        self.label: str | None = None
        self.inventory: list[Item | None] = []
        self.selected = 0
        """An index into the inventory: one less than the slot's number."""
        self.equipment: dict[str, Item] = {}
        self.statuses: dict[str, int] = {}
        """The turns that each has left."""
        self.energy = 0
        """Speed left over from earlier turns."""
        self.intent: Intent | None = None
        self.memory: dict[str, int] = {}
        """What its behaviours remember, such as cooldowns."""

    @property
    def in_hand(self) -> Item | None:
        return self.inventory[self.selected] if self.inventory else None


class Item:
    """A stack."""

    __slots__ = ("count", "holder", "id", "mod_states", "state", "type", "valid")
    kind: ClassVar[str] = "item"

    def __init__(self, id: int, type: str, count: int, holder: Entity | Tile) -> None:
        self.id = id
        self.type = type
        self.count = count
        self.holder = holder
        self.valid = True
        self.state: State = {}
        self.mod_states: dict[str, State] = {}

    @property
    def area(self) -> Area:
        return self.holder.area
