"""A sketch as the rows of a map, and the entries that its legend lacks."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tilewright.authoring.editor.legends import Alphabet, wishes_for
from tilewright.authoring.editor.sketch import Sketch, is_same
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.areas import EMPTY_SQUARE, AreaDef, LegendEntry, map_rows


class Lettered(NamedTuple):
    rows: tuple[str, ...]
    added: dict[str, LegendEntry]


def lettered(
    sketch: Sketch, legend: Mapping[str, LegendEntry], catalog: Catalog, reserved: Iterable[str] = ()
) -> Lettered:
    """The author's characters stay wherever they still mean the same."""

    def attempt(may_use_spaces: bool) -> Lettered:
        known = {" ": EMPTY_SQUARE, **legend}
        if not may_use_spaces:
            del known[" "]
        alphabet, added, characters = Alphabet([*legend, *reserved]), {}, {}
        for number in dict.fromkeys(number for row in sketch.rows for number in row):
            entry, own = sketch.entries[number], sketch.characters[number : number + 1]
            fitting = (key for key in (*own, *known) if key in known and is_same(known[key], entry))
            if (character := next(fitting, None)) is None:
                character = alphabet.take("_~" if entry == EMPTY_SQUARE else wishes_for(catalog, entry))
                known[character] = added[character] = entry
            characters[number] = character
        rows = tuple("".join(map(characters.__getitem__, row)) for row in sketch.rows)
        return Lettered(rows if " " in legend else tuple(row.rstrip(" ") for row in rows), added)

    result = attempt(may_use_spaces=True)
    # Blank rows and a common indent are dropped on loading, which would move or lose squares.
    is_intact = map_rows("\n".join(result.rows)) == result.rows and max(map(len, result.rows)) == sketch.width
    return result if is_intact else attempt(may_use_spaces=False)


def shows(area: AreaDef, sketch: Sketch) -> bool:
    """Whether the area's squares are those of the sketch."""
    if (area.width, area.height) != (sketch.width, sketch.height):
        return False
    pairs = {
        (id(entry), number): entry
        for theirs, ours in zip(area.squares, sketch.rows, strict=True)
        for entry, number in zip(theirs, ours, strict=True)
    }
    return all(is_same(entry, sketch.entries[number]) for (_, number), entry in pairs.items())
