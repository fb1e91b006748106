"""The geometry of things that fill one square or several. Obstacles play no part in it."""

from typing import NamedTuple

from tilewright.coordinates import (
    DIAGONAL_STEPS,
    ONE_SQUARE,
    Board,
    Body,
    Compass,
    Direction,
    Size,
    Square,
    covered,
)


class Spot(NamedTuple):
    """A square as a body, or where a body would be."""

    x: int
    y: int
    size: Size = ONE_SQUARE


def moved(body: Body, dx: int, dy: int) -> Spot:
    return Spot(body.x + dx, body.y + dy, body.size)


def squares_of(body: Body) -> list[Square]:
    return covered(body.x, body.y, body.size)


def covers(body: Body, x: int, y: int) -> bool:
    return 0 <= x - body.x < body.size[0] and 0 <= y - body.y < body.size[1]


def is_on(board: Board, body: Body) -> bool:
    return 0 <= body.x <= board.width - body.size[0] and 0 <= body.y <= board.height - body.size[1]


def nearest_square(body: Body, x: int, y: int) -> Square:
    """Of its own, to another."""
    if body.size == ONE_SQUARE:
        return body.x, body.y
    return max(body.x, min(x, body.x + body.size[0] - 1)), max(body.y, min(y, body.y + body.size[1] - 1))


def offset(one: Body, other: Body) -> Direction:
    """From the nearest square of one to the nearest of the other. It is 0, 0 if they overlap."""
    dx, dy = other.x - one.x, other.y - one.y
    if one.size == other.size == ONE_SQUARE:
        return dx, dy
    return (
        max(0, dx - one.size[0] + 1) + min(0, dx + other.size[0] - 1),
        max(0, dy - one.size[1] + 1) + min(0, dy + other.size[1] - 1),
    )


def at_far_side(one: Body, other: Body) -> Spot:
    """Where one is after going as far as the other reaches. For single squares, that is the other's."""
    dx, dy = offset(one, other)
    across, down = other.size[0] - 1, other.size[1] - 1
    return moved(one, dx and dx + (across if dx > 0 else -across), dy and dy + (down if dy > 0 else -down))


def overlap(one: Body, other: Body) -> bool:
    return offset(one, other) == (0, 0)


def gap(compass: Compass, one: Body, other: Body) -> int:
    """In steps between their nearest squares, so 1 if they are next to each other."""
    dx, dy = (
        (other.x - one.x, other.y - one.y) if one.size == other.size == ONE_SQUARE else offset(one, other)
    )
    return max(abs(dx), abs(dy)) if compass.has_diagonals else abs(dx) + abs(dy)


def crow_flight(one: Body, other: Body) -> int:
    """It grows with the straight distance between their middles, and so ranks equal gaps."""
    dx = 2 * (other.x - one.x) + other.size[0] - one.size[0]
    dy = 2 * (other.y - one.y) + other.size[1] - one.size[1]
    return dx * dx + dy * dy


def bearings(compass: Compass, one: Body, other: Body) -> list[Direction]:
    """The directions in which some square of one is in line with the other, a straight one first."""
    dx, dy = offset(one, other)
    straight = [compass.heading(dx, dy)] if bool(dx) != bool(dy) else []
    if not compass.has_diagonals or not (steps := max(abs(dx), abs(dy))):
        return straight
    diagonals = DIAGONAL_STEPS.values()
    return straight + [(u, v) for u, v in diagonals if overlap(moved(one, u * steps, v * steps), other)]


def ahead(body: Body, way: Direction) -> list[Square]:
    """The squares that a step would newly cover. On a diagonal, the corner comes first."""
    if body.size == ONE_SQUARE:
        return [(body.x + way[0], body.y + way[1])]
    front = [square for square in squares_of(moved(body, *way)) if not covers(body, *square)]
    return sorted(front, key=lambda square: offset(body, Spot(*square)) != way)


def _extents(board: Board, body: Body, radius: int) -> tuple[range, range]:
    return (
        range(max(0, body.x - radius), min(board.width, body.x + body.size[0] + radius)),
        range(max(0, body.y - radius), min(board.height, body.y + body.size[1] + radius)),
    )


def block_around(board: Board, body: Body, radius: int) -> tuple[Square, ...]:
    """In reading order, the squares this close to it, diagonals and its own included."""
    columns, rows = _extents(board, body, radius)
    return tuple([(x, y) for y in rows for x in columns])


def squares_near(compass: Compass, board: Board, body: Body, steps: int) -> list[Square]:
    """In reading order, those from one to this many steps away."""
    columns, rows = _extents(board, body, steps)
    left, top, right, bottom = body.x, body.y, body.x + body.size[0] - 1, body.y + body.size[1] - 1
    most = 2 * steps if compass.has_diagonals else steps
    across = [(x, max(left - x, 0, x - right)) for x in columns]
    down = [(y, max(top - y, 0, y - bottom)) for y in rows]
    return [(x, y) for y, dy in down for x, dx in across if 0 < dx + dy <= most]


def spots_over(board: Board, body: Body, size: Size, margin: int = 0) -> list[Spot]:
    """In reading order, where something of a size would overlap the body, or come this close to it."""
    reach = Spot(
        body.x - size[0] + 1, body.y - size[1] + 1, (body.size[0] + size[0] - 1, body.size[1] + size[1] - 1)
    )
    spots = (Spot(x, y, size) for x, y in block_around(board, reach, margin))
    return [spot for spot in spots if is_on(board, spot)]
