"""A map's layers, flattened into what lies on each square."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, floor
from typing import Any, NamedTuple

from pytiled_parser import Layer, LayerGroup, ObjectLayer, TileLayer, tiled_object

from tilewright.authoring.tiled.reader import FLAG_BITS, TiledError, TiledMap
from tilewright.authoring.tiled.tilesets import TileKind, Tilesets
from tilewright.coordinates import Square

Tint = tuple[float, ...]
_UNTINTED = (1.0, 1.0, 1.0, 1.0)


class Piece(NamedTuple):
    """A tile's picture, placed in pixels from the top left of one square that it touches."""

    kind: TileKind
    left: int
    top: int
    width: int
    height: int
    quarter_turns: int
    tint: Tint


@dataclass(frozen=True, eq=False)
class Stamp:
    """What a tile or an object says about a square. The same tile on the same layer is the same stamp."""

    class_name: str
    properties: dict[str, Any]
    source: str
    """Words by which the author can find it."""
    label: str = ""
    is_object: bool = False
    kind: TileKind | None = None


class Laid(NamedTuple):
    stamp: Stamp
    piece: Piece | None
    is_anchor: bool
    """False where a picture only overhangs, or where an object's middle is elsewhere."""
    is_covered: bool = True
    """False where a picture only overhangs."""


class _Setting(NamedTuple):
    """What a layer passes to its contents, and a group to its layers."""

    x: float = 0
    y: float = 0
    tint: Tint = _UNTINTED
    class_name: str = ""
    properties: dict[str, Any] = {}  # noqa: RUF012

    def inside(self, layer: Layer) -> "_Setting":
        red, green, blue, alpha = (part / 255 for part in layer.tint_color or (255,) * 4)
        tint = (red, green, blue, alpha * max(0, min(1, layer.opacity)))
        return _Setting(
            self.x + layer.offset[0],
            self.y + layer.offset[1],
            tuple(outer * inner for outer, inner in zip(self.tint, tint, strict=True)),
            str(layer.class_ or self.class_name),
            self.properties | dict(layer.properties or {}),
        )


