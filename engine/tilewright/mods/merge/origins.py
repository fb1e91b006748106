"""Which mod, file and line each value of a definition came from. Worked out only when asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from tilewright.errors import UsageError, suggestion
from tilewright.mods.files.documents import SourceLine
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.merge.clauses import ENEMY_DEFAULTS, Clause, is_among, value_of
from tilewright.mods.schema import KINDS

NOT_INHERITED = ("aliases", "adjective")


@dataclass(frozen=True)
class Change:
    action: Literal["set", "append", "remove"]
    value: Any
    """As written, with full names."""
    place: SourceLine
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
    definitions: Mapping[str, Mapping[str, Clause]] = field(default_factory=dict)
    patches: Mapping[tuple[str, str], list[Clause]] = field(default_factory=dict)
    tables: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    """Each definition's final fields before validation, by kind and name."""

    def clauses(self, kind: str, name: str) -> list[Clause]:
        """All that make up a definition, in the order that they apply."""
        defined = self.definitions.get(kind, {})
        if name not in defined:
            raise UsageError(f"There is no {kind} '{name}'.{suggestion(name, defined)}")
        lineage: dict[str, Clause] = {}
        ancestor: object = name
        while isinstance(ancestor, str) and ancestor in defined and ancestor not in lineage:
            lineage[ancestor] = defined[ancestor]
            ancestor = defined[ancestor].fields.get("based_on")
        return [
            clause
            for own in reversed(lineage.values())
            for clause in (own, *self.patches.get((kind, own.name), ()))
        ]

    def place(self, kind: str, name: str, *keys: str | int, text_row: int | None = None) -> SourceLine:
        """Where a definition stands or, given keys, as much of the way to a value as is written."""
        clauses = self.clauses(kind, name)
        clause, path = (_writer(clauses, keys) if keys else None) or (self.definitions[kind][name], ())
        return clause.document.place(clause.path + path, text_row if path else None)

    def explain(self, kind: str, name: str) -> list[FieldHistory]:
        """Every field of a definition that has a value or ever had one, in the model's order."""
        clauses = self.clauses(kind, name)
        table = self.tables[kind][name]
        histories = []
        for attribute, info in KINDS[kind].model_fields.items():
            key = info.alias or attribute
            own = (
                [clause for clause in clauses if clause.name == name]
                if key in (*NOT_INHERITED, "based_on")
                else clauses
            )
            if key == "data":
                histories += _data_histories(clauses, table.get("data", {}))
            elif key != "id":
                history = FieldHistory(key, value_of(table, kind, key), _changes(own, key, key in table))
                if history.changes or history.value is not None:
                    histories.append(history)
        return histories


def _changes(clauses: list[Clause], key: str, is_kept: bool) -> tuple[Change, ...]:
    steps: list[tuple[Literal["set", "append", "remove"], Any, Clause, KeyPath]] = []
    for clause in clauses:
        if key in clause.fields:
            steps.append(("set", clause.fields[key], clause, (key,)))
        elif clause.is_enemy and key in ENEMY_DEFAULTS and not steps:
            steps.append(("set", ENEMY_DEFAULTS[key], clause, ()))
        if key in clause.remove:
            steps.append(("remove", clause.remove[key], clause, ("remove", key)))
        if key in clause.append:
            steps.append(("append", clause.append[key], clause, ("append", key)))
    last_set = max((index for index, step in enumerate(steps) if step[0] == "set"), default=0)
    return tuple(
        Change(
            action,
            value,
            clause.document.place(clause.path + path),
            clause.name,
            index < last_set or not is_kept,
        )
        for index, (action, value, clause, path) in enumerate(steps)
    )


def _data_histories(clauses: list[Clause], data: dict[str, dict[str, Any]]) -> list[FieldHistory]:
    histories = []
    for mod, fields in data.items():
        for key, value in fields.items():
            steps = [
                (written["data"][mod][key], clause, (*clause.path, *prefix, "data", mod, key))
                for clause in clauses
                for written, prefix in ((clause.fields, ()), (clause.append, ("append",)))
                if key in written.get("data", {}).get(mod, {})
            ]
            changes = tuple(
                Change("set", each, clause.document.place(path), clause.name, number < len(steps))
                for number, (each, clause, path) in enumerate(steps, 1)
            )
            histories.append(FieldHistory(f"data.{mod}.{key}", value, changes))
    return histories


def _writer(clauses: list[Clause], keys: KeyPath) -> tuple[Clause, KeyPath] | None:
    """The clause that wrote the value at `keys`, and the value's path inside that clause."""
    key, inner = str(keys[0]), keys[1:]
    if (
        inner
        and isinstance(inner[0], int)
        and any(key in each.append or key in each.remove for each in clauses)
    ):
        elements = _elements(clauses, key)
        if inner[0] < len(elements) and (origin := elements[inner[0]][1]):
            return origin[0], origin[1] + inner[1:]
    for clause in reversed(clauses):
        appended = clause.append.get(key)
        if appended is not None and (not inner or (isinstance(appended, dict) and inner[0] in appended)):
            return clause, ("append", *keys)
        if key in clause.fields and (key != "data" or not inner or inner[0] in clause.fields[key]):
            return clause, keys
        if inner and isinstance(inner[0], str) and inner[0] in clause.remove.get(key, ()):
            return clause, ("remove", key)
    return None


def _elements(clauses: list[Clause], key: str) -> list[tuple[Any, tuple[Clause, KeyPath] | None]]:
    """A list's final elements, each with its origin unless it is part of the default."""
    elements: list[tuple[Any, tuple[Clause, KeyPath] | None]]
    elements = [(each, None) for each in value_of({}, clauses[0].kind, key) or ()]
    for clause in clauses:
        if isinstance(written := clause.fields.get(key), list):
            elements = [(each, (clause, (key, index))) for index, each in enumerate(written)]
        elements = [element for element in elements if not is_among(element[0], clause.remove.get(key, []))]
        elements += [
            (each, (clause, ("append", key, n))) for n, each in enumerate(clause.append.get(key, ()))
        ]
    return elements
