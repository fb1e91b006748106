"""The numbers of items and entities, in words."""

from collections.abc import Iterator, Mapping

from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.things import NORMAL_SPEED, Bonus, ItemDef
from tilewright.mods.text import Text
from tilewright.rules.combat import attacks, sides, stats
from tilewright.rules.play import Play
from tilewright.rules.space import aim
from tilewright.world.things import Entity, Item

_SHAPES = {
    "pierce": "Hits every foe in a line",
    "sweep": "Hits every foe around you",
    "lunge": "Double damage after a lunge",
    "lob": "Flies over obstacles",
}
_BONUSES = ("Damage {n}", "Armour {n}", "Range {n}", "Health {n}", "Speed {n}%", "Sight {n}")


def wielded_facts(play: Play, item: Item) -> Iterator[Text]:
    """A weapon's numbers as they would be in the player's hand, with their bonuses and ammo."""
    definition, player = play.catalog.item[item.type], play.world.player
    if not definition.damage or definition.slot:
        return item_facts(play.catalog, definition)
    damage = max(1, attacks.blow_of(play, player, item).damage)
    reach = aim.reach(play, player, item) or definition.range
    return item_facts(play.catalog, definition, damage - definition.damage, reach - definition.range)


def _with_bonus(own: int, bonus: int) -> int | str:
    return f"{own + bonus} ({own}{bonus:+})" if bonus else own


def item_facts(catalog: Catalog, item: ItemDef, more_damage: int = 0, more_range: int = 0) -> Iterator[Text]:
    is_ammo = item.slot == "ammo"
    if item.damage:
        yield Text.of("Damage {n}", n=f"+{item.damage}" if is_ammo else _with_bonus(item.damage, more_damage))
    if item.range > 1 or more_range:
        yield Text.of("Range {n}", n=f"+{item.range - 1}" if is_ammo else _with_bonus(item.range, more_range))
    if item.shape in _SHAPES:
        yield Text(_SHAPES[item.shape])
    for template, amount in (
        ("Blast {n}", item.blast),
        ("Knocks back {n}", item.knockback),
        ("Heals {n}", item.heal),
        ("Armour {n}", item.armour),
    ):
        if amount:
            yield Text.of(template, n=amount)
    yield from bonus_facts(catalog, item.bonus, item.actions)
    yield from _statuses(catalog, "Inflicts {status} for {turns|# turn|# turns}", item.inflicts)
    yield from _statuses(catalog, "Grants {status} for {turns|# turn|# turns}", item.grants)
    yield from _statuses(catalog, "Cures {status}", dict.fromkeys(item.cures, 0))
    yield from _statuses(catalog, "Keeps off {status}", dict.fromkeys(item.immune, 0))


def bonus_facts(catalog: Catalog, bonus: Bonus, actions: tuple[str, ...]) -> Iterator[Text]:
    for name, amount in bonus.totals.items():
        stat = catalog.stat[name]
        if (own := f"{stat.title} {{n}}{stat.unit}") in _BONUSES:
            yield Text.of(own, n=f"{amount:+}")
        else:
            yield Text.of("{stat} {n}", stat=stat.title, n=f"{amount:+}{stat.unit}")
    yield from (Text.of("Gives {action}", action=catalog.action[name].title) for name in actions)


def entity_facts(play: Play, entity: Entity) -> Iterator[Text]:
    definition = play.catalog.entity[entity.type]
    if definition.hp is None or not (sides.side_of(play, entity) or entity is play.world.player):
        return
    blow = attacks.blow_of(play, entity, entity.in_hand)
    yield Text.of("Damage {n}", n=max(1, blow.damage))
    if armour := stats.armour(play, entity):
        yield Text.of("Armour {n}", n=armour)
    if (speed := stats.speed(play, entity)) != NORMAL_SPEED:
        yield Text.of("Speed {n}%", n=speed)
    if definition.flies:
        yield Text("Flies")
    if definition.steady:
        yield Text("Cannot be pushed")
    yield from _statuses(play.catalog, "Inflicts {status} for {turns|# turn|# turns}", blow.inflicts)


def _statuses(catalog: Catalog, template: str, statuses: Mapping[str, int]) -> Iterator[Text]:
    for status, turns in statuses.items():
        yield Text.of(template, status=catalog.status[status].title, turns=turns)
