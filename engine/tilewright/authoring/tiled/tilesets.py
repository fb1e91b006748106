"""What each tile number of a map stands for: its class, its properties and its picture."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image, ImageColor

from tilewright.authoring.tiled.parts import FLAG_BITS, Tileset, TilesetTile
from tilewright.authoring.tiled.reader import TiledError, TiledMap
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
    tile: TilesetTile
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
    def properties(self) -> dict[str, Any]:
        """With what a collision shape stands for."""
        return ({"walkable": False} if self.tile.objectgroup.objects else {}) | self.tile.properties

    @property
    def period(self) -> int:
        return sum(duration for _, duration in self.frames)


class Tilesets:
    def __init__(self, tiled: TiledMap) -> None:
        self._map = tiled
        self._tiles = {
            first: {tile.id: tile for tile in each.tiles} for first, each in tiled.tilesets.items()
        }
        self._sheet = cache(self._open)
        self.kind = cache(self._kind)
        """Of a tile's number in the map, with its flips. None if no tileset has it."""

    def find(self, gid: int) -> tuple[int, TilesetTile] | None:
        """Its tileset's first number, and what is said of it there. No picture is opened."""
        first = max((each for each in self._map.tilesets if each <= gid & ~FLAG_BITS), default=None)
        if first is None:
            return None
        number = (gid & ~FLAG_BITS) - first
        return first, self._tiles[first].get(number) or TilesetTile(id=number, properties={})

    def _kind(self, gid: int) -> TileKind | None:
        if (found := self.find(gid)) is None:
            return None
        first, tile = found
        steps = [(each.tileid, max(1, int(each.duration))) for each in tile.animation]
        frames = []
        for shown, duration in steps or [(tile.id, 0)]:
            if (picture := self._picture(first, shown)) is None:
                return None
            for bit, flip in _FLIPS:
                picture = picture.transpose(flip) if gid & bit else picture
            frames.append((picture, duration))
        return TileKind(self._map.tilesets[first], tile, tuple(frames))

    def _picture(self, first: int, number: int) -> Image.Image | None:
        tileset = self._map.tilesets[first]
        if tileset.image is None:
            tile = self._tiles[first].get(number)
            if tile is None or tile.image is None:
                return None
            whole = self._sheet(tile.image, "", tileset.name)
            width, height = (
                min(tile.width or whole.width, whole.width),
                min(tile.height or whole.height, whole.height),
            )
            return whole.crop((tile.x, tile.y, tile.x + width, tile.y + height))
        sheet = self._sheet(tileset.image, tileset.transparentcolor, tileset.name)
        width, height, gap = tileset.tilewidth, tileset.tileheight, tileset.spacing
        columns = tileset.columns or max(1, (sheet.width - tileset.margin + gap) // (width + gap))
        row, column = divmod(number, columns)
        left, top = tileset.margin + column * (width + gap), tileset.margin + row * (height + gap)
        if left + width > sheet.width or top + height > sheet.height:
            return None
        return sheet.crop((left, top, left + width, top + height))

    def _open(self, path: str, color_key: str, tileset: str) -> Image.Image:
        subject = f"{self._map.path}: the image {path} of the tileset '{tileset}'"
        try:
            picture = open_picture(Path(path).read_bytes())
        except FileNotFoundError:
            raise TiledError(f"{subject} is missing. Put it back, or choose it again in Tiled.") from None
        except (OSError, ValueError) as error:
            raise TiledError(f"{subject} cannot be read: {reason_for(error)}.") from None
        if picture is None:
            raise TiledError(f"{subject} is not a picture that can be read. Save it as a PNG.")
        if color_key:
            clear_where(picture, picture.split()[:3], ImageColor.getrgb(color_key)[:3])
        return picture
