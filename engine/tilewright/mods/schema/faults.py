"""Validation errors in an author's words, each with the path of the value at fault."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from tilewright.errors import nearest, suggestion
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.schema.shapes import Shape, shape_of_model

_LONGEST_QUOTE = 60
_EXPECTED = {
    "string_type": "text in quotes",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "int_from_float": "a whole number",
    "float_type": "a number",
    "float_parsing": "a number",
    "finite_number": "a finite number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "tuple_type": "a list in [ ]",
    "list_type": "a list in [ ]",
    "frozen_set_type": "a list in [ ]",
    "dict_type": "a table",
    "model_type": "a table",
    "model_attributes_type": "a table",
}
_BOUNDS = {
    "greater_than_equal": ("at least", "ge"),
    "greater_than": ("more than", "gt"),
    "less_than_equal": ("at most", "le"),
    "less_than": ("less than", "lt"),
}


class Fault(NamedTuple):
    path: KeyPath
    message: str
    is_missing: bool = False
    meant: str = ""
    """For an unknown key, the known one that is nearest."""


class _Spot(NamedTuple):
    path: KeyPath
    holder: Shape
    shape: Shape
    is_key: bool
    is_union_member: bool


def describe(value: object) -> str:
    """A short name for a value that an author wrote."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    if isinstance(value, int | float):
        return "so large a number" if isinstance(value, int) and value.bit_length() > 80 else str(value)
    if isinstance(value, list | tuple):
        return "a list"
    return "a table" if isinstance(value, dict) else "a date or time"


def quoted(text: str) -> str:
    return f"'{text[:_LONGEST_QUOTE]}...'" if len(text) > _LONGEST_QUOTE else f"'{text}'"


def unknown_key(key: str, shape: Shape) -> str:
    valid, places = authored_keys(shape), shape.misplaced
    listed = f" The keys here are: {', '.join(valid)}.{places.get('*', '')}"
    return f"unknown key {quoted(key)}.{places.get(key) or suggestion(key, valid) or listed}"


def authored_keys(shape: Shape) -> list[str]:
    """A definition's `id` is the loader's to set."""
    return sorted(key for key in shape.fields if key != "id" or "based_on" not in shape.fields)


def faults_of(error: ValidationError, model: type[BaseModel], table: dict[str, Any]) -> list[Fault]:
    faults: list[Fault] = []
    # A value that fits no member of a union fails once for each: those become one fault.
    mismatches: dict[KeyPath, tuple[list[str], object]] = {}
    for detail in error.errors(include_url=False):
        spot = _follow(detail["loc"], shape_of_model(model), table)
        if spot.is_union_member and (expected := _expected(detail)):
            mismatches.setdefault(spot.path, ([], detail["input"]))[0].append(expected)
        elif not (detail["type"] == "too_short" and any(_is_within(each.path, spot.path) for each in faults)):
            faults.append(_fault(detail, spot))
    for path, (options, value) in mismatches.items():
        if not any(_is_within(fault.path, path) for fault in faults):
            wanted = " or ".join(dict.fromkeys(options))
            faults.append(Fault(path, f"{_subject(path)} must be {wanted}, not {describe(value)}."))
    misspelt = {(*fault.path[:-1], fault.meant) for fault in faults if fault.meant}
    return [fault for fault in faults if not (fault.is_missing and fault.path in misspelt)]


def _is_within(path: KeyPath, outer: KeyPath) -> bool:
    return path[: len(outer)] == outer


def _follow(location: KeyPath, shape: Shape, value: Any) -> _Spot:
    """Walk an error's location, leaving out the labels that validation adds for unions and keys."""
    path: KeyPath = ()
    holder = shape
    is_key = is_union_member = False
    for part in location:
        value = shape.spelt_out(value)
        is_union_member = shape.form == "union"
        if is_union_member:
            shape = shape.member_for(value)
        elif part == "[key]" and holder.form == "dict":
            is_key, shape = True, holder.parts[0]
        else:
            holder, shape, path = shape, shape.inside(part), (*path, part)
            try:
                value = value[part]
            except (LookupError, TypeError):
                value = None
    return _Spot(path, holder, shape, is_key, is_union_member)


