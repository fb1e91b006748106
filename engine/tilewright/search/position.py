"""How a search knows whether it has seen a position before."""

import marshal
from hashlib import blake2b
from operator import setitem
from typing import Any, NamedTuple

from tilewright.rules.play import Play
from tilewright.saves.format.forms import AREA, ENTITY, GRID, TILE, WORLD, KeyNotes
from tilewright.world.area import Area, TileCache
from tilewright.world.journal import Entry, lay_tile, stand_on
from tilewright.world.things import TILE_INDEX_BITS, Entity
from tilewright.world.world import World

# Later versions of the format mark shared objects, so equal values would not give equal bytes.
_PLAIN_MARSHAL = 2
_X, _Y = map(ENTITY.key_names.index, "xy")
_BELONGINGS = [*map(ENTITY.key_names.index, ("type", "inventory", "equipment", "selected"))]

_TILE_HASHES = TileCache[None, int]()


def _hashed(value: Any) -> int:
    return int.from_bytes(blake2b(marshal.dumps(value, _PLAIN_MARSHAL), digest_size=16).digest())


class _Backdrop(NamedTuple):
    """What few moves change: the squares of the player's area, the other areas and the grids."""

    board: int
    whole: int
    notes: KeyNotes


class Position:
    """Two keys for the world as it stands.

    Positions with one `exact` key have the same future. Unless asked, it leaves out the turn and the ids that
    nothing refers to, because with those no position would ever come round again. The rough key is only
    what the player has changed, without dice, counters or whatever moves by itself: it tells new from stale.
    Each is a hash plus the index of the player's square, so that a plain walk needs no new hash.
    """

    __slots__ = ("_rough", "_with_ids", "_with_turn", "backdrop", "exact", "is_timeless")

    def __init__(
        self, play: Play, with_turn: bool, with_ids: bool = False, backdrop: _Backdrop | None = None
    ) -> None:
        world, area = play.world, play.world.area
        self._with_turn, self._with_ids = with_turn, with_ids
        self._rough: int | None = None
        self.backdrop = backdrop or _backdrop(world)
        notes = KeyNotes(world.turn)
        foreground = _foreground(world, notes)
        self.is_timeless = not (with_turn or notes.counts_turns)
        """Whether a turn in which nothing happens leaves the key as it is."""
        referred: list[tuple[int, int]] = []
        if (named := _named(notes, self.backdrop.notes)) or with_ids:
            ids = enumerate(notes.ids + self.backdrop.notes.ids)
            referred = [(order, id) for order, id in ids if with_ids or id in named]
            referred += [(-1, world.next_id)] if with_ids else []
        whole = (foreground, self.backdrop.whole, world.turn if with_turn else 0, world.dice.state, referred)
        self.exact = _hashed(whole) + world.player.y * area.width + world.player.x

    def after(self, play: Play, writes: list[Entry], walked: int | None) -> "Position":
        """The world must be as those writes have left it. `walked` is what `plain_walk` says of them."""
        if walked is None or not self.is_timeless:
            is_kept = not self.backdrop.notes.counts_turns and _spares_backdrop(play.world, writes)
            return Position(play, self._with_turn, self._with_ids, self.backdrop if is_kept else None)
        other = Position.__new__(Position)
        other.exact, other._rough = self.exact + walked, self._rough and self._rough + walked
        other.backdrop, other.is_timeless = self.backdrop, True
        other._with_turn, other._with_ids = False, self._with_ids
        return other

    def rough(self, play: Play) -> int:
        """The world must be in this position."""
        if self._rough is None:
            world, definitions, notes = play.world, play.catalog.entity, KeyNotes(0)
            player = world.player
            standing = [
                (one.type, one.hp)
                if definitions[one.type].hostile or definitions[one.type].ai != "still"
                else (one.x, one.y, _belongings(one, notes))
                for one in player.area.entities
            ]
            whole = (_belongings(player, notes), self.backdrop.board, standing, repr(world.prompts))
            self._rough = _hashed(whole) + player.y * player.area.width + player.x
        return self._rough


def held_numbers(world: World) -> set[int]:
    """All that might be ids."""
    notes = _backdrop(world).notes
    _foreground(world, notes)
    return notes.numbers


def plain_walk(world: World, writes: list[Entry]) -> int | None:
    """How far the index of the player's square has changed, if nothing else has but the turn."""
    player, walked = world.player, None
    for reverse, target, key, old in writes:
        if reverse is stand_on and target is player:
            if walked is None:
                walked = (player.y - key[1]) * player.area.width + player.x - key[0]
        elif reverse is setattr:
            if key != "snapshot" and not (key == "turn" and target is world):
                return None
        elif reverse is not setitem or type(target) is not dict or target.get(key) is not old:
            return None
    return walked or 0


def _spares_backdrop(world: World, writes: list[Entry]) -> bool:
    """It errs towards no, since a table that was written to does not say whose it is."""
    player, area = world.player, world.player.area
    tables: set[int] | None = None
    for reverse, target, key, _ in writes:
        if reverse is stand_on or type(target) is Entity:
            if target.area is not area or key == "area":
                return False
        elif reverse is setattr:
            if not (target is area or target is world or target is world.dice):
                return False
        elif reverse is lay_tile:
            return False
        else:
            if tables is None:
                own = (area.occupants, area.sharers, area.state, world.things, world.cooldowns)
                tables = {*map(id, (*own, *world.mod_states.values(), player.state, player.statuses))}
                tables.update([id(table) for one in area.entities for table in (one.state, one.memory)])
            if id(target) not in tables:
                return False
    return True


def _named(*notes: KeyNotes) -> set[int]:
    numbers = [number for each in notes for number in each.numbers]
    # A tile's id begins with its area's.
    return {*numbers, *[number >> TILE_INDEX_BITS for number in numbers]}


def _foreground(world: World, notes: KeyNotes) -> Any:
    player = [*_entity(world.player, notes)]
    player[_X] = player[_Y] = 0
    return player, WORLD.key(world, notes), _inhabitants(world.area, notes)


def _backdrop(world: World) -> _Backdrop:
    notes, here = KeyNotes(world.turn), world.area
    board = _hashed(_board(here, notes))
    others = [world.areas[place] for place in sorted(world.areas) if place != here.place]
    elsewhere = [(_board(area, notes), _inhabitants(area, notes)) for area in others]
    grids = [GRID.key(world.grids[name], notes) for name in sorted(world.grids)]
    return _Backdrop(board, _hashed((board, elsewhere, grids)), notes)


def _entity(entity: Entity, notes: KeyNotes) -> Any:
    notes.ids.append(entity.id)
    return ENTITY.key(entity, notes)


def _belongings(entity: Entity, notes: KeyNotes) -> Any:
    if not (entity.inventory or entity.equipment):
        return entity.type
    return [*map(ENTITY.key(entity, notes).__getitem__, _BELONGINGS)]


def _inhabitants(area: Area, notes: KeyNotes) -> Any:
    notes.ids.append(area.id)
    return [_entity(one, notes) for one in area.entities], AREA.key(area, notes)


def _board(area: Area, notes: KeyNotes) -> Any:
    hashes = _TILE_HASHES.of(area)
    tiles = hashes.get(None) or hashes.setdefault(None, _hashed(area.tiles))
    details = area.details
    filled = sorted([index for index, tile in details.items() if TILE.optional(tile) != TILE.defaults])
    squares = [key for index in filled if (key := TILE.key(details[index], notes))[2:] != TILE.defaults]
    return tuple(area.place), tiles, squares
