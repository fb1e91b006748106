"""The tables in which scripts keep what lasts.

A table is a dict with text or integer keys, as in Lua: a list has the keys 1 to n. A dict's order changes
on undo, so whatever reads a whole table sorts it with `key_order`.
"""

from collections.abc import Mapping
from typing import Any, TypeAlias

Value: TypeAlias = "bool | int | float | str | State"
State: TypeAlias = dict[str | int, "Value"]


def new_state(source: Mapping[Any, Any]) -> State:
    """A deep copy of a state table, or a state table made from TOML, whose lists it converts."""
    return {key: _copied(value) for key, value in source.items()}


def _copied(value: Any) -> Value:
    if isinstance(value, dict):
        return new_state(value)
    if isinstance(value, list | tuple):
        return {index: _copied(element) for index, element in enumerate(value, 1)}
    scalar: Value = value
    return scalar


def is_same(one: Any, other: Any) -> bool:
    """Equal as Lua sees it. Python's `==` would take true for 1."""
    if type(one) is dict:
        return one == other and all(is_same(value, other[key]) for key, value in one.items())
    return one == other and (type(one) is bool) == (type(other) is bool)


def key_order(key: str | int) -> tuple[bool, str | int]:
    """Integers first, then text."""
    return isinstance(key, str), key