def _subject(path: KeyPath) -> str:
    keys = [part for part in path if isinstance(part, str)]
    return f"`{'.'.join(key[:_LONGEST_QUOTE] for key in keys)}`" if keys else "this table"


def _expected(detail: Mapping[str, Any]) -> str:
    if detail["type"] == "literal_error":
        return str(detail["ctx"]["expected"])
    return _EXPECTED.get(detail["type"], "")


def _fault(detail: Mapping[str, Any], spot: _Spot) -> Fault:
    path = spot.path
    if detail["type"] == "extra_forbidden":
        key, valid = str(path[-1]), authored_keys(spot.holder)
        return Fault(path, unknown_key(key, spot.holder), meant=nearest(key, valid))
    if detail["type"] == "missing":
        if isinstance(path[-1], int):
            return Fault(path, f"{_subject(path)} must be a list of {len(spot.holder.parts)} values.")
        if path[-1] == "tile" and "legend" in path:
            advice = 'Every square has one: add, say, tile = "core:floor".'
            return Fault(path, f"the legend entry {quoted(str(path[-2]))} has no `tile`. {advice}", True)
        return Fault(path, f"{_subject(path[:-1])} needs the key `{path[-1]}`. Add it.", True)
    subject = _subject(path)
    if spot.is_key:
        subject = f"a key of {_subject(path[:-1])}"
    elif path and isinstance(path[-1], int) and spot.holder.form == "list":
        subject = f"an element of {subject}"
    if detail["type"] in ("value_error", "assertion_error"):
        reason = f"{str(detail['ctx']['error']).rstrip('.')}"
        reason += "" if reason.endswith("?") else "."
        return Fault(path, f"in {_subject(path)}, {reason}" if path else reason)
    return Fault(path, f"{subject} {_complaint(detail, spot)}")


def _complaint(detail: Mapping[str, Any], spot: _Spot) -> str:
    kind, value, limits = detail["type"], detail["input"], detail.get("ctx", {})
    given = describe(value)
    if expected := _expected(detail):
        if spot.shape.shorthands and kind in ("tuple_type", "model_type"):
            expected = f"{'a whole number' if spot.shape.form == 'row' else 'text in quotes'} or {expected}"
        return f"must be {expected}, not {given}.{_mending(kind, value, spot.shape)}"
    if kind in _BOUNDS:
        words, bound = _BOUNDS[kind]
        return f"must be {words} {limits[bound]}, not {given}."
    if kind == "string_pattern_mismatch":
        is_colour = limits["pattern"].startswith("^#")
        wanted = 'be a colour such as "#ff8800"' if is_colour else f"match {limits['pattern']}"
        return f"must {wanted}, not {given}."
    if kind == "string_too_short" and not value:
        return "cannot be empty."
    if kind == "string_too_long" and limits["max_length"] == 1:
        return f"must be one character, not {given}."
    if kind in ("too_long", "string_too_long"):
        return f"is too long: it may hold at most {limits['max_length']}."
    if kind in ("too_short", "string_too_short"):
        return f"is too short: it must hold at least {limits['min_length']}."
    if kind == "union_tag_invalid":
        return f"must have {limits['discriminator']} set to one of {limits['expected_tags']}."
    if kind == "union_tag_not_found":
        return f"needs the key {limits['discriminator']}."
    return f"cannot be {given}."


def _mending(kind: str, value: object, shape: Shape) -> str:
    if kind == "string_type" and isinstance(value, int | float):
        return " Put it in quotes."
    if kind == "tuple_type" and shape.form == "row" and type(value) is int and value.bit_length() < 32:
        return f" Write, say, {[value] * len(shape.parts)}."
    if kind == "string_type" and isinstance(value, dict) and shape.target == "item" and "count" in value:
        return " To give several, list the name once for each."
    if not isinstance(value, str):
        return ""
    if kind == "model_type":
        key = next((key for key, part in shape.fields.items() if part.form in ("name", "union")), None)
        return f" Write, say, {{ {key} = {quoted(value)} }}." if key else ""
    if kind == "literal_error":
        return suggestion(value, map(str, shape.choices))
    if value.lstrip("-").isdigit() or value in ("true", "false"):
        return " Remove the quotes."
    return f" Write [{quoted(value)}]." if kind == "tuple_type" and shape.form == "list" else ""
