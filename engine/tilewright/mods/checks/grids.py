"""Grids whose areas could not be placed, joined or entered."""

from collections.abc import Iterator

from tilewright.coordinates import DIRECTIONS
from tilewright.errors import suggestion
from tilewright.mods.checks.biomes import Fault, footing_faults, intact_drawing, wall_faults
from tilewright.mods.merge.composition import Composition
from tilewright.mods.schema.areas import AreaDef, LinkDef
from tilewright.mods.schema.worlds import SMALLEST_GENERATED_SIDE, GridDef
from tilewright.mods.ways import area_size, entry_at, side_of

_Place = tuple[int, int]


def check_grids(composition: Composition) -> None:
    catalog = composition.catalog
    for name in catalog.grid:
        if grid := _intact_grid(composition, name):
            for keys, message in _grid_faults(composition, grid):
                composition.report("grid", name, keys, message)
    for name, scenario in catalog.scenario.items():
        is_sound = composition.intact("scenario", name, "grid", "start")
        grid = _intact_grid(composition, scenario.grid) if is_sound else None
        start = intact_drawing(composition, scenario.start) if grid else None
        if grid and start and (fault := _start_fault(composition, grid, start)):
            composition.report("scenario", name, ("grid",), fault)
    for name, area in catalog.area.items():
        for character, entry in area.legend.items() if composition.intact("area", name, "legend") else ():
            grid = _intact_grid(composition, entry.link.grid) if entry.link else None
            if entry.link and grid and (fault := _link_fault(composition, entry.link, grid)):
                composition.report("area", name, ("legend", character, "link"), fault)


def _intact_grid(composition: Composition, name: str | None) -> GridDef | None:
    grid: GridDef | None = composition.intact("grid", name, "biomes", "placed", "size", "columns", "rows")
    return grid if grid and all(intact_drawing(composition, each.area) for each in grid.placed) else None


def _grid_faults(composition: Composition, grid: GridDef) -> Iterator[Fault]:
    yield from wall_faults(composition, ("rim",), grid.rim)
    yield from footing_faults(composition, ("entrance",), grid.entrance)
    size = area_size(composition.catalog, grid, None)
    if fault := _size_fault(grid, size):
        yield ("size" if grid.size else "placed",), fault
    fixed: dict[_Place, AreaDef] = {}
    for index, placement in enumerate(grid.placed):
        drawn, at = composition.catalog.area[placement.area], placement.at
        if (drawn.width, drawn.height) != size:
            yield ("placed", index, "area"), _misfit(drawn, size)
        elif at is not None and not grid.contains(*at):
            yield ("placed", index, "at"), f"{at[0]}, {at[1]} is outside the grid's `columns` and `rows`."
        elif at in fixed:
            yield ("placed", index, "at"), f"'{fixed[at].id}' is already at this place. Move one of them."
        elif at is not None:
            if fault := _seam_fault(composition, drawn, at, fixed):
                yield ("placed", index, "at"), fault
            fixed[at] = drawn
    yield from _distance_faults(grid)


def _size_fault(grid: GridDef, size: _Place) -> str | None:
    if grid.biomes and min(size) < SMALLEST_GENERATED_SIDE:
        return (
            f"the areas of '{grid.id}' would be {size[0]}x{size[1]}, "
            f"but a generated area needs at least {SMALLEST_GENERATED_SIDE} squares a side."
        )
    return None


def _misfit(drawn: AreaDef, size: _Place) -> str:
    return (
        f"'{drawn.id}' is {drawn.width}x{drawn.height}, but this grid's areas are {size[0]}x{size[1]}. "
        "The areas of a grid share one size."
    )


