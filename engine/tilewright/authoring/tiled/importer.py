"""A Tiled map as new files of a mod: an area, a scenario that plays it, and its tiles and art."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from tilewright.authoring import toml_text
from tilewright.authoring.checks.selection import Selection
from tilewright.authoring.editor import legends
from tilewright.authoring.editor.mod_changes import ModChange
from tilewright.authoring.tiled.conversion import Converter
from tilewright.authoring.tiled.earlier import EarlierImport
from tilewright.authoring.tiled.omissions import Omissions
from tilewright.authoring.tiled.properties import Vocabulary, nested
from tilewright.authoring.tiled.reader import TiledMap, read_map
from tilewright.authoring.tiled.sheet import Sheet
from tilewright.authoring.tiled.stacks import Stacks
from tilewright.authoring.titles import plain_name, title_of
from tilewright.coordinates import Square, covered, flood
from tilewright.errors import ContentError
from tilewright.mods.catalog import Catalog
from tilewright.mods.checks.room import misfits
from tilewright.mods.schema import KINDS
from tilewright.mods.schema.areas import VOID, AreaDef, LegendEntry
from tilewright.mods.schema.shapes import shape_of_model
from tilewright.mods.schema.things import EntityDef

Grid = list[list[LegendEntry]]


@dataclass
class Imported:
    name: str
    """The full name of both the area and its scenario."""
    change: ModChange
    size: tuple[int, int]
    new_tiles: int = 0
    remarks: list[str] = field(default_factory=list)
    """What was decided for the author."""
    left_out: Omissions = field(default_factory=Omissions)


def import_map(path: Path, folder: Path, mods: Sequence[Path] = (), *, replace: bool = False) -> Imported:
    """Writes nothing unless the result loads. Without `replace`, the only file changed is the manifest."""
    tiled = read_map(path)
    selection = Selection.of([] if ModChange(folder, ()).is_new else [folder], mods)
    catalog = selection.load().catalog

    wanted = plain_name(path.stem, "map")
    name, earlier = _name_for(wanted, catalog, ModChange(folder, ()), replace)

    def attempt(is_wary: bool) -> Imported:
        imported = _convert(tiled, catalog, ModChange(folder, selection.requests), name, earlier, is_wary)
        imported.change.rehearse()
        return imported

    try:
        imported = attempt(is_wary=False)
    except ContentError as error:
        imported = attempt(is_wary=True)
        imported.remarks += (f"With its scripts and links: {each.message}" for each in error.problems)
    if name != wanted:
        advice = "" if replace else " To replace an earlier import, add --replace."
        imported.remarks.insert(
            0, f"The name '{wanted}' is in use, and what has it was left as it is.{advice}"
        )
    if earlier.files:
        copy = earlier.keep_copy(imported.change, name)
        imported.remarks.insert(0, f"It replaces the earlier import, which is kept in {copy}.")
    imported.change.write()
    return imported


def _convert(
    tiled: TiledMap, catalog: Catalog, change: ModChange, name: str, earlier: EarlierImport, is_wary: bool
) -> Imported:
    imported = Imported(f"{change.id}:{name}", change, (tiled.width, tiled.height))
    change.removed |= earlier.files
    left_out = imported.left_out
    vocabulary = Vocabulary(catalog, change.id, left_out, is_wary)
    sheet, stacks = Sheet(tiled, f"art/{name}", left_out), Stacks(tiled, vocabulary, left_out)
    imported.remarks += dict.fromkeys(stacks.remarks)
    converter = Converter(catalog, imported.name, vocabulary, sheet, left_out, earlier.definitions)
    grid = [
        [converter.entry(tuple(stacks.on.get((x, y), ()))) for x in range(tiled.width)]
        for y in range(tiled.height)
    ]
    _settle_start(grid, converter, imported)
    _leave_out_misfits(grid, converter, left_out)
    fields, rest = vocabulary.sort(nested(tiled.properties), AreaDef, "the map")
    if "ground" not in fields and (ground := converter.ground()):
        fields["ground"] = ground
    if state := vocabulary.state(rest, "the map"):
        fields["state"] = state
    rows, legend = _lettered(grid, catalog, converter, change.id)
    scenario = {"name": fields.get("name") or title_of(tiled.path.stem), "start": name, "undo": True}
    tables = [
        toml_text.table_text(("scenario", name), scenario),
        toml_text.area_text(("area", name), _short("area", fields, change.id), rows, legend),
        *(
            toml_text.table_text((kind, full_name.partition(":")[2]), _short(kind, own, change.id))
            for kind, definitions in converter.definitions.items()
            for full_name, own in definitions.items()
        ),
    ]
    change.files |= sheet.files() | {f"areas/{name}.toml": "\n".join(tables).encode(errors="replace")}
    change.depend_on(vocabulary.mods_used)
    imported.new_tiles = len(converter.definitions["tile"])
    return imported


def _short(kind: str, fields: dict[str, Any], mod: str) -> Any:
    return legends.shortened(shape_of_model(KINDS[kind]), fields, mod)


def _name_for(wanted: str, catalog: Catalog, change: ModChange, replace: bool) -> tuple[str, EarlierImport]:
    """The first that is free, or that an import which may be replaced has."""
    for name in (wanted if number == 1 else f"{wanted}_{number}" for number in count(1)):
        earlier = (EarlierImport.find(catalog, change.id, name) if replace else None) or EarlierImport()
        files = {f"areas/{name}.toml", f"art/{name}.png", f"art/{name}-2.png"} - earlier.files
        is_defined = f"{change.id}:{name}" in catalog.area or f"{change.id}:{name}" in catalog.scenario
        if (earlier.files or not is_defined) and not any(map(change.has, files)):
            break
    return name, earlier


def _leave_out_misfits(grid: Grid, converter: Converter, left_out: Omissions) -> None:
    for x, y, body, fault in list(
        misfits(grid, converter.entity, converter.tile, EntityDef.model_construct())
    ):
        left_out.add(f"'{body.id}' at {x},{y}, which {fault}")
        grid[y][x] = grid[y][x].model_copy(update={"entity": None, "state": {}, "label": None})


def _settle_start(grid: Grid, converter: Converter, imported: Imported) -> None:
    squares = [(x, y) for y, row in enumerate(grid) for x in range(len(row))]
    starts = [(x, y) for x, y in squares if grid[y][x].player]
    for x, y in starts[1:]:
        grid[y][x] = grid[y][x].model_copy(update={"player": False})
        imported.left_out.add("a further start for the player", f"at {x},{y}")
    if starts:
        return
    bodies = [covered(x, y, converter.entity(name).size) for x, y in squares if (name := grid[y][x].entity)]
    free = {(x, y) for x, y in squares if converter.is_walkable(grid[y][x].tile)}.difference(*bodies)
    room = _largest_room(free)
    x, y = min(room or squares, key=lambda at: (grid[at[1]][at[0]].item is not None, at[1], at[0]))
    if grid[y][x].entity:
        imported.left_out.add(f"'{grid[y][x].entity}' on the player's square")
    tile = "core:floor" if grid[y][x].tile == VOID else grid[y][x].tile
    grid[y][x] = grid[y][x].model_copy(update={"player": True, "entity": None, "tile": tile})
    imported.remarks.append(
        f"The map has no object of the class 'player', so the player starts at {x},{y}."
        + ("" if room else " No square of it is walkable.")
    )


def _largest_room(free: set[Square]) -> list[Square]:
    rooms, seen = [], set[Square]()
    for start in sorted(free):
        if start not in seen:
            rooms.append(list(flood(start, free.__contains__)))
            seen.update(rooms[-1])
    return max(rooms, key=len, default=[])


def _lettered(
    grid: Grid, catalog: Catalog, converter: Converter, mod: str
) -> tuple[list[str], dict[str, Any]]:
    """The commonest squares get the plainest characters."""
    entries = {id(entry): entry for row in grid for entry in row}
    alphabet, legend = legends.Alphabet(), {}
    by_meaning: dict[str, str] = {}
    characters: dict[int, str] = {}
    for key, _ in Counter(id(entry) for row in grid for entry in row).most_common():
        entry = entries[key]
        written = legends.written_entry(entry, mod)
        if repr(written) not in by_meaning:
            is_new_ground = isinstance(written, str) and entry.tile in converter.definitions["tile"]
            wishes = legends.wishes_for(catalog, entry)
            character = alphabet.take(
                legends.ground_wishes(converter.is_walkable(entry.tile)) if is_new_ground else wishes
            )
            by_meaning[repr(written)], legend[character] = character, written
        characters[key] = by_meaning[repr(written)]
    return ["".join(characters[id(entry)] for entry in row) for row in grid], legend
