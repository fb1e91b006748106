"""Every mod's tables, sorted into definitions and patches."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tilewright.errors import Problem, nearest
from tilewright.mods.files.documents import Document
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.files.packages import Package
from tilewright.mods.merge.clauses import Clause, read_clause
from tilewright.mods.merge.full_names import Qualifier
from tilewright.mods.merge.load_order import dependencies_of
from tilewright.mods.merge.scope import Scope
from tilewright.mods.schema import KINDS
from tilewright.mods.schema.faults import describe, quoted

LONGEST_NAME = 100

_KIND_OF = {**{kind: kind for kind in KINDS}, "enemy": "entity"}
_Entry = tuple[str, str, KeyPath, dict[str, Any]]
"""Kind, name as written, path in the file, and the raw table."""


@dataclass
class Gathered:
    definitions: dict[str, dict[str, Clause]] = field(default_factory=lambda: {kind: {} for kind in KINDS})
    patches: list[Clause] = field(default_factory=list)
    """In load order."""
    scopes: dict[str, Scope] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def gather(order: list[Package]) -> Gathered:
    return _Gatherer(order).gathered


class _Gatherer:
    def __init__(self, order: list[Package]) -> None:
        self.gathered = Gathered()
        self._problems = self.gathered.problems
        self._misplaced: set[str] = set()
        present = {package.id: package for package in order}
        # All names are noted first, since a table may name one that a later file defines.
        declared: list[tuple[Clause, Qualifier]] = []
        patching: list[Qualifier] = []
        for package in order:
            depends = dependencies_of(package, present)
            scope = Scope(package, present, depends, self.gathered.definitions, self._misplaced)
            self.gathered.scopes[package.id] = scope
            for document in package.contents.documents:
                qualifier = Qualifier(scope, document, self._problems)
                declared += ((clause, qualifier) for clause in self._declare(document))
                if "patch" in document.table:
                    patching.append(qualifier)
        for clause, qualifier in declared:
            read_clause(clause, qualifier)
        for qualifier in patching:
            self._read_patches(qualifier)

    def _declare(self, document: Document) -> Iterator[Clause]:
        tables = {heading: table for heading, table in document.table.items() if heading != "patch"}
        for kind, written, path, raw in self._entries(document, tables, ()):
            name = f"{document.mod}:{written}"
            clause = Clause(kind, name, document, path, raw)
            if fault := _name_fault(document.mod, str(path[0]), written):
                self._problems.append(document.problem(path, fault))
                self._misplaced.update((name, written))
            elif (first := self.gathered.definitions[kind].setdefault(name, clause)) is clause:
                yield clause
            else:
                place = first.document.place(first.path)
                message = f"the {kind} '{written}' is defined twice; it is also at {place.file}:{place.line}."
                self._problems.append(document.problem(path, f"{message} Rename one."))

    def _read_patches(self, qualifier: Qualifier) -> None:
        document, scope = qualifier.document, qualifier.scope
        tables = document.table["patch"]
        if not isinstance(tables, dict):
            qualifier.report(("patch",), 'a patch is a table with a header such as [patch.tile."core:wall"].')
            return
        for kind, written, path, raw in self._entries(document, tables, ("patch",)):
            name = scope.full_name(written)
            if scope.lacks_optional(name.partition(":")[0]):
                continue
            fault = scope.name_fault(kind, written)
            qualifier.report(path, fault)
            if fault is None:
                clause = Clause(kind, name, document, path, raw)
                read_clause(clause, qualifier)
                self.gathered.patches.append(clause)

    def _entries(self, document: Document, tables: dict[str, Any], prefix: KeyPath) -> Iterator[_Entry]:
        for heading, named in tables.items():
            kind = _KIND_OF.get(heading)
            if kind is None or not isinstance(named, dict):
                self._problems.append(
                    document.problem((*prefix, heading), _heading_fault(heading, named, prefix))
                )
                if isinstance(named, dict):
                    self._misplaced.update(f"{document.mod}:{name}" for name in named)
                continue
            has_loose_keys = False
            for name, raw in named.items():
                path = (*prefix, heading, name)
                if isinstance(raw, dict):
                    yield kind, name, path, raw
                    continue
                self._misplaced.add(f"{document.mod}:{name}")
                header = ".".join(map(str, path[:-1]))
                if isinstance(raw, list) and raw and isinstance(raw[0], dict):
                    fault = f"a definition has single brackets: [{header}.{name[:LONGEST_NAME]}]."
                    self._problems.append(document.problem(path, fault))
                elif not has_loose_keys:
                    has_loose_keys = True
                    fault = f"{quoted(name)} is {describe(raw)} outside any definition. Put it under a header"
                    self._problems.append(document.problem(path, f"{fault} with a name: [{header}.NAME]."))


def _heading_fault(heading: str, value: object, prefix: KeyPath) -> str:
    start = "patch." if prefix else ""
    if heading in _KIND_OF:
        return f"each {heading} needs a header with single brackets and a name: [{start}{heading}.NAME]."
    if prefix and ":" in heading:
        return f'a patch names the kind first, as in [patch.tile."{heading[:LONGEST_NAME]}"].'
    if heading in ("depends", "optional", "conflicts"):
        return f"[{heading}] belongs in mod.toml. Move it there."
    if not isinstance(value, dict | list):
        return f"{quoted(heading)} stands outside any definition. Put it under a header such as [tile.NAME]."
    kinds = sorted(_KIND_OF if prefix else [*_KIND_OF, "patch"])
    meant = nearest(heading, kinds)
    advice = f"Did you mean '{meant}'?" if meant else f"The kinds are: {', '.join(kinds)}."
    return f"unknown kind of definition {quoted(heading)}. {advice}"


def _name_fault(mod: str, heading: str, written: str) -> str | None:
    if ":" in written:
        owner, _, bare = written[:LONGEST_NAME].partition(":")
        if owner == mod:
            return f"a definition's header leaves out its own mod. Write [{heading}.{bare}]."
        return f'this name is another mod\'s. To change it, write [patch.{heading}."{owner}:{bare}"].'
    if not 0 < len(written) <= LONGEST_NAME or not written.isprintable() or written != written.strip():
        return (
            f"{quoted(written)} cannot be a name. Use up to {LONGEST_NAME} letters, digits and underscores."
        )
    return None
