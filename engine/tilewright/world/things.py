"""Tiles, entities and items. Each holds the name of its definition, so content can change beneath it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, ClassVar, NamedTuple

from pydantic import Field

from tilewright.coordinates import ONE_SQUARE, Size
from tilewright.mods.schema.fields import LARGEST_BODY, EntityName, ItemName, StatusName
from tilewright.world.fields import (
    GREATEST_INTEGER,
    Always,
    Coordinate,
    Derived,
    Id,
    Natural,
    OutsideKey,
    Positive,
    Whole,
)
from tilewright.world.state import State

if TYPE_CHECKING:
    from tilewright.world.area import Area

TILE_INDEX_BITS = 32
"""A tile's id is its area's, followed by this many bits of its index."""
FOR_GOOD = GREATEST_INTEGER
"""The turns of a status that lasts until it is removed."""
Extent = Annotated[int, Field(ge=1, le=LARGEST_BODY)]


class Link(NamedTuple):
    """A square of an area that need not exist yet."""

    grid: str
    area_x: Coordinate
    area_y: Coordinate
    x: Whole
    y: Whole


class Intent(NamedTuple):
    """An attack that has been announced."""

    behaviour: Natural | None = None
    """The index of the entity's behaviour that announced it, if one did."""
    squares: tuple[tuple[Whole, Whole], ...] = ()
    name: str | None = None
    """What a script called it. Without one, it is the behaviour's built-in attack."""
    is_held: bool = False
    """Whether it stays until its script withdraws it, and calls no `onStrike`."""


@dataclass(slots=True, eq=False, repr=False)
class Tile:
    """One square. It is made on demand, and one with nothing set is the same as none."""

    kind: ClassVar[str] = "tile"
    size: ClassVar[Size] = ONE_SQUARE

    area: Derived[Area]
    index: Derived[int]
    x: Whole
    y: Whole
    label: str | None = None
    variation: str | None = None
    link: Link | None = None
    items: list[Item] = field(default_factory=list)
    """The stacks that lie on it."""
    contents: list[Item] = field(default_factory=list)
    """The stacks in its container."""
    state: State = field(default_factory=dict)
    mod_states: dict[str, State] = field(default_factory=dict)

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


@dataclass(slots=True, eq=False, repr=False)
class Entity:
    """Whatever stands on a square."""

    kind: ClassVar[str] = "entity"

    id: Id
    type: EntityName
    area: Derived[Area]
    x: Whole
    y: Whole
    size: OutsideKey[tuple[Extent, Extent]] = ONE_SQUARE
    """With `solid`, as its definition last said. They last, since that may change or go missing."""
    solid: OutsideKey[bool] = True
    is_plain: Derived[bool] = True
    """Whether it is solid and fills one square, for which the rules have short cuts."""
    hp: Natural | None = None
    extra_hp: Whole = 0
    """Health that it has gained for good, beyond its definition's."""
    label: str | None = None
    side: str | None = None
    """In place of its definition's. Empty for none."""
    selected: Always[int] = 0
    """An index into the inventory: one less than the slot's number, which is what a save holds."""
    inventory: list[Item | None] = field(default_factory=list)
    equipment: dict[str, Item] = field(default_factory=dict)
    statuses: dict[StatusName, Positive] = field(default_factory=dict)
    """The turns that each has left, or FOR_GOOD."""
    energy: Annotated[int, Field(ge=0, le=1000)] = 0
    """Speed left over from earlier turns."""
    intent: Intent | None = None
    memory: dict[str, Whole] = field(default_factory=dict)
    """What its behaviours remember, such as cooldowns."""
    state: State = field(default_factory=dict)
    mod_states: dict[str, State] = field(default_factory=dict)
    valid: Derived[bool] = True

    def reshape(self, size: Size, solid: bool) -> None:
        """Only while it is off the board."""
        self.size, self.solid, self.is_plain = size, solid, solid and size == ONE_SQUARE

    @property
    def in_hand(self) -> Item | None:
        return self.inventory[self.selected] if self.inventory else None


@dataclass(slots=True, eq=False, repr=False)
class Item:
    """A stack."""

    kind: ClassVar[str] = "item"

    id: Id
    type: ItemName
    count: Positive
    holder: Derived[Entity | Tile]
    state: State = field(default_factory=dict)
    mod_states: dict[str, State] = field(default_factory=dict)
    valid: Derived[bool] = True

    @property
    def area(self) -> Area:
        return self.holder.area
