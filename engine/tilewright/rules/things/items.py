"""Stacks of items, and how they move between the ground, containers, slots and equipment."""

from collections.abc import Callable, Iterable
from itertools import chain

from tilewright.mods.schema.things import ItemDef
from tilewright.rules import events
from tilewright.rules.combat import stats
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.play import Play
from tilewright.rules.space import landings, sight
from tilewright.rules.turn import callbacks
from tilewright.world.state import State, is_same
from tilewright.world.things import Entity, Item, Tile

_MERGED = "has joined another stack. Stacks whose `state` differs stay apart"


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
        world.touch(holder.area)
        try:
            world.journal.remove(holder.items, item)
        except ValueError:
            world.journal.remove(holder.contents, item)
        play.ground_stacks.clear()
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


def _lay(play: Play, item: Item, tile: Tile, pile: str) -> Item:
    """Add a loose stack to a tile's `items` or `contents`. Returns the one that it is now part of."""
    world = play.world
    stacks: list[Item] = getattr(tile, pile)
    if play.catalog.item[item.type].stack > 1 and not play.is_asleep(item):
        key = tile, pile, item.type
        latest = play.ground_stacks.get(key)
        for other in chain([latest] if latest else [], stacks):
            if _is_alike(item, other):
                play.ground_stacks[key] = other
                world.set(other, "count", other.count + item.count)
                world.retire(item)
                callbacks.warn_of_lost_timers(play, item, _MERGED)
                return other
    world.set(item, "holder", tile)
    world.touch(tile.area)
    world.journal.append(stacks, item)
    return item


def put_on_tile(play: Play, type: str, count: int, tile: Tile, pile: str = "items") -> Item:
    return _lay(play, new_item(play, type, count, tile), tile, pile)


def let_fall(play: Play, stacks: Iterable[Item], tile: Tile) -> list[Item]:
    """Onto a tile, or the nearest that the player can reach. Returns the stacks that they are now part of."""
    fallen: list[Item] = []
    ground = None
    for item in stacks:
        # While the first area is laid out there is no player yet.
        ground = ground or (landings.of_item(play, tile) if hasattr(play.world, "player") else tile)
        detach(play, item)
        fallen.append(_lay(play, item, ground, "items"))
    if ground and ground is not tile and tile.area is play.world.area and not sight.is_hidden(play, ground):
        for title in dict.fromkeys(map(play.spoken, fallen)):
            play.narrate("You see {item:a} land nearby.", item=title)
    return fallen


def drop(play: Play, entity: Entity, item: Item) -> None:
    (stack,) = let_fall(play, [item], entity.area.tile_at(entity.x, entity.y))
    play.emit(events.Dropped(stack, stack.holder.x, stack.holder.y, entity))


def _tell_of_overflow(play: Play, entity: Entity, item: Item) -> None:
    if entity is getattr(play.world, "player", None):
        play.narrate("You have no room, and leave {item:the} on the ground.", item=play.spoken(item))


def fits_onto(play: Play, item: Item, onto: Item) -> bool:
    """Whether any of one stack can join another that is carried."""
    has_room = onto is not item and onto.count < play.catalog.item[item.type].stack
    return has_room and _is_alike(item, onto) and not play.is_asleep(item)


def top_up(play: Play, item: Item, onto: Item) -> None:
    moved = min(item.count, play.catalog.item[item.type].stack - onto.count)
    play.world.set(onto, "count", onto.count + moved)
    use_up(play, item, moved)
    callbacks.warn_of_lost_timers(play, item, _MERGED)


def in_slot_order(play: Play, entity: Entity, is_wanted: Callable[[Item], object] = bool) -> list[Item]:
    """Whatever depends on the order of an entity's stacks gets them here, so that the solver knows of it."""
    stacks = [item for item in entity.inventory if item and is_wanted(item)]
    play.slot_order_was_read |= len(stacks) > 1 and entity is play.world.player
    return stacks


