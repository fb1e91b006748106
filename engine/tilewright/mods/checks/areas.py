"""Faults of maps, links and starts that no single field shows."""

from collections import Counter
from collections.abc import Iterator

from tilewright.errors import suggestion
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.merge.composition import Composition
from tilewright.mods.schema.areas import AreaDef, LinkDef, first_row_line, map_rows
from tilewright.mods.schema.fields import LARGEST_SIDE

_MOST_CHARACTERS_REPORTED = 20


def check_areas(composition: Composition) -> None:
    catalog = composition.catalog
    for name in catalog.area:
        _check_map(composition, name)
    for name in catalog.area:
        if area := composition.intact("area", name, "legend"):
            _check_legend(composition, area)
    for kind in ("scenario", "test"):
        for name in catalog.of_kind(kind):
            if definition := composition.intact(kind, name, "start"):
                _check_start(composition, kind, name, definition.start)
            _check_inventory(composition, kind, name)


def _check_map(composition: Composition, name: str) -> None:
    area: AreaDef | None = composition.intact("area", name, "map")
    if area is None:
        return
    rows = map_rows(area.map)
    width = max(map(len, rows), default=0)
    if rows and max(width, len(rows)) <= LARGEST_SIDE:
        faults = list(_row_faults(composition, area, rows))
        for y, message in faults:
            composition.report("area", name, ("map",), message, first_row_line(area.map) + y)
        if not faults:
            return
    elif rows:
        message = f"this map is too large: {width}x{len(rows)}, and the limit is {LARGEST_SIDE} a side."
        composition.report("area", name, ("map",), message)
    else:
        composition.report("area", name, ("map",), "this map is empty. Draw at least one square.")
    composition.doubtful.setdefault(("area", name), set()).add("map")


