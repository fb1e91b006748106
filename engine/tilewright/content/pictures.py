"""Sprites as pictures, for the window and the map."""

from functools import lru_cache

from PIL import Image, ImageColor

from tilewright.content.catalog import Catalog
from tilewright.content.definitions.areas import map_rows
from tilewright.content.definitions.media import TRANSPARENT
from tilewright.content.media_files import open_png

# Many sprites are cut from one sheet. Keyed by its bytes, so an edited file is never served stale.
_open_sheet = lru_cache(maxsize=4)(open_png)


def sprite_frames(catalog: Catalog, name: str) -> list[Image.Image]:
    """A sprite's frames, at least one, as RGBA. Raises SourceError if its file broke since loading."""
    sprite = catalog.sprite[name]
    if sprite.image is None:
        colours = (
            sprite.palette if isinstance(sprite.palette, dict) else catalog.palette[sprite.palette].colors
        )
        return [_painted(map_rows(drawing), colours) for drawing in sprite.frames or (sprite.pixels or "",)]
    mod, _, path = sprite.image.partition(":")
    sheet = _open_sheet(catalog.mods[mod].read(path))
    width, height = sprite.cell_size
    return [
        sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        for column, row in ([sprite.cell] if sprite.cell else sprite.cells)
    ] or [sheet.copy()]


def _painted(rows: tuple[str, ...], colours: dict[str, str]) -> Image.Image:
    characters = "".join(rows)
    pixels = {each: bytes(4) if each == TRANSPARENT else _pixel(colours[each]) for each in set(characters)}
    return Image.frombytes("RGBA", (len(rows[0]), len(rows)), b"".join(map(pixels.__getitem__, characters)))


@lru_cache(maxsize=1024)
def _pixel(colour: str) -> bytes:
    return bytes((*ImageColor.getrgb(colour), 255)[:4])
