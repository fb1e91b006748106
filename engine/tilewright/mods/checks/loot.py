"""Loot tables that would roll on each other for ever."""

from collections.abc import Iterator

from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.merge.composition import Composition
from tilewright.mods.schema.things import LootDef


def check_loot(composition: Composition) -> None:
    tables = composition.catalog.loot
    finished: set[str] = set()
    for start in tables:
        # The tables being walked, outermost first, each with the rolls still to follow.
        trail = {} if start in finished else {start: _rolls(tables[start])}
        while trail:
            name = next(reversed(trail))
            keys, target = next(trail[name], ((), ""))
            if not keys:
                finished.add(trail.popitem()[0])
            elif target in trail:
                names = list(trail)
                cycle = " -> ".join([name, *names[names.index(target) :]])
                message = (
                    f"these loot tables roll on each other in a cycle: {cycle}. Remove one of the links."
                )
                composition.report("loot", name, keys, message)
            elif target in tables and target not in finished:
                trail[target] = _rolls(tables[target])


def _rolls(table: LootDef) -> Iterator[tuple[KeyPath, str]]:
    for key, entries in (("entries", table.entries), ("always", table.always)):
        for index, entry in enumerate(entries):
            if entry.loot:
                yield (key, index, "loot"), entry.loot
