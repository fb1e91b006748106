"""Fits the things of a loaded world to definitions that have changed since it was saved. Nothing is lost."""

from collections.abc import Iterator

from tilewright.mods.catalog import Catalog
from tilewright.saves.format.forms import Use
from tilewright.saves.format.writer import REMEMBERED_FIELDS
from tilewright.saves.playthrough import Saved
from tilewright.world.state import State, new_state
from tilewright.world.things import Entity, Item
from tilewright.world.world import Thing, World

_ANNOUNCED = ("shoot", "charge", "slam")


def add_new_defaults(saved: Saved, catalog: Catalog) -> bool:
    """Only keys that are new in a definition: one that a script deleted stays deleted."""
    changed: dict[tuple[str, str | None], tuple[State, State]] = {}
    for kind, name in saved.uses:
        if kind in REMEMBERED_FIELDS and (kind, name) not in saved.playthrough.absent_definitions:
            now = new_state(catalog.of_kind(kind)[name].state)
            before = saved.definitions.get((kind, name), {}).get("state", {})
            if now and now != before:
                changed[kind, name] = now, before
    things = _instances(saved.playthrough.world, changed) if changed else ()
    return sum(_add_new(thing.state, *changed[thing.kind, thing.type]) for thing in things) > 0


def _instances(world: World, wanted: dict[tuple[str, str | None], tuple[State, State]]) -> Iterator[Thing]:
    yield from (thing for thing in world.things.values() if (thing.kind, thing.type) in wanted)
    types = {name for kind, name in wanted if kind == "tile"}
    for area in world.areas.values() if types else ():
        yield from (area.tile(index) for index, type in enumerate(area.tiles) if type in types)


def _add_new(state: State, now: State, before: State) -> bool:
    has_changed = False
    for key, default in now.items():
        own, former = state.get(key), before.get(key)
        if own is None and former is None:
            state[key] = new_state(default) if isinstance(default, dict) else default
            has_changed = True
        # A list's elements are values, not keys: a longer default adds nothing to one that is in use.
        elif isinstance(default, dict) and isinstance(own, dict) and isinstance(former, dict):
            named: State = {name: value for name, value in default.items() if isinstance(name, str)}
            has_changed |= _add_new(own, named, former)
    return has_changed


class Refit:
    """Brings each entity's health, slots and equipment in line with its definition."""

    def __init__(self, world: World, catalog: Catalog) -> None:
        self.has_changed = False
        self.has_dropped = False
        """Whether something of the player's had to be put on the ground."""
        self._world = world
        self._catalog = catalog
        for thing in world.things.values():
            if isinstance(thing, Entity) and not self._is_asleep(("entity", thing.type)):
                self._refit(thing)

    def _is_asleep(self, use: Use) -> bool:
        return use in self._catalog.sleeping

    def _refit(self, entity: Entity) -> None:
        definition = self._catalog.entity[entity.type]
        if (entity.hp is None) != (definition.hp is None):
            entity.hp = definition.hp and max(1, definition.hp + entity.extra_hp)
            self.has_changed = True
        if entity.intent and entity.intent.name is None:
            behaviours, index = definition.behaviours, entity.intent.behaviour or 0
            if index >= len(behaviours) or behaviours[index].kind not in _ANNOUNCED:
                entity.intent, self.has_changed = None, True
        if entity.equipment or len(entity.inventory) != definition.slots:
            self._repack(entity, definition.slots)

    def _repack(self, entity: Entity, slots: int) -> None:
        loose = [item for item in entity.inventory[slots:] if item]
        if len(entity.inventory) != slots:
            entity.inventory = entity.inventory[:slots] + [None] * (slots - len(entity.inventory))
            entity.selected = entity.selected if entity.selected < slots else 0
            self.has_changed = True
        for slot, item in list(entity.equipment.items()):
            own, has = self._catalog.item[item.type].slot, self._catalog.entity[entity.type].equipment
            if (own != slot or slot not in has) and not self._is_asleep(("item", item.type)):
                del entity.equipment[slot]
                self.has_changed = True
                is_renamed = own and slot in getattr(self._catalog.slot_of(own), "aliases", ())
                if own and is_renamed and own in has and own not in entity.equipment:
                    entity.equipment[own] = item
                else:
                    loose.append(item)
        for item in loose:
            self._put_away(entity, item)

    def _put_away(self, entity: Entity, item: Item) -> None:
        if None in entity.inventory:
            entity.inventory[entity.inventory.index(None)] = item
        else:
            item.holder = tile = entity.area.tile_at(entity.x, entity.y)
            tile.items.append(item)
            self.has_dropped |= entity is self._world.player
