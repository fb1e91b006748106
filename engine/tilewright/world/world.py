"""All that lasts in one game, and the writes that keep it consistent."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import Field

from tilewright.coordinates import footprint
from tilewright.mods.schema.fields import ActionName, BadgeName, LootName, OptionName, ScenarioName
from tilewright.mods.text import Text
from tilewright.world.area import Area, Grid, Place
from tilewright.world.dice import Dice
from tilewright.world.fields import (
    Always,
    ByHand,
    Count,
    Derived,
    Id,
    Natural,
    OutsideKey,
    ThingId,
    Turn,
    Whole,
)
from tilewright.world.journal import Journal, lay_tile, stand_on
from tilewright.world.state import State, new_state
from tilewright.world.state_meter import StateMeter, table_size
from tilewright.world.things import TILE_INDEX_BITS, Entity, Item, Tile

Thing: TypeAlias = Area | Tile | Entity | Item
Status = Literal["playing", "won", "lost"]
MOST_OPTIONS = 1_000


class Timer(NamedTuple):
    """It fires in the turn numbered `due`, counting from 1."""

    due: Turn
    thing: ThingId
    name: str
    mod: str


class Row(NamedTuple):
    """What an option of a prompt has besides its text."""

    id: str | Whole | None = None
    detail: Text | None = None
    sprite: str | None = None
    enabled: bool = True


class Prompt(NamedTuple):
    """A question that waits for an answer."""

    thing: ThingId
    mod: str
    text: Text
    options: Annotated[tuple[Text, ...], Field(min_length=1, max_length=MOST_OPTIONS)]
    rows: tuple[Row, ...] = ()
    """One for each option, unless all are plain."""
    cancel: bool = False
    action: ActionName | None = None
    """The one that opened it, and hears the answer."""

    def row(self, index: int) -> Row:
        return self.rows[index] if index < len(self.rows) else Row()


class WorldDice(Dice):
    """The game's generator: its draws are undone with everything else."""

    __slots__ = ("_journal",)

    def __init__(self, seed: int, journal: Journal) -> None:
        super().__init__(seed)
        self._journal = journal

    def next(self) -> int:
        self._journal.entries.append((setattr, self, "state", self.state))
        return Dice.next(self)


