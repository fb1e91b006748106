"""The catalog's sprites, put into the atlas as they are first drawn.

A square is `SQUARE` units a side in every game, and a sprite of another scale is drawn larger or smaller.
"""

from PIL import Image

from tilewright.coordinates import ONE_SQUARE, Size
from tilewright.errors import Error
from tilewright.mods.catalog import Catalog
from tilewright.mods.pictures import fitted, sprite_frames
from tilewright.mods.scales import enlargement, scale_of_sprite
from tilewright.mods.schema.media import SQUARE as SQUARE
from tilewright.view.scene import Look
from tilewright.window.toolkit import font
from tilewright.window.toolkit.atlas import Atlas, Region
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.colors import WHITE, Color, rgb


class Art:
    def __init__(self, catalog: Catalog, square_pixels: int = SQUARE) -> None:
        self.catalog, self.square_pixels = catalog, square_pixels
        self.atlas = Atlas()
        self.time: float | None = None
        """What animated sprites go by, in seconds. None holds them still."""
        self.next_frame_at = float("inf")
        """The earliest time at which a sprite that was asked for will change. Its reader resets it."""
        self._frames: dict[tuple[str, float], tuple[list[Region], float]] = {}
        self._stills: dict[str, Image.Image] = {}
        self.rescaled: set[str] = set()
        """Those drawn so far whose pixels are not units."""

    def suit(self, square_pixels: int) -> None:
        """For the game that is now on show."""
        if square_pixels != self.square_pixels:
            self.square_pixels, self._frames, self._stills, self.rescaled = square_pixels, {}, {}, set()

    def pictures(self, name: str) -> list[Image.Image]:
        try:
            return sprite_frames(self.catalog, name)
        except (KeyError, OSError, Error):
            # Its mod is asleep, or its file has broken since loading.
            return [font.glyph_picture("?", is_outlined=True)]

    def still(self, name: str) -> Image.Image:
        """With a pixel to each unit."""
        if name not in self._stills:
            self._stills[name] = fitted(
                self.catalog, name, self.pictures(name)[0], self.square_pixels, SQUARE
            )
        return self._stills[name]

    def sprite(self, name: str, quarter_turns: float = 0) -> Region:
        key = (name, quarter_turns)
        if key not in self._frames:
            regions = self._stored(name, quarter_turns)
            self._frames[key] = regions, self.catalog.sprite[name].frame_ms / 1000 if regions[1:] else 0
        regions, seconds = self._frames[key]
        if not seconds or self.time is None:
            return regions[0]
        count = int(self.time / seconds)
        self.next_frame_at = min(self.next_frame_at, (count + 1) * seconds)
        return regions[count % len(regions)]

    def _stored(self, name: str, quarter_turns: float) -> list[Region]:
        pictures = self.pictures(name)
        regions = [
            self.atlas.put((name, quarter_turns, index), picture.rotate(-90 * quarter_turns, expand=True))
            for index, picture in enumerate(pictures)
        ]
        scale = scale_of_sprite(self.catalog, name, pictures[0].size, self.square_pixels)
        if scale == SQUARE:
            return regions
        self.rescaled.add(name)
        width, height = (length * SQUARE / scale for length in regions[0][4:])
        return [region._replace(width=width, height=height) for region in regions]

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
        margin = (SQUARE - region.width) // 2
        if sprite in self.rescaled:
            margin, canvas.is_blended = (SQUARE - region.width) / 2, True
        canvas.picture(region, x + margin * size, y + (SQUARE - region.height) * size, size, color, flip)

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

    def spread(self, look: Look, size: Size, x: float, y: float) -> tuple[float, float, float]:
        """The `x`, `y` and `size` at which to draw a look on that many squares, from their top left."""
        if size == ONE_SQUARE:
            return x, y, 1
        times = enlargement(*self.extent(look), size)
        spare = (size[1] - times) * SQUARE
        return x + (size[0] - times) * SQUARE / 2, y + (spare if look.layers else spare / 2), times

    def extent(self, look: Look) -> tuple[float, float]:
        regions = [self.sprite(layer.sprite) for layer in look.layers[:1]]
        return max([SQUARE, *(one.width for one in regions)]), max([SQUARE, *(one.height for one in regions)])
