"""Names that could not be typed, values that no option allows, and equipment that nobody could wear."""

import re

from tilewright.errors import suggestion
from tilewright.mods.merge.composition import Composition
from tilewright.mods.schema.things import BUILT_IN_BEHAVIOURS, CORE_SLOTS

_TYPED_NAME = re.compile(r"[a-z0-9_-]+")
_BREAKS_A_MOVE = re.compile(r"[\s,@]")
_RANGE_FIELDS = ("default", "min", "max", "choices")


def check_mechanics(composition: Composition) -> None:
    catalog = composition.catalog
    for kind in ("action", "option", "badge"):
        for name in catalog.of_kind(kind):
            if not _TYPED_NAME.fullmatch(name.partition(":")[2]):
                message = f"people type the name of this {kind}, so use only small letters, digits, _ and -."
                composition.report(kind, name, (), message)
    for name in catalog.option:
        option = composition.intact("option", name, *_RANGE_FIELDS)
        if option and option.min is not None and option.min > option.max:
            composition.report("option", name, ("min",), f"`min` is above `max`, which is {option.max}.")
        elif option and not option.allows(option.default):
            composition.report("option", name, ("default",), f"the default must be {option.allowed}.")
    for name, scenario in catalog.scenario.items():
        option = isinstance(scenario.undo, str) and composition.intact("option", scenario.undo, "default")
        if option and not isinstance(option.default, bool):
            composition.report(
                "scenario", name, ("undo",), f"'{option.id}' must be true or false to say this."
            )
    for name in catalog.test:
        _check_test(composition, name)
    _check_slots(composition)
    _check_shadowed(composition)


def _check_test(composition: Composition, name: str) -> None:
    test = composition.intact("test", name, "scenario", "options")
    scenario = test and test.options and composition.intact("scenario", test.scenario, "options")
    if not scenario:
        return
    offered = {
        *scenario.options,
        *(each for mod in composition.catalog.mods.values() for each in mod.options),
    }
    for each, value in test.options.items():
        option = composition.intact("option", each, *_RANGE_FIELDS)
        if option and each not in offered:
            message = f"'{test.scenario}' does not offer the option '{each}'.{suggestion(each, offered)}"
            composition.report("test", name, ("options",), message)
        elif option and not option.allows(value):
            composition.report("test", name, ("options",), f"the option '{each}' must be {option.allowed}.")


def _check_slots(composition: Composition) -> None:
    catalog = composition.catalog
    own = [name for name in catalog.slot if name.partition(":")[2] not in CORE_SLOTS]
    for slot in filter(_BREAKS_A_MOVE.search, own):
        message = "a slot's name stands in the move `unequip`, so it can hold no space, comma or @."
        composition.report("slot", slot, (), message)
    worn = {slot for entity in catalog.entity.values() for slot in entity.equipment} if own else ()
    for slot in (slot for slot in own if slot not in worn and not composition.doubtful):
        message = "no entity has this slot, so nothing can be worn in it. Add it to an entity's `equipment`."
        composition.warn("slot", slot, (), message)


def _check_shadowed(composition: Composition) -> None:
    entities = composition.catalog.entity.values()
    for kind, built_in in (("slot", CORE_SLOTS), ("behaviour", BUILT_IN_BEHAVIOURS)):
        for name in composition.catalog.of_kind(kind):
            mod, _, bare = name.partition(":")
            if mod == "core" or bare not in built_in or composition.doubtful:
                continue
            if not any(name in (*one.equipment, *(each.kind for each in one.behaviours)) for one in entities):
                message = f"'{bare}' alone means the built-in {kind}. Rename this one, or write '{name}'."
                composition.warn(kind, name, (), message)
