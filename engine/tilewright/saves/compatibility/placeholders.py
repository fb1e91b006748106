"""Inert stand-ins for the definitions that a save uses and the loaded mods lack."""

import re
from dataclasses import replace
from itertools import filterfalse, product
from typing import Any

from tilewright.mods.catalog import Catalog
from tilewright.mods.schema import KINDS
from tilewright.mods.schema.fields import LARGEST_NUMBER
from tilewright.saves.format.forms import Json, Use
from tilewright.saves.playthrough import Saved
from tilewright.world.world import Prompt, Thing, World

_LOOK: Json = {"glyph": "?", "color": "#8a7fa8"}
_DESCRIPTION = "No loaded mod defines it. It sleeps until one does."
_INERT: dict[str, Json] = {
    # So that a stack moves whole. The rules never merge one that sleeps.
    "item": {"stack": LARGEST_NUMBER},
    "entity": {"damage": 0, "speed": 0},
    "tile": {},
    "status": {},
}
"""The kinds whose placeholders the rules see. Nothing may be made from a missing area, biome or grid."""
_OTHER_KINDS = (
    "area",
    "biome",
    "sprite",
    "sound",
    "music",
    "loot",
    "entry",
    "stat",
    "slot",
    "option",
    "badge",
)
"""Those that a script may ask for by a name that it has kept."""


def with_placeholders(saved: Saved, catalog: Catalog) -> Catalog:
    """A copy for this one game, or the catalog itself if nothing is missing."""
    world = saved.playthrough.world
    missing = {(kind, name) for kind, name in saved.uses if name not in catalog.of_kind(kind)}
    mentioned = _names_in_state(saved, catalog)
    if not missing and not mentioned:
        return catalog
    remembered = {use: saved.definitions.get(use, {}) for use in sorted(missing)}
    saved.playthrough.absent_definitions = remembered
    # A state table does not say what kind of thing it names.
    unmade = mentioned - {name for kind, name in missing if kind in _INERT}
    missing.update(product(_INERT, unmade), product(_OTHER_KINDS, mentioned))
    placeholders = {use: _placeholder(*use, remembered.get(use, {})) for use in sorted(missing)}
    copies: dict[str, Any] = {kind: dict(catalog.of_kind(kind)) for kind in _INERT}
    for (kind, name), placeholder in placeholders.items():
        if kind in _INERT:
            copies[kind][name] = placeholder
    player: Use = ("entity", world.player.type)
    if player in missing:
        # The player cannot sleep, and plays on with the numbers of the scenario's own hero.
        del placeholders[player]
        hero = catalog.entity[catalog.scenario[world.scenario].player]
        kept = {"id": player[1], "slots": len(world.player.inventory)}
        copies["entity"][player[1]] = hero.model_copy(update=kept)
    inverted = {
        name: frozenset(map(tuple, fields["inverted"]))
        for (kind, name), fields in remembered.items()
        if kind == "tile" and fields.get("inverted")
    }
    return replace(
        catalog, sleeping=frozenset(placeholders), placeholders=placeholders, inverted=inverted, **copies
    )


def _names_in_state(saved: Saved, catalog: Catalog) -> set[str]:
    """The full names from missing mods that scripts remember, such as a trader's wares."""
    world = saved.playthrough.world
    absent = {*saved.mods, *saved.playthrough.absent_mods}.difference(catalog.mods)
    if not absent:
        return set()
    tiles = (tile for area in world.areas.values() for tile in area.details.values())
    things: list[Thing] = [*world.things.values(), *tiles]
    values: list[object] = [
        world.mod_states,
        *(row.id for prompt in world.prompts for row in prompt.rows),
        *(one for thing in things for one in (thing.state, thing.mod_states)),
    ]
    for value in values:
        if isinstance(value, dict):
            values += (*value, *value.values())
    names = (re.fullmatch(r"([^:]+):[^:]{1,100}", value) for value in values if isinstance(value, str))
    return {name[0] for name in names if name and name[1] in absent}


def _placeholder(kind: str, name: str, remembered: Json) -> Any:
    model = KINDS[kind]
    fields = {key: value for key, value in remembered.items() if key in model.model_fields}
    title = name.partition(":")[2].replace("_", " ").capitalize()
    fields.update(_INERT.get(kind, {}), **_LOOK, id=name, name=f"{title} (asleep)", description=_DESCRIPTION)
    return model.model_construct(**fields)


def set_prompts_aside(world: World, catalog: Catalog) -> None:
    """A question that no one could hear the answer to would block every move, or be used up."""

    def is_awake(prompt: Prompt) -> bool:
        thing = world.by_id(prompt.thing)
        is_on_sleeper = not catalog.sleeping.isdisjoint(
            [("action", prompt.action), thing and (thing.kind, thing.type)]
        )
        return world.status == "playing" and prompt.mod in catalog.mods and not is_on_sleeper

    world.sleeping_prompts = tuple(filterfalse(is_awake, world.prompts))
    world.prompts = tuple(filter(is_awake, world.prompts))


def mods_with_traces(saved: Saved) -> set[str]:
    """Those that have something of theirs in the world. Any game holds all of the player's badges."""
    world = saved.playthrough.world
    tiles = (tile for area in world.areas.values() for tile in area.details.values())
    return {
        *(name.partition(":")[0] for kind, name in saved.uses if kind != "badge"),
        *world.mod_states,
        *(mod for thing in (*world.things.values(), *tiles) for mod in thing.mod_states),
        *(timer.mod for timer in world.timers),
        *(prompt.mod for prompt in (*world.prompts, *world.sleeping_prompts)),
    }
