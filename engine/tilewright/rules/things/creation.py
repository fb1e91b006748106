"""Bringing entities and tiles into the world, and taking entities out."""

from tilewright.mods.schema.things import EntityDef
from tilewright.rules import events
from tilewright.rules.combat import stats
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.play import Play
from tilewright.rules.space import room
from tilewright.rules.things import items, loot
from tilewright.world.area import Area
from tilewright.world.bodies import Spot
from tilewright.world.dice import Dice
from tilewright.world.things import FOR_GOOD, Entity, Tile


def new_entity(play: Play, type: str, area: Area, x: int, y: int) -> Entity:
    """One that is not yet on the board."""
    definition = play.catalog.entity[type]
    entity = Entity(play.world.new_id(), type, area, x, y)
    if not definition.is_plain:
        entity.reshape(definition.size, definition.solid)
    entity.hp = definition.hp and stats.max_hp(play, entity)
    entity.state = play.world.copy_state(definition.state)
    entity.inventory = [None] * definition.slots
    if definition.traits or definition.stats:
        entity.statuses = dict.fromkeys(definition.traits, FOR_GOOD)
        entity.hp = stats.max_hp(play, entity)
    return entity


def spawn(play: Play, type: str, area: Area, x: int, y: int) -> Entity | None:
    definition = play.catalog.entity[type]
    if area.entity_at(x, y) if definition.is_plain else not _has_room(definition, area, x, y):
        return None
    entity = new_entity(play, type, area, x, y)
    play.world.add_entity(entity)
    play.emit(events.Spawned(entity, x, y))
    return entity


def _has_room(definition: EntityDef, area: Area, x: int, y: int) -> bool:
    return room.is_free(area, Spot(x, y, definition.size), is_solid=definition.solid)


def remove(play: Play, entity: Entity) -> None:
    if entity is play.world.player:
        raise RuleError("the player cannot be removed; use game.lose")
    if entity.valid:
        play.world.remove_entity(entity)
        play.emit(events.Removed(entity, entity.x, entity.y))


def put_loot(play: Play, table: str, tile: Tile, dice: Dice) -> None:
    """Into the tile if it is a container, else onto it."""
    pile = "contents" if play.catalog.tile[tile.type].container else "items"
    for type, count in loot.roll(play, table, tile.area.difficulty, dice):
        items.put_on_tile(play, type, count, tile, pile)


def furnish(play: Play, tile: Tile, dice: Dice) -> None:
    """Give a new tile the state and contents that its definition asks for."""
    definition = play.catalog.tile[tile.type]
    if definition.state or tile.state:
        play.world.set(tile, "state", play.world.copy_state(definition.state))
    if definition.loot:
        for type, count in loot.roll(play, definition.loot, tile.area.difficulty, dice):
            items.put_on_tile(play, type, count, tile, "contents")


def set_tile(play: Play, tile: Tile, type: str) -> None:
    """The square keeps its label and link. What the old tile held spills out, so that nothing is lost."""
    world = play.world
    world.set_tile_type(tile, type)
    world.set(tile, "state", {})
    world.set(tile, "mod_states", {})
    if tile.variation:
        world.set(tile, "variation", None)
    items.let_fall(play, tuple(tile.contents), tile)
    if any(timer.thing == tile.id for timer in world.timers):
        world.journal.set(world, "timers", tuple(timer for timer in world.timers if timer.thing != tile.id))
    furnish(play, tile, world.dice)
    play.emit(events.TileChanged(tile, tile.x, tile.y))
