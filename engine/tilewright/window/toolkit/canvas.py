"""A list of rectangles to draw. Filling one needs no OpenGL, and one that has not changed is reused."""

from array import array

from tilewright.window.toolkit import font
from tilewright.window.toolkit.atlas import Atlas, Region
from tilewright.window.toolkit.colors import WHITE, Color
from tilewright.window.toolkit.geometry import Point, Rect

FLOATS_PER_QUAD = 12


class Canvas:
    def __init__(self, atlas: Atlas, scale: float, origin: Point = (0, 0), clip: Rect | None = None) -> None:
        """`scale` is the screen pixels to a unit; `origin` and `clip` are in screen pixels."""
        self.atlas = atlas
        self.scale = scale
        self.origin = origin
        self.clip = clip
        self.tint: Color = (0, 0, 0, 0)
        """Everything takes on this hue, as far as its alpha says, and keeps its own light and shade."""
        self.is_blended = scale % 1 != 0
        """Whether art pixels may straddle screen pixels."""
        self.quads = array("f")

    def fill(self, rect: Rect | tuple[float, float, float, float], color: Color) -> None:
        if rect[2] > 0 and rect[3] > 0:
            self.quads.extend((*rect, *self.atlas.solid[:4], *color))

    def outline(self, rect: Rect, color: Color, thickness: float = 1, is_rounded: bool = False) -> None:
        x, y, width, height = rect
        corner = thickness if is_rounded else 0
        self.fill((x + corner, y, width - 2 * corner, thickness), color)
        self.fill((x + corner, y + height - thickness, width - 2 * corner, thickness), color)
        self.fill((x, y + thickness, thickness, height - 2 * thickness), color)
        self.fill((x + width - thickness, y + thickness, thickness, height - 2 * thickness), color)

    def corners(self, rect: Rect, color: Color, length: float = 4) -> None:
        for x, inward_x in ((rect.x, rect.x), (rect.right - 1, rect.right - length)):
            for y, inward_y in ((rect.y, rect.y), (rect.bottom - 1, rect.bottom - length)):
                self.fill((inward_x, y, length, 1), color)
                self.fill((x, inward_y, 1, length), color)

    def picture(
        self, region: Region, x: float, y: float, size: float = 1, color: Color = WHITE, flip: bool = False
    ) -> None:
        left, top, right, bottom, width, height = region
        if flip:
            left, right = right, left
        self.quads.extend((x, y, width * size, height * size, left, top, right, bottom, *color))

    def stretch(self, region: Region, rect: Rect, color: Color = WHITE) -> None:
        self.quads.extend((*rect, *region[:4], *color))

    def text(
        self, text: str, x: float, y: float, color: Color, size: float = 1, is_outlined: bool = False
    ) -> None:
        """One line, whose top is `y`."""
        glyph, extend, top = self.atlas.glyph, self.quads.extend, y - 2 * size
        for character in text:
            if character != " ":
                u, v, far_u, far_v, width, height = glyph(character, is_outlined, self.scale * size)
                extend((x - size, top, width * size, height * size, u, v, far_u, far_v, *color))
            x += font.advance(character) * size

    def crisp(self, size: float) -> float:
        """The nearest size, not above this one, at which an art pixel covers whole screen pixels."""
        whole = int(size * self.scale + 0.001)
        return whole / self.scale if whole else size
