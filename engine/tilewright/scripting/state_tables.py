"""Reads and writes of state tables, as `state.lua` asks for them."""

from typing import Any

from tilewright.mods.files.sources import MEGABYTE
from tilewright.rules.hooks.ports import RuleError
from tilewright.scripting import limits
from tilewright.scripting.bridge import SCALARS, Bridge
from tilewright.world.state import State
from tilewright.world.state_meter import entry_size, table_size
from tilewright.world.world import Thing

Fault = tuple[None, str]
"""How Lua is told of a script's mistake."""


def refuse_in_question(bridge: Bridge, what: str) -> None:
    if bridge.play.hooks.asking:
        raise RuleError(
            f"{what} is not allowed here: an is... or get... hook is a question, and changes nothing"
        )


def _length(table: State) -> int:
    """Like Lua's, any index that is set and whose successor is not; but it depends on the keys alone."""
    size = len(table)
    if size in table and size + 1 not in table:
        return size
    present, absent = 0, 1
    while absent in table:
        present, absent = absent, 2 * absent
    while absent - present > 1:
        middle = (present + absent) // 2
        present, absent = (middle, absent) if middle in table else (present, middle)
    return present


class StateTables:
    """The methods that copy return how many entries came from other state tables, if any, or a Fault."""

    def __init__(self, bridge: Bridge) -> None:
        self._session = bridge

    def read(self, slot: int, key: str | int) -> object:
        bridge = self._session
        table, owner, depth = bridge.held[slot]
        value: object = table.get(key)
        if type(value) is dict:
            value = bridge.hold(value, owner, depth + 1)
        elif type(value) is str and len(value) > limits.LONGEST_TEXT:
            bridge.machine.make_room(4 * len(value))
        if bridge.reads is not None:
            bridge.reads.note(self.read, (slot, key), "", value)
        return value

    def _key_list(self, slot: int) -> list[str | int]:
        keys = list(self._session.held[slot][0])
        if self._session.reads is not None:
            self._session.reads.note(self._key_list, (slot,), "", keys)
        return keys

    def length(self, slot: int) -> int:
        length = _length(self._session.held[slot][0])
        if self._session.reads is not None:
            self._session.reads.note(self.length, (slot,), "", length)
        return length

    def keys(self, slot: int) -> object:
        return self._session.machine.table(dict.fromkeys(self._key_list(slot), True), is_flat=True)

    def write(self, slot: int, key: str | int, packed: Any) -> int | Fault | None:
        bridge = self._session
        table, owner, depth = bridge.held[slot]
        play = bridge.play
        # Most writes put a number or a word in the place of another, and need next to no accounting.
        if type(packed) is not str:
            fits = packed is None or (key in table and type(packed) in SCALARS)
        elif type(old := table.get(key)) is str and packed.isascii() and not play.hooks.asking:
            fits = len(packed) <= len(old) or play.world.state_meter.add(len(packed) - len(old))
        else:
            fits = False
        if fits and not play.hooks.asking:
            play.world.put(owner, table, key, packed)
            play.trace.append((key, packed))
            return None
        try:
            refuse_in_question(bridge, "changing state")
            if len(table) >= limits.MOST_ENTRIES and key not in table:
                raise RuleError(f"this state table is full: the limit is {limits.MOST_ENTRIES:,} entries")
            value, world = bridge.unpack(packed, depth), play.world
            mark, growth = world.journal.mark(), entry_size(key, value) - entry_size(key, table.get(key))
            world.put(owner, table, key, value)
            self._check_total(growth, mark)
        except RuleError as error:
            return None, str(error)
        self._trace(key, None if type(value) is dict else value)
        return bridge.copied or None

    def replace(self, ref: int | None, mod: str, packed: Any) -> int | Fault:
        bridge = self._session
        try:
            refuse_in_question(bridge, "changing state")
            table, world = bridge.unpack(packed), bridge.play.world
            mark = world.journal.mark()
            if ref is None:
                old = world.mod_states.get(mod, {})
                world.put(None, world.mod_states, mod, table)
            else:
                old = bridge.things[ref].state
                world.set(bridge.things[ref], "state", table)
            self._check_total(table_size(table) - table_size(old), mark)
        except RuleError as error:
            return None, str(error)
        self._trace(mod if ref is None else "state", None)
        return bridge.copied

    def _check_total(self, growth: int, mark: int) -> None:
        """After a write, which is taken back to the journal's `mark` if it does not fit."""
        bridge = self._session
        meter = bridge.play.world.state_meter
        if growth > 0 and not meter.add(growth) and not bridge.allowance.untimed(meter.recount):
            bridge.play.world.journal.roll_back(mark)
            raise RuleError(
                f"the game's state is full: the limit is {meter.limit // MEGABYTE} MB, for all mods "
                "and things together. Set what is no longer needed to nil"
            )

    def shift(self, slot: int, first: int, last: int, by: int) -> Fault | None:
        return self._move(slot, {index + by: index for index in range(first, last + 1)})

    def reorder(self, slot: int, order: Any) -> Fault | None:
        return self._move(slot, dict(sorted(order.items())))

    def _move(self, slot: int, origins: dict[int, int]) -> Fault | None:
        try:
            refuse_in_question(self._session, "changing state")
        except RuleError as error:
            return None, str(error)
        table, owner, _ = self._session.held[slot]
        for index, value in [(index, table.get(old)) for index, old in origins.items() if index != old]:
            self._put(owner, table, index, value)
        return None

    def _put(self, owner: Thing | None, table: dict[Any, Any], key: str | int, value: object) -> None:
        self._session.play.world.put(owner, table, key, value)
        self._trace(key, None if type(value) is dict else value)

    def _trace(self, key: str | int, value: object) -> None:
        """Replays sum these up, to find the first turn that goes differently."""
        self._session.play.trace.append((key, value))
