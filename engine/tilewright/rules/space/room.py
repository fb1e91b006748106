"""Where an entity has room to stand, and which steps it can take."""

from tilewright.coordinates import ONE_SQUARE, Body, Direction, Size, Square, flood
from tilewright.mods.catalog import Catalog
from tilewright.rules.play import Play
from tilewright.rules.space import tiles
from tilewright.world import bodies
from tilewright.world.area import Area
from tilewright.world.bodies import Spot
from tilewright.world.things import Entity


def is_free(area: Area, spot: Body, *, is_solid: bool, ignored: tuple[Entity, ...] = ()) -> bool:
    """Whether it is on the board and, for something solid, clear of other solid entities."""
    return bodies.is_on(area, spot) and not (
        is_solid
        and any((other := area.entity_at(x, y)) and other not in ignored for x, y in bodies.squares_of(spot))
    )


def is_free_for(entity: Entity, area: Area, x: int, y: int) -> bool:
    if entity.is_plain:
        return area.contains(x, y) and area.occupants.get(y * area.width + x, entity) is entity
    return is_free(area, Spot(x, y, entity.size), is_solid=entity.solid, ignored=(entity,))


def has_footing(play: Play, area: Area, walker: Entity, x: int, y: int, size: Size | None = None) -> bool:
    """Whether every square that it would fill there is on the board and walkable."""
    size = size or walker.size
    if size == ONE_SQUARE:
        return area.contains(x, y) and tiles.is_walkable(play, area, y * area.width + x, walker)
    spot = Spot(x, y, size)
    return bodies.is_on(area, spot) and all(
        tiles.is_walkable(play, area, v * area.width + u, walker) for u, v in bodies.squares_of(spot)
    )


def is_squeeze(play: Play, entity: Entity, dx: int, dy: int) -> bool:
    """Whether it is a diagonal step between two unwalkable squares."""
    area, x, y = entity.area, entity.x, entity.y
    return (
        play.compass.has_diagonals
        and abs(dx) == abs(dy) == 1
        and not has_footing(play, area, entity, x + dx, y)
        and not has_footing(play, area, entity, x, y + dy)
    )


def can_step(play: Play, entity: Entity, dx: int, dy: int) -> bool:
    """Whether that leads to where it has footing and room."""
    area, x, y = entity.area, entity.x + dx, entity.y + dy
    if entity.is_plain:
        index = y * area.width + x
        if not (0 <= x < area.width and 0 <= y < area.height) or index in area.occupants:
            return False
        if not (dx and dy):
            return tiles.is_walkable(play, area, index, entity)
    elif not ((dx or dy) and is_free_for(entity, area, x, y)):
        return False
    return has_footing(play, area, entity, x, y) and not is_squeeze(play, entity, dx, dy)


def obstacles(play: Play, entity: Entity, way: Direction) -> list[Square]:
    """Of the squares that a step would newly cover, those that stop it: solid entities' first."""
    area, ahead = entity.area, bodies.ahead(entity, way)
    taken = [square for square in ahead if entity.solid and area.entity_at(*square)]
    return taken + [
        one for one in ahead if one not in taken and not has_footing(play, area, entity, *one, ONE_SQUARE)
    ]


def is_harmless(catalog: Catalog, area: Area, squares: list[Square]) -> bool:
    return not any(catalog.tile[area.tiles[y * area.width + x]].hazard for x, y in squares)


def can_step_safely(play: Play, entity: Entity, dx: int, dy: int) -> bool:
    if not can_step(play, entity, dx, dy):
        return False
    area, catalog = entity.area, play.catalog
    if entity.is_plain:
        is_safe = not catalog.tile[area.tiles[(entity.y + dy) * area.width + entity.x + dx]].hazard
    else:
        is_safe = is_harmless(catalog, area, bodies.ahead(entity, (dx, dy)))
    return is_safe or catalog.entity[entity.type].flies


def safe_directions(play: Play, entity: Entity) -> list[Direction]:
    return [(dx, dy) for dx, dy in play.compass.directions if can_step_safely(play, entity, dx, dy)]


def start_for(play: Play, player: Entity, area: Area, x: int, y: int) -> Square | None:
    """A drawn start may have been meant for another scenario's player."""
    return nearest_room(play.catalog, player, area, Spot(x, y))


def nearest_room(catalog: Catalog, entity: Entity, area: Area, granted: Spot) -> Square | None:
    """The top left of `granted` if it fits there, or else the nearest place where it does. No hook is asked.

    It must not be in the area yet. At that first place, the granted squares count as walkable.
    """
    here, flies = (granted.x, granted.y), catalog.entity[entity.type].flies

    def is_open(square: Square) -> bool:
        tile = (
            catalog.tile[area.tiles[square[1] * area.width + square[0]]] if area.contains(*square) else None
        )
        return tile is not None and (tile.walkable or (flies and tile.low))

    def fits(square: Square) -> bool:
        spot = Spot(*square, entity.size)
        return is_free(area, spot, is_solid=entity.solid) and all(
            is_open(one) or (square == here and bodies.covers(granted, *one))
            for one in bodies.squares_of(spot)
        )

    def is_quiet(square: Square) -> bool:
        squares = bodies.squares_of(Spot(*square, entity.size))
        tiles = (area.details.get(y * area.width + x) for x, y in squares)
        return is_harmless(catalog, area, squares) and not any(tile and tile.link for tile in tiles)

    if fits(here):
        return here
    # First on this side of the walls.
    for can_enter in (is_open, lambda square: area.contains(*square)):
        last_resort = None
        for square in filter(fits, flood(here, can_enter)):
            if is_quiet(square):
                return square
            last_resort = last_resort or square
        if last_resort:
            return last_resort
    return None
