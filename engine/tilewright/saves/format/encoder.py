"""A world as JSON text, in the one canonical form that both the file and the digest use.

Whatever has its default value is left out. An area's text is kept in `Area.snapshot` until the area changes.
"""

import json
from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from hashlib import sha256
from itertools import count
from string import ascii_letters, digits
from typing import NamedTuple

from tilewright.saves.format.forms import AREA, ENTITY, GRID, TILE, WORLD, Json, Use
from tilewright.world.area import Area, Grid
from tilewright.world.things import Entity
from tilewright.world.world import World

one_line = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
_CORE_SYMBOLS = {"core:floor": ".", "core:wall": "#", "core:void": "_"}
_SYMBOLS = ascii_letters.swapcase() + digits
_FIRST_SPARE_SYMBOL = 0x20000
_FIRST_KEYS = dict.fromkeys(("scenario", "seed", "turn", "status", "dice", "next_id", "area", "player"))
"""A list of saves reads no further than the dice."""


class AreaText(NamedTuple):
    id: int
    text: bytes
    hash: bytes
    uses: tuple[Use, ...]


class GridText(NamedTuple):
    made_from: tuple[object, ...]
    """Shallow copies of its fields. The generator replaces the plan's entries, and never changes one."""
    text: bytes
    uses: set[Use]


class WorldText(NamedTuple):
    """It shares nothing with the world, so another thread can read it while play goes on."""

    head: bytes
    """All but the grids and areas, and not yet closed."""
    grids: list[bytes]
    areas: list[AreaText]
    """In no order."""
    head_uses: set[Use]

    def digest(self) -> str:
        return sha256(
            b"".join([self.head, *self.grids, *(area.hash for area in sorted(self.areas))])
        ).hexdigest()

    def uses(self) -> set[Use]:
        return self.head_uses.union(*(area.uses for area in self.areas))

    def text(self) -> bytes:
        areas = b",\n".join([area.text for area in sorted(self.areas)])
        grids = b",\n".join(self.grids)
        return b'%b,\n  "grids": [\n%b\n  ],\n  "areas": [\n%b\n  ]\n }' % (self.head, grids, areas)


def encode_world(world: World) -> WorldText:
    """Never during a transaction, whose rolling back would not drop the areas' snapshots."""
    uses: set[Use] = set()
    if world.sleeping_prompts:
        world = copy(world)
        world.prompts += world.sleeping_prompts
    fields = _FIRST_KEYS | WORLD.write(world, uses)
    fields.update(dice=f"{world.dice.state:016x}", area=world.area.id, player=_entity(world.player, uses))
    lines = [f'  "{key}": {one_line(value)}' for key, value in fields.items()]
    grids = [_grid(world.grids[name], uses) for name in sorted(world.grids)]
    areas = [area.snapshot or _snapshot(area) for area in world.areas.values()]
    return WorldText(as_bytes("{\n" + ",\n".join(lines)), grids, areas, uses)


def as_bytes(text: str) -> bytes:
    return text.encode("utf-8", "replace")


def block(values: Iterable[object], indent: str) -> str:
    """A list with one element to a line."""
    lines = f",\n{indent} ".join(map(one_line, values))
    return f"[\n{indent} {lines}\n{indent}]" if lines else "[]"


def _grid(grid: Grid, uses: set[Use]) -> bytes:
    if grid.snapshot is None or grid.snapshot.made_from != GRID.optional(grid):
        own_uses: set[Use] = set()
        text = _grid_text(GRID.write(grid, own_uses))
        grid.snapshot = GridText((*map(copy, GRID.optional(grid)),), text, own_uses)
    snapshot: GridText = grid.snapshot
    uses |= snapshot.uses
    return snapshot.text


def _grid_text(fields: Json) -> bytes:
    plan, text = fields.pop("plan", None), one_line(fields)
    if not plan:
        return as_bytes(f"   {text}")
    if isinstance(plan, dict):
        entries = ",".join(f"\n     {one_line(key)}: {one_line(value)}" for key, value in plan.items())
        return as_bytes(f'   {text[:-1]}, "plan": {{{entries}\n    }}}}')
    return as_bytes(f'   {text[:-1]}, "plan": {one_line(plan)}}}')


def _snapshot(area: Area) -> AreaText:
    symbols, palette, tile_uses = _palette(frozenset(area.tiles))
    uses = set(tile_uses)
    drawing, width = "".join(map(symbols.__getitem__, area.tiles)), area.width
    rows = '",\n     "'.join([drawing[start : start + width] for start in range(0, len(drawing), width)])
    grid, x, y = area.place
    fields = {"id": area.id, "grid": grid, "x": x, "y": y} | AREA.write(area, uses)
    parts = [
        f"   {one_line(fields)[:-1]}",
        f'"palette": {palette}',
        f'"rows": [\n     "{rows}"\n    ]',
    ]
    if tiles := [data for tile in area.detailed_tiles() if len(data := TILE.write(tile, uses)) > 2]:
        parts.append(f'"tiles": {block(tiles, "    ")}')
    if area.entities:
        parts.append(f'"entities": {block([_entity(entity, uses) for entity in area.entities], "    ")}')
    text = as_bytes(",\n    ".join(parts) + "}")
    snapshot = area.snapshot = AreaText(area.id, text, sha256(text).digest(), tuple(uses))
    return snapshot


@lru_cache(maxsize=4096)
def _palette(types: frozenset[str]) -> tuple[dict[str, str], str, tuple[Use, ...]]:
    """A symbol comes from the type's name, not from its glyph: the digest may not depend on content."""
    symbols: dict[str, str] = {}
    taken: set[str] = set()
    spare = map(chr, count(_FIRST_SPARE_SYMBOL))
    for type in sorted(types):
        initial = type.partition(":")[2][:1]
        liked = _CORE_SYMBOLS.get(type) or (initial if initial in _SYMBOLS else "")
        symbols[type] = next((each for each in liked + _SYMBOLS if each not in taken), None) or next(spare)
        taken.add(symbols[type])
    palette = one_line({symbol: type for type, symbol in symbols.items()})
    return symbols, palette, tuple(("tile", type) for type in symbols)


def _entity(entity: Entity, uses: set[Use]) -> Json:
    data: Json = ENTITY.write(entity, uses)
    if entity.inventory:
        data["selected"] += 1
    else:
        del data["selected"]
    return data
