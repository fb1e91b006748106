"""Symmetric shadowcasting, as Albert Ford describes it: https://www.albertford.com/shadowcasting/

Each quarter of the view is swept outwards a line at a time, between two slopes. A slope is a fraction, kept
as two whole numbers. Walls are seen if any of them lies between the slopes, and floors if their middle does.
"""

from collections.abc import Callable, Iterable, Iterator

from tilewright.coordinates import Board, Direction, Square

QUARTERS: tuple[Direction, ...] = ((0, -1), (0, 1), (-1, 0), (1, 0))
CLEAR, OPAQUE = 0, 1
Opacity = Callable[[slice], bytes | bytearray]
"""CLEAR or OPAQUE for each index of a slice."""


def quarters_towards(origin: Square, square: Square) -> list[Direction]:
    """Those that hold a square. One on a diagonal is in two."""
    dx, dy = square[0] - origin[0], square[1] - origin[1]
    return [way for way in QUARTERS if way[0] * dx + way[1] * dy == max(abs(dx), abs(dy))]


def lines_in_view(
    board: Board, origin: Square, reach: int, opacity: Opacity, quarters: Iterable[Direction] = QUARTERS
) -> Iterator[range]:
    """The indexes that are seen, as far as `reach` rows or columns away. Some come twice."""
    (x, y), width, height = origin, board.width, board.height
    start = y * width + x
    yield range(start, start + 1)
    for dx, dy in quarters:
        if dy:
            stride, leftmost, rightmost, room = 1, -x, width - 1 - x, y if dy < 0 else height - 1 - y
        else:
            stride, leftmost, rightmost, room = width, -y, height - 1 - y, x if dx < 0 else width - 1 - x
        deepest = min(reach, room)
        wedges = [(1, -1, 1, 1, 1)] if deepest > 0 else []
        while wedges:
            depth, low, low_over, high, high_over = wedges.pop()
            # Halves round inwards.
            first = max(leftmost, (2 * depth * low + low_over) // (2 * low_over))
            last = min(rightmost, -((high_over - 2 * depth * high) // (2 * high_over)))
            if first > last:
                continue
            middle = start + depth * (dy * width + dx)
            line = opacity(slice(middle + first * stride, middle + last * stride + 1, stride))
            first_seen = first + (line[0] == CLEAR and first * low_over < depth * low)
            last_seen = last - (line[-1] == CLEAR and last * high_over > depth * high)
            if first_seen <= last_seen:
                yield range(middle + first_seen * stride, middle + last_seen * stride + 1, stride)
            opening = line.find(CLEAR) if depth < deepest else -1
            while opening >= 0:
                wall = line.find(OPAQUE, opening)
                left = (2 * (first + opening) - 1, 2 * depth) if opening else (low, low_over)
                right = (2 * (first + wall) - 1, 2 * depth) if wall >= 0 else (high, high_over)
                wedges.append((depth + 1, *left, *right))
                opening = line.find(CLEAR, wall) if wall >= 0 else -1
