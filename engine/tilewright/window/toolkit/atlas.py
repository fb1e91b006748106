"""Every picture that is drawn, packed into one, so that a whole canvas is a single draw call."""

from collections.abc import Hashable
from typing import NamedTuple

from PIL import Image

from tilewright.window.toolkit import font

WIDTH = 2048
LARGEST_SIDE = 640
"""A larger picture is stored shrunk."""
_MOST_DETAIL = 6


class Region(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    width: float
    height: float
    """The size at which it is drawn."""


class Atlas:
    def __init__(self) -> None:
        self.image = Image.new("RGBa", (WIDTH, 256))
        self.changes: list[tuple[int, int, int, int]] = []
        """The boxes that the renderer has yet to copy."""
        self._regions: dict[Hashable, Region] = {}
        self._x = self._y = self._shelf_height = 0
        white = self.put("solid", Image.new("RGBA", (4, 4), "white"))
        self.solid = Region(white.left + 2, white.top + 2, white.left + 2, white.top + 2, 1, 1)

    def put(self, key: Hashable, picture: Image.Image) -> Region:
        """A picture that replaces one of the same size takes its place."""
        size = picture.size
        if max(size) > LARGEST_SIDE:
            picture = picture.copy()
            picture.thumbnail((LARGEST_SIDE, LARGEST_SIDE))
        old = self._regions.get(key)
        is_same_size = old is not None and (old.width, old.height) == size
        x, y = (int(old.left), int(old.top)) if old and is_same_size else self._room_for(*picture.size)
        box = (x, y, x + picture.width, y + picture.height)
        self.image.paste(picture.convert("RGBA").convert("RGBa"), box)
        self.changes.append(box)
        self._regions[key] = Region(*box, *size)
        return self._regions[key]

    def _room_for(self, width: int, height: int) -> tuple[int, int]:
        if self._x + width + 2 > WIDTH:
            self._x, self._y, self._shelf_height = 0, self._y + self._shelf_height, 0
        x, y = self._x + 1, self._y + 1
        self._x, self._shelf_height = x + width, max(self._shelf_height, height + 1)
        while y + height >= self.image.height:
            self.image = self.image.crop((0, 0, WIDTH, self.image.height * 2))
        return x, y

    def glyph(self, character: str, is_outlined: bool, detail: float) -> Region:
        """`detail` is the screen pixels to a unit, which only a traced character has a use for."""
        if found := self._regions.get((character, is_outlined)):
            return found
        if not font.is_traced(character):
            return self.put((character, is_outlined), font.glyph_picture(character, is_outlined))
        key = (character, is_outlined, detail := min(_MOST_DETAIL, max(1, round(detail * 4) / 4)))
        if key not in self._regions:
            region = self.put(key, font.glyph_picture(character, is_outlined, detail))
            self._regions[key] = Region(*region[:4], region.width / detail, region.height / detail)
        return self._regions[key]
