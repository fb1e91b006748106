"""The record of writes that makes a turn a transaction."""

from collections.abc import Callable
from operator import setitem
from typing import Any

Entry = tuple[Callable[[Any, Any, Any], object], Any, Any, Any]
"""A call that reverses one write: the function, then its target, key and old value."""


def _forget(table: dict[Any, Any], key: object, _: None) -> None:
    del table[key]


def _take_out(row: list[Any], index: int, _: None) -> None:
    del row[index]


def stand_on(entity: Any, square: tuple[int, int], snapshot: object) -> None:
    """Move a plain entity within its area. This is the commonest write, so it has an entry of its own."""
    area = entity.area
    del area.occupants[entity.y * area.width + entity.x]
    entity.x, entity.y = x, y = square
    area.occupants[y * area.width + x] = entity
    area.snapshot = snapshot


def lay_tile(area: Any, index: int, type: str) -> None:
    if area.tile_census:
        area.tile_census.note(index, type)
    area.tiles[index] = type


class Journal:
    """Makes writes, and remembers how to reverse each."""

    __slots__ = ("entries",)

    def __init__(self) -> None:
        self.entries: list[Entry] = []

    def set(self, target: object, field: str, value: object) -> None:
        self.entries.append((setattr, target, field, getattr(target, field)))
        setattr(target, field, value)

    def put(self, table: dict[Any, Any], key: object, value: object) -> None:
        """Write a key, or with None, delete it."""
        if key in table:
            self.entries.append((setitem, table, key, table[key]))
            if value is None:
                del table[key]
            else:
                table[key] = value
        elif value is not None:
            self.entries.append((_forget, table, key, None))
            table[key] = value

    def put_at(self, row: list[Any], index: int, value: object) -> None:
        self.entries.append((setitem, row, index, row[index]))
        row[index] = value

    def append(self, row: list[Any], value: object) -> None:
        self.entries.append((_take_out, row, len(row), None))
        row.append(value)

    def remove(self, row: list[Any], value: object) -> None:
        index = row.index(value)
        self.entries.append((list.insert, row, index, row.pop(index)))

    def mark(self) -> int:
        return len(self.entries)

    def roll_back(self, mark: int = 0) -> None:
        entries = self.entries
        for _ in range(len(entries) - mark):
            reverse, target, key, old = entries.pop()
            reverse(target, key, old)

    def commit(self) -> list[Entry]:
        """Keep the writes, and hand over the entries that would still reverse them."""
        entries, self.entries = self.entries, []
        return entries

    def revert(self, committed: list[Entry]) -> None:
        for reverse, target, key, old in reversed(committed):
            reverse(target, key, old)

    def flip(self, committed: list[Entry]) -> list[Entry]:
        """Revert, and return the entries whose own flip makes the writes again without running any rule."""
        opposite: list[Entry] = []
        for reverse, target, key, old in reversed(committed):
            if reverse is setattr:
                opposite.append((setattr, target, key, getattr(target, key)))
            elif reverse is stand_on:
                opposite.append((stand_on, target, (target.x, target.y), target.area.snapshot))
            elif reverse is lay_tile:
                opposite.append((lay_tile, target, key, target.tiles[key]))
            elif reverse is _take_out:
                opposite.append((list.insert, target, key, target[key]))
            elif reverse is list.insert:
                opposite.append((_take_out, target, key, None))
            elif isinstance(target, list) or key in target:
                opposite.append((setitem, target, key, target[key]))
            else:
                opposite.append((_forget, target, key, None))
            reverse(target, key, old)
        return opposite
