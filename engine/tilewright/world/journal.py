"""The record of writes that makes a turn a transaction."""

from collections.abc import Callable
from operator import setitem
from typing import Any

Entry = tuple[Callable[[Any, Any, Any], object], Any, Any, Any]
"""A call that reverses one write: the function, then its target, key and old value."""


def _forget(table: dict[Any, Any], key: object, _: None) -> None:
    del table[key]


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
