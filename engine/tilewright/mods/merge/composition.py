"""Definitions from their clauses: the parent, their own fields, then patches. Then validation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from tilewright.errors import Problem
from tilewright.mods.catalog import Catalog
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.merge.clauses import ENEMY_DEFAULTS, Clause, is_among, value_of
from tilewright.mods.merge.origins import NOT_INHERITED, Origins
from tilewright.mods.schema import KINDS
from tilewright.mods.schema.faults import faults_of
from tilewright.mods.schema.fields import Definition

_ANY_FIELD = "*"


@dataclass
class Composition:
    """A catalog that holds as much of each definition as is sound, and what is wrong with the rest."""

    catalog: Catalog
    problems: list[Problem] = field(default_factory=list)
    doubtful: dict[tuple[str, str], set[str]] = field(default_factory=dict)
    """By kind and name, the fields that are not what their author meant, for a reason already reported."""

    def intact(self, kind: str, name: str | None, *fields: str) -> Any:
        """A definition, or None if a check of these fields could only echo another problem."""
        doubtful = self.doubtful.get((kind, name or ""))
        if doubtful and (_ANY_FIELD in doubtful or not doubtful.isdisjoint(fields)):
            return None
        return self.catalog.of_kind(kind).get(name or "")

    def report(self, kind: str, name: str, keys: KeyPath, message: str, text_row: int | None = None) -> None:
        self.problems.append(
            self.catalog.origins.place(kind, name, *keys, text_row=text_row).problem(message)
        )

    def warn(self, kind: str, name: str, keys: KeyPath, message: str) -> None:
        place = self.catalog.origins.place(kind, name, *keys)
        self.catalog.warnings.append(place.problem(message, is_warning=True))


def compose(
    catalog: Catalog, definitions: Mapping[str, Mapping[str, Clause]], patches: list[Clause]
) -> Composition:
    """Fill a catalog that so far holds only its mods."""
    by_target: dict[tuple[str, str], list[Clause]] = {}
    for patch in patches:
        by_target.setdefault((patch.kind, patch.name), []).append(patch)
    catalog.origins = Origins(definitions, by_target)
    composition = Composition(catalog)
    for kind, defined in definitions.items():
        tables = _Merger(composition, kind).tables()
        catalog.origins.tables[kind] = tables
        if not tables:
            continue
        model, validated = KINDS[kind], catalog.of_kind(kind)
        has_glyph = "glyph" in model.model_fields
        model.model_rebuild()
        validate = model.__pydantic_validator__.validate_python
        for name in defined:
            table = tables[name]
            table["id"] = name
            if has_glyph and "glyph" not in table:
                table["glyph"] = name[name.index(":") + 1]
            try:
                validated[name] = validate(table)
            except ValidationError as error:
                validated[name] = _salvage(composition, kind, name, error)
    return composition


class _Merger:
    def __init__(self, composition: Composition, kind: str) -> None:
        self._composition = composition
        self._kind = kind
        self._defined = composition.catalog.origins.definitions[kind]
        self._patches = composition.catalog.origins.patches
        self._tables: dict[str, dict[str, Any]] = {}

    def tables(self) -> dict[str, dict[str, Any]]:
        for name, clause in self._defined.items():
            if name in self._tables:
                continue
            for each in self._unmerged_lineage(clause) if "based_on" in clause.fields else (clause,):
                self._tables[each.name] = self._merge(each)
        return self._tables

    def _unmerged_lineage(self, clause: Clause) -> list[Clause]:
        lineage = {clause.name: clause}
        while isinstance(parent := clause.fields.get("based_on"), str):
            if parent in self._tables or parent not in self._defined:
                break
            if parent in lineage:
                names = list(lineage)
                cycle = " -> ".join([clause.name, *names[names.index(parent) :]])
                message = f"`based_on` goes round in a cycle: {cycle}. Remove one of the links."
                self._composition.problems.append(
                    clause.document.problem((*clause.path, "based_on"), message)
                )
                break
            clause = lineage[parent] = self._defined[parent]
        return list(reversed(lineage.values()))

    def _merge(self, clause: Clause) -> dict[str, Any]:
        table: dict[str, Any] = {}
        if (parent := clause.fields.get("based_on")) is not None:
            is_found = isinstance(parent, str) and parent in self._tables
            if is_found:
                table = self._tables[parent].copy()
                for key in NOT_INHERITED:
                    table.pop(key, None)
            if not is_found or (self._kind, parent) in self._composition.doubtful:
                self._composition.doubtful[self._kind, clause.name] = {_ANY_FIELD}
        if clause.is_enemy:
            table = ENEMY_DEFAULTS | table
        for each in (clause, *self._patches.get((self._kind, clause.name), ())):
            if each.remove or each.append:
                self._check_changes(each, table | each.fields)
            each.apply(table)
        return table

    def _check_changes(self, clause: Clause, table: dict[str, Any]) -> None:
        if (self._kind, clause.name) in self._composition.doubtful:
            return
        for key, more in clause.append.items():
            current = value_of(table, self._kind, key)
            if isinstance(current, str) and isinstance(more, dict):
                message = f"`{key}` is '{current}' here, not a table, so nothing can be appended. Replace it."
                self._composition.problems.append(
                    clause.document.problem((*clause.path, "append", key), message)
                )
        for key, unwanted in clause.remove.items():
            current = value_of(table, self._kind, key)
            for index, pattern in enumerate(unwanted):
                if isinstance(current, list | dict) and not any(
                    is_among(each, [pattern]) for each in current
                ):
                    message = f"this removes nothing: `{key}` of '{clause.name}' holds no such thing."
                    warning = clause.document.problem(
                        (*clause.path, "remove", key, index), message, is_warning=True
                    )
                    self._composition.catalog.warnings.append(warning)


def _salvage(composition: Composition, kind: str, name: str, error: ValidationError) -> Definition:
    """Report a definition's faults, and keep its sound fields so that later checks still see them."""
    model, tables = KINDS[kind], composition.catalog.origins.tables[kind]
    table = tables[name]
    doubtful = composition.doubtful.setdefault((kind, name), set())
    parent = table.get("based_on")
    # What a parent lacks, or gets wrong as a whole, is reported at the parent.
    has_faulty_parent = bool(doubtful) or (
        isinstance(parent, str) and not _is_valid(model, tables.get(parent))
    )
    for fault in faults_of(error, model, table):
        is_about_whole = len(fault.path) == (1 if fault.is_missing else 0)
        if not (is_about_whole and has_faulty_parent):
            composition.report(kind, name, fault.path, fault.message)
        doubtful.add(str(fault.path[0]) if fault.path else _ANY_FIELD)
        if fault.meant and len(fault.path) == 1:
            doubtful.add(fault.meant)
    sound = {key: value for key, value in table.items() if key not in doubtful}
    try:
        return model.model_validate(sound)
    except ValidationError:
        doubtful.add(_ANY_FIELD)
        remnant: dict[str, Any] = {"id": name, "script": tuple(sound.get("script", ()))}
        return model.model_construct(**remnant)


def _is_valid(model: type[Definition], table: dict[str, Any] | None) -> bool:
    try:
        model.model_validate(table)
    except ValidationError:
        return False
    return True
