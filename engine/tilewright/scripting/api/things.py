"""What all things have, and items."""

from tilewright.errors import suggestion
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.things import items
from tilewright.rules.turn import callbacks
from tilewright.scripting import loose_ends
from tilewright.scripting.api import checks
from tilewright.scripting.api.declarations import FIELDS, THING_KINDS, function
from tilewright.scripting.bridge import Bridge
from tilewright.world.things import Entity, Item
from tilewright.world.world import Thing

for _kind in THING_KINDS:
    FIELDS[_kind] |= {
        "type": lambda _, thing: thing.type,
        "valid": lambda _, thing: thing.valid,
        "state": lambda bridge, thing: bridge.hold(thing.state, thing),
    }

FIELDS["item"] |= {"count": lambda _, item: item.count, "holder": lambda _, item: item.holder}


@function(*THING_KINDS, takes_names=True)
def is_(bridge: Bridge, self: Thing, type: str) -> bool:
    full, catalog = type if ":" in type else f"{bridge.mod}:{type}", bridge.play.catalog
    if full == self.type:
        return True
    # A thing is often tested without knowing its kind, and against the types of a mod that may be absent.
    if full.partition(":")[0] in catalog.mods and not any(
        full in catalog.of_kind(kind) for kind in THING_KINDS
    ):
        bridge.name(self.kind, type)
    return False


@function(*THING_KINDS)
def has_tag(bridge: Bridge, self: Thing, tag: str) -> bool:
    definition = bridge.play.definition_or_biome(self)
    return definition is not None and tag in definition.tags


@function(*THING_KINDS, takes_names=True)
def state_of(bridge: Bridge, self: Thing, mod: str | None) -> bytes:
    mods = bridge.catalog.mods
    if mod is None:
        mod = bridge.mod
    elif mod not in mods and mod not in mods[bridge.mod].optional:
        raise RuleError(f"there is no mod '{mod}'.{suggestion(mod, mods)}")
    is_definer = self.type is not None and self.type.partition(":")[0] == mod
    return bridge.hold(self.state if is_definer else self.mod_states.setdefault(mod, {}), self)


@function(*THING_KINDS, changes=True, takes_names=True)
def after(bridge: Bridge, self: Thing, turns: int, name: str) -> None:
    checks.within("turns", turns, 1)
    callbacks.set_timer(bridge.play, self, turns, name, bridge.mod)
    if self.valid:
        expect_callback(bridge, self, "onTimer")


def expect_callback(bridge: Bridge, thing: Thing, name: str) -> None:
    play = bridge.play
    is_heard = play.hooks.of(thing, name) or name in play.hooks.of_game
    if not (is_heard or play.hooks.index.skipped or play.is_asleep(thing)):
        bridge.warnings.add(loose_ends.NO_CALLBACK[name])


@function("item", changes=True)
def remove(bridge: Bridge, self: Item, count: int | None) -> None:
    if removed := self.count if count is None else checks.within("count", count):
        items.use_up(bridge.play, self, removed)


@function("item", changes=True)
def equip(bridge: Bridge, self: Item) -> None:
    checks.present(self)
    if not (isinstance(self.holder, Entity) and self in self.holder.equipment.values()):
        items.equip(bridge.play, self)