@dataclass(slots=True, eq=False, repr=False)
class World:
    """All that the rules read. Every write to what already exists goes through the journal."""

    scenario: ScenarioName
    seed: int
    turn: Always[OutsideKey[Count]] = 0
    status: Always[Status] = "playing"
    dice: ByHand[WorldDice] = field(init=False)
    next_id: Always[Id] = 1
    player: ByHand[Entity] = field(init=False)
    ending: Text | None = None
    mod_states: dict[str, State] = field(default_factory=dict)
    """Each mod's `game.state`. An empty table is the same as none, here and in every thing."""
    started_mods: frozenset[str] = frozenset()
    """Those whose own scripts have had their `onStart`."""
    options: dict[OptionName, bool | Whole | str] = field(default_factory=dict)
    """As they were when the game began. One that was not offered then has its default."""
    badges: frozenset[BadgeName] = frozenset()
    cooldowns: dict[ActionName, Turn] = field(default_factory=dict)
    """For each action that is resting, how many turns must have been completed before it can be done."""
    timers: tuple[Timer, ...] = ()
    prompts: tuple[Prompt, ...] = ()
    """The first is open, and the others wait."""
    sleeping_prompts: ByHand[OutsideKey[tuple[Prompt, ...]]] = ()
    """Those of missing mods. They are saved after the others."""
    decks: dict[LootName, tuple[Natural, ...]] = field(default_factory=dict)
    """For each loot table that is dealt, the indexes of the entries dealt since it was shuffled."""
    grids: ByHand[dict[str, Grid]] = field(default_factory=dict)
    areas: ByHand[dict[Place, Area]] = field(default_factory=dict)
    things: Derived[dict[int, Area | Entity | Item]] = field(default_factory=dict)
    """By id."""
    journal: Derived[Journal] = field(default_factory=Journal)
    state_meter: Derived[StateMeter] = field(init=False)
    music: Derived[str | None] = None
    """What `game.music` asked for. It is here to be undone, but is saved beside the world and its digest."""

    def __post_init__(self) -> None:
        self.dice = WorldDice(self.seed, self.journal)
        self.state_meter = StateMeter(self)

    @property
    def area(self) -> Area:
        return self.player.area

    def by_id(self, id: int) -> Thing | None:
        area_id, index = divmod(id, 1 << TILE_INDEX_BITS)
        if not area_id:
            return self.things.get(id)
        area = self.things.get(area_id)
        return area.tile(index) if isinstance(area, Area) and index < len(area.tiles) else None

    def new_id(self) -> int:
        self.journal.set(self, "next_id", self.next_id + 1)
        return self.next_id - 1

    def copy_state(self, source: Mapping[Any, Any]) -> State:
        """A state table for a thing, from its definition or from another thing."""
        if not source:
            return {}
        table = new_state(source)
        self.state_meter.add(table_size(table))
        return table

    def touch(self, area: Area) -> None:
        """Note that an area is changing. Always journaled, so that undo drops a later snapshot too."""
        self.journal.entries.append((setattr, area, "snapshot", area.snapshot))
        area.snapshot = None

    def set(self, thing: Thing, field: str, value: object) -> None:
        self.touch(thing.area)
        self.journal.set(thing, field, value)

    def put(self, owner: Thing | None, table: dict[Any, Any], key: object, value: object) -> None:
        """Write to a table that belongs to a thing, or to the world. None deletes the key."""
        if owner is not None:
            self.touch(owner.area)
        self.journal.put(table, key, value)

    def set_slot(self, entity: Entity, index: int, item: Item | None) -> None:
        self.touch(entity.area)
        self.journal.put_at(entity.inventory, index, item)

    def set_tile_type(self, tile: Tile, type: str) -> None:
        self.set(tile.area, "tile_caches", {})
        self.journal.entries.append((lay_tile, tile.area, tile.index, tile.type))
        lay_tile(tile.area, tile.index, type)

    def add_area(self, area: Area) -> None:
        self.journal.put(self.areas, area.place, area)
        self.journal.put(self.things, area.id, area)

    def remove_area(self, area: Area) -> None:
        """With all that is in it, except the player."""
        for entity in area.entities:
            self.retire(entity)
        for tile in area.detailed_tiles():
            for item in (*tile.items, *tile.contents):
                self.retire(item)
        self.retire(area)
        self.journal.put(self.areas, area.place, None)

    def occupy(self, entity: Entity) -> None:
        """Enter it under the squares that it fills."""
        area = entity.area
        for index in footprint(area, entity):
            if entity.solid:
                self.journal.put(area.occupants, index, entity)
            else:
                sharers = sorted((*area.sharers.get(index, ()), entity), key=lambda one: one.id)
                self.journal.put(area.sharers, index, tuple(sharers))

    def vacate(self, entity: Entity) -> None:
        area = entity.area
        for index in footprint(area, entity):
            if entity.solid:
                self.journal.put(area.occupants, index, None)
            else:
                others = tuple([one for one in area.sharers[index] if one is not entity])
                self.journal.put(area.sharers, index, others or None)

    def add_entity(self, entity: Entity) -> None:
        area = entity.area
        self.set(area, "entities", (*area.entities, entity))
        self.occupy(entity)
        self.journal.put(self.things, entity.id, entity)

    def remove_entity(self, entity: Entity) -> None:
        area = entity.area
        self.set(area, "entities", tuple(other for other in area.entities if other is not entity))
        self.vacate(entity)
        self.retire(entity)

    def retire(self, thing: Area | Entity | Item) -> None:
        """Take a thing's id, and those of what it carries, out of use. Scripts can still read it."""
        self.set(thing, "valid", False)
        self.journal.put(self.things, thing.id, None)
        if isinstance(thing, Entity):
            for item in (*thing.inventory, *thing.equipment.values()):
                if item is not None:
                    self.retire(item)

    def move(self, entity: Entity, x: int, y: int) -> None:
        """To a free square of its area."""
        if entity.is_plain:
            self.journal.entries.append((stand_on, entity, (entity.x, entity.y), entity.area.snapshot))
            stand_on(entity, (x, y), None)
        else:
            self.rearrange((entity, x, y))

    def transfer(self, entity: Entity, area: Area, x: int, y: int) -> None:
        """To a free square of another area."""
        left = entity.area
        self.vacate(entity)
        if entity is not self.player:
            self.set(left, "entities", tuple(other for other in left.entities if other is not entity))
            self.set(area, "entities", tuple(sorted((*area.entities, entity), key=lambda other: other.id)))
        for name, value in (("area", area), ("x", x), ("y", y)):
            self.set(entity, name, value)
        self.occupy(entity)

    def rearrange(self, *places: tuple[Entity, int, int]) -> None:
        """Entities move at once within their area, so each may take squares that another leaves."""
        for entity, _, _ in places:
            self.vacate(entity)
        for entity, x, y in places:
            self.set(entity, "x", x)
            self.set(entity, "y", y)
            self.occupy(entity)
