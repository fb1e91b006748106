"""Where a board's squares fall on the screen."""

from math import ceil
from typing import NamedTuple

from tilewright.coordinates import Box, Square
from tilewright.mods.scales import crisp_zoom
from tilewright.view.scene import AreaView
from tilewright.window.toolkit.art import SQUARE
from tilewright.window.toolkit.geometry import Point, Rect

LEAST_FILL = 0.8
"""Whole art pixels are preferred, unless they would leave the board less than this share of its room."""


class Layout(NamedTuple):
    """In screen pixels."""

    zoom: float
    origin: Point
    """The top left of the board, which is out of view if it has scrolled."""
    window: Rect
    """The part of the screen that shows squares."""
    scrolls: bool

    @classmethod
    def of(cls, area: AreaView, viewport: Rect, scale: float, focus: Point) -> "Layout":
        """The whole board if it fits at a readable size, else the part around the square `focus`."""
        fitting = min(viewport.width // area.width, viewport.height // area.height) / SQUARE
        if fitting >= max(1, int(scale * 0.75 + 0.5)):
            fitting = min(fitting, ceil(scale * 3))
            zoom = crisp_zoom(int(fitting), area.square_pixels)
            zoom = zoom if zoom >= fitting * LEAST_FILL else fitting
        else:
            zoom = crisp_zoom(ceil(scale * 1.5), area.square_pixels)
        side = round(zoom * SQUARE)
        window = viewport.centred(area.width * side, area.height * side)

        def start(edge: float, length: float, squares: int, at: float) -> int:
            return round(edge - max(0, min((at + 0.5) * side - length / 2, squares * side - length)))

        x = start(window.x, window.width, area.width, focus[0])
        scrolls = area.width * side > viewport.width or area.height * side > viewport.height
        return cls(zoom, (x, start(window.y, window.height, area.height, focus[1])), window, scrolls)

    def square_at(self, pixel: Point) -> Square:
        """It may be off the board."""
        side = self.zoom * SQUARE
        return int((pixel[0] - self.origin[0]) // side), int((pixel[1] - self.origin[1]) // side)

    def rect_of(self, square: Square) -> Rect:
        side = self.zoom * SQUARE
        return Rect(self.origin[0] + square[0] * side, self.origin[1] + square[1] * side, side, side)

    def in_view(self, area: AreaView) -> Box:
        """With a margin for sprites that overhang their squares."""
        left, top = self.square_at(self.window[:2])
        right, bottom = self.square_at((self.window.right, self.window.bottom))
        return Box(range(left - 1, right + 2), range(top, bottom + 3)).grown(0, area)