def _distance_faults(grid: GridDef) -> Iterator[Fault]:
    fixed = {(0, 0), *(placement.at for placement in grid.placed)}
    biomes = [region.biome for region in grid.biomes]
    earlier: dict[str | int, set[_Place]] = {}
    for index, placement in enumerate(grid.placed):
        if placement.distance is None:
            continue
        places = {place for place in grid.places_at(placement.distance) if place not in fixed}
        # Only one of a lot is placed, so they do not take each other's room.
        lot = index if placement.lot is None else placement.lot
        if not biomes:
            yield ("placed", index, "distance"), "with no `biomes`, nothing would lead there. Use `at`."
        elif len(places) <= sum(not places.isdisjoint(other) for key, other in earlier.items() if key != lot):
            advice = "Change the distance, or widen `columns` and `rows`."
            yield ("placed", index, "distance"), f"the grid may have no free place that far out. {advice}"
        elif placement.biome and placement.biome not in biomes:
            advice = suggestion(placement.biome, biomes)
            yield ("placed", index, "biome"), f"'{placement.biome}' is not one of this grid's biomes.{advice}"
        earlier.setdefault(lot, set()).update(places)


def _seam_fault(
    composition: Composition, drawn: AreaDef, at: _Place, others: dict[_Place, AreaDef]
) -> str | None:
    tiles = composition.catalog.tile
    for dx, dy in DIRECTIONS:
        other = others.get((at[0] + dx, at[1] + dy))
        if other is None or (other.width, other.height) != (drawn.width, drawn.height):
            continue
        sides = (side_of(drawn.width, drawn.height, direction) for direction in ((dx, dy), (-dx, -dy)))
        for near, far in zip(*sides, strict=True):
            entries = (entry_at(drawn, near), entry_at(other, far))
            one, two = (tiles[entry.tile] for entry in entries)
            gives_way = any(tile.replaceable and not tile.walkable for tile in (one, two))
            is_link = any(entry.link for entry in entries)
            if one is not two and (one.walkable or two.walkable) and not gives_way and not is_link:
                y, x = divmod(near, drawn.width)
                return (
                    f"'{one.id}' at x = {x}, y = {y} of '{drawn.id}' meets '{two.id}' in '{other.id}'. "
                    "A walkable edge tile must meet one of its own type, or one that is `replaceable`."
                )
    return None


def _start_fault(composition: Composition, grid: GridDef, start: AreaDef) -> str | None:
    catalog = composition.catalog
    size = area_size(catalog, grid, start.id)
    if (start.width, start.height) != size:
        return f"the start {_misfit(start, size)}"
    if grid.origin not in (None, start.id):
        return f"'{grid.id}' places '{grid.origin}' at 0, 0, where the start '{start.id}' lies. Move one."
    fixed = {each.at: catalog.area[each.area] for each in grid.placed if each.at}
    return _size_fault(grid, size) or _seam_fault(composition, start, (0, 0), fixed)


def _link_fault(composition: Composition, link: LinkDef, grid: GridDef) -> str | None:
    width, height = area_size(composition.catalog, grid, None)
    drawn = composition.catalog.area.get(grid.origin or "")
    if drawn is None and not grid.biomes:
        return f"'{grid.id}' has no area at 0, 0 to arrive in. Give it `biomes`, or place an area there."
    if link.x is not None and link.y is not None:
        margin = 0 if drawn else 2
        if not (margin <= link.x < width - margin and margin <= link.y < height - margin):
            where = f"{link.x},{link.y} is not inside the areas of '{grid.id}', which are {width}x{height}."
            return where if drawn else f"{where} In a generated one, keep {margin} squares from the edge."
    elif drawn is None and link.label is not None:
        return f"the area at 0, 0 of '{grid.id}' is generated, so it has no labels. Remove `label`."
    elif drawn and drawn.locate(link.label) is None:
        if link.label is None:
            return f"'{drawn.id}' has no player square to arrive on. Give the link a `label`, or `x` and `y`."
        labels = sorted({entry.label for entry in drawn.legend.values() if entry.label})
        return f"no square of '{drawn.id}' has the label '{link.label}'.{suggestion(link.label, labels)}"
    return None
