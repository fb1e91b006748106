"""The catalog's sprites, put into the atlas as they are first drawn."""

from PIL import Image

from tilewright.errors import Error
from tilewright.mods.catalog import Catalog
from tilewright.mods.pictures import sprite_frames
from tilewright.view.scene import Look
from tilewright.window.toolkit import font
from tilewright.window.toolkit.atlas import Atlas, Region
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.colors import WHITE, Color, rgb

SQUARE = 16
"""Art pixels to a side of a square."""


class Art:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.atlas = Atlas()
        self.time: float | None = None
        """What animated sprites go by, in seconds. None holds them still."""
        self.next_frame_at = float("inf")
        """The earliest time at which a sprite that was asked for will change. Its reader resets it."""
        self._frames: dict[tuple[str, int], tuple[list[Region], float]] = {}
        self._stills: dict[str, Image.Image] = {}

    def pictures(self, name: str) -> list[Image.Image]:
        try:
            return sprite_frames(self.catalog, name)
        except (KeyError, OSError, Error):
            # Its mod is asleep, or its file has broken since loading.
            return [font.glyph_picture("?", is_outlined=True)]

    def still(self, name: str) -> Image.Image:
        if name not in self._stills:
            self._stills[name] = self.pictures(name)[0]
        return self._stills[name]

    def sprite(self, name: str, quarter_turns: int = 0) -> Region:
        key = (name, quarter_turns)
        if key not in self._frames:
            regions = [
                self.atlas.put((*key, index), picture.rotate(-90 * quarter_turns, expand=True))
                for index, picture in enumerate(self.pictures(name))
            ]
            self._frames[key] = regions, self.catalog.sprite[name].frame_ms / 1000 if regions[1:] else 0
        regions, seconds = self._frames[key]
        if not seconds or self.time is None:
            return regions[0]
        count = int(self.time / seconds)
        self.next_frame_at = min(self.next_frame_at, (count + 1) * seconds)
        return regions[count % len(regions)]

    def stand(
        self,
        canvas: Canvas,
        sprite: str,
        x: float,
        y: float,
        size: float = 1,
        color: Color = WHITE,
        flip: bool = False,
    ) -> None:
        """Bottom-centre on the square whose top left is given."""
        region = self.sprite(sprite)
        left, top = x + (SQUARE - region.width) // 2 * size, y + (SQUARE - region.height) * size
        canvas.picture(region, left, top, size, color, flip)

    def look(
        self,
        canvas: Canvas,
        look: Look,
        x: float,
        y: float,
        size: float = 1,
        color: Color = WHITE,
        flip: bool = False,
    ) -> None:
        for layer in look.layers:
            across = -layer.x if flip else layer.x
            self.stand(canvas, layer.sprite, x + across * size, y + layer.y * size, size, color, flip)
        if not look.layers:
            red, green, blue, alpha = (a * b for a, b in zip(rgb(look.color), color, strict=True))
            self.glyph(canvas, look.glyph, x, y, size, (red, green, blue, alpha))

    def glyph(self, canvas: Canvas, glyph: str, x: float, y: float, size: float, color: Color) -> None:
        """In the middle of a square."""
        large = canvas.crisp(size * 1.6)
        middle = SQUARE * size / 2
        canvas.text(
            glyph, x + middle - font.width_of(glyph) * large / 2, y + middle - 5.5 * large, color, large, True
        )

    def extent(self, look: Look) -> tuple[int, int]:
        regions = [self.sprite(layer.sprite) for layer in look.layers[:1]]
        return max([SQUARE, *(one.width for one in regions)]), max([SQUARE, *(one.height for one in regions)])
