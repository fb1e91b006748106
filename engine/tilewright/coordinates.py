"""Squares as `x, y`, for every layer. The rules and the generator search by index, which is quicker."""

from collections.abc import Callable

Square = tuple[int, int]


def beside(x: int, y: int) -> tuple[Square, ...]:
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def flood(start: Square, can_enter: Callable[[Square], bool]) -> list[Square]:
    """The start, then all that four-way steps reach from it, nearest first. `can_enter` must bound it."""
    found, seen = [start], {start}
    for square in found:
        for near in beside(*square):
            if near not in seen and can_enter(near):
                seen.add(near)
                found.append(near)
    return found
