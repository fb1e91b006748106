"""What a search needs to know of a position: whether it has seen it before, and what can be tried there."""

import marshal
from hashlib import blake2b
from operator import itemgetter
from typing import Any

from tilewright.coordinates import STEPS
from tilewright.rules.moves import deeds
from tilewright.rules.play import Play
from tilewright.rules.space import aim
from tilewright.saves.format.forms import AREA, ENTITY, GRID, TILE, WORLD, KeyNotes
from tilewright.world.area import Area, TileCache
from tilewright.world.things import TILE_INDEX_BITS, Entity

# Later versions of the format mark shared objects, so equal values would not give equal bytes.
_PLAIN_MARSHAL = 2
_roughly = itemgetter(*map(ENTITY.key_names.index, ("type", "x", "y", "inventory", "equipment", "selected")))

_TILE_HASHES = TileCache[None, bytes]()


def _hashed(value: Any) -> bytes:
    return blake2b(marshal.dumps(value, _PLAIN_MARSHAL), digest_size=16).digest()


class Position:
    """Two keys for the world as it stands.

    Positions with one `exact` key have the same future. It leaves out the turn unless asked, and the ids that
    nothing refers to, because with those no position would ever come round again. The `rough` key is only
    what the player has changed, without dice, counters or whatever moves by itself: it tells new from stale.
    """

    __slots__ = ("_notes", "exact", "rough")

    def __init__(self, play: Play, with_turn: bool) -> None:
        world = play.world
        notes = self._notes = KeyNotes(world.turn)
        player, own = self._entity(world.player), WORLD.key(world, notes)
        areas = {place: self._area(world.areas[place]) for place in sorted(world.areas)}
        grids = [GRID.key(world.grids[name], notes) for name in sorted(world.grids)]
        # A tile's id begins with its area's.
        named = notes.numbers | {number >> TILE_INDEX_BITS for number in notes.numbers}
        referred = [(order, id) for order, id in enumerate(notes.ids) if id in named]
        here, turn = tuple(world.area.place), world.turn if with_turn else 0
        self.exact = _hashed(
            (player, here, list(areas.values()), grids, own, turn, world.dice.state, referred)
        )
        board, entities, _ = areas[world.area.place]
        definitions = play.catalog.entity
        standing = [
            (entity.type, entity.hp)
            if definitions[entity.type].hostile or definitions[entity.type].ai != "still"
            else _roughly(key)
            for entity, key in zip(world.area.entities, entities, strict=True)
        ]
        self.rough = _hashed((_roughly(player), board, standing, repr(world.prompts)))

    def _entity(self, entity: Entity) -> Any:
        self._notes.ids.append(entity.id)
        return ENTITY.key(entity, self._notes)

    def _area(self, area: Area) -> tuple[Any, list[Any], Any]:
        notes = self._notes
        notes.ids.append(area.id)
        hashes = _TILE_HASHES.of(area)
        tiles = hashes.get(None) or hashes.setdefault(None, _hashed(area.tiles))
        details = area.details
        filled = sorted([index for index, tile in details.items() if TILE.optional(tile) != TILE.defaults])
        squares = [key for index in filled if (key := TILE.key(details[index], notes))[2:] != TILE.defaults]
        return (tuple(area.place), tiles, squares), [*map(self._entity, area.entities)], AREA.key(area, notes)


def moves_to_try(play: Play, is_thorough: bool) -> list[str]:
    """Unless thorough, without dropping and unequipping, which seldom help and multiply the positions."""
    world, player, forbidden = play.world, play.world.player, play.scenario.forbid
    if world.prompts:
        return [f"choose:{number}" for number in range(1, len(world.prompts[0].options) + 1)]
    moves = [*STEPS] if "wait" in forbidden else [*STEPS, "wait"]
    if "use" not in forbidden:
        moves += [f"use@{x},{y}" for x, y in aim.targets(play, player) if (x, y) != (player.x, player.y)]
        moves += ["use"] if player.in_hand else []
    if "select" not in forbidden and any(player.inventory):
        empty = [index for index, item in enumerate(player.inventory) if item is None]
        # The first empty slot is the one that the next pick-up fills, so the last can differ from it.
        slots = {index for index, item in enumerate(player.inventory) if item}
        slots.update(empty[-1:], empty[:1] if is_thorough else ())
        moves += [f"select:{index + 1}" for index in sorted(slots) if index != player.selected]
    elif is_thorough and "select" not in forbidden and player.inventory:
        moves += ["select:1", f"select:{len(player.inventory)}"]
    for x, y, contents in deeds.containers_in_reach(play, player) if player.inventory else ():
        moves += [f"take:{number}@{x},{y}" for number in range(1, len(contents) + 1)]
    if is_thorough:
        moves += [f"unequip:{slot}" for slot in sorted(player.equipment)]
        moves += [f"merge:{n}:{m}" for n, m in deeds.possible_merges(play, player)]
        moves += ["drop"] if player.in_hand and "drop" not in forbidden else []
    return moves
