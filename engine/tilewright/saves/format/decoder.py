"""Builds a world from JSON that has the right shape, and checks what else the rules rely on."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from tilewright.coordinates import DIRECTIONS
from tilewright.errors import suggestion
from tilewright.mods.schema.fields import LARGEST_SIDE
from tilewright.saves.format.encoder import Json, Use
from tilewright.saves.format.faults import Damage, quoted
from tilewright.saves.format.plans import check_plan
from tilewright.saves.format.tables import decode_mod_tables, decode_phrase, decode_table
from tilewright.world.area import Area, Grid, Parent, Place
from tilewright.world.things import Entity, Intent, Item, Link, Tile
from tilewright.world.world import Prompt, Thing, Timer, World
from tilewright.worldgen.atlas import FIRST_GRID

T = TypeVar("T")


def decode_world(data: Json) -> tuple[World, set[Use]]:
    """Also returns the definitions that it uses. Raises Damage."""
    builder = _Builder(data)
    try:
        builder.build(data)
    except Damage as damage:
        raise damage.inside("world") from None
    return builder.world, builder.uses


def _each(data: Json, key: str, build: Callable[..., T], *arguments: object) -> Iterator[T]:
    for index, element in enumerate(data.get(key, ())):
        try:
            yield build(element, *arguments)
        except Damage as damage:
            raise damage.inside(key, index) from None


def _all(built: Iterable[object]) -> None:
    for _ in built:
        pass


def _index_of(area: Area, x: int, y: int) -> int:
    if not (0 <= x < area.width and 0 <= y < area.height):
        raise Damage(f"{x},{y} is off the board, which is {area.width} by {area.height}")
    return y * area.width + x


def _fill_state(thing: Thing, data: Json) -> None:
    if "state" in data:
        thing.state = decode_table(data["state"], "state")
    if "mod_states" in data:
        thing.mod_states = decode_mod_tables(data["mod_states"])


class _Builder:
    def __init__(self, data: Json) -> None:
        self.world = World(data["scenario"], data["seed"])
        self.uses: set[Use] = set()
        self.first_free_id: int = data["next_id"]

    def build(self, data: Json) -> None:
        world = self.world
        world.turn, world.status, world.next_id = data["turn"], data["status"], data["next_id"]
        world.dice.state = int(data["dice"], 16)
        world.ending = decode_phrase(data["ending"]) if "ending" in data else None
        world.mod_states = decode_mod_tables(data.get("mod_states", {}))
        world.started_mods = tuple(sorted(set(data.get("started_mods", ()))))
        world.timers = tuple(Timer(**timer) for timer in data.get("timers", ()))
        world.prompts = tuple(
            Prompt(
                one["thing"], one["mod"], decode_phrase(one["text"]), (*map(decode_phrase, one["options"]),)
            )
            for one in data.get("prompts", ())
        )
        world.decks = {name: tuple(dealt) for name, dealt in data.get("decks", {}).items()}
        _all(_each(data, "grids", self._grid))
        if FIRST_GRID not in world.grids:
            raise Damage(f"the grid {quoted(FIRST_GRID)} is missing", "grids")
        _all(_each(data, "areas", self._area))
        area = world.things.get(data["area"])
        if not isinstance(area, Area):
            raise Damage(f"no area has the id {data['area']}", "area")
        try:
            world.player = self._entity(data["player"], area)
        except Damage as damage:
            raise damage.inside("player") from None

    def _register(self, thing: Area | Entity | Item) -> None:
        world = self.world
        if not thing.id:
            thing.id, world.next_id = world.next_id, world.next_id + 1
        elif thing.id >= self.first_free_id:
            raise Damage(f"{thing.id} is not below next_id, which is {self.first_free_id}", "id")
        elif thing.id in world.things:
            raise Damage(f"{thing.id} is the id of another {world.things[thing.id].kind} too", "id")
        world.things[thing.id] = thing

    def _named(self, data: Json, key: str, kind: str) -> str | None:
        name: str | None = data.get(key)
        if name is not None:
            self.uses.add((kind, name))
        return name

    def _grid(self, data: Json) -> None:
        type, origin = self._named(data, "type", "grid"), self._named(data, "origin", "area")
        grid = Grid(data["name"], type, origin, data["width"], data["height"])
        grid.plan = decode_table(data.get("plan", {}), "plan")
        check_plan(grid)
        if self.world.grids.setdefault(grid.name, grid) is not grid:
            raise Damage(f"another grid is called {quoted(grid.name)} too", "name")

    def _area(self, data: Json) -> None:
        world, rows, place = self.world, data["rows"], Place(data["grid"], data["x"], data["y"])
        if place.grid not in world.grids:
            raise Damage(f"there is no grid {quoted(place.grid)}{_hint(place.grid, world.grids)}", "grid")
        area = Area(data["id"], place, len(rows[0]), len(rows), self._squares(rows, data["palette"]))
        self._register(area)
        if world.areas.setdefault(place, area) is not area:
            raise Damage(f"another area is at {place.x},{place.y} of the same grid")
        area.type, area.biome = self._named(data, "type", "area"), self._named(data, "biome", "biome")
        area.ground = self._named(data, "ground", "tile")
        area.difficulty, area.sight = data["difficulty"], data.get("sight")
        area.visited = data.get("visited", False)
        area.parent = Parent(**data["parent"]) if "parent" in data else None
        _fill_state(area, data)
        _all(_each(data, "tiles", self._tile, area))
        area.entities = tuple(sorted(_each(data, "entities", self._entity, area), key=lambda one: one.id))

    def _squares(self, rows: list[str], palette: dict[str, str]) -> list[str]:
        width, drawing = len(rows[0]), "".join(rows)
        if not 1 <= width <= LARGEST_SIDE:
            raise Damage(f"a row has from 1 to {LARGEST_SIDE} characters, not {width}", "rows", 0)
        for y, row in enumerate(rows):
            if len(row) != width:
                raise Damage(f"this row has {len(row)} characters, and the first has {width}", "rows", y)
        try:
            squares = list(map(palette.__getitem__, drawing))
        except KeyError as error:
            y = drawing.index(error.args[0]) // width
            raise Damage(f"{quoted(error.args[0])} is not in the area's palette", "rows", y) from None
        self.uses.update([("tile", type) for symbol, type in palette.items() if symbol in drawing])
        return squares

    def _tile(self, data: Json, area: Area) -> None:
        index = _index_of(area, data["x"], data["y"])
        if index in area.details:
            raise Damage(f"the square {data['x']},{data['y']} is listed twice")
        tile = area.details[index] = Tile(area, index)
        tile.label, tile.variation = data.get("label"), data.get("variation")
        if "link" in data:
            tile.link = Link(**data["link"])
        if "items" in data:
            tile.items = tuple(_each(data, "items", self._item, tile))
        if "contents" in data:
            tile.contents = tuple(_each(data, "contents", self._item, tile))
        _fill_state(tile, data)

    def _item(self, data: Json, holder: Entity | Tile) -> Item:
        item = Item(data.get("id", 0), data["type"], data.get("count", 1), holder)
        self._register(item)
        self.uses.add(("item", item.type))
        _fill_state(item, data)
        return item

    def _slot(self, data: Json | None, holder: Entity) -> Item | None:
        return None if data is None else self._item(data, holder)

    def _entity(self, data: Json, area: Area) -> Entity:
        entity = Entity(data.get("id", 0), data["type"], area, data["x"], data["y"])
        other = area.occupants.setdefault(_index_of(area, entity.x, entity.y), entity)
        if other is not entity:
            raise Damage(f"{quoted(other.type)} stands on {entity.x},{entity.y} too, and a square holds one")
        self._register(entity)
        self.uses.add(("entity", entity.type))
        entity.hp, entity.extra_hp = data.get("hp"), data.get("extra_hp", 0)
        entity.label, entity.energy = data.get("label"), data.get("energy", 0)
        _fill_state(entity, data)
        if "inventory" in data or "equipment" in data or "selected" in data:
            self._belongings(entity, data)
        if "statuses" in data:
            entity.statuses = dict(data["statuses"])
            self.uses.update(("status", status) for status in entity.statuses)
        if "intent" in data:
            entity.intent = _intent(data["intent"], area)
        if "memory" in data:
            entity.memory = dict(data["memory"])
            if entity.memory.get("facing", 0) not in range(len(DIRECTIONS)):
                raise Damage(f"a direction is from 0 to {len(DIRECTIONS) - 1}", "memory", "facing")
        return entity

    def _belongings(self, entity: Entity, data: Json) -> None:
        entity.inventory = list(_each(data, "inventory", self._slot, entity))
        entity.selected = data.get("selected", 1) - 1
        if entity.selected >= max(1, len(entity.inventory)):
            raise Damage(f"there is no slot {data['selected']} among {len(entity.inventory)}", "selected")
        for slot, item in sorted(data.get("equipment", {}).items()):
            try:
                if item is not None:
                    entity.equipment[slot] = self._item(item, entity)
            except Damage as damage:
                raise damage.inside("equipment", slot) from None


def _intent(data: Any, area: Area) -> Intent:
    try:
        _all(_each(data, "squares", lambda square: _index_of(area, *square)))
    except Damage as damage:
        raise damage.inside("intent") from None
    return Intent(data["behaviour"], tuple((x, y) for x, y in data["squares"]))


def _hint(wrong: str, valid: Iterable[str]) -> str:
    advice = suggestion(wrong, valid)
    return f".{advice}" if advice else ""
