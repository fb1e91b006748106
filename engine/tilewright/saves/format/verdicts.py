"""Puts pydantic's verdict on a save into words."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tilewright.errors import suggestion
from tilewright.saves.format import schema
from tilewright.saves.format.faults import Damage, quoted

_WANTED = {
    "int_type": "a whole number",
    "float_type": "a number",
    "string_type": "text",
    "bool_type": "true or false",
    "list_type": "a list",
    "dict_type": "an object",
    "greater_than_equal": "at least {ge}",
    "less_than_equal": "at most {le}",
    "literal_error": "{expected}",
    "string_too_short": "one character",
    "string_too_long": "one character",
}
_PATTERNS = {"dice": "up to 16 hexadecimal digits", "game_id": "up to 32 small letters and digits"}


def damage_from(error: ValidationError, data: Any) -> Damage:
    faults = error.errors(include_url=False)
    first = _path_in(data, faults[0])
    # A union fails once for each of its choices, and a misspelt key is also a missing one.
    related = [fault for fault in faults[:20] if _path_in(data, fault)[: len(first)] == first]
    fault = max(related, key=lambda one: (len(_path_in(data, one)), one["type"] == "extra_forbidden"))
    return Damage(_cause(fault), *_path_in(data, fault))


def _path_in(data: Any, fault: ErrorDetails) -> list[str | int]:
    """Without the steps that pydantic adds for unions and keys."""
    path = []
    for step in fault["loc"]:
        if (isinstance(data, dict) and step in data) or (isinstance(data, list) and isinstance(step, int)):
            path.append(step)
            data = data[step]  # type: ignore[index]
    return path


def _cause(fault: ErrorDetails) -> str:
    kind, last, context = fault["type"], str(fault["loc"][-1]), fault.get("ctx", {})
    if kind == "missing":
        return f"{quoted(last)} is missing"
    if kind == "extra_forbidden":
        shapes = schema.json_schema()["$defs"].values()
        advice = suggestion(last, {key for shape in shapes for key in shape.get("properties", ())} - {last})
        return f"a save has no such key here{'.' if advice else ''}{advice}"
    if kind == "too_short":
        return f"this list needs at least {context['min_length']}, and has {context['actual_length']}"
    if kind == "too_long":
        return f"this list has room for at most {context['max_length']}"
    if kind == "string_pattern_mismatch":
        wanted = _PATTERNS.get(last, 'a full name, such as "core:floor"')
    elif kind in _WANTED:
        wanted = _WANTED[kind].format(**context)
    else:
        return fault["msg"][0].lower() + fault["msg"][1:]
    return f"this must be {wanted}, not {quoted(fault['input'])}"
