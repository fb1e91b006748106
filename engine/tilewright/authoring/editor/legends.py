"""Choosing a map's characters, and writing what each stands for."""

from collections.abc import Iterable, Iterator
from itertools import chain
from string import ascii_letters, digits
from typing import Any

from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.areas import LegendEntry
from tilewright.mods.schema.fields import Drawn
from tilewright.mods.schema.shapes import Shape, shape_of_model

# Quotes and the backslash would need escapes, which push a row out of line.
_SIGNS = "!$%&()*+,-/:;<=>?[]^_{|}~#."
_NARROW_LETTERS = (range(0xC0, 0x250), range(0x391, 0x3CA), range(0x410, 0x450))
_ALL_OTHER_LETTERS = range(0x450, 0x30000)
_OPEN_GROUND, _OBSTACLES = ".,_:;-~", "#%&=+*^"


class Alphabet:
    """Hands out each character once: one that suits the square if it can, plain ASCII while that lasts."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)
        self._spare = _spare_characters()

    def take(self, wishes: str) -> str:
        suitable = (each for each in wishes if each in _SIGNS or each == "@" or each.isalnum())
        character = next(each for each in chain(suitable, self._spare) if each not in self._taken)
        self._taken.add(character)
        return character


def _spare_characters() -> Iterator[str]:
    yield from ascii_letters + digits + _SIGNS
    for code in chain(*_NARROW_LETTERS, _ALL_OTHER_LETTERS):
        # Right-to-left scripts would show a row's squares in the wrong order.
        if chr(code).isalpha() and not (0x590 <= code < 0x900 or 0xFB00 <= code < 0x1F000):
            yield chr(code)


def wishes_for(catalog: Catalog, entry: LegendEntry) -> str:
    if entry.player:
        return "@Pp"
    name = entry.entity or entry.item or entry.tile
    kind = "entity" if entry.entity else "item" if entry.item else "tile"
    definition: Drawn | None = catalog.of_kind(kind).get(name)
    bare = name.partition(":")[2]
    glyph = definition.glyph if definition and definition.glyph.isascii() else ""
    return glyph.replace("@", "") + bare[:1] + bare[:1].upper() + bare[1:]


def ground_wishes(is_walkable: bool) -> str:
    return _OPEN_GROUND if is_walkable else _OBSTACLES


def written_entry(entry: LegendEntry, mod: str) -> str | dict[str, Any]:
    """As `mod` would write it: its own names bare, and defaults left out."""
    fields: dict[str, Any] = shortened(
        shape_of_model(LegendEntry), entry.model_dump(exclude_defaults=True), mod
    )
    return fields["tile"] if len(fields) == 1 else fields


def shortened(shape: Shape, value: Any, mod: str) -> Any:
    if isinstance(value, dict) and shape.form == "model":
        return {key: shortened(shape.inside(key), each, mod) for key, each in value.items()}
    return value.removeprefix(f"{mod}:") if shape.form == "name" and isinstance(value, str) else value


def mods_named_by(entries: Iterable[LegendEntry]) -> set[str]:
    names: list[str | None] = []
    for entry in entries:
        names += (entry.tile, entry.entity, entry.item, entry.loot)
        names += (entry.link.area, entry.link.grid) if entry.link else ()
    return {name.partition(":")[0] for name in names if name}
