"""A draft as the rows of a map, and the entries that its legend lacks."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tilewright.content.catalog import Catalog
from tilewright.content.definitions.areas import EMPTY_SQUARE, AreaDef, LegendEntry, map_rows
from tilewright.tools.editing.draft import Draft, is_same
from tilewright.tools.editing.legends import Alphabet, wishes_for


class Lettered(NamedTuple):
    rows: tuple[str, ...]
    added: dict[str, LegendEntry]


def lettered(
    draft: Draft, legend: Mapping[str, LegendEntry], catalog: Catalog, reserved: Iterable[str] = ()
) -> Lettered:
    """The author's characters stay wherever they still mean the same."""

    def attempt(may_use_spaces: bool) -> Lettered:
        known = {" ": EMPTY_SQUARE, **legend}
        if not may_use_spaces:
            del known[" "]
        alphabet, added, characters = Alphabet([*legend, *reserved]), {}, {}
        for number in dict.fromkeys(number for row in draft.rows for number in row):
            entry, own = draft.entries[number], draft.characters[number : number + 1]
            fitting = (key for key in (*own, *known) if key in known and is_same(known[key], entry))
            if (character := next(fitting, None)) is None:
                character = alphabet.take("_~" if entry == EMPTY_SQUARE else wishes_for(catalog, entry))
                known[character] = added[character] = entry
            characters[number] = character
        rows = tuple("".join(map(characters.__getitem__, row)) for row in draft.rows)
        return Lettered(rows if " " in legend else tuple(row.rstrip(" ") for row in rows), added)

    result = attempt(may_use_spaces=True)
    # Blank rows and a common indent are dropped on loading, which would move or lose squares.
    is_intact = map_rows("\n".join(result.rows)) == result.rows and max(map(len, result.rows)) == draft.width
    return result if is_intact else attempt(may_use_spaces=False)


def shows(area: AreaDef, draft: Draft) -> bool:
    """Whether the area's squares are those of the draft."""
    if (area.width, area.height) != (draft.width, draft.height):
        return False
    pairs = {
        (id(entry), number): entry
        for theirs, ours in zip(area.squares, draft.rows, strict=True)
        for entry, number in zip(theirs, ours, strict=True)
    }
    return all(is_same(entry, draft.entries[number]) for (_, number), entry in pairs.items())
