"""Sprites as pictures, for the window and the map."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageColor

from tilewright.mods.catalog import Catalog
from tilewright.mods.files.media import open_png
from tilewright.mods.scales import scale_of_sprite
from tilewright.mods.schema.areas import map_rows
from tilewright.mods.schema.media import TRANSPARENT

# Many sprites are cut from one sheet. Keyed by its bytes, so an edited file is never served stale.
_open_sheet = lru_cache(maxsize=4)(open_png)


_NO_FRAME = "-"


def fringe_name(sprite: str, block: Sequence[bool]) -> str:
    """A name that `sprite_frames` can draw. `block` says which of 3x3 squares have the fringe's ground.

    After the `#` comes the frame for each quarter of the square. Quarters are chosen, and sides not
    simply laid over each other, so that an outline can run round a corner unbroken.
    """
    frames = ""
    for row, column in ((0, 0), (0, 2), (2, 0), (2, 2)):
        sides = block[row * 3 + 1] + 2 * block[3 + column]
        frames += str(sides - 1) if sides else "3" if block[row * 3 + column] else _NO_FRAME
    return f"{sprite}#{frames}"


def _pieced(frames: list[Image.Image], chosen: str) -> Image.Image:
    width, height = frames[0].size
    xs, ys = (0, width // 2, width), (0, height // 2, height)
    picture = Image.new("RGBA", (width, height))
    for quarter, frame in enumerate(chosen):
        if frame != _NO_FRAME:
            row, column = divmod(quarter, 2)
            box = (xs[column], ys[row], xs[column + 1], ys[row + 1])
            picture.paste(frames[int(frame)].crop(box), box)
    return picture


def sprite_frames(catalog: Catalog, name: str) -> list[Image.Image]:
    """A sprite's frames, at least one, as RGBA. Raises SourceError if its file broke since loading."""
    name, _, quarters = name.partition("#")
    if quarters:
        return [_pieced(sprite_frames(catalog, name), quarters)]
    sprite = catalog.sprite[name]
    if sprite.image is None:
        colors = (
            sprite.palette if isinstance(sprite.palette, dict) else catalog.palette[sprite.palette].colors
        )
        return [_painted(map_rows(drawing), colors) for drawing in sprite.frames or (sprite.pixels or "",)]
    sheet = _open_sheet(catalog.read(sprite.image))
    return [sheet.crop(box) for box in sprite.boxes()] or [sheet.copy()]


def fitted(catalog: Catalog, name: str, picture: Image.Image, played: int, side: int) -> Image.Image:
    """A frame of a sprite, where a square has `side` pixels."""
    return scaled(picture, side / scale_of_sprite(catalog, name, picture.size, played))


def scaled(picture: Image.Image, factor: float) -> Image.Image:
    width, height = (max(1, round(length * factor)) for length in picture.size)
    return picture.resize((width, height), Image.Resampling.BOX if factor < 1 else Image.Resampling.NEAREST)


def _painted(rows: tuple[str, ...], colors: dict[str, str]) -> Image.Image:
    characters = "".join(rows)
    pixels = {each: bytes(4) if each == TRANSPARENT else _pixel(colors[each]) for each in set(characters)}
    return Image.frombytes("RGBA", (len(rows[0]), len(rows)), b"".join(map(pixels.__getitem__, characters)))


@lru_cache(maxsize=1024)
def _pixel(color: str) -> bytes:
    return bytes((*ImageColor.getrgb(color), 255)[:4])
