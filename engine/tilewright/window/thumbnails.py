"""The small picture in a save. It is made without OpenGL, so it can be taken at any moment."""

import io
from collections.abc import Iterable
from functools import lru_cache

from PIL import Image

from tilewright.coordinates import ONE_SQUARE, Box, Size
from tilewright.errors import Error
from tilewright.mods.files.media import open_png
from tilewright.mods.pictures import scaled
from tilewright.view.scene import Layer, Look, Scene
from tilewright.window.toolkit.art import SQUARE, Art

COLUMNS, ROWS = 15, 10
SIZE = (120, 80)
_OVERHANG = 4
"""Squares from which a large sprite may reach into the picture."""
_NIGHT = "#0d0b15"
_DIMMING = Image.new("L", (SQUARE, SQUARE), 140)


def thumbnail(art: Art, scene: Scene) -> bytes:
    """A PNG of the squares around the player."""
    picture, area = Image.new("RGB", (COLUMNS * SQUARE, ROWS * SQUARE), _NIGHT), scene.area

    def start(length: int, shown: int, at: int) -> int:
        return (length - shown) // 2 if length <= shown else max(0, min(at - shown // 2, length - shown))

    left, top = start(area.width, COLUMNS, scene.player.x), start(area.height, ROWS, scene.player.y)

    def draw(
        column: int, row: int, look: Look, ground: Iterable[Layer] = (), size: Size = ONE_SQUARE
    ) -> None:
        x, y = (column - left) * SQUARE, (row - top) * SQUARE
        (across, down), times = size, art.spread(look, size, x, y)[2]
        for layer in (*ground, *look.layers):
            sprite = art.still(layer.sprite) if times == 1 else scaled(art.still(layer.sprite), times)
            corner = (
                x + round(layer.x * times) + (across * SQUARE - sprite.width) // 2,
                y + round(layer.y * times) + down * SQUARE - sprite.height,
            )
            picture.paste(sprite, corner, sprite)
        if not look.layers and look.glyph != " ":
            picture.paste(look.color, (x + 4, y + 4, x + across * SQUARE - 4, y + down * SQUARE - 4))

    box = Box(range(left, left + COLUMNS), range(top, top + ROWS)).grown(0, area)
    for row in box.rows:
        for column in box.columns:
            if (view := scene.squares[row][column]).is_known:
                draw(column, row, view.look, view.ground)
            if view.is_remembered:
                x, y = (column - left) * SQUARE, (row - top) * SQUARE
                picture.paste(_NIGHT, (x, y), _DIMMING)
    around = box.grown(_OVERHANG, area)
    for pile in scene.piles.within(around):
        draw(pile.x, pile.y, pile.items[0].look)
    for entity in (*scene.entities.within(around), scene.player):
        draw(entity.x, entity.y, entity.look, size=entity.size)
    file = io.BytesIO()
    picture.reduce(2).quantize(64, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


@lru_cache(maxsize=16)
def opened(data: bytes | None) -> Image.Image | None:
    """A save may hold anything here."""
    try:
        return open_png(data).resize(SIZE) if data else None
    except Error:
        return None
