"""What each tile number of a map stands for: its class, its properties and its picture."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image
from pytiled_parser import Tile, Tileset

from tilewright.authoring.tiled.reader import FLAG_BITS, TiledError, TiledMap
from tilewright.files import reason_for
from tilewright.mods.files.media import clear_where, open_picture

# Tiled applies them in this order.
_FLIPS = (
    (0x20000000, Image.Transpose.TRANSPOSE),
    (0x80000000, Image.Transpose.FLIP_LEFT_RIGHT),
    (0x40000000, Image.Transpose.FLIP_TOP_BOTTOM),
)


@dataclass(frozen=True, eq=False)
class TileKind:
    tileset: Tileset
    number: int
    """Within its tileset."""
    class_name: str
    properties: dict[str, Any]
    frames: tuple[tuple[Image.Image, int], ...]
    """Each with its milliseconds, which are 0 for a still tile."""

    def frame_at(self, time: int) -> Image.Image:
        time %= self.period or 1
        for picture, duration in self.frames:
            time -= duration
            if time < 0:
                return picture
        return self.frames[0][0]

    @property
    def period(self) -> int:
        return sum(duration for _, duration in self.frames)


class Tilesets:
    def __init__(self, tiled: TiledMap) -> None:
        self._map = tiled
        self._sheet = cache(self._open)
        self.kind = cache(self._kind)
        """Of a tile's number in the map, with its flips. None if no tileset has it."""

    def _kind(self, gid: int) -> TileKind | None:
        first = max((each for each in self._map.tilesets if each <= gid & ~FLAG_BITS), default=None)
        if first is None:
            return None
        tileset, number = self._map.tilesets[first], (gid & ~FLAG_BITS) - first
        tile = (tileset.tiles or {}).get(number) or Tile(id=number)
        steps = [(each.tile_id, max(1, int(each.duration))) for each in tile.animation or ()]
        frames = []
        for shown, duration in steps or [(number, 0)]:
            if (picture := self._picture(tileset, shown)) is None:
                return None
            for bit, flip in _FLIPS:
                picture = picture.transpose(flip) if gid & bit else picture
            frames.append((picture, duration))
        return TileKind(tileset, number, str(tile.class_ or ""), dict(tile.properties or {}), tuple(frames))

    def _picture(self, tileset: Tileset, number: int) -> Image.Image | None:
        if tileset.image is None:
            tile = (tileset.tiles or {}).get(number)
            if tile is None or tile.image is None:
                return None
            whole = self._sheet(tile.image, None, tileset.name)
            width, height = (
                min(tile.width or whole.width, whole.width),
                min(tile.height or whole.height, whole.height),
            )
            return whole.crop((tile.x, tile.y, tile.x + width, tile.y + height))
        key = tuple(tileset.transparent_color[:3]) if tileset.transparent_color else None
        sheet = self._sheet(tileset.image, key, tileset.name)
        width, height, gap = tileset.tile_width, tileset.tile_height, tileset.spacing
        if min(width, height) < 1 or gap < 0:
            raise ValueError(f"the tiles of '{tileset.name}' have no size")
        columns = tileset.columns or max(1, (sheet.width - tileset.margin + gap) // (width + gap))
        row, column = divmod(number, columns)
        left, top = tileset.margin + column * (width + gap), tileset.margin + row * (height + gap)
        if left + width > sheet.width or top + height > sheet.height:
            return None
        return sheet.crop((left, top, left + width, top + height))

    def _open(self, path: Path, color_key: tuple[int, ...] | None, tileset: str) -> Image.Image:
        subject = f"{self._map.path}: the image {path} of the tileset '{tileset}'"
        try:
            picture = open_picture(path.read_bytes())
        except FileNotFoundError:
            raise TiledError(f"{subject} is missing. Put it back, or choose it again in Tiled.") from None
        except (OSError, ValueError) as error:
            raise TiledError(f"{subject} cannot be read: {reason_for(error)}.") from None
        if picture is None:
            raise TiledError(f"{subject} is not a picture that can be read. Save it as a PNG.")
        if color_key:
            clear_where(picture, picture.split()[:3], color_key)
        return picture
