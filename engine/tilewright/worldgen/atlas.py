"""Which grids there are, and what lies at each of their places, whether or not it has been made."""

import re

from tilewright.coordinates import Square
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.areas import AreaDef
from tilewright.mods.schema.worlds import SMALLEST_GENERATED_SIDE, BiomeDef, GridDef, Placement, Region
from tilewright.mods.ways import area_size
from tilewright.rules.play import Play
from tilewright.world.area import Grid, Place
from tilewright.world.dice import Dice, seed_from

FIRST_GRID = "overworld"
_FULL_TURN = 1024
_BELT_TURN = 389
"""How far round the biomes move with each belt: no simple part of a turn, so that belts do not repeat."""


def definition_of(play: Play, grid: Grid) -> GridDef | None:
    return play.catalog.grid.get(grid.type or "")


def number_in(grid: Grid, key: str, default: int = 0) -> int:
    number = grid.plan.get(key)
    return number if isinstance(number, int) else default


def open_first_grid(play: Play, start: AreaDef) -> Grid:
    definition, size = play.catalog.grid.get(play.scenario.grid or ""), (start.width, start.height)
    # A test may start in an area of any size, which then stands alone.
    if definition and (
        area_size(play.catalog, definition, start.id) != size
        or (definition.biomes and min(size) < SMALLEST_GENERATED_SIDE)
    ):
        definition = None
    return _add(play, _new_grid(play, FIRST_GRID, definition, start.id))


def open_copy(play: Play, definition: GridDef) -> Grid:
    """A further grid of a definition, named like `cave-1`."""
    world, stem = play.world, _stem(play.catalog, definition)
    first = world.grids[FIRST_GRID]
    number = number_in(first, f"copies {stem}") + 1
    while f"{stem}-{number}" in world.grids:
        number += 1
    world.journal.put(first.plan, f"copies {stem}", number)
    return _add(play, _new_grid(play, f"{stem}-{number}", definition, definition.origin))


def grid_named(play: Play, name: str) -> Grid | None:
    """Opens the grids that `place_of` has promised."""
    if grid := play.world.grids.get(name):
        return grid
    if name in play.catalog.area:
        return _add(play, _new_grid(play, name, None, name))
    for definition in play.catalog.grid.values():
        if name == f"{_stem(play.catalog, definition)}-1":
            return _add(play, _new_grid(play, name, definition, definition.origin))
    return None


def _stem(catalog: Catalog, definition: GridDef) -> str:
    """Of two mods' grids with one name, the later keeps its prefix."""
    name = definition.id.partition(":")[2]
    first = next(other for other in catalog.grid if other.partition(":")[2] == name)
    return name if first == definition.id else definition.id


def _add(play: Play, grid: Grid) -> Grid:
    play.world.journal.put(play.world.grids, grid.name, grid)
    return grid


def _new_grid(play: Play, name: str, definition: GridDef | None, origin: str | None) -> Grid:
    if definition is None:
        drawn = play.catalog.area[origin or ""]
        return Grid(name, drawn.width, drawn.height, origin=origin)
    grid = Grid(name, *area_size(play.catalog, definition, origin), definition.id, origin)
    for (x, y), type in _placements(play, grid, definition).items():
        grid.plan[f"drawn {x},{y}"] = type
        grid.plan.setdefault(f"place {type}", f"{x},{y}")
    return grid


def _draw_lots(definition: GridDef, dice: Dice) -> list[Placement]:
    winners = {placement.lot: placement for placement in dice.shuffled(definition.placed)}
    return [each for each in definition.placed if each.lot is None or each is winners[each.lot]]


