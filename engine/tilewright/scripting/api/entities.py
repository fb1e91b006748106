"""Entities."""

from tilewright.errors import suggestion
from tilewright.mods.schema.fields import LARGEST_SIDE
from tilewright.mods.schema.things import CORE_SLOTS, slot_name
from tilewright.rules.ai import intents
from tilewright.rules.ai.gaits import ROAMING
from tilewright.rules.combat import attacks, health, sides, stats
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.space import movement, room, sight, travel
from tilewright.rules.space.aim import read_square
from tilewright.rules.things import creation, items
from tilewright.scripting.api import checks
from tilewright.scripting.api.declarations import FIELDS, function
from tilewright.scripting.bridge import Bridge, with_lists
from tilewright.world.area import Area
from tilewright.world.things import FOR_GOOD, Entity, Intent, Item
from tilewright.world.world import Thing

FIELDS["entity"] |= {
    "area": lambda _, entity: entity.area,
    "x": lambda _, entity: entity.x,
    "y": lambda _, entity: entity.y,
    "hp": lambda _, entity: entity.hp,
    "maxHp": lambda bridge, entity: stats.max_hp(bridge.play, entity),
    "isHostile": lambda bridge, entity: sides.is_hostile(bridge.play, entity),
    "side": lambda bridge, entity: sides.side_of(bridge.play, entity),
    "announced": lambda _, entity: _announced(entity.intent),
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
    if area is self.area and x == self.x and y == self.y:
        return True
    if not room.is_free_for(self, area, x, y):
        return False
    if area is self.area:
        movement.move(bridge.play, self, x, y)
    else:
        travel.transfer(bridge.play, self, area, x, y)
    return True


@function("entity", changes=True)
def swap(bridge: Bridge, self: Entity, other: Entity) -> bool:
    return self.valid and other.valid and self.area is other.area and movement.swap(bridge.play, self, other)


@function("entity", changes=True, is_slow=True)
def behave(bridge: Bridge, self: Entity, kind: str) -> bool:
    act, player = ROAMING[checks.one_of("kind", kind, ROAMING)], bridge.play.world.player
    if kind in ("chase", "flee", "follow") and (self is player or self.area is not player.area):
        return False
    return self.valid and act(bridge.play, self)


@function("entity", changes=True)
def attack(bridge: Bridge, self: Entity, target: Entity, damage: int | None) -> None:
    if self.valid and target.valid:
        attacks.attack(bridge.play, self, target, damage and checks.within("damage", damage))


@function("entity", changes=True, is_slow=True)
def push(bridge: Bridge, self: Entity, dx: int, dy: int, squares: int | None, source: Thing | None) -> None:
    squares = 1 if squares is None else checks.within("squares", squares, 0, LARGEST_SIDE)
    direction = (dx, dy) if max(abs(dx), abs(dy)) <= 1 else bridge.play.compass.heading(dx, dy)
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
def add_status(bridge: Bridge, self: Entity, status: str, turns: int | None) -> bool:
    status = bridge.name("status", status)
    turns = FOR_GOOD if turns is None or turns == FOR_GOOD else checks.within("turns", turns)
    return turns > 0 and health.add_status(bridge.play, self, status, turns)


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


@function("entity", takes_names=True)
def equipped(bridge: Bridge, self: Entity, slot: str) -> Item | None:
    if slot not in CORE_SLOTS and slot not in self.equipment and not bridge.is_asleep("slot", slot):
        is_own = ":" in slot or f"{bridge.mod}:{slot}" in bridge.play.catalog.slot
        if not is_own and suggestion(slot, CORE_SLOTS):
            checks.one_of("slot", slot, CORE_SLOTS)
        slot = slot_name(bridge.name("slot", slot))
    return self.equipment.get(slot)


@function("entity", takes_names=True)
def stat(bridge: Bridge, self: Entity, name: str) -> int:
    return 0 if bridge.is_asleep("stat", name) else stats.stat(bridge.play, self, bridge.name("stat", name))


@function("entity", changes=True)
def set_side(bridge: Bridge, self: Entity, side: str | None) -> None:
    if side == "":
        raise RuleError("a side is a word. For none, give nil")
    sides.set_side(bridge.play, self, side)


@function("entity")
def nearest_foe(bridge: Bridge, self: Entity) -> Entity | None:
    return sides.quarry(bridge.play, self) if self.valid and sides.side_of(bridge.play, self) else None


@function("entity", is_slow=True)
def can_see(bridge: Bridge, self: Entity, x: int, y: int) -> bool:
    return self.valid and sight.can_see(bridge.play, self, x, y)


@function("entity", changes=True, is_slow=True)
def announce(
    bridge: Bridge, self: Entity, squares: object | None, name: str | None, settings: object | None
) -> None:
    play, listed = bridge.play, with_lists(squares)
    if squares is None:
        if self.intent and self.valid:
            play.world.set(self, "intent", None)
        return
    try:
        marked = [read_square(entry) for entry in (listed if isinstance(listed, list) else [None])]
    except RuleError:
        raise RuleError("the squares must be a list, such as { { x = 1, y = 2 } }") from None
    is_held = checks.setting(bridge, "announce", settings, "hold")
    is_heard = is_held or play.hooks.of(self, "onStrike") or play.hooks.index.skipped or play.is_asleep(self)
    scripted = (play.catalog.behaviour.get(one.kind) for one in play.definition(self).behaviours)
    if not (is_heard or any(one and "onStrike" in play.hooks.index[one.script] for one in scripted)):
        bridge.warnings.add("no onStrike hook will land this attack. Add one to the entity's script.")
    intents.announce(play, self, marked, name or "", is_held=is_held)


def _announced(intent: Intent | None) -> dict[str, object] | None:
    return {"name": intent.name, "squares": intents.as_tables(intent)} if intent else None


@function("entity", changes=True)
def remove(bridge: Bridge, self: Entity) -> None:
    creation.remove(bridge.play, self)
