"""How a search knows whether it has seen a position before."""

import marshal
from hashlib import blake2b
from operator import itemgetter
from typing import Any

from tilewright.rules.play import Play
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

    Positions with one `exact` key have the same future. Unless asked, it leaves out the turn and the ids that
    nothing refers to, because with those no position would ever come round again. The `rough` key is only
    what the player has changed, without dice, counters or whatever moves by itself: it tells new from stale.
    """

    __slots__ = ("_notes", "exact", "held_numbers", "rough")

    def __init__(self, play: Play, with_turn: bool, with_ids: bool = False) -> None:
        world = play.world
        notes = self._notes = KeyNotes(world.turn)
        player, own = self._entity(world.player), WORLD.key(world, notes)
        areas = {place: self._area(world.areas[place]) for place in sorted(world.areas)}
        grids = [GRID.key(world.grids[name], notes) for name in sorted(world.grids)]
        # A tile's id begins with its area's.
        named = notes.numbers | {number >> TILE_INDEX_BITS for number in notes.numbers}
        self.held_numbers = notes.numbers
        referred = [(order, id) for order, id in enumerate(notes.ids) if with_ids or id in named]
        referred += [(-1, world.next_id)] if with_ids else []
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
