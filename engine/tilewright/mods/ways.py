"""What definitions alone say about getting across a map, for the generator and for the checks on loading."""

from enum import IntEnum

from tilewright.coordinates import ONE_SQUARE, Direction, Size
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.areas import AreaDef, LegendEntry
from tilewright.mods.schema.things import TileDef
from tilewright.mods.schema.worlds import USUAL_SIZE, GridDef


class Way(IntEnum):
    """How a square can be passed."""

    FREE = 0
    GATE = 1
    """Once it has been opened."""
    BARRED = 2
    """Not at all, or not without harm."""


def way_over(tile: TileDef) -> Way:
    if tile.walkable:
        return Way.BARRED if tile.hazard else Way.FREE
    return Way.GATE if (tile.opens or tile.needs) and not tile.container else Way.BARRED


def bars_the_way(catalog: Catalog, entry: LegendEntry) -> bool:
    entity = catalog.entity.get(entry.entity or "")
    return entity is not None and entity.solid and not entity.hostile


def size_of(catalog: Catalog, entry: LegendEntry) -> Size:
    return catalog.entity[entry.entity].size if entry.entity else ONE_SQUARE


def way_past(catalog: Catalog, entry: LegendEntry) -> Way:
    """A link carries off whoever steps on it, and a solid friend cannot be fought out of the way."""
    if entry.link or bars_the_way(catalog, entry):
        return Way.BARRED
    return way_over(catalog.tile[entry.tile])


def is_goal(catalog: Catalog, entry: LegendEntry) -> bool:
    """Whether the player must be able to get to it."""
    tile = catalog.tile[entry.tile]
    is_friend = entry.entity and not catalog.entity[entry.entity].hostile
    return bool(entry.link or entry.item or entry.loot or is_friend or tile.container or tile.needs)


def side_of(width: int, height: int, direction: Direction) -> range:
    """The indexes of the squares along one side, from its top or left end."""
    dx, dy = direction
    if dx:
        return range(width - 1 if dx > 0 else 0, width * height, width)
    return range(width * (height - 1), width * height) if dy > 0 else range(width)


def entry_at(drawn: AreaDef, index: int) -> LegendEntry:
    return drawn.squares[index // drawn.width][index % drawn.width]


def area_size(catalog: Catalog, grid: GridDef, origin: str | None) -> tuple[int, int]:
    if grid.size:
        return grid.size
    drawn = catalog.area.get(grid.placed[0].area if grid.placed else origin or "")
    return (drawn.width, drawn.height) if drawn else USUAL_SIZE
