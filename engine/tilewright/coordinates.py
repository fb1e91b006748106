"""Space, for every layer: which squares are neighbours, how far apart, who stands where and what is in line.

A square is `x, y`. Searches and tables use its index, `y * width + x`, which is quicker.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf, isqrt
from typing import NamedTuple, Protocol

Square = tuple[int, int]
Direction = tuple[int, int]
Size = tuple[int, int]
ONE_SQUARE: Size = (1, 1)

STEPS: dict[str, Direction] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
DIAGONAL_STEPS: dict[str, Direction] = {
    "up-left": (-1, -1),
    "down-right": (1, 1),
    "up-right": (1, -1),
    "down-left": (-1, 1),
}
ALL_STEPS = STEPS | DIAGONAL_STEPS
DIRECTIONS = tuple(STEPS.values())
"""Saves hold indexes into this. Each is paired with its opposite."""


class Board(Protocol):
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...


class Body(Protocol):
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...
    @property
    def size(self) -> Size: ...


@dataclass(frozen=True, slots=True, eq=False)
class Compass:
    """The steps that a game allows, and what follows from them."""

    steps: dict[str, Direction]
    directions: tuple[Direction, ...]
    has_diagonals: bool

    def distance(self, one: Square, other: Square) -> int:
        """In steps, ignoring obstacles."""
        across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
        return max(across, down) if self.has_diagonals else across + down

    def heading(self, dx: float, dy: float) -> Direction:
        """The direction nearest to an offset, such as a swipe. Down is positive."""
        across, down = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
        # 5 / 12 is the slope of half a diagonal's angle.
        if self.has_diagonals and 12 * min(abs(dx), abs(dy)) > 5 * max(abs(dx), abs(dy)):
            return across, down
        return (across, 0) if abs(dx) >= abs(dy) else (0, down)

    def step_named(self, direction: Direction) -> str | None:
        return next((name for name, way in self.steps.items() if way == direction), None)

    def beside(self, x: int, y: int) -> list[Square]:
        return [(x + dx, y + dy) for dx, dy in self.directions]


FOUR = Compass(STEPS, DIRECTIONS, has_diagonals=False)
EIGHT = Compass(ALL_STEPS, tuple(ALL_STEPS.values()), has_diagonals=True)
COMPASSES = {4: FOUR, 8: EIGHT}


def covered(x: int, y: int, size: Size) -> list[Square]:
    """In reading order, the squares that something of this size fills from its top left."""
    return [(x + across, y + down) for down in range(size[1]) for across in range(size[0])]


class Box(NamedTuple):
    """A rectangle of squares."""

    columns: range
    rows: range

    @classmethod
    def of(cls, board: Board) -> "Box":
        return cls(range(board.width), range(board.height))

    @classmethod
    def of_square(cls, x: int, y: int) -> "Box":
        return cls(range(x, x + 1), range(y, y + 1))

    @classmethod
    def holding(cls, squares: Iterable[Square]) -> "Box":
        xs, ys = zip(*squares, strict=True)
        return cls(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1))

    @classmethod
    def around(cls, board: Board, x: int, y: int, width: int, height: int) -> "Box":
        """Of that size if the board allows, with the square as near to its middle as can be."""
        left = max(0, min(x - width // 2, board.width - width))
        top = max(0, min(y - height // 2, board.height - height))
        return cls(range(left, left + width), range(top, top + height)).grown(0, board)

    @property
    def corners(self) -> tuple[Square, Square]:
        return (self.columns.start, self.rows.start), (self.columns.stop - 1, self.rows.stop - 1)

    def grown(self, margin: int, board: Board) -> "Box":
        """And cut to the board."""
        columns, rows = self
        return Box(
            range(max(0, columns.start - margin), min(board.width, columns.stop + margin)),
            range(max(0, rows.start - margin), min(board.height, rows.stop + margin)),
        )

    def holds(self, x: int, y: int) -> bool:
        return x in self.columns and y in self.rows

    def meets(self, x: int, y: int, size: Size) -> bool:
        """Whether it holds any square of something that has its top left there."""
        columns, rows = self
        return columns.start - size[0] < x < columns.stop and rows.start - size[1] < y < rows.stop

    def covers(self, other: "Box") -> bool:
        return all(self.holds(*corner) for corner in other.corners)

    def farthest_from(self, x: int, y: int) -> int:
        """In rows or columns, whichever is more."""
        return max(max(abs(u - x), abs(v - y)) for u, v in self.corners)

    def indexes(self, board: Board) -> Sequence[int]:
        """In reading order."""
        width = board.width
        if len(self.columns) == width:
            return range(self.rows.start * width, self.rows.stop * width)
        return [y * width + x for y in self.rows for x in self.columns]

    def place_of(self, x: int, y: int) -> int:
        """How many of its squares come before this one."""
        return (y - self.rows.start) * len(self.columns) + x - self.columns.start


def distance(one: Square, other: Square) -> int:
    """In steps, ignoring obstacles."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def closest(board: Board, indexes: list[int], body: Body) -> Square:
    """The first that is nearest as the crow flies, which ranks squares that are as many steps away."""
    width, least, goal_x, goal_y = board.width, inf, body.x, body.y
    for index in indexes:
        y, x = divmod(index, width)
        if (flight := (x - goal_x) ** 2 + (y - goal_y) ** 2) < least:
            least, square = flight, (x, y)
    return square