class Stacks:
    def __init__(self, tiled: TiledMap, left_out: Counter[str]) -> None:
        self._map, self._tilesets, self._left_out = tiled, Tilesets(tiled), left_out
        self.on: dict[Square, list[Laid]] = defaultdict(list)
        """Bottom first."""
        self._add(tiled.layers, _Setting())

    def _add(self, layers: Sequence[Layer], outer: _Setting) -> None:
        for layer in layers:
            setting = outer.inside(layer)
            if not layer.visible:
                self._left_out[f"the hidden layer '{layer.name}'"] += 1
            elif isinstance(layer, LayerGroup):
                self._add(layer.layers or (), setting)
            elif isinstance(layer, TileLayer):
                self._add_tiles(layer, setting)
            elif isinstance(layer, ObjectLayer):
                is_sorted = layer.draw_order == "topdown"
                for thing in sorted(layer.tiled_objects, key=lambda each: is_sorted and each.coordinates[1]):
                    self._add_object(thing, setting)
            else:
                self._left_out[f"the image layer '{layer.name}'"] += 1

    def _kind(self, gid: int) -> TileKind | None:
        if (kind := self._tilesets.kind(gid)) is None:
            self._left_out[f"the tile numbered {gid & ~FLAG_BITS}, which is in no tileset"] += 1
        return kind

    def _add_tiles(self, layer: TileLayer, setting: _Setting) -> None:
        rows, (across, down) = layer.data or [], self._map.tile_size
        if layer.size and sum(map(len, rows)) != layer.size[0] * layer.size[1]:
            raise TiledError(
                f"{self._map.path}: the layer '{layer.name}' holds {sum(map(len, rows))} tiles, but is "
                f"{layer.size[0]}x{layer.size[1]}. Save the map again in Tiled."
            )

        @cache
        def spread(kind: TileKind) -> list[tuple[Square, Laid]]:
            source = f"tile {kind.number} of '{kind.tileset.name}'"
            properties = setting.properties | kind.properties
            stamp = Stamp(kind.class_name or setting.class_name, properties, source, kind=kind)
            size = (across, down) if kind.tileset.tile_render_size == "grid" else kind.frames[0][0].size
            shift = kind.tileset.tile_offset or (0, 0)
            left, top = round(setting.x + shift[0]), round(setting.y + shift[1]) + down - size[1]
            pieces = dict(self._pieces(Piece(kind, left, top, *size, 0, setting.tint)))
            home = round(setting.x / across), round(setting.y / down)
            return [
                (at, Laid(stamp, pieces.get(at), at == home, at == home)) for at in {**pieces, home: None}
            ]

        for y, row in enumerate(rows):
            for x, gid in enumerate(row):
                if gid & ~FLAG_BITS and (kind := self._kind(gid)):
                    for (dx, dy), laid in spread(kind):
                        self.on[x + dx, y + dy].append(laid)

    def _pieces(self, whole: Piece) -> Iterator[tuple[Square, Piece]]:
        across, down = self._map.tile_size
        for y in range(whole.top // down, ceil((whole.top + whole.height) / down)):
            for x in range(whole.left // across, ceil((whole.left + whole.width) / across)):
                yield (x, y), whole._replace(left=whole.left - x * across, top=whole.top - y * down)

    def _add_object(self, thing: tiled_object.TiledObject, setting: _Setting) -> None:
        source = f"the object '{thing.name}'" if thing.name else f"the object numbered {thing.id}"
        if not thing.visible:
            self._left_out[f"{source}, which is hidden"] += 1
            return
        kind = None
        if isinstance(thing, tiled_object.Tile) and (kind := self._kind(thing.gid)) is None:
            return
        across, down = self._map.tile_size
        left, top, width, height = _box(thing, kind)
        left, top = left + setting.x, top + setting.y
        middle = floor((left + width / 2) / across), floor((top + height / 2) / down)
        is_inside = 0 <= middle[0] < self._map.width and 0 <= middle[1] < self._map.height
        if not is_inside or width > 2 * self._map.width * across or height > 2 * self._map.height * down:
            self._left_out[f"{source}, which lies outside the map"] += 1
            return
        if thing.rotation % 90:
            self._left_out[f"the rotation of {source}, beyond quarter turns"] += 1
        class_name = str(thing.class_ or (kind and kind.class_name) or setting.class_name)
        properties = setting.properties | (kind.properties if kind else {}) | dict(thing.properties)
        stamp = Stamp(class_name, properties, source, str(thing.name), True, kind)
        covered = {middle} | {
            (x, y)
            for y in range(floor(top / down + 0.5), floor((top + height) / down + 0.5))
            for x in range(floor(left / across + 0.5), floor((left + width) / across + 0.5))
        }
        pieces: dict[Square, Piece] = {}
        if kind:
            box = round(left), round(top), max(1, round(width)), max(1, round(height))
            pieces = dict(self._pieces(Piece(kind, *box, round(thing.rotation / 90) % 4, setting.tint)))
        for square in sorted(covered | pieces.keys()):
            self.on[square].append(Laid(stamp, pieces.get(square), square == middle, square in covered))


def _box(thing: tiled_object.TiledObject, kind: TileKind | None) -> tuple[float, float, float, float]:
    """Left, top, width and height. A tile object hangs from its tileset's alignment, and turns about it."""
    width, height = (max(0.0, side) for side in thing.size)
    left = top = 0.0
    if kind:
        width, height = width or kind.frames[0][0].width, height or kind.frames[0][0].height
        alignment = kind.tileset.alignment
        alignment = "bottomleft" if alignment in (None, "unspecified") else str(alignment)
        shift = kind.tileset.tile_offset or (0, 0)
        left = shift[0] - width * (0 if "left" in alignment else 1 if "right" in alignment else 0.5)
        top = shift[1] - height * (0 if "top" in alignment else 1 if "bottom" in alignment else 0.5)
    for _ in range(round(thing.rotation / 90) % 4):
        left, top, width, height = -top - height, left, height, width
    return thing.coordinates[0] + left, thing.coordinates[1] + top, width, height
