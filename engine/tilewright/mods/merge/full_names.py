"""Raw values with every name and path made full, checked where their author wrote them."""

import math
from collections.abc import Sequence
from typing import Any

from tilewright.errors import Problem
from tilewright.mods.files.documents import Document
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.merge.scope import Scope
from tilewright.mods.schema.shapes import Shape

DEEPEST_DATA = 16
_INTEGERS = range(-(1 << 63), 1 << 63)


class Qualifier:
    """Never changes what it is given. A value of the wrong type is left for validation to report."""

    def __init__(self, scope: Scope, document: Document, problems: list[Problem]) -> None:
        self.scope = scope
        self.document = document
        self._problems = problems

    def report(self, path: KeyPath, fault: str | None) -> None:
        if fault:
            self._problems.append(self.document.problem(path, fault))

    def name(self, kind: str, written: str, path: KeyPath, built_in: Sequence[str] = ()) -> str:
        """`built_in` are the words that may stand in place of a name."""
        own_name = f"{self.document.mod}:{written}"
        if self.scope.defines(kind, own_name):
            return own_name
        self.report(path, self.scope.name_fault(kind, written, built_in))
        return self.scope.full_name(written)

    def value(self, shape: Shape, value: Any, path: KeyPath) -> Any:
        if shape.is_inert:
            return value
        if shape.shorthands:
            value = shape.spelt_out(value)
        form = shape.form
        if form == "free":
            return self._data(value, path, 1)
        if form == "union":
            member = shape.member_for(value)
            if member.form == "name" and isinstance(value, str):
                built_in = [str(choice) for each in shape.parts for choice in each.choices]
                return self.name(member.target, value, path, built_in)
            return self.value(member, value, path)
        if isinstance(value, str):
            if form == "name":
                return self.name(shape.target, value, path)
            if form == "file":
                full_path, fault = self.scope.find_file(shape.target, value)
                self.report(path, fault)
                return full_path
        elif isinstance(value, dict):
            if form == "model":
                return {key: self.value(shape.inside(key), each, (*path, key)) for key, each in value.items()}
            if form == "dict":
                keys, values = shape.parts
                return {
                    self.value(keys, key, (*path, key)): self.value(values, each, (*path, key))
                    for key, each in value.items()
                }
        elif isinstance(value, list | tuple) and form in ("list", "row"):
            return [self.value(shape.inside(index), each, (*path, index)) for index, each in enumerate(value)]
        return value

    def _data(self, value: Any, path: KeyPath, depth: int) -> Any:
        """Free-form data reaches scripts and saves, so it must be what a save can hold."""
        if isinstance(value, str):
            return value
        if isinstance(value, int):
            fault = None if value in _INTEGERS else "this number is too large: a save holds at most 64 bits."
        elif isinstance(value, float):
            fault = None if math.isfinite(value) else f"a save cannot hold {value}. Use a finite number."
        elif not isinstance(value, dict | list):
            fault = "a save cannot hold a date or a time. Put it in quotes."
        elif depth >= DEEPEST_DATA:
            fault = f"this is nested too deeply: a save holds at most {DEEPEST_DATA} levels."
        elif isinstance(value, dict):
            return {key: self._data(each, (*path, key), depth + 1) for key, each in value.items()}
        else:
            return [self._data(each, (*path, index), depth + 1) for index, each in enumerate(value)]
        if fault is None:
            return value
        self.report(path, fault)
        return {}