def stow(play: Play, entity: Entity, item: Item) -> tuple[int, Item]:
    """Move what fits of a stack into an inventory. Returns how many, and the last stack that they joined."""
    world, limit = play.world, play.catalog.item[item.type].stack
    offered, joined = item.count, item
    alike = in_slot_order(play, entity, lambda other: fits_onto(play, item, other)) if limit > 1 else []
    worn = [one for slot, one in sorted(entity.equipment.items()) if _holds_stacks(play, slot)]
    for other in (*worn, *alike):
        if fits_onto(play, item, other):
            top_up(play, item, joined := other)
            if not item.valid:
                return offered, joined
    for index, occupant in enumerate(entity.inventory):
        if occupant is None:
            joined = item if item.count <= limit else _split_off(play, item, limit)
            if joined is item:
                detach(play, item)
            world.set(joined, "holder", entity)
            world.set_slot(entity, index, joined)
            if joined is item:
                return offered, joined
    return offered - item.count, joined


def _pick_up_words(item: ItemDef, count: int) -> str:
    if count == 1:
        return "You pick up {item:a}."
    is_counted = item.has_noun and item.noun[0].startswith(("a ", "an "))
    return "You pick up {count} {item:plural}." if is_counted else "You pick up {item:a} ({count})."


def collect(play: Play, entity: Entity, item: Item, source: Tile) -> bool:
    """Pick up what fits of a stack, and say so."""
    count, stack = stow(play, entity, item)
    if count:
        if entity is play.world.player:
            play.narrate(
                _pick_up_words(play.catalog.item[stack.type], count), item=play.spoken(stack), count=count
            )
        play.emit(events.PickedUp(entity, stack, count, source.x, source.y))
    return count > 0


def pick_up(play: Play, entity: Entity, tile: Tile) -> None:
    left = {}
    for item in tuple(tile.items):
        # A listener to the last pick-up may have taken this one, or the entity.
        is_there = item.valid and item.holder is tile and entity.valid
        if is_there and play.world.status == "playing" and not collect(play, entity, item, tile):
            left[play.spoken(item)] = True
    for title in left if entity is play.world.player else ():
        play.narrate("You have no room for {item:the}.", item=title)


def give(play: Play, entity: Entity, type: str, count: int = 1) -> int:
    """Returns how many fitted. The rest is dropped."""
    item = new_item(play, type, count, entity)
    fitted = stow(play, entity, item)[0]
    if fitted < count:
        _tell_of_overflow(play, entity, item)
        drop(play, entity, item)
    return fitted


def count_of(entity: Entity, type: str) -> int:
    return sum(item.count for item in entity.inventory if item and item.type == type)


def take(play: Play, entity: Entity, type: str, count: int = 1) -> bool:
    """Returns whether the inventory had that many. If not, none is taken."""
    if count_of(entity, type) < count:
        return False
    for item in in_slot_order(play, entity, lambda item: item.type == type):
        if count:
            taken = min(count, item.count)
            use_up(play, item, taken)
            count -= taken
    return True


def equip(play: Play, item: Item) -> None:
    """From an inventory slot. What was worn takes its place, or is dropped if nothing is free."""
    world, entity, slot = play.world, item.holder, play.catalog.item[item.type].slot
    if slot is None or not isinstance(entity, Entity) or item not in entity.inventory:
        raise RuleError(f"'{item.type}' cannot be equipped: it needs a `slot`, and to be in an inventory")
    if slot not in play.catalog.entity[entity.type].equipment:
        raise RuleError(f"'{entity.type}' has no slot '{slot}'. Add it to the entity's `equipment`")
    index, previous = entity.inventory.index(item), entity.equipment.get(slot)
    if not _holds_stacks(play, slot) and item.count > 1:
        item = _split_off(play, item, 1)
    detach(play, item)
    world.put(entity, entity.equipment, slot, item)
    if previous and entity.inventory[index] is None and not _is_alike(previous, item):
        world.set_slot(entity, index, previous)
    elif previous and previous.count > stow(play, entity, previous)[0]:
        _tell_of_overflow(play, entity, previous)
        let_fall(play, [previous], entity.area.tile_at(entity.x, entity.y))
    stats.cap_health(play, entity)
    if previous:
        play.emit(events.Unequipped(entity, previous, slot))
    play.emit(events.Equipped(entity, item, slot))


def _holds_stacks(play: Play, slot: str) -> bool:
    definition = play.catalog.slot_of(slot)
    return definition is not None and definition.stacks


def unequip(play: Play, entity: Entity, slot: str) -> bool:
    """Needs a free slot."""
    item = entity.equipment[slot]
    if None not in entity.inventory:
        return False
    detach(play, item)
    play.world.set_slot(entity, entity.inventory.index(None), item)
    play.emit(events.Unequipped(entity, item, slot))
    return True
