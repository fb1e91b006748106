"""One table that defines or patches something, and what laying it over earlier ones does."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import Any

from pydantic_core import to_jsonable_python

from tilewright.mods.files.documents import Document
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.merge.full_names import Qualifier
from tilewright.mods.schema import KINDS
from tilewright.mods.schema.faults import describe, unknown_key
from tilewright.mods.schema.shapes import Shape, shape_of_model

ENEMY_DEFAULTS = {"hostile": True, "ai": "chase"}

_NOTHING: Mapping[str, Any] = MappingProxyType({})
# TOML cannot unset a field, so one way of giving a picture or a piece displaces the inherited others.
_DISPLACED: dict[str, dict[str, tuple[str, ...]]] = {
    "sprite": {
        "pixels": ("frames", "image", "cell", "cells"),
        "frames": ("pixels", "image", "cell", "cells"),
        "image": ("pixels", "frames"),
        "cell": ("cells",),
        "cells": ("cell",),
    },
    "music": {"file": ("parts",), "parts": ("file",)},
}


class Clause:
    __slots__ = ("append", "document", "fields", "kind", "name", "path", "remove")

    def __init__(
        self, kind: str, name: str, document: Document, path: KeyPath, fields: dict[str, Any]
    ) -> None:
        self.kind = kind
        self.name = name
        self.document = document
        self.path = path
        self.fields = fields
        self.append = self.remove = _NOTHING

    @property
    def is_patch(self) -> bool:
        return self.path[0] == "patch"

    @property
    def is_enemy(self) -> bool:
        return self.path[0] == "enemy"

    def apply(self, table: dict[str, Any]) -> None:
        """Set, then remove, then append. The table's values are shared, so they are replaced, not changed."""
        if self.kind in _DISPLACED and table:
            for field in self.fields:
                for displaced in _DISPLACED[self.kind].get(field, ()):
                    table.pop(displaced, None)
        data = table.get("data")
        table.update(self.fields)
        if data and "data" in self.fields:
            table["data"] = _merged_data(data, self.fields["data"])
        for field, unwanted in self.remove.items():
            current = value_of(table, self.kind, field)
            if isinstance(current, dict):
                table[field] = {key: value for key, value in current.items() if key not in unwanted}
            elif isinstance(current, list):
                table[field] = [each for each in current if not is_among(each, unwanted)]
        for field, more in self.append.items():
            current = value_of(table, self.kind, field)
            if isinstance(current, list) and isinstance(more, list):
                table[field] = current + more
            elif isinstance(current, dict) and isinstance(more, dict):
                table[field] = _merged_data(current, more) if field == "data" else current | more
            elif current is None:
                table[field] = more


def value_of(table: dict[str, Any], kind: str, field: str) -> Any:
    """A field's value, or else its default as TOML would give it."""
    if field in table:
        return table[field]
    infos = {info.alias or name: info for name, info in KINDS[kind].model_fields.items()}
    if infos[field].is_required():
        return None
    default = infos[field].get_default(call_default_factory=True)
    return to_jsonable_python(default, by_alias=True, exclude_none=True)


def is_among(element: Any, patterns: list[Any]) -> bool:
    """A table is matched by any part of it, and anything else by its equal."""
    try:
        return any(
            pattern.items() <= element.items()
            if isinstance(pattern, dict) and isinstance(element, dict)
            else pattern == element
            for pattern in patterns
        )
    except RecursionError:
        return False


def _merged_data(earlier: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    return earlier | {mod: earlier.get(mod, {}) | fields for mod, fields in later.items()}


@cache
def _plan(kind: str) -> tuple[Shape, frozenset[str]]:
    """A kind's shape, and the only keys that need more than copying."""
    shape = shape_of_model(KINDS[kind])
    active = {key for key, field in shape.fields.items() if not field.is_inert}
    return shape, frozenset(active | {"id", "based_on", "aliases", "append", "remove"})


def read_clause(clause: Clause, qualifier: Qualifier) -> None:
    """Qualify a clause that holds a raw table, and take its `append` and `remove` out of its fields."""
    kind, path, raw = clause.kind, clause.path, clause.fields
    shape, active = _plan(kind)
    if active.isdisjoint(raw):
        return
    fields = clause.fields = raw.copy()
    for key in active.intersection(raw):
        at = (*path, key)
        if key == "id":
            qualifier.report(at, "`id` cannot be set: it comes from the table's header. Did you mean 'name'?")
            del fields[key]
        elif key == "based_on" and clause.is_patch:
            qualifier.report(at, "a patch cannot change `based_on`. Set the fields themselves.")
            del fields[key]
        elif key == "based_on":
            fields[key] = qualifier.name(kind, raw[key], at) if isinstance(raw[key], str) else raw[key]
        elif key in ("append", "remove"):
            setattr(clause, key, _changes(clause, shape, fields.pop(key), at, qualifier))
        else:
            fields[key] = _field(shape, key, raw[key], at, qualifier)


def _field(shape: Shape, key: str, value: Any, path: KeyPath, qualifier: Qualifier) -> Any:
    if key == "aliases" and isinstance(value, list):
        return [qualifier.scope.full_name(each) if isinstance(each, str) else each for each in value]
    if key == "data":
        advice = f"`data` holds a table for each mod. Write data.{qualifier.document.mod}"
        if not isinstance(value, dict):
            qualifier.report(path, f"{advice}.FIELD = VALUE.")
            return {}
        for loose in (mod for mod, fields in value.items() if not isinstance(fields, dict)):
            qualifier.report((*path, loose), f"{advice}.{loose[:60]} instead.")
        value = {mod: fields for mod, fields in value.items() if isinstance(fields, dict)}
    return qualifier.value(shape.fields[key], value, path)


def _changes(clause: Clause, shape: Shape, raw: Any, path: KeyPath, qualifier: Qualifier) -> dict[str, Any]:
    verb = path[-1]
    if not isinstance(raw, dict):
        qualifier.report(
            path, f"`{verb}` must name a field, as in {verb}.tags = [...], not be {describe(raw)}."
        )
        return {}
    if not clause.is_patch and "based_on" not in clause.fields:
        qualifier.report(path, f"`{verb}` works only in a patch or beside `based_on`. Set the field itself.")
    changes: dict[str, Any] = {}
    for key, value in raw.items():
        at = (*path, key)
        if key not in shape.fields or key == "id":
            qualifier.report(at, unknown_key(key, shape))
            continue
        field = shape.fields[key]
        if field.form == "union":
            field = next((part for part in field.parts if part.form in ("list", "dict")), field)
        several = value if isinstance(value, list) else [value]
        if field.form == "list" and verb == "remove" and {} in several:
            qualifier.report(at, f"an empty table would remove everything. Write {key} = [] for that.")
        elif field.form == "list":
            changes[key] = _field(shape, key, several, at, qualifier)
        elif field.form not in ("dict", "model"):
            qualifier.report(at, f"`{key}` is neither a list nor a table. Write {key} = ... to replace it.")
        elif verb == "append" and isinstance(value, dict):
            changes[key] = _field(shape, key, value, at, qualifier)
        elif verb == "append":
            qualifier.report(at, f"`{key}` is a table, so append a table to it, not {describe(value)}.")
        elif not all(isinstance(each, str) for each in several):
            qualifier.report(at, f'`{key}` is a table, so list the keys to remove: remove.{key} = ["..."].')
        elif field.form == "dict":
            changes[key] = [qualifier.value(field.parts[0], each, (*at, n)) for n, each in enumerate(several)]
        else:
            changes[key] = several
    return changes