def _row_faults(composition: Composition, area: AreaDef, rows: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    # The raw legend still has its keys when one of its entries is faulty.
    legend = composition.catalog.origins.tables["area"][area.id].get("legend")
    if not composition.intact("area", area.id, "legend") and not isinstance(legend, dict):
        return
    unknown = set().union(*rows) - set("".join(legend or ())) - {" "}
    if "\t" in unknown:
        unknown.remove("\t")
        tabbed = [y for y, row in enumerate(rows) if "\t" in row]
        yield tabbed[0], "this map has a tab, which has no set width. Use spaces, or indent all rows alike."
    if unknown and (lost := unknown.intersection(_replaced_legend(composition, area))):
        unknown -= lost
        listed = ", ".join(f"'{character}'" for character in sorted(lost)[:_MOST_CHARACTERS_REPORTED])
        yield (
            next(y for y, row in enumerate(rows) if not lost.isdisjoint(row)),
            f"this map uses {listed} from an earlier legend, but setting `legend` replaces that one whole. "
            "Write `append.legend` to add to it.",
        )
    for character in sorted(unknown)[:_MOST_CHARACTERS_REPORTED]:
        y = next(y for y, row in enumerate(rows) if character in row)
        yield (
            y,
            f"the map character '{character}' (x = {rows[y].index(character)}, y = {y}) is not in the "
            f'legend. Add, say, "{character}" = "core:floor" to it.',
        )
    players = {character for character, entry in area.legend.items() if entry.player}
    starts = [y for y, row in enumerate(rows) for character in players for _ in range(row.count(character))]
    if len(starts) > 1:
        yield starts[1], f"this map has {len(starts)} squares with `player = true`. Keep one."


def _replaced_legend(composition: Composition, area: AreaDef) -> Iterator[str]:
    """The characters that it had, from a parent or before a patch, until `legend` was last set."""
    clauses = composition.catalog.origins.clauses("area", area.id)
    last = max((index for index, clause in enumerate(clauses) if "legend" in clause.fields), default=0)
    for clause in clauses[:last]:
        for legend in (clause.fields.get("legend"), clause.append.get("legend")):
            yield from legend if isinstance(legend, dict) else ()


def _check_legend(composition: Composition, area: AreaDef) -> None:
    for character, entry in area.legend.items():
        if entry.link and (fault := _link_fault(composition, entry.link)):
            composition.report("area", area.id, ("legend", character, "link", *fault[0]), fault[1])
        elif entry.link and (wall := _wall_at_end_of(composition, entry.link)):
            message = f"this link arrives on {wall}, so the player lands on the nearest square that is."
            composition.warn("area", area.id, ("legend", character, "link"), message)
        if entry.player and not area.script and _is_wall(composition, entry.tile):
            message = f"the player starts on '{entry.tile}', which is not walkable."
            composition.warn("area", area.id, ("legend", character), message)


def _is_wall(composition: Composition, name: str) -> bool:
    tile = composition.intact("tile", name, "walkable", "script")
    return tile is not None and not tile.walkable and not tile.script


def _wall_at_end_of(composition: Composition, link: LinkDef) -> str | None:
    """Where a script could make the square walkable, nothing is said."""
    grid = composition.intact("grid", link.grid, "placed")
    target: AreaDef | None = composition.intact("area", grid.origin if grid else link.area, "map", "legend")
    if target is None or target.script:
        return None
    x, y = (target.locate(link.label) or (0, 0)) if link.x is None or link.y is None else (link.x, link.y)
    if x < target.width and y < target.height and _is_wall(composition, tile := target.squares[y][x].tile):
        return f"'{tile}' at {x},{y} of '{target.id}', which is not walkable"
    return None


def _link_fault(composition: Composition, link: LinkDef) -> tuple[KeyPath, str] | None:
    if (link.area is None) == (link.grid is None):
        return (), "a link needs either `area` or `grid`, and not both."
    if (link.x is None) != (link.y is None):
        return (), "a link needs both `x` and `y`, or neither."
    if link.label is not None and link.x is not None:
        return (), "a link arrives either at a `label` or at `x` and `y`. Remove one."
    target: AreaDef | None = composition.intact("area", link.area, "map", "legend")
    if target is None:
        return None
    if link.x is not None and link.y is not None:
        if link.x < target.width and link.y < target.height:
            return None
        size = f"{target.width}x{target.height}"
        return ("x",), f"{link.x},{link.y} is outside '{target.id}', which is {size}. Squares count from 0."
    if target.locate(link.label) is not None:
        return None
    if link.label is None:
        return (
            (),
            f"'{target.id}' has no player square to arrive on. Give the link a `label`, or `x` and `y`.",
        )
    labels = sorted(
        {entry.label for key, entry in target.legend.items() if entry.label and key in target.map}
    )
    advice = suggestion(link.label, labels) or " Give one of its legend's entries that `label`."
    return ("label",), f"no square of '{target.id}' has the label '{link.label}'.{advice}"


def _check_start(composition: Composition, kind: str, name: str, start: str | None) -> None:
    area: AreaDef | None = composition.intact("area", start, "map", "legend")
    if area and not any(entry.player and key in area.map for key, entry in area.legend.items()):
        message = (
            f"the area '{start}' has no square for the player to start on. Draw one whose legend entry is "
            '{ tile = "core:floor", player = true }.'
        )
        composition.report(kind, name, ("start",), message)


def _check_inventory(composition: Composition, kind: str, name: str) -> None:
    definition = composition.intact(kind, name, "inventory", "scenario")
    if definition is None or not definition.inventory:
        return
    scenario = composition.intact("scenario", definition.scenario if kind == "test" else name, "player")
    player = scenario and composition.intact("entity", scenario.player, "slots")
    items = {each: composition.intact("item", each, "stack") for each in definition.inventory}
    if player is None or None in items.values():
        return
    needed = sum(-(-count // items[each].stack) for each, count in Counter(definition.inventory).items())
    if needed > player.slots:
        message = f"this inventory needs {needed} slots, but '{player.id}' has {player.slots}."
        composition.report(
            kind, name, ("inventory",), f"{message} Give fewer items, or the player more `slots`."
        )
