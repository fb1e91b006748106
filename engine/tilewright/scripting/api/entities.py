"""Entities."""

from tilewright.content.definitions.fields import LARGEST_SIDE
from tilewright.content.definitions.things import EQUIPMENT_SLOTS
from tilewright.rules import combat, creation, health, items, movement, stats, travel
from tilewright.rules.geometry import heading
from tilewright.rules.ports import RuleError
from tilewright.rules.roaming import ROAMING
from tilewright.scripting.api import checks
from tilewright.scripting.api.declaring import FIELDS, function
from tilewright.scripting.session import Session
from tilewright.world.area import Area
from tilewright.world.things import Entity, Item
from tilewright.world.world import Thing

FIELDS["entity"] |= {
    "area": lambda _, entity: entity.area,
    "x": lambda _, entity: entity.x,
    "y": lambda _, entity: entity.y,
    "hp": lambda _, entity: entity.hp,
    "maxHp": lambda session, entity: stats.max_hp(session.play, entity),
    "isHostile": lambda session, entity: session.play.definition(entity).hostile,
    "label": lambda _, entity: entity.label,
    "inHand": lambda _, entity: entity.in_hand,
}


@function("entity", changes=True)
def step(session: Session, self: Entity, dx: int, dy: int) -> bool:
    return self.valid and movement.step(session.play, self, dx, dy)


@function("entity", changes=True)
def move_to(session: Session, self: Entity, x: int, y: int, area: Area | None) -> bool:
    if not self.valid:
        return False
    area = area or self.area
    checks.square(area, x, y)
    if occupant := area.entity_at(x, y):
        return occupant is self
    if area is self.area:
        movement.move(session.play, self, x, y)
    else:
        travel.transfer(session.play, self, area, x, y)
    return True


@function("entity", changes=True, is_slow=True)
def behave(session: Session, self: Entity, kind: str) -> bool:
    act, player = ROAMING[checks.one_of("kind", kind, ROAMING)], session.play.world.player
    if kind in ("chase", "flee") and (self is player or self.area is not player.area):
        return False
    return self.valid and act(session.play, self)


@function("entity", changes=True)
def attack(session: Session, self: Entity, target: Entity) -> None:
    if self.valid and target.valid:
        combat.attack(session.play, self, target)


@function("entity", changes=True, is_slow=True)
def push(session: Session, self: Entity, dx: int, dy: int, squares: int | None, source: Thing | None) -> None:
    squares = 1 if squares is None else checks.within("squares", squares, 0, LARGEST_SIDE)
    direction = (dx, dy) if max(abs(dx), abs(dy)) <= 1 else heading(0, 0, dx, dy)
    combat.push(session.play, self, direction, squares, source)


@function("entity", changes=True)
def damage(session: Session, self: Entity, amount: int, source: Thing | None) -> None:
    health.damage(session.play, self, checks.within("amount", amount), source)


@function("entity", changes=True)
def heal(session: Session, self: Entity, amount: int) -> None:
    health.heal(session.play, self, checks.within("amount", amount))


@function("entity", changes=True)
def raise_max_hp(session: Session, self: Entity, amount: int) -> None:
    if checks.within("amount", amount) and self.valid:
        if self.hp is None:
            raise RuleError(f"'{self.type}' has no hp")
        health.raise_max_hp(session.play, self, amount)


@function("entity", changes=True, takes_names=True)
def add_status(session: Session, self: Entity, status: str, turns: int) -> bool:
    status = session.name("status", status)
    return checks.within("turns", turns) > 0 and health.add_status(session.play, self, status, turns)


@function("entity", changes=True, takes_names=True)
def remove_status(session: Session, self: Entity, status: str) -> None:
    health.remove_status(session.play, self, session.name("status", status))


@function("entity", takes_names=True)
def status(session: Session, self: Entity, status: str) -> int | None:
    return self.statuses.get(session.name("status", status))


@function("entity", changes=True, takes_names=True)
def give(session: Session, self: Entity, type: str, count: int | None) -> None:
    checks.present(self)
    type = session.name("item", type)
    if count := checks.count_of(count):
        items.give(session.play, self, type, count)


@function("entity", changes=True, takes_names=True)
def take(session: Session, self: Entity, type: str, count: int | None) -> bool:
    type, count = session.name("item", type), checks.count_of(count)
    return self.valid and items.take(session.play, self, type, count)


@function("entity", takes_names=True)
def count(session: Session, self: Entity, type: str) -> int:
    return items.count_of(self, session.name("item", type))


@function("entity", name="items")
def list_items(_: Session, self: Entity) -> list[Item]:
    return [item for item in self.inventory if item]


@function("entity")
def equipped(_: Session, self: Entity, slot: str) -> Item | None:
    return self.equipment.get(checks.one_of("slot", slot, EQUIPMENT_SLOTS))


@function("entity", changes=True)
def remove(session: Session, self: Entity) -> None:
    creation.remove(session.play, self)
