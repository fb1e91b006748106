"""An entity's numbers, with its equipment and statuses counted in."""

from tilewright.mods.schema.things import EQUIPMENT_SLOTS
from tilewright.rules.play import Play
from tilewright.world.things import Entity, Item

SLOWEST = 10


def worn(entity: Entity) -> list[Item]:
    return [entity.equipment[slot] for slot in EQUIPMENT_SLOTS if slot in entity.equipment]


def bonus(play: Play, entity: Entity, field: str) -> int:
    total = 0
    for item in entity.equipment.values():
        total += getattr(play.catalog.item[item.type].bonus, field)
    for status in entity.statuses:
        total += getattr(play.catalog.status[status].bonus, field)
    return total


def max_hp(play: Play, entity: Entity) -> int | None:
    base = play.catalog.entity[entity.type].hp
    return None if base is None else max(1, base + entity.extra_hp + bonus(play, entity, "max_hp"))


def armour(play: Play, entity: Entity) -> int:
    equipped = sum(play.catalog.item[item.type].armour for item in entity.equipment.values())
    return play.catalog.entity[entity.type].armour + equipped + bonus(play, entity, "armour")


def speed(play: Play, entity: Entity) -> int:
    base = play.catalog.entity[entity.type].speed
    if entity.equipment or entity.statuses:
        return max(min(base, SLOWEST), base + bonus(play, entity, "speed"))
    return base


def is_stunned(play: Play, entity: Entity) -> bool:
    return any(play.catalog.status[status].stuns for status in entity.statuses)


def is_rooted(play: Play, entity: Entity) -> bool:
    return any(play.catalog.status[status].roots for status in entity.statuses)


def is_foe(play: Play, entity: Entity, other: Entity) -> bool:
    """A hostile entity's only foe is the player. Anyone else's foes are the hostile entities."""
    player, entities = play.world.player, play.catalog.entity
    if entity is not player and entities[entity.type].hostile:
        return other is player
    return other is not player and entities[other.type].hostile


def cap_health(play: Play, entity: Entity) -> None:
    """Lowers health to the maximum, which falls when a bonus is lost."""
    most = max_hp(play, entity)
    if most is not None and entity.hp is not None and entity.hp > most:
        play.world.set(entity, "hp", most)