def _placements(play: Play, grid: Grid, definition: GridDef) -> dict[Square, str]:
    dice = Dice(seed_from(play.world.seed, grid.name, "placed"))
    taken: dict[Square, str] = {(0, 0): grid.origin} if grid.origin else {}
    placements = _draw_lots(definition, Dice(seed_from(play.world.seed, grid.name, "lots")))
    for placement in placements:
        if placement.at is not None:
            taken.setdefault(placement.at, placement.area)
    for placement in placements:
        if placement.distance is None or placement.area == grid.origin:
            continue
        free = [
            place for place in dice.shuffled(definition.places_at(placement.distance)) if place not in taken
        ]
        # Two drawn areas side by side might not join.
        apart = [(x, y) for x, y in free if all(max(abs(x - u), abs(y - v)) > 1 for u, v in taken)] or free
        at_home = (
            place
            for place in apart
            if placement.biome and (biome := biome_at(play, grid, *place)) and biome.id == placement.biome
        )
        if apart:
            taken[next(at_home, apart[0])] = placement.area
    return taken


def placed(play: Play, type: str) -> Place | None:
    """In the first grid, or else in the first copy of a grid that links lead to."""
    catalog, grids = play.catalog, play.world.grids
    if place := _place_in(grids[FIRST_GRID], type):
        return place
    for definition in catalog.grid.values():
        if any(placement.area == type for placement in definition.placed) and not any(
            scenario.grid == definition.id for scenario in catalog.scenario.values()
        ):
            name = f"{_stem(catalog, definition)}-1"
            return _place_in(grids.get(name) or _new_grid(play, name, definition, definition.origin), type)
    return None


def place_of(play: Play, type: str) -> Place:
    # An area that was given a grid of its own stays there, though a later mod may place it.
    return (None if type in play.world.grids else placed(play, type)) or Place(type, 0, 0)


def _place_in(grid: Grid, type: str) -> Place | None:
    if grid.origin == type:
        return Place(grid.name, 0, 0)
    written = re.fullmatch(r"(-?[0-9]{1,10}),(-?[0-9]{1,10})", str(grid.plan.get(f"place {type}")))
    return Place(grid.name, int(written[1]), int(written[2])) if written else None


def drawn_at(play: Play, grid: Grid, x: int, y: int) -> AreaDef | None:
    """None too for a drawing that has been removed, or no longer fits, since the grid was opened."""
    type = grid.origin if (x, y) == (0, 0) else grid.plan.get(f"drawn {x},{y}")
    drawn = play.catalog.area.get(type) if isinstance(type, str) else None
    fits = drawn and (grid.type is None or (drawn.width, drawn.height) == (grid.width, grid.height))
    return drawn if fits else None


def has_area(play: Play, grid: Grid, x: int, y: int) -> bool:
    if Place(grid.name, x, y) in play.world.areas or drawn_at(play, grid, x, y):
        return True
    definition = definition_of(play, grid)
    is_roomy = min(grid.width, grid.height) >= SMALLEST_GENERATED_SIDE
    return bool(definition and definition.biomes and is_roomy and definition.contains(x, y))


def biome_at(play: Play, grid: Grid, x: int, y: int) -> BiomeDef | None:
    """Biomes share the directions from 0, 0 like slices of a pie, in an order that the seed gives."""
    definition = definition_of(play, grid)
    if definition is None or not definition.biomes:
        return None
    dice, distance = Dice(seed_from(play.world.seed, grid.name, "biomes")), abs(x) + abs(y)
    everywhere = dice.shuffled(definition.biomes)
    regions = [region for region in everywhere if region.reaches(distance)] or everywhere
    blur = Dice(seed_from(play.world.seed, grid.name, "biome", x, y))
    bearing = _bearing(8 * x + blur.between(-3, 3), 8 * y + blur.between(-3, 3))
    turned = bearing + dice.between(0, _FULL_TURN) + _BELT_TURN * (max(0, distance - 1) // definition.belt)
    return play.catalog.biome[_slice_at(regions, turned % _FULL_TURN).biome]


def _bearing(x: int, y: int) -> int:
    """Rises steadily round the compass, like an angle, but needs no floating point."""
    quarter = _FULL_TURN // 4
    lean = quarter * x // max(1, abs(x) + abs(y))
    return quarter - lean if y >= 0 else 3 * quarter + lean


def _slice_at(regions: list[Region], bearing: int) -> Region:
    left = bearing * sum(region.weight for region in regions) // _FULL_TURN
    for region in regions:
        left -= region.weight
        if left < 0:
            break
    return region
