"""The squares that a drag of the mouse stands for."""

from tilewright.coordinates import Square


def line(start: Square, end: Square) -> list[Square]:
    """Every square from one to the other, since a quick mouse skips some."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [
        (start[0] + round(across * step / steps), start[1] + round(down * step / steps))
        for step in range(steps + 1)
    ]


def rectangle(corner: Square, opposite: Square, is_hollow: bool = False) -> list[Square]:
    """It ends at `opposite`."""
    columns, rows = (_span(corner[axis], opposite[axis]) for axis in (0, 1))
    return [
        (x, y)
        for y in rows
        for x in columns
        if not is_hollow or x in (corner[0], opposite[0]) or y in (corner[1], opposite[1])
    ]


def _span(first: int, last: int) -> range:
    step = 1 if last >= first else -1
    return range(first, last + step, step)
