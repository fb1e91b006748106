"""Distances, directions and shapes on a board."""

from tilewright.coordinates import Square
from tilewright.world.area import Area
from tilewright.world.things import Entity


def gap(one: Entity, other: Entity) -> int:
    """In four-way steps, ignoring obstacles."""
    return abs(one.x - other.x) + abs(one.y - other.y)


def heading(from_x: int, from_y: int, x: int, y: int) -> Square:
    """The one of the four directions that best points from a square to another."""
    dx, dy = x - from_x, y - from_y
    if abs(dx) >= abs(dy):
        return (dx > 0) - (dx < 0), 0
    return 0, (dy > 0) - (dy < 0)


def block(area: Area, x: int, y: int, radius: int) -> tuple[Square, ...]:
    """In reading order, the squares this close to one, diagonals and itself included."""
    columns = range(max(0, x - radius), min(area.width, x + radius + 1))
    rows = range(max(0, y - radius), min(area.height, y + radius + 1))
    return tuple((column, row) for row in rows for column in columns)


def entities_on(area: Area, squares: tuple[Square, ...]) -> list[Entity]:
    return [entity for x, y in squares if (entity := area.entity_at(x, y))]
