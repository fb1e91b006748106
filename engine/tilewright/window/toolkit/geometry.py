"""Rectangles, measured from the top left like everything else."""

from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def within(self, other: "Rect") -> "Rect":
        """The part that lies in another. It may be empty."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(
            x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y)
        )

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def scaled(self, factor: float) -> "Rect":
        return Rect(*(round(value * factor) for value in self))

    def centred(self, width: float, height: float) -> "Rect":
        """A rectangle of that size, or as near as fits, in the middle of this one."""
        width, height = min(width, self.width), min(height, self.height)
        return Rect(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def cut_top(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """The piece, and the rest."""
        rest = Rect(self.x, self.y + size + gap, self.width, self.height - size - gap)
        return self._replace(height=size), rest

    def cut_bottom(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        piece = Rect(self.x, self.bottom - size, self.width, size)
        return piece, self._replace(height=self.height - size - gap)

    def cut_left(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + size + gap, self.y, self.width - size - gap, self.height)
        return self._replace(width=size), rest

    def cut_right(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        piece = Rect(self.right - size, self.y, size, self.height)
        return piece, self._replace(width=self.width - size - gap)

    def columns(self, count: int, gap: float = 4) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) // count
        return [Rect(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]
