"""Putting a new map, and new legend entries, into a table of an author's file."""

from collections.abc import Mapping, Sequence
from typing import Any

import tomlkit
from tomlkit.items import KeyType, SingleKey, Table

from tilewright.authoring import toml_text
from tilewright.authoring.editor.text_files import LayoutError, edited, encoded_like
from tilewright.mods.files.syntax import DecodeError, decode_text, parse_toml
from tilewright.mods.schema.areas import map_rows


def rewritten(
    original: bytes, file: str, path: Sequence[str], rows: Sequence[str], added: Mapping[str, Any]
) -> bytes:
    """Raises LayoutError."""
    table = inside(parse_toml(decode_text(original)), path)
    drawing = _laid_out_like(table.get("map", ""), rows)

    def set_map(document: tomlkit.TOMLDocument) -> None:
        inside(document, path)["map"] = tomlkit.value(drawing)

    is_same_map = "map" in table and map_rows(table["map"]) == tuple(rows)
    result = original if is_same_map else edited(original, set_map, file)
    if not added:
        return result
    # Setting `legend` would replace the whole of an inherited one.
    inherits = "legend" not in table and (path[0] == "patch" or "based_on" in table)
    place = ("append", "legend") if inherits else ("legend",)

    def add_entries(document: tomlkit.TOMLDocument) -> None:
        holder = inside(document, path)
        for key in place:
            if key not in holder:
                holder[key] = tomlkit.inline_table()
            holder = holder[key]
        # Comments that end a table introduce the next one, so the new entries go above them.
        body, ending = holder.value.body if isinstance(holder, Table) else [], []
        while body and body[-1][0] is None:
            ending.append(body.pop())
        for character, entry in added.items():
            holder[SingleKey(character, KeyType.Basic)] = tomlkit.value(toml_text.value_text(entry))
        body.extend(reversed(ending))

    if "legend" not in inside(table, place[:-1]):
        try:
            return appended(result, file, toml_text.legend_text((*path, *place), added))
        except LayoutError:
            pass
    return edited(result, add_entries, file)


def appended(original: bytes, file: str, tables: str) -> bytes:
    """Raises LayoutError where the file has closed a table that these would add to."""
    text = f"{decode_text(original).rstrip()}\n\n{tables}".lstrip("\n")
    try:
        parse_toml(text)
    except DecodeError:
        raise LayoutError(file) from None
    return encoded_like(original, text)


def inside(table: Any, path: Sequence[str]) -> Any:
    for key in path:
        table = table.get(key, {})
    return table


def _laid_out_like(old: str, rows: Sequence[str]) -> str:
    lines = [line for line in old.split("\n") if line.strip()]
    first = next(iter(map_rows(old)), "")
    indent = lines[0][: len(lines[0]) - len(first)] if lines else ""
    closing = old.rpartition("\n")[2]
    text = toml_text.map_text(rows, indent)
    return text if closing.strip() else f"{text[:-3]}{closing}{text[-3:]}"
