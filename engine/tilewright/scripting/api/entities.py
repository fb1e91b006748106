"""Entities."""

from tilewright.coordinates import heading
from tilewright.mods.schema.fields import LARGEST_SIDE
from tilewright.mods.schema.things import EQUIPMENT_SLOTS
from tilewright.rules.ai.gaits import ROAMING
from tilewright.rules.combat import attacks, health, stats
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.space import movement, travel
from tilewright.rules.things import creation, items
from tilewright.scripting.api import checks
from tilewright.scripting.api.declarations import FIELDS, function
from tilewright.scripting.bridge import Bridge
from tilewright.world.area import Area
from tilewright.world.things import Entity, Item
from tilewright.world.world import Thing

FIELDS["entity"] |= {
    "area": lambda _, entity: entity.area,
    "x": lambda _, entity: entity.x,
    "y": lambda _, entity: entity.y,
    "hp": lambda _, entity: entity.hp,
    "maxHp": lambda bridge, entity: stats.max_hp(bridge.play, entity),
    "isHostile": lambda bridge, entity: bridge.play.definition(entity).hostile,
    "label": lambda _, entity: entity.label,
    "inHand": lambda _, entity: entity.in_hand,
}


@function("entity", changes=True)
def step(bridge: Bridge, self: Entity, dx: int, dy: int) -> bool:
    return self.valid and movement.step(bridge.play, self, dx, dy)


@function("entity", changes=True)
def move_to(bridge: Bridge, self: Entity, x: int, y: int, area: Area | None) -> bool:
    if not self.valid:
        return False
    area = area or self.area
    checks.square(area, x, y)
    if occupant := area.entity_at(x, y):
        return occupant is self
    if area is self.area:
        movement.move(bridge.play, self, x, y)
    else:
        travel.transfer(bridge.play, self, area, x, y)
    return True


@function("entity", changes=True, is_slow=True)
def behave(bridge: Bridge, self: Entity, kind: str) -> bool:
    act, player = ROAMING[checks.one_of("kind", kind, ROAMING)], bridge.play.world.player
    if kind in ("chase", "flee") and (self is player or self.area is not player.area):
        return False
    return self.valid and act(bridge.play, self)


@function("entity", changes=True)
def attack(bridge: Bridge, self: Entity, target: Entity) -> None:
    if self.valid and target.valid:
        attacks.attack(bridge.play, self, target)


@function("entity", changes=True, is_slow=True)
def push(bridge: Bridge, self: Entity, dx: int, dy: int, squares: int | None, source: Thing | None) -> None:
    squares = 1 if squares is None else checks.within("squares", squares, 0, LARGEST_SIDE)
    direction = (dx, dy) if max(abs(dx), abs(dy)) <= 1 else heading(0, 0, dx, dy)
    attacks.push(bridge.play, self, direction, squares, source)


@function("entity", changes=True)
def damage(bridge: Bridge, self: Entity, amount: int, source: Thing | None) -> None:
    health.damage(bridge.play, self, checks.within("amount", amount), source)


@function("entity", changes=True)
def heal(bridge: Bridge, self: Entity, amount: int) -> None:
    health.heal(bridge.play, self, checks.within("amount", amount))


@function("entity", changes=True)
def raise_max_hp(bridge: Bridge, self: Entity, amount: int) -> None:
    if checks.within("amount", amount) and self.valid:
        if self.hp is None:
            raise RuleError(f"'{self.type}' has no hp")
        health.raise_max_hp(bridge.play, self, amount)


@function("entity", changes=True, takes_names=True)
def add_status(bridge: Bridge, self: Entity, status: str, turns: int) -> bool:
    status = bridge.name("status", status)
    return checks.within("turns", turns) > 0 and health.add_status(bridge.play, self, status, turns)


@function("entity", changes=True, takes_names=True)
def remove_status(bridge: Bridge, self: Entity, status: str) -> None:
    health.remove_status(bridge.play, self, bridge.name("status", status))


@function("entity", takes_names=True)
def status(bridge: Bridge, self: Entity, status: str) -> int | None:
    return self.statuses.get(bridge.name("status", status))


@function("entity", changes=True, takes_names=True)
def give(bridge: Bridge, self: Entity, type: str, count: int | None) -> int:
    checks.present(self)
    type, count = bridge.name("item", type), checks.count_of(count)
    return items.give(bridge.play, self, type, count) if count else 0


@function("entity", changes=True, takes_names=True)
def take(bridge: Bridge, self: Entity, type: str, count: int | None) -> bool:
    type, count = bridge.name("item", type), checks.count_of(count)
    return self.valid and items.take(bridge.play, self, type, count)


@function("entity", takes_names=True)
def count(bridge: Bridge, self: Entity, type: str) -> int:
    return items.count_of(self, bridge.name("item", type))


@function("entity", name="items")
def list_items(bridge: Bridge, self: Entity) -> list[Item]:
    return items.in_slot_order(bridge.play, self)


@function("entity")
def equipped(_: Bridge, self: Entity, slot: str) -> Item | None:
    return self.equipment.get(checks.one_of("slot", slot, EQUIPMENT_SLOTS))


@function("entity", changes=True)
def remove(bridge: Bridge, self: Entity) -> None:
    creation.remove(bridge.play, self)
