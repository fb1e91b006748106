"""Which part of a sketch is on the screen, and how large."""

from tilewright.authoring.editor.sketch import Sketch
from tilewright.coordinates import Square
from tilewright.mods.scales import crisp_zoom
from tilewright.window.toolkit.art import SQUARE
from tilewright.window.toolkit.geometry import Point, Rect

_ZOOMS = (0.5, 1, 2, 3, 4, 5, 6, 8)


class Viewport:
    """In screen pixels. Until it is zoomed by hand, it fits the whole map if that can still be seen."""

    def __init__(self, sketch: Sketch, square_pixels: int) -> None:
        self._sketch = sketch
        self._zooms = sorted({crisp_zoom(zoom, square_pixels) for zoom in _ZOOMS})
        self.window = Rect(0, 0, 1, 1)
        self._chosen_zoom: float | None = None
        self._middle: Point = sketch.player or (0, 0)
        """In squares."""

    @property
    def zoom(self) -> float:
        room = self.window
        fitting = min(room.width / self._sketch.width, room.height / self._sketch.height) / SQUARE
        return self._chosen_zoom or max(zoom for zoom in self._zooms if zoom <= max(1, fitting))

    @property
    def origin(self) -> Point:
        side = self.zoom * SQUARE

        def start(edge: float, room: float, squares: int, middle: float) -> int:
            spare = room - squares * side
            if spare >= 0:
                return round(edge + spare / 2)
            return round(edge + max(spare - side, min(room / 2 - middle * side, side)))

        window, sketch = self.window, self._sketch
        x = start(window.x, window.width, sketch.width, self._middle[0])
        return x, start(window.y, window.height, sketch.height, self._middle[1])

    def _place_of(self, pixel: Point) -> Point:
        (left, top), side = self.origin, self.zoom * SQUARE
        return (pixel[0] - left) / side, (pixel[1] - top) / side

    def nearest(self, pixel: Point) -> Point:
        window = self.window
        return max(window.x, min(pixel[0], window.right - 1)), max(window.y, min(pixel[1], window.bottom - 1))

    def square_at(self, pixel: Point) -> Square:
        """It may be off the map."""
        x, y = self._place_of(pixel)
        return int(x // 1), int(y // 1)

    def rect_of(self, square: Square) -> Rect:
        (left, top), side = self.origin, self.zoom * SQUARE
        return Rect(left + square[0] * side, top + square[1] * side, side, side)

    def in_view(self) -> tuple[range, range]:
        """With a margin for sprites that overhang their squares."""
        left, top = self.square_at((self.window.x, self.window.y))
        right, bottom = self.square_at((self.window.right, self.window.bottom))
        columns = range(max(0, left - 1), min(self._sketch.width, right + 2))
        return columns, range(max(0, top), min(self._sketch.height, bottom + 3))

    def pan(self, dx: float, dy: float) -> None:
        x, y = self.window.centre
        self._middle = self._place_of((x - dx, y - dy))

    def zoom_by(self, steps: int, pixel: Point) -> None:
        """What is under that pixel stays there."""
        x, y = self._place_of(pixel)
        self._chosen_zoom = self._zooms[
            max(0, min(self._zooms.index(self.zoom) + steps, len(self._zooms) - 1))
        ]
        side, centre = self.zoom * SQUARE, self.window.centre
        self._middle = x + (centre[0] - pixel[0]) / side, y + (centre[1] - pixel[1]) / side

    def reveal(self, square: Square) -> None:
        rect = self.rect_of(square)
        room = self.window.inset(rect.width)
        dx = max(room.x - rect.x, min(0, room.right - rect.right))
        self.pan(dx, max(room.y - rect.y, min(0, room.bottom - rect.bottom)))