def beside(x: int, y: int) -> list[Square]:
    return [(x + dx, y + dy) for dx, dy in DIRECTIONS]


def indexes_beside(
    width: int, height: int, index: int, ways: Iterable[Direction] = DIRECTIONS
) -> tuple[int, ...]:
    y, x = divmod(index, width)
    return tuple([index + dy * width + dx for dx, dy in ways if 0 <= x + dx < width and 0 <= y + dy < height])


@lru_cache(maxsize=8)
def neighbours(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    """`indexes_beside` for every index."""
    return tuple(indexes_beside(width, height, index) for index in range(width * height))


def block(board: Board, x: int, y: int, radius: int) -> tuple[Square, ...]:
    """In reading order, the squares this close to one, diagonals and itself included."""
    columns = range(max(0, x - radius), min(board.width, x + radius + 1))
    rows = range(max(0, y - radius), min(board.height, y + radius + 1))
    return tuple([(column, row) for row in rows for column in columns])


def is_in_disc(dx: int, dy: int, radius: int) -> bool:
    """Whether a light shows a square that far from it."""
    return dx * dx + dy * dy <= radius * (radius + 1)


def disc_rows(box: Box, x: int, y: int, radius: int) -> Iterator[tuple[int, int, int]]:
    """What a light shows of a box: each row, its first column, and the one after its last."""
    columns, rows = box
    for row in range(max(rows.start, y - radius), min(rows.stop, y + radius + 1)):
        half = isqrt(radius * (radius + 1) - (row - y) ** 2)
        start, stop = max(columns.start, x - half), min(columns.stop, x + half + 1)
        if start < stop:
            yield row, start, stop


def ray(
    board: Board, x: int, y: int, way: Direction, length: int, stops: Callable[[int], bool]
) -> tuple[Square, ...]:
    """The squares in a direction, up to and including the first whose index `stops` it."""
    squares = []
    for _ in range(length):
        x, y = x + way[0], y + way[1]
        if not (0 <= x < board.width and 0 <= y < board.height):
            break
        squares.append((x, y))
        if stops(y * board.width + x):
            break
    return tuple(squares)


def footprint(board: Board, body: Body) -> tuple[int, ...]:
    """The indexes of a body's squares, in reading order."""
    if body.size == ONE_SQUARE:
        return (body.y * board.width + body.x,)
    return tuple([y * board.width + x for x, y in covered(body.x, body.y, body.size)])


def flood(
    start: Square,
    can_enter: Callable[[Square], bool],
    came_from: dict[Square, Square] | None = None,
    around: Callable[[int, int], Iterable[Square]] = beside,
) -> Iterator[Square]:
    """The start, then all that steps reach from it, nearest first. `can_enter` must bound it."""
    came_from = {} if came_from is None else came_from
    came_from[start], found = start, [start]
    yield start
    for square in found:
        for near in around(*square):
            if near not in came_from and can_enter(near):
                came_from[near] = square
                found.append(near)
                yield near


class BitBoard:
    """The open squares of a board as the bits of one number, so that a flood takes a whole ring at a time.

    A closed bit follows each row, and keeps a step from wrapping round.
    """

    __slots__ = ("_cross", "_open", "_steps", "_width")

    def __init__(self, digits: str, width: int) -> None:
        """`digits` has a 1 at each open index, and a 0 at the others."""
        rows = [digits[start : start + width] for start in range(0, len(digits), width)]
        self._open, self._width = int("0".join(rows)[::-1], 2), width
        self._steps = _steps_by_bits(width)
        self._cross = max(self._steps)

    def first_steps(self, start: int, goal: int, walls: Iterable[int]) -> list[int]:
        """The indexes next to `start` that begin a shortest path, in the order of `DIRECTIONS`."""
        width, row = self._width, self._width + 1
        here, ring = start + start // width, 1 << goal + goal // width
        unreached = self._open & ~ring
        for index in walls:
            unreached &= ~(1 << index + index // width)
        # With a copy one down and one right, the shifts that go up and left also go right and down.
        diagonal = row + 1
        beside = self._cross << here >> row
        while ring and not ring & beside:
            ring |= ring << diagonal
            ring = (ring >> row | ring >> 1) & unreached
            unreached ^= ring
        return [*map(start.__add__, self._steps[ring << row >> here & self._cross])]


@lru_cache(maxsize=8)
def _steps_by_bits(width: int) -> dict[int, tuple[int, ...]]:
    """For each set of neighbours, as bits counted from the one above, the changes of index to them."""
    found: dict[int, tuple[int, ...]] = {0: ()}
    for dx, dy in DIRECTIONS:
        bit = 1 << (dy + 1) * (width + 1) + dx
        found |= {bits | bit: (*steps, dy * width + dx) for bits, steps in found.items()}
    return found
