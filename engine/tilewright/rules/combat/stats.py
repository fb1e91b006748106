"""An entity's numbers, with its equipment and statuses counted in."""

from tilewright.mods.schema.things import CORE_SLOTS
from tilewright.rules.play import Play
from tilewright.world.things import Entity, Item

SLOWEST = 10


def slots_of(play: Play, entity: Entity) -> list[str]:
    """Its definition's, and any that holds a sleeping item."""
    return list(dict.fromkeys((*play.catalog.entity[entity.type].equipment, *sorted(entity.equipment))))


def worn(entity: Entity) -> list[Item]:
    equipment = entity.equipment
    if not equipment:
        return []
    slots = (*CORE_SLOTS, *sorted(slot for slot in equipment if ":" in slot))
    return [equipment[slot] for slot in slots if slot in equipment]


def stat(play: Play, entity: Entity, name: str) -> int:
    catalog = play.catalog
    total = catalog.entity[entity.type].stats.get(name, catalog.stat[name].default)
    for item in entity.equipment.values():
        total += catalog.item[item.type].bonus.totals.get(name, 0)
    for status in entity.statuses:
        total += catalog.status[status].bonus.totals.get(name, 0)
    return total


def sources(entity: Entity) -> tuple[object, ...]:
    """All that its stats and the numbers of its blows follow from, besides definitions and the weapon."""
    worn = [(slot, item.type) for slot, item in entity.equipment.items()] if entity.equipment else ()
    return entity.type, *entity.statuses, *worn


def max_hp(play: Play, entity: Entity) -> int | None:
    base = play.catalog.entity[entity.type].hp
    return None if base is None else max(1, base + entity.extra_hp + stat(play, entity, "core:max_hp"))


def armour(play: Play, entity: Entity) -> int:
    total = play.catalog.entity[entity.type].armour + stat(play, entity, "core:armour")
    for item in entity.equipment.values():
        total += play.catalog.item[item.type].armour
    return total


def speed(play: Play, entity: Entity) -> int:
    base = play.catalog.entity[entity.type].speed
    if entity.equipment or entity.statuses or play.catalog.has_innate_speed:
        return max(min(base, SLOWEST), base + stat(play, entity, "core:speed"))
    return base


def is_stunned(play: Play, entity: Entity) -> bool:
    return not play.catalog.stunning.isdisjoint(entity.statuses)


def is_rooted(play: Play, entity: Entity) -> bool:
    return not play.catalog.rooting.isdisjoint(entity.statuses)


def cap_health(play: Play, entity: Entity) -> None:
    """Lowers health to the maximum, which falls when a bonus is lost."""
    most = max_hp(play, entity)
    if most is not None and entity.hp is not None and entity.hp > most:
        play.world.set(entity, "hp", most)
