"""TOML laid out as a person would: one line to a field. tomli-w spells each key and value."""

from collections.abc import Mapping, Sequence
from typing import Any

import tomli_w


def key_text(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def value_text(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{key_text(key)} = {value_text(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(value_text, value))}]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").rstrip("\n")


def map_text(rows: Sequence[str], indent: str = "") -> str:
    drawing = "".join(f"{indent}{row}\n" for row in rows)
    if "'''" not in drawing and all(row.isprintable() for row in rows):
        return f"'''\n{drawing}'''"
    return tomli_w.dumps({"v": drawing}, multiline_strings=True).removeprefix("v = ").rstrip("\n")


def table_text(path: Sequence[str], fields: Mapping[str, Any]) -> str:
    lines = [f"[{'.'.join(map(key_text, path))}]"]
    lines += (f"{key_text(key)} = {value_text(value)}" for key, value in fields.items())
    return "\n".join(lines) + "\n"


def area_text(
    path: Sequence[str],
    fields: Mapping[str, Any],
    rows: Sequence[str],
    legend: Mapping[str, Any],
    legend_path: Sequence[str] = ("legend",),
) -> str:
    text = f"{table_text(path, fields)}map = {map_text(rows)}\n"
    return f"{text}\n{legend_text((*path, *legend_path), legend)}" if legend else text


def legend_text(path: Sequence[str], legend: Mapping[str, Any]) -> str:
    """Every character is in quotes, so that the entries line up."""
    lines = (f"{value_text(character)} = {value_text(entry)}\n" for character, entry in legend.items())
    return table_text(path, {}) + "".join(lines)
