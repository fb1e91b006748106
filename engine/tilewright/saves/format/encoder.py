"""A world as JSON text, in the one canonical form that both the file and the digest use.

Whatever has its default value is left out. An area's text is kept in `Area.snapshot` until the area changes.
"""

import json
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from itertools import count
from string import ascii_letters, digits
from typing import Any, NamedTuple

from tilewright.saves.format.tables import encode_mod_tables, encode_phrase, encode_table
from tilewright.world.area import Area, Grid
from tilewright.world.state import State
from tilewright.world.things import Entity, Item, Tile
from tilewright.world.world import Thing, World

Json = dict[str, Any]
Use = tuple[str, str]
"""The kind and name of a definition that something in the world is an instance of."""

one_line = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
_CORE_SYMBOLS = {"core:floor": ".", "core:wall": "#", "core:void": "_"}
_SYMBOLS = ascii_letters.swapcase() + digits
_FIRST_SPARE_SYMBOL = 0x20000


class AreaText(NamedTuple):
    id: int
    text: bytes
    hash: bytes
    uses: tuple[Use, ...]


class GridText(NamedTuple):
    plan: State
    """A copy of the plan that it was made from. The generator replaces entries, and never changes one."""
    text: bytes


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
    fields: Json = {
        "scenario": world.scenario,
        "seed": world.seed,
        "turn": world.turn,
        "status": world.status,
        "dice": f"{world.dice.state:016x}",
        "next_id": world.next_id,
        "area": world.area.id,
        "player": _entity(world.player, uses),
    }
    if world.ending is not None:
        fields["ending"] = encode_phrase(world.ending)
    optional = {
        "mod_states": encode_mod_tables(world.mod_states),
        "started_mods": sorted(world.started_mods),
        "timers": [timer._asdict() for timer in world.timers],
        "prompts": [
            {
                "thing": thing,
                "mod": mod,
                "text": encode_phrase(text),
                "options": [*map(encode_phrase, options)],
            }
            for thing, mod, text, options in (*world.prompts, *world.sleeping_prompts)
        ],
        "decks": {name: dealt for name, dealt in sorted(world.decks.items()) if dealt},
    }
    fields.update((key, value) for key, value in optional.items() if value)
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
    if grid.origin is not None:
        uses.add(("area", grid.origin))
    if grid.snapshot is None or grid.snapshot.plan != grid.plan:
        grid.snapshot = GridText(dict(grid.plan), _grid_text(grid))
    text: bytes = grid.snapshot.text
    return text


def _grid_text(grid: Grid) -> bytes:
    fields = {key: getattr(grid, key) for key in ("name", "width", "height", "type", "origin")}
    text = one_line({key: value for key, value in fields.items() if value is not None})
    if not grid.plan:
        return as_bytes(f"   {text}")
    plan = encode_table(grid.plan)
    if isinstance(plan, dict):
        entries = ",".join(f"\n     {one_line(key)}: {one_line(value)}" for key, value in plan.items())
        return as_bytes(f'   {text[:-1]}, "plan": {{{entries}\n    }}}}')
    return as_bytes(f'   {text[:-1]}, "plan": {one_line(plan)}}}')


def _snapshot(area: Area) -> AreaText:
    symbols, palette, tile_uses = _palette(frozenset(area.tiles))
    uses = set(tile_uses)
    drawing, width = "".join(map(symbols.__getitem__, area.tiles)), area.width
    rows = '",\n     "'.join([drawing[start : start + width] for start in range(0, len(drawing), width)])
    parts = [
        f"   {one_line(_area_fields(area, uses))[:-1]}",
        f'"palette": {palette}',
        f'"rows": [\n     "{rows}"\n    ]',
    ]
    if tiles := [data for tile in area.detailed_tiles() if len(data := _tile(tile, uses)) > 2]:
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


def _area_fields(area: Area, uses: set[Use]) -> Json:
    grid, x, y = area.place
    data: Json = {"id": area.id, "grid": grid, "x": x, "y": y, "difficulty": area.difficulty}
    for field, kind in (("type", "area"), ("biome", "biome"), ("ground", "tile")):
        if (name := getattr(area, field)) is not None:
            data[field] = name
            uses.add((kind, name))
    if area.parent:
        data["parent"] = area.parent._asdict()
    if area.sight is not None:
        data["sight"] = area.sight
    if area.visited:
        data["visited"] = True
    return _with_state(data, area)


def _with_state(data: Json, thing: Thing) -> Json:
    if thing.state:
        data["state"] = encode_table(thing.state)
    if thing.mod_states and (tables := encode_mod_tables(thing.mod_states)):
        data["mod_states"] = tables
    return data


def _tile(tile: Tile, uses: set[Use]) -> Json:
    data: Json = {"x": tile.x, "y": tile.y}
    if tile.label is not None:
        data["label"] = tile.label
    if tile.variation is not None:
        data["variation"] = tile.variation
    if tile.link:
        data["link"] = tile.link._asdict()
    if tile.items:
        data["items"] = [_item(item, uses) for item in tile.items]
    if tile.contents:
        data["contents"] = [_item(item, uses) for item in tile.contents]
    return _with_state(data, tile)


def _item(item: Item, uses: set[Use]) -> Json:
    uses.add(("item", item.type))
    return _with_state({"id": item.id, "type": item.type, "count": item.count}, item)


def _entity(entity: Entity, uses: set[Use]) -> Json:
    uses.add(("entity", entity.type))
    data: Json = {"id": entity.id, "type": entity.type, "x": entity.x, "y": entity.y}
    if entity.hp is not None:
        data["hp"] = entity.hp
    if entity.extra_hp:
        data["extra_hp"] = entity.extra_hp
    if entity.label is not None:
        data["label"] = entity.label
    if entity.inventory:
        data["selected"] = entity.selected + 1
        data["inventory"] = [item and _item(item, uses) for item in entity.inventory]
    if entity.equipment:
        data["equipment"] = {slot: _item(entity.equipment[slot], uses) for slot in sorted(entity.equipment)}
    if entity.statuses:
        data["statuses"] = dict(sorted(entity.statuses.items()))
        uses.update(("status", status) for status in entity.statuses)
    if entity.energy:
        data["energy"] = entity.energy
    if entity.intent:
        data["intent"] = entity.intent._asdict()
    if entity.memory:
        data["memory"] = dict(sorted(entity.memory.items()))
    return _with_state(data, entity)
