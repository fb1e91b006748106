"""What a search needs to know of a position: whether it has seen it before, and what can be tried there."""

import marshal
from hashlib import blake2b
from typing import Any

from tilewright.coordinates import STEPS
from tilewright.rules.moves import deeds
from tilewright.rules.play import Play
from tilewright.rules.space import aim
from tilewright.world.area import Area, TileCache
from tilewright.world.state import key_order
from tilewright.world.things import TILE_INDEX_BITS, Entity, Item

# Later versions of the format mark shared objects, so equal values would not give equal bytes.
_PLAIN_MARSHAL = 2

_TILE_HASHES = TileCache[None, bytes]()


def _hashed(value: Any) -> bytes:
    return blake2b(marshal.dumps(value, _PLAIN_MARSHAL), digest_size=16).digest()


class Position:
    """Two keys for the world as it stands.

    Positions with one `exact` key have the same future. It leaves out the turn unless asked, and the ids that
    nothing refers to, because with those no position would ever come round again. The `rough` key is only
    what the player has changed, without dice, counters or whatever moves by itself: it tells new from stale.
    """

    __slots__ = ("_ids", "_numbers", "_play", "exact", "rough")

    def __init__(self, play: Play, with_turn: bool) -> None:
        self._play = play
        self._ids: list[int] = []
        self._numbers: set[int] = set()
        world = play.world
        player = self._entity(world.player)
        areas = {place: self._area(world.areas[place]) for place in sorted(world.areas)}
        self._numbers.update([timer.thing for timer in world.timers], [one.thing for one in world.prompts])
        rest = (
            world.turn if with_turn else 0,
            world.dice.state,
            world.status,
            self._table(world.mod_states, keeps_empty=False),
            [(timer.due - world.turn, *timer[1:]) for timer in world.timers],
            repr(world.prompts),
            sorted(world.decks.items()),
            [(name, self._table(grid.plan)) for name, grid in sorted(world.grids.items())],
        )
        # A tile's id begins with its area's.
        named = self._numbers | {number >> TILE_INDEX_BITS for number in self._numbers}
        referred = [(order, id) for order, id in enumerate(self._ids) if id in named]
        here = world.area.place
        self.exact = _hashed((player, tuple(here), list(areas.values()), rest, referred))
        self.rough = _hashed((player[0], areas[here][0], repr(world.prompts)))

    def _table(self, table: dict[Any, Any], keeps_empty: bool = True) -> list[Any]:
        pairs = []
        for key in sorted(table, key=key_order) if len(table) > 1 else table:
            value = table[key]
            if type(key) is int:
                self._numbers.add(key)
            if type(value) is dict:
                if not value and not keeps_empty:
                    continue
                value = self._table(value)
            elif type(value) is int:
                self._numbers.add(value)
            pairs.append((key, value))
        return pairs

    def _states(self, thing: Any) -> Any:
        if not thing.state and not any(thing.mod_states.values()):
            return None
        return self._table(thing.state), self._table(thing.mod_states, keeps_empty=False)

    def _item(self, item: Item) -> Any:
        self._ids.append(item.id)
        return item.type, item.count, self._states(item)

    def _entity(self, entity: Entity) -> tuple[Any, Any]:
        """The part that belongs in both keys, and the part that is only in the exact one."""
        self._ids.append(entity.id)
        carried = [item and self._item(item) for item in entity.inventory]
        worn = [(slot, self._item(item)) for slot, item in sorted(entity.equipment.items())]
        condition = (
            entity.hp,
            entity.extra_hp,
            entity.energy,
            entity.label,
            entity.intent and tuple(entity.intent),
        )
        memories = (sorted(entity.statuses.items()), sorted(entity.memory.items()), self._states(entity))
        return (entity.type, entity.x, entity.y, carried, worn, entity.selected), (condition, memories)

    def _area(self, area: Area) -> tuple[Any, Any]:
        self._ids.append(area.id)
        hashes = _TILE_HASHES.of(area)
        tiles = hashes.get(None) or hashes.setdefault(None, _hashed(area.tiles))
        squares = [
            (
                tile.index,
                self._states(tile),
                [self._item(item) for item in tile.items],
                [self._item(item) for item in tile.contents],
                tile.link and tuple(tile.link),
            )
            for tile in sorted(
                (
                    tile
                    for tile in area.details.values()
                    if tile.state or tile.items or tile.contents or tile.link or any(tile.mod_states.values())
                ),
                key=lambda tile: tile.index,
            )
        ]
        entities = [self._entity(entity) for entity in area.entities]
        definitions = self._play.catalog.entity
        standing = [
            (entity.type, entity.hp)
            if definitions[entity.type].hostile or definitions[entity.type].ai != "still"
            else key[0]
            for entity, key in zip(area.entities, entities, strict=True)
        ]
        rough = (tuple(area.place), area.type, tiles, squares, standing)
        return rough, (entities, self._states(area), area.sight, area.difficulty)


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
        moves += ["drop"] if player.in_hand and "drop" not in forbidden else []
    return moves
