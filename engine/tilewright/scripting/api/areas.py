"""Areas and their tiles."""

from tilewright.mods.schema.fields import LARGEST_SIDE
from tilewright.rules import events
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.space import paths, tiles
from tilewright.rules.things import creation, items
from tilewright.scripting.api import checks
from tilewright.scripting.api.declarations import FIELDS, function
from tilewright.scripting.bridge import Bridge
from tilewright.world.area import Area
from tilewright.world.things import Entity, Item, Tile

FIELDS["area"] |= {
    "difficulty": lambda _, area: area.difficulty,
    "rise": lambda _, area: area.rise,
    "grid": lambda _, area: area.place.grid,
    "x": lambda _, area: area.place.x,
    "y": lambda _, area: area.place.y,
    "biome": lambda _, area: area.biome,
}

FIELDS["tile"] |= {
    "area": lambda _, tile: tile.area,
    "variation": lambda bridge, tile: tiles.variation_of(bridge.play, tile),
    "label": lambda _, tile: tile.label,
}


@function("area")
def tile_at(_: Bridge, self: Area, x: int, y: int) -> Tile | None:
    return self.tile_at(x, y) if self.contains(x, y) else None


@function("area")
def entity_at(_: Bridge, self: Area, x: int, y: int) -> Entity | None:
    return self.entity_at(x, y)


@function("area")
def entities_at(_: Bridge, self: Area, x: int, y: int) -> list[Entity]:
    return sorted(self.entities_on([(x, y)]), key=lambda entity: entity.id)


@function("area", name="tiles", takes_names=True, is_slow=True)
def list_tiles(bridge: Bridge, self: Area, type: str | None) -> list[Tile]:
    wanted = None if type is None else bridge.name("tile", type)
    return [self.tile(index) for index, each in enumerate(self.tiles) if wanted is None or each == wanted]


@function("area", takes_names=True)
def entities(bridge: Bridge, self: Area, type: str | None) -> list[Entity]:
    wanted = None if type is None else bridge.name("entity", type)
    return [entity for entity in self.entities if entity.valid and wanted in (None, entity.type)]


@function("area", name="items", takes_names=True, is_slow=True)
def list_items(bridge: Bridge, self: Area, type: str | None) -> list[Item]:
    wanted = None if type is None else bridge.name("item", type)
    return [item for tile in self.detailed_tiles() for item in tile.items if wanted in (None, item.type)]


@function("area", is_slow=True)
def find(bridge: Bridge, self: Area, label: str) -> Entity | Tile | None:
    player = bridge.play.world.player
    for entity in (*self.entities, player):
        if entity.label == label and entity.area is self:
            return entity
    labelled = [index for index, tile in self.details.items() if tile.label == label]
    return self.tile(min(labelled)) if labelled else None


@function("area", changes=True, takes_names=True)
def set_tile(bridge: Bridge, self: Area, x: int, y: int, type: str) -> Tile:
    tile = checks.square(self, x, y)
    creation.set_tile(bridge.play, tile, bridge.name("tile", type))
    return tile


@function("area", changes=True, takes_names=True)
def spawn(bridge: Bridge, self: Area, type: str, x: int, y: int) -> Entity | None:
    checks.square(self, x, y)
    return creation.spawn(bridge.play, bridge.name("entity", type), self, x, y)


@function("area", changes=True, takes_names=True)
def drop_item(bridge: Bridge, self: Area, type: str, x: int, y: int, count: int | None) -> None:
    type, tile = bridge.name("item", type), checks.square(self, x, y)
    if count := checks.count_of(count):
        bridge.play.emit(events.Dropped(items.put_on_tile(bridge.play, type, count, tile), x, y))


@function("area", is_slow=True)
def distance(
    bridge: Bridge, self: Area, x: int, y: int, to_x: int, to_y: int, entity: Entity | None
) -> int | None:
    if not self.contains(x, y) or not self.contains(to_x, to_y):
        return None
    start, goal = y * self.width + x, to_y * self.width + to_x
    return paths.distance(bridge.play, self, start, goal, entity or bridge.play.world.player)


@function("area", changes=True)
def set_sight(bridge: Bridge, self: Area, sight: int | None) -> None:
    checks.present(self)
    bridge.play.world.set(
        self, "sight", None if sight is None else checks.within("sight", sight, 0, LARGEST_SIDE)
    )


@function("tile")
def is_walkable(bridge: Bridge, self: Tile, entity: Entity | None) -> bool:
    return tiles.is_walkable(bridge.play, self.area, self.index, entity or bridge.play.world.player)


@function("tile", name="items")
def items_on(_: Bridge, self: Tile) -> list[Item]:
    return self.items


@function("tile")
def contents(bridge: Bridge, self: Tile) -> list[Item]:
    return (_container(bridge, self) or self).contents


@function("tile", changes=True, takes_names=True)
def store(bridge: Bridge, self: Tile, type: str, count: int | None) -> None:
    checks.present(self)
    type, container = bridge.name("item", type), _container(bridge, self)
    if container is None and not bridge.play.hooks.of(self, "getContainer"):
        raise RuleError(f"'{self.type}' is not a container. Set container = true, or use area:dropItem")
    if count := checks.count_of(count):
        items.put_on_tile(bridge.play, type, count, container or self, "contents")


def _container(bridge: Bridge, tile: Tile) -> Tile | None:
    # `getContainer` may itself look at the contents, and must not be asked again from there.
    asked = bridge.play.containers_asked
    if tile in asked:
        return tile
    asked.add(tile)
    try:
        return tiles.container_of(bridge.play, tile)
    finally:
        asked.remove(tile)
