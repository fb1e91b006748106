"""Which mod, file and line each value of a definition came from. Worked out only when asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from tilewright.errors import UsageError, suggestion
from tilewright.mods.files.documents import Place
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.merge.layers import ENEMY_DEFAULTS, Layer, is_among, value_of
from tilewright.mods.schema import KINDS


@dataclass(frozen=True)
class Change:
    action: Literal["set", "append", "remove"]
    value: Any
    """As written, with full names."""
    place: Place
    definition: str
    """The definition that it was written for: this one, or one that it is based on."""
    is_overridden: bool


@dataclass(frozen=True)
class FieldHistory:
    field: str
    """A mod's own fields are listed singly, as `data.MOD.FIELD`."""
    value: Any
    """The final value, as plain data."""
    changes: tuple[Change, ...]
    """Oldest first. None at all for a default."""


@dataclass
class Origins:
    definitions: Mapping[str, Mapping[str, Layer]] = field(default_factory=dict)
    patches: Mapping[tuple[str, str], list[Layer]] = field(default_factory=dict)
    tables: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    """Each definition's final fields before validation, by kind and name."""

    def layers(self, kind: str, name: str) -> list[Layer]:
        """All that make up a definition, in the order that they apply."""
        defined = self.definitions.get(kind, {})
        if name not in defined:
            raise UsageError(f"There is no {kind} '{name}'.{suggestion(name, defined)}")
        lineage: dict[str, Layer] = {}
        ancestor: object = name
        while isinstance(ancestor, str) and ancestor in defined and ancestor not in lineage:
            lineage[ancestor] = defined[ancestor]
            ancestor = defined[ancestor].fields.get("based_on")
        return [
            layer
            for own in reversed(lineage.values())
            for layer in (own, *self.patches.get((kind, own.name), ()))
        ]

    def place(self, kind: str, name: str, *keys: str | int, text_row: int | None = None) -> Place:
        """Where a definition stands or, given keys, as much of the way to a value as is written."""
        layers = self.layers(kind, name)
        layer, path = (_writer(layers, keys) if keys else None) or (self.definitions[kind][name], ())
        return layer.document.place(layer.path + path, text_row if path else None)

    def explain(self, kind: str, name: str) -> list[FieldHistory]:
        """Every field of a definition that has a value or ever had one, in the model's order."""
        layers = self.layers(kind, name)
        table = self.tables[kind][name]
        histories = []
        for attribute, info in KINDS[kind].model_fields.items():
            key = info.alias or attribute
            own = (
                [layer for layer in layers if layer.name == name]
                if key in ("aliases", "based_on")
                else layers
            )
            if key == "data":
                histories += _data_histories(layers, table.get("data", {}))
            elif key != "id":
                history = FieldHistory(key, value_of(table, kind, key), _changes(own, key, key in table))
                if history.changes or history.value is not None:
                    histories.append(history)
        return histories


def _changes(layers: list[Layer], key: str, is_kept: bool) -> tuple[Change, ...]:
    steps: list[tuple[Literal["set", "append", "remove"], Any, Layer, KeyPath]] = []
    for layer in layers:
        if key in layer.fields:
            steps.append(("set", layer.fields[key], layer, (key,)))
        elif layer.is_enemy and key in ENEMY_DEFAULTS and not steps:
            steps.append(("set", ENEMY_DEFAULTS[key], layer, ()))
        if key in layer.remove:
            steps.append(("remove", layer.remove[key], layer, ("remove", key)))
        if key in layer.append:
            steps.append(("append", layer.append[key], layer, ("append", key)))
    last_set = max((index for index, step in enumerate(steps) if step[0] == "set"), default=0)
    return tuple(
        Change(
            action,
            value,
            layer.document.place(layer.path + path),
            layer.name,
            index < last_set or not is_kept,
        )
        for index, (action, value, layer, path) in enumerate(steps)
    )


def _data_histories(layers: list[Layer], data: dict[str, dict[str, Any]]) -> list[FieldHistory]:
    histories = []
    for mod, fields in data.items():
        for key, value in fields.items():
            steps = [
                (written["data"][mod][key], layer, (*layer.path, *prefix, "data", mod, key))
                for layer in layers
                for written, prefix in ((layer.fields, ()), (layer.append, ("append",)))
                if key in written.get("data", {}).get(mod, {})
            ]
            changes = tuple(
                Change("set", each, layer.document.place(path), layer.name, number < len(steps))
                for number, (each, layer, path) in enumerate(steps, 1)
            )
            histories.append(FieldHistory(f"data.{mod}.{key}", value, changes))
    return histories


def _writer(layers: list[Layer], keys: KeyPath) -> tuple[Layer, KeyPath] | None:
    """The layer that wrote the value at `keys`, and the value's path inside that layer."""
    key, inner = str(keys[0]), keys[1:]
    if (
        inner
        and isinstance(inner[0], int)
        and any(key in each.append or key in each.remove for each in layers)
    ):
        elements = _elements(layers, key)
        if inner[0] < len(elements) and (origin := elements[inner[0]][1]):
            return origin[0], origin[1] + inner[1:]
    for layer in reversed(layers):
        appended = layer.append.get(key)
        if appended is not None and (not inner or (isinstance(appended, dict) and inner[0] in appended)):
            return layer, ("append", *keys)
        if key in layer.fields and (key != "data" or not inner or inner[0] in layer.fields[key]):
            return layer, keys
        if inner and isinstance(inner[0], str) and inner[0] in layer.remove.get(key, ()):
            return layer, ("remove", key)
    return None


def _elements(layers: list[Layer], key: str) -> list[tuple[Any, tuple[Layer, KeyPath] | None]]:
    """A list's final elements, each with its origin unless it is part of the default."""
    elements: list[tuple[Any, tuple[Layer, KeyPath] | None]]
    elements = [(each, None) for each in value_of({}, layers[0].kind, key) or ()]
    for layer in layers:
        if isinstance(written := layer.fields.get(key), list):
            elements = [(each, (layer, (key, index))) for index, each in enumerate(written)]
        elements = [element for element in elements if not is_among(element[0], layer.remove.get(key, []))]
        elements += [(each, (layer, ("append", key, n))) for n, each in enumerate(layer.append.get(key, ()))]
    return elements
