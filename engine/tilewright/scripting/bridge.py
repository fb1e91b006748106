"""What the running transaction's scripts have hold of, and how values cross to and from Lua."""

from collections.abc import Iterator
from struct import Struct
from typing import Any

from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.play import Play
from tilewright.rules.space.aim import is_whole
from tilewright.rules.things.names import full_name
from tilewright.scripting import limits
from tilewright.scripting.allowance import Allowance
from tilewright.scripting.machine import Machine
from tilewright.scripting.play_warnings import PlayWarnings
from tilewright.scripting.read_log import ReadLog
from tilewright.world.area import Area
from tilewright.world.state import State, key_order
from tilewright.world.things import TILE_INDEX_BITS, Entity, Item, Tile
from tilewright.world.world import Thing

# These numbers are shared with proxies.lua and parcels.lua. A ref is a thing's id, then three bits of kind.
_KIND_CODES: dict[type, int] = {Area: 0, Tile: 1, Item: 2, Entity: 3}
_NOT_TABLES = frozenset({*_KIND_CODES, Text})
_PLAYER = 4
_THING_MARK, _STATE_MARK = 255, 254
_SCALAR, _THING, _STATE = 0, 1, 2
_CHARACTERS_PER_ENTRY = 64
_token = Struct("<Bq").pack

SCALARS = frozenset({type(None), bool, int, float, str, bytes})
"""What crosses as it is. Bytes are the tokens of things and state tables."""


Held = tuple[State, Thing | None, int]
"""A state table that a script has, whose it is, and how deeply it is nested."""


class _Things(dict[int, Any]):
    """By ref. Lua works out the refs of an area's tiles for itself."""

    def __missing__(self, ref: int) -> Tile:
        area_id, index = divmod(ref >> 3, 1 << TILE_INDEX_BITS)
        area: Area = self[area_id << 3] if area_id else self._refuse()
        return area.tile(index)

    def _refuse(self) -> Any:
        raise RuleError("this thing is from an earlier turn. Keep its id in state, and use game.byId")


class Bridge:
    __slots__ = (
        "_slots",
        "allowance",
        "catalog",
        "copied",
        "held",
        "machine",
        "mod",
        "play",
        "reads",
        "things",
        "warnings",
    )

    play: Play
    """Unset between transactions."""

    def __init__(self, catalog: Catalog, machine: Machine) -> None:
        self.catalog = catalog
        self.machine = machine
        self.mod = ""
        """Whose file made the latest API call. A nested hook changes it, so names are resolved first."""
        self.things = _Things()
        self.allowance = Allowance(self.things, machine)
        self.warnings = PlayWarnings()
        self.held: list[Held] = []
        self._slots: dict[int, bytes] = {}
        self.reads: ReadLog | None = None
        """Set while a question runs whose answer may be kept."""
        self.copied = 0
        """How many entries the latest `unpack` copied out of state tables. Long text counts as several."""

    def release(self) -> None:
        self.things.clear()
        if self.allowance.is_used:
            self.allowance.reset()
        if self.held:
            self.held.clear()
            self._slots.clear()
        if hasattr(self, "play"):
            del self.play

    def spoil_reads(self) -> None:
        """The question that is running must be asked afresh next time."""
        if self.reads is not None:
            self.reads.is_whole = False

    def name(self, kind: str, name: str) -> str:
        return full_name(self.play.catalog, kind, name, self.mod)

    def is_asleep(self, kind: str, name: str) -> bool:
        """Whether a loaded game remembers this full name, and no mod defines it now."""
        return (kind, name) in self.play.catalog.sleeping

    def sprite(self, name: str | None) -> str | None:
        return None if name is None or self.is_asleep("sprite", name) else self.name("sprite", name)

    def hold(self, table: State, owner: Thing | None, depth: int = 1) -> bytes:
        """What Lua turns into a state table."""
        token = self._slots.get(id(table))
        if token is None:
            token = self._slots[id(table)] = _token(_STATE_MARK, len(self.held))
            self.held.append((table, owner, depth))
        return token

    def export(self, value: Any) -> Any:
        kind = type(value)
        if kind in _KIND_CODES:
            ref = value.id << 3 | (_PLAYER if value is self.play.world.player else _KIND_CODES[kind])
            self.things[ref] = value
            return _token(_THING_MARK, ref)
        if kind in SCALARS:
            return value
        return value.render() if kind is Text else self.machine.table(self._with_tokens(value))

    def _with_tokens(self, table: Any) -> dict[Any, Any]:
        """Lists become dicts too: lupa is slow to tell that anything else is not a mapping."""
        plain = {}
        for key, each in table.items() if isinstance(table, dict) else enumerate(table, 1):
            kind = type(each)
            if kind in SCALARS:
                plain[key] = each
            else:
                plain[key] = self.export(each) if kind in _NOT_TABLES else self._with_tokens(each)
        return plain

    def unpack(self, packed: Any, depth: int = 0) -> Any:
        """A copy of a value from `parcels.lua`, with dicts for tables. `depth` is where it will be kept."""
        self.copied = 0
        if type(packed) in SCALARS:
            return packed
        flat = iter(packed.values())
        return self._read(next(flat), next(flat), flat, depth)

    def _read(self, tag: int, payload: Any, flat: Iterator[Any], depth: int) -> Any:
        """Anything but a scalar. A table's entries follow in `flat`."""
        if tag == _THING:
            return self.things[payload]
        if tag == _STATE:
            self.spoil_reads()
            return self._copy(self.held[payload][0], depth)
        _check_size(payload, depth)
        table = {}
        for _ in range(payload):
            key, tag, each = next(flat), next(flat), next(flat)
            table[key] = each if tag == _SCALAR else self._read(tag, each, flat, depth + 1)
        return table

    def _copy(self, table: State, depth: int) -> State:
        text_length = sum(len(each) for each in (*table, *table.values()) if type(each) is str)
        self.copied += len(table) + 1 + text_length // _CHARACTERS_PER_ENTRY
        _check_size(self.copied, depth)
        return {
            key: self._copy(each, depth + 1) if isinstance(each, dict) else each
            for key, each in table.items()
        }


def _check_size(entries: int, depth: int) -> None:
    if depth >= limits.DEEPEST:
        raise RuleError(f"tables are nested too deeply: the limit is {limits.DEEPEST}")
    if entries > limits.MOST_ENTRIES:
        raise RuleError(f"this table is too large: the limit is {limits.MOST_ENTRIES:,} entries")


def with_lists(value: Any) -> Any:
    """An unpacked value as the engine reads it: lists where the keys are 1 to n, and whole floats as ints."""
    if type(value) is not dict:
        return int(value) if type(value) is float and is_whole(value) else value
    indexes = range(1, len(value) + 1)
    if all(map(value.__contains__, indexes)):
        return [with_lists(value[index]) for index in indexes]
    # Lua's order differs between processes.
    return {key: with_lists(value[key]) for key in sorted(value, key=key_order)}
