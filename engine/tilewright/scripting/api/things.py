"""What all things have, and items."""

from tilewright.errors import suggestion
from tilewright.rules import callbacks, items
from tilewright.rules.ports import RuleError
from tilewright.scripting.api import checks
from tilewright.scripting.api.declaring import FIELDS, THING_KINDS, function
from tilewright.scripting.session import Session, with_lists
from tilewright.world.things import Entity, Item
from tilewright.world.world import Thing

for _kind in THING_KINDS:
    FIELDS[_kind] |= {
        "type": lambda _, thing: thing.type,
        "valid": lambda _, thing: thing.valid,
        "state": lambda session, thing: session.hold(thing.state, thing),
    }

FIELDS["item"] |= {"count": lambda _, item: item.count, "holder": lambda _, item: item.holder}


@function(*THING_KINDS)
def has_tag(session: Session, self: Thing, tag: str) -> bool:
    definition = session.play.definition_or_biome(self)
    return definition is not None and tag in definition.tags


@function(*THING_KINDS, takes_names=True)
def state_of(session: Session, self: Thing, mod: str | None) -> bytes:
    mods = session.catalog.mods
    if mod is None:
        mod = session.mod
    elif mod not in mods and mod not in mods[session.mod].optional:
        raise RuleError(f"there is no mod '{mod}'.{suggestion(mod, mods)}")
    is_definer = self.type is not None and self.type.partition(":")[0] == mod
    return session.hold(self.state if is_definer else self.mod_states.setdefault(mod, {}), self)


@function(*THING_KINDS, changes=True, takes_names=True)
def after(session: Session, self: Thing, turns: int, name: str) -> None:
    checks.within("turns", turns, 1)
    if self.valid:
        callbacks.set_timer(session.play, self, turns, name, session.mod)


@function(*THING_KINDS, changes=True, takes_names=True)
def ask(session: Session, self: Thing, text: object, options: object) -> None:
    checks.present(self)
    if not isinstance(options, dict) or not isinstance(with_lists(options), list):
        raise RuleError('the options must be a list, such as { "Yes", "No" }')
    answers = tuple(checks.phrase(options[number]) for number in sorted(options))
    callbacks.open_prompt(session.play, self, checks.phrase(text), answers, session.mod)


@function("item", changes=True)
def remove(session: Session, self: Item, count: int | None) -> None:
    if removed := self.count if count is None else checks.within("count", count):
        items.use_up(session.play, self, removed)


@function("item", changes=True)
def equip(session: Session, self: Item) -> None:
    checks.present(self)
    if not (isinstance(self.holder, Entity) and self in self.holder.equipment.values()):
        items.equip(session.play, self)
