"""Links between areas, and their ways back. A way back waits in the plan until its area is made."""

from typing import Any

from tilewright.coordinates import Square
from tilewright.mods.schema.areas import AreaDef, LegendEntry, LinkDef
from tilewright.rules.play import Play
from tilewright.world.area import Area, Grid, Place
from tilewright.world.dice import Dice
from tilewright.world.things import Link, Tile
from tilewright.worldgen import atlas, difficulty


def _waiting(grid: Grid, x: int, y: int) -> dict[Any, Any]:
    """By index, the ways back that an unmade area owes. One that leads nowhere marks a one-way landing."""
    table = grid.plan.get(f"landings {x},{y}")
    # A save may have been edited, so whatever makes no sense is passed over.
    return {
        index: way_back if is_link(way_back) else False
        for index, way_back in (table.items() if isinstance(table, dict) else ())
        if isinstance(index, int) and 0 <= index < grid.width * grid.height
    }


def is_link(table: object) -> bool:
    """Whether a table in a plan has the fields of a `Link`."""
    kinds = (str, int, int, int, int)
    return isinstance(table, dict) and all(
        type(table.get(field)) is kind for field, kind in zip(Link._fields, kinds, strict=True)
    )


def landings_of(grid: Grid, place: Place) -> list[int]:
    return sorted(_waiting(grid, place.x, place.y))


def join_up(play: Play, area: Area, wanted: dict[int, LinkDef], dice: Dice) -> None:
    """Give a new area its own links, and the ways back that it owes."""
    world, grid = play.world, play.world.grids[area.place.grid]
    for index in sorted(wanted):
        area.tile(index).link = _target(play, area, wanted[index], dice)
    for index, way_back in _waiting(grid, area.place.x, area.place.y).items():
        if way_back and index < len(area.tiles) and not area.tile(index).link:
            area.tile(index).link = Link(*(way_back[field] for field in Link._fields))
    world.journal.put(grid.plan, f"landings {area.place.x},{area.place.y}", None)
    for index in sorted(wanted):
        _owe_way_back(play, area.tile(index), wanted[index].one_way)


def _target(play: Play, source: Area, link: LinkDef, dice: Dice) -> Link:
    if link.area:
        return Link(*atlas.place_of(play, link.area), *_landing(play.catalog.area[link.area], link))
    grid = atlas.open_copy(play, play.catalog.grid[link.grid or ""])
    grid.plan[difficulty.BASE] = source.difficulty + 1
    if drawn := atlas.drawn_at(play, grid, 0, 0):
        return Link(grid.name, 0, 0, *_landing(drawn, link))
    if link.x is not None and link.y is not None:
        return Link(grid.name, 0, 0, link.x, link.y)
    return Link(grid.name, 0, 0, dice.between(2, grid.width - 3), dice.between(2, grid.height - 3))


def _landing(drawn: AreaDef, link: LinkDef) -> Square:
    if link.x is not None and link.y is not None:
        return link.x, link.y
    return drawn.locate(link.label) or (0, 0)


def _owe_way_back(play: Play, tile: Tile, is_one_way: bool) -> None:
    world, link = play.world, tile.link
    grid = atlas.grid_named(play, link.grid) if link else None
    if link is None or grid is None:
        return
    way_back = Link(*tile.area.place, tile.x, tile.y)
    target = world.areas.get(Place(link.grid, link.area_x, link.area_y))
    if target is None:
        waiting, index = _waiting(grid, link.area_x, link.area_y), link.y * grid.width + link.x
        owed = waiting.get(index) or (not is_one_way and way_back._asdict())
        world.journal.put(grid.plan, f"landings {link.area_x},{link.area_y}", {**waiting, index: owed})
    elif not is_one_way and target.contains(link.x, link.y) and not target.tile_at(link.x, link.y).link:
        world.set(target.tile_at(link.x, link.y), "link", way_back)


def can_all_lead_back(play: Play, template: AreaDef) -> bool:
    """A drawn area's square leads back to one place only, so a set piece that links to it is used once."""
    for entry in template.legend.values():
        link = entry.link
        if link and link.area and not link.one_way:
            place, (x, y) = atlas.place_of(play, link.area), _landing(play.catalog.area[link.area], link)
            area, grid = play.world.areas.get(place), play.world.grids.get(place.grid)
            if area and area.contains(x, y) and area.tile_at(x, y).link:
                return False
            if grid and _waiting(grid, place.x, place.y).get(y * grid.width + x):
                return False
    return True


def carry_over(play: Play, old: Area, area: Area, entries: dict[int, LegendEntry]) -> None:
    """To an area that replaces another: the ways back that it owes, and the grids that it opened."""
    for tile in old.detailed_tiles():
        link = tile.link
        if link is None or not area.contains(tile.x, tile.y):
            continue
        index = tile.y * area.width + tile.x
        entry, other = entries.get(index), play.world.areas.get(Place(link.grid, link.area_x, link.area_y))
        if entry and entry.link:
            if entry.link.grid and old.type == area.type:
                area.tile(index).link = link
                entries[index] = entry.model_copy(update={"link": None})
        elif other and other.contains(link.x, link.y):
            leads_here = other.tile_at(link.x, link.y).link == Link(*old.place, tile.x, tile.y)
            if leads_here and play.catalog.tile[area.tiles[index]].walkable:
                area.tile(index).link = link
