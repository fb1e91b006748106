"""Stacks of items, and how they move between the ground, containers, slots and equipment."""

from tilewright.rules import events
from tilewright.rules.combat import stats
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.play import Play
from tilewright.world.state import State, is_same
from tilewright.world.things import Entity, Item, Tile


def new_item(play: Play, type: str, count: int, holder: Entity | Tile) -> Item:
    """A stack that is not yet in any slot or pile."""
    world = play.world
    item = Item(world.new_id(), type, count, holder)
    item.state = play.world.copy_state(play.catalog.item[type].state)
    world.journal.put(world.things, item.id, item)
    return item


def _split_off(play: Play, item: Item, count: int) -> Item:
    part = new_item(play, item.type, count, item.holder)
    part.state = play.world.copy_state(item.state)
    part.mod_states = {mod: play.world.copy_state(state) for mod, state in _filled(item.mod_states).items()}
    play.world.set(item, "count", item.count - count)
    return part


def _filled(mod_states: dict[str, State]) -> dict[str, State]:
    return {mod: state for mod, state in mod_states.items() if state}


def _is_alike(one: Item, other: Item) -> bool:
    return (
        one.type == other.type
        and is_same(one.state, other.state)
        and is_same(_filled(one.mod_states), _filled(other.mod_states))
    )


def detach(play: Play, item: Item) -> None:
    """Take a stack out of wherever it is."""
    world, holder = play.world, item.holder
    if isinstance(holder, Tile):
        for pile in ("items", "contents"):
            if item in getattr(holder, pile):
                world.set(holder, pile, tuple(other for other in getattr(holder, pile) if other is not item))
    elif item in holder.inventory:
        world.set_slot(holder, holder.inventory.index(item), None)
    else:
        for slot, equipped in list(holder.equipment.items()):
            if equipped is item:
                world.put(holder, holder.equipment, slot, None)
                stats.cap_health(play, holder)


def use_up(play: Play, item: Item, count: int = 1) -> None:
    if item.valid and not play.is_asleep(item):
        play.world.set(item, "count", max(0, item.count - count))
        if not item.count:
            detach(play, item)
            play.world.retire(item)


def lay(play: Play, item: Item, tile: Tile, pile: str = "items") -> Item:
    """Put a stack on a tile or, with the pile `contents`, in it. Returns the stack that it is now part of."""
    world = play.world
    if play.catalog.item[item.type].stack > 1 and not play.is_asleep(item):
        for other in getattr(tile, pile):
            if other is not item and _is_alike(item, other):
                world.set(other, "count", other.count + item.count)
                detach(play, item)
                world.retire(item)
                merged: Item = other
                return merged
    detach(play, item)
    world.set(item, "holder", tile)
    world.set(tile, pile, (*getattr(tile, pile), item))
    return item


def put_on_tile(play: Play, type: str, count: int, tile: Tile, pile: str = "items") -> Item:
    return lay(play, new_item(play, type, count, tile), tile, pile)


def drop(play: Play, item: Item, tile: Tile) -> None:
    play.emit(events.Dropped(lay(play, item, tile), tile.x, tile.y))


def fits_onto(play: Play, item: Item, onto: Item) -> bool:
    """Whether any of one stack can join another that is carried."""
    has_room = onto is not item and onto.count < play.catalog.item[item.type].stack
    return has_room and _is_alike(item, onto) and not play.is_asleep(item)


def top_up(play: Play, item: Item, onto: Item) -> None:
    moved = min(item.count, play.catalog.item[item.type].stack - onto.count)
    play.world.set(onto, "count", onto.count + moved)
    use_up(play, item, moved)


def stow(play: Play, entity: Entity, item: Item) -> tuple[int, Item]:
    """Move what fits of a stack into an inventory. Returns how many, and the last stack that they joined."""
    world, limit = play.world, play.catalog.item[item.type].stack
    offered, joined = item.count, item
    for other in (entity.equipment.get("ammo"), *entity.inventory) if limit > 1 else ():
        if other and fits_onto(play, item, other):
            top_up(play, item, joined := other)
            if not item.valid:
                return offered, joined
    for index, occupant in enumerate(entity.inventory):
        if occupant is None:
            joined = item if item.count <= limit else _split_off(play, item, limit)
            detach(play, joined)
            world.set(joined, "holder", entity)
            world.set_slot(entity, index, joined)
            if joined is item:
                return offered, joined
    return offered - item.count, joined


def collect(play: Play, entity: Entity, item: Item, source: Tile) -> bool:
    """Pick up what fits of a stack, and say so."""
    count, stack = stow(play, entity, item)
    if count:
        if entity is play.world.player:
            template = "You pick up {item}." if count == 1 else "You pick up {item} ({count})."
            play.narrate(template, item=play.title(stack), count=count)
        play.emit(events.PickedUp(entity, stack, count, source.x, source.y))
    return count > 0


def pick_up(play: Play, entity: Entity, tile: Tile) -> None:
    for item in tile.items:
        # A listener to the last pick-up may have taken this one, or the entity.
        if item in tile.items and entity.valid and play.world.status == "playing":
            is_left = not collect(play, entity, item, tile)
            if is_left and entity is play.world.player:
                play.narrate("You have no room for {item}.", item=play.title(item))


def give(play: Play, entity: Entity, type: str, count: int = 1) -> None:
    item = new_item(play, type, count, entity)
    if stow(play, entity, item)[0] < count:
        drop(play, item, entity.area.tile_at(entity.x, entity.y))


def count_of(entity: Entity, type: str) -> int:
    return sum(item.count for item in entity.inventory if item and item.type == type)


def take(play: Play, entity: Entity, type: str, count: int = 1) -> bool:
    """Returns whether the inventory had that many. If not, none is taken."""
    if count_of(entity, type) < count:
        return False
    for item in list(entity.inventory):
        if count and item and item.type == type:
            taken = min(count, item.count)
            use_up(play, item, taken)
            count -= taken
    return True


def equip(play: Play, item: Item) -> None:
    """From an inventory slot. What was worn takes its place, or is dropped if nothing is free."""
    world, entity, slot = play.world, item.holder, play.catalog.item[item.type].slot
    if slot is None or not isinstance(entity, Entity) or item not in entity.inventory:
        raise RuleError(f"'{item.type}' cannot be equipped: it needs a `slot`, and to be in an inventory")
    index, previous = entity.inventory.index(item), entity.equipment.get(slot)
    if slot != "ammo" and item.count > 1:
        item = _split_off(play, item, 1)
    detach(play, item)
    world.put(entity, entity.equipment, slot, item)
    if previous and entity.inventory[index] is None and not _is_alike(previous, item):
        world.set_slot(entity, index, previous)
    elif previous and previous.count > stow(play, entity, previous)[0]:
        lay(play, previous, entity.area.tile_at(entity.x, entity.y))
    stats.cap_health(play, entity)
    if previous:
        play.emit(events.Unequipped(entity, previous, slot))
    play.emit(events.Equipped(entity, item, slot))


def unequip(play: Play, entity: Entity, slot: str) -> bool:
    """Needs a free slot."""
    item = entity.equipment[slot]
    if None not in entity.inventory:
        return False
    detach(play, item)
    play.world.set_slot(entity, entity.inventory.index(None), item)
    play.emit(events.Unequipped(entity, item, slot))
    return True
