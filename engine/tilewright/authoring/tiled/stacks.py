"""A map's layers, flattened into what lies on each square."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import ceil, dist, floor
from typing import Any, NamedTuple

from PIL import ImageColor

from tilewright.authoring.tiled.collision import means_solid, solidity
from tilewright.authoring.tiled.omissions import Omissions
from tilewright.authoring.tiled.outlines import Corner, box_of, outline_of, squares_under
from tilewright.authoring.tiled.parts import FLAG_BITS, MapLayer, MapObject
from tilewright.authoring.tiled.properties import OBJECT_KINDS, Vocabulary, is_player_word
from tilewright.authoring.tiled.reader import TiledError, TiledMap
from tilewright.authoring.tiled.stamps import Laid, Piece, Stamp, Tint
from tilewright.authoring.tiled.tilesets import TileKind, Tilesets
from tilewright.coordinates import Square

_UNSEEN_WALL = Laid(Stamp("", {}, "something hidden", is_solid=True), None, False)


class _Setting(NamedTuple):
    """What a layer passes to its contents, and a group to its layers."""

    x: float = 0
    y: float = 0
    tint: Tint = (1.0, 1.0, 1.0, 1.0)
    class_name: str = ""
    properties: dict[str, Any] = {}  # noqa: RUF012
    is_solid: bool = False
    is_hidden: bool = False


class Stacks:
    def __init__(self, tiled: TiledMap, vocabulary: Vocabulary, left_out: Omissions) -> None:
        self._map, self._tilesets = tiled, Tilesets(tiled)
        self._vocabulary, self._left_out = vocabulary, left_out
        self.on: dict[Square, list[Laid]] = defaultdict(list)
        """Bottom first."""
        self.remarks: list[str] = []
        self._unseen_walls = 0
        for layer in tiled.layers:
            self._add(layer, _Setting())

    def _add(self, layer: MapLayer, outer: _Setting) -> None:
        setting, walls = self._inside(layer, outer), self._unseen_walls
        if layer.type == "group":
            for each in layer.layers:
                self._add(each, setting)
        elif layer.type == "tilelayer":
            (self._add_hidden_tiles if setting.is_hidden else self._add_tiles)(layer, setting)
        elif layer.type == "objectgroup":
            for thing in sorted(layer.objects, key=lambda each: layer.draworder == "topdown" and each.y):
                self._add_object(thing, setting)
        elif not setting.is_hidden:
            self._left_out.add(f"the image layer '{layer.name}'")
        if setting.is_hidden and not outer.is_hidden:
            if self._unseen_walls > walls:
                self.remarks.append(f"The hidden layer '{layer.name}' is used only for what is solid in it.")
            else:
                self._left_out.add(f"the hidden layer '{layer.name}'")

    def _inside(self, layer: MapLayer, outer: _Setting) -> _Setting:
        tint = [part / 255 for part in (*ImageColor.getrgb(layer.tintcolor or "#ffffff"), 255)[:4]]
        tint[3] *= max(0, min(1, layer.opacity))
        is_solid = solidity(layer.properties, layer.class_name)
        if is_solid is None and means_solid(layer.name, or_scenery=layer.type == "objectgroup"):
            is_solid = True
            self.remarks.append(
                f"The layer '{layer.name}' is solid by its name. To undo that, set `collides` to false."
            )
        is_only_solid = means_solid(layer.class_name) and not self._vocabulary.find(
            layer.class_name, OBJECT_KINDS
        )
        return _Setting(
            outer.x + layer.offsetx,
            outer.y + layer.offsety,
            tuple(above * own for above, own in zip(outer.tint, tint, strict=True)),
            (not is_only_solid and layer.class_name) or outer.class_name,
            outer.properties | layer.properties,
            outer.is_solid if is_solid is None else is_solid,
            outer.is_hidden or not layer.visible,
        )

    def _kind(self, gid: int) -> TileKind | None:
        if (kind := self._tilesets.kind(gid)) is None:
            self._left_out.add("a tile that is in no tileset", f"number {gid & ~FLAG_BITS}")
        return kind

    def _is_solid(self, gid: int, otherwise: bool) -> bool:
        found = self._tilesets.find(gid) if gid else None
        said = found and solidity(found[1].properties, found[1].class_name)
        return said if isinstance(said, bool) else otherwise

    def _in_order(self, layer: MapLayer) -> Iterator[tuple[int, int, int]]:
        """Each tile with its square, as Tiled draws them: later ones overhang earlier ones."""
        width, height = layer.width or self._map.width, layer.height or self._map.height
        if len(layer.data) != width * height:
            raise TiledError(
                f"{self._map.path}: `data` (in '{layer.name}') holds {len(layer.data)} tiles, but "
                f"its `width` and `height` are {width}x{height}. Save the map again in Tiled."
            )
        for y in range(height)[:: -1 if self._map.render_order.endswith("up") else 1]:
            for x in range(width)[:: -1 if self._map.render_order.startswith("left") else 1]:
                if (gid := layer.data[y * width + x]) & ~FLAG_BITS:
                    yield x, y, gid

    def _home(self, setting: _Setting) -> Square:
        return round(setting.x / self._map.tile_size[0]), round(setting.y / self._map.tile_size[1])

    def _add_hidden_tiles(self, layer: MapLayer, setting: _Setting) -> None:
        used = {gid for gid in layer.data if gid & ~FLAG_BITS}
        solid = {gid for gid in used if self._is_solid(gid, setting.is_solid)}
        # One with solid tiles among others is a draft that was put away, not a layer of collisions.
        if solid and (setting.is_solid or solid == used):
            dx, dy = self._home(setting)
            self._block_unseen({(x + dx, y + dy) for x, y, gid in self._in_order(layer) if gid in solid})

    def _block_unseen(self, squares: set[Square]) -> None:
        self._unseen_walls += len(squares)
        for square in squares:
            self.on[square].append(_UNSEEN_WALL)

    def _add_tiles(self, layer: MapLayer, setting: _Setting) -> None:
        (across, down), home = self._map.tile_size, self._home(setting)

        @cache
        def spread(gid: int, kind: TileKind) -> list[tuple[Square, Laid]]:
            stamp = Stamp(
                kind.tile.class_name or setting.class_name,
                setting.properties | kind.properties,
                f"tile {kind.tile.id} of '{kind.tileset.name}'",
                kind=kind,
                is_solid=self._is_solid(gid, setting.is_solid),
            )
            size = (across, down) if kind.tileset.tilerendersize == "grid" else kind.frames[0][0].size
            shift = kind.tileset.tileoffset
            left, top = round(setting.x + shift.x), round(setting.y + shift.y) + down - size[1]
            pieces = dict(self._pieces(Piece(kind, left, top, *size, 0, setting.tint)))
            corner = floor(left / across + 0.5), min(home[1], floor(top / down + 0.5))
            squares = {**pieces, home: None, corner: None}
            return [(at, Laid(stamp, pieces.get(at), at == home, at == home, at == corner)) for at in squares]

        for x, y, gid in self._in_order(layer):
            if kind := self._kind(gid):
                for (dx, dy), laid in spread(gid, kind):
                    self.on[x + dx, y + dy].append(laid)

    def _pieces(self, whole: Piece) -> Iterator[tuple[Square, Piece]]:
        across, down = self._map.tile_size
        for y in range(whole.top // down, ceil((whole.top + whole.height) / down)):
            for x in range(whole.left // across, ceil((whole.left + whole.width) / across)):
                yield (x, y), whole._replace(left=whole.left - x * across, top=whole.top - y * down)

    def _add_object(self, thing: MapObject, setting: _Setting) -> None:
        is_hidden = setting.is_hidden or not thing.visible
        source = f"the object '{thing.name}'" if thing.name else f"the object numbered {thing.id}"
        outline = outline_of(thing)
        is_solid = solidity(thing.properties, thing.class_name, thing.name if outline else "")
        if is_solid is None:
            # A point in a layer of collisions marks a place, unless the layer's properties say otherwise.
            is_inherited = setting.is_solid if outline or thing.gid else bool(solidity(setting.properties))
            is_solid = self._is_solid(thing.gid, is_inherited) if is_inherited or not is_hidden else False
        if is_hidden and not setting.is_hidden:
            self._left_out.add(
                "a hidden object, but for being solid" if is_solid else "a hidden object", source
            )
        kind = None
        if (is_hidden and not is_solid) or (thing.gid and (kind := self._kind(thing.gid)) is None):
            return
        class_name = thing.class_name or (kind and kind.tile.class_name) or setting.class_name
        properties = setting.properties | (kind.properties if kind else {}) | thing.properties
        named = self._vocabulary.find(class_name or thing.name, OBJECT_KINDS)
        if (
            named
            and named[0] == "entity"
            and "solid" not in (kind.properties if kind else {}) | thing.properties
        ):
            # A layer's `solid` speaks of its walls, and makes no ghosts of the entities in it.
            properties.pop("solid", None)
        stamp = Stamp(class_name, properties, source, thing.name, True, kind, is_solid, bool(outline))
        is_player = is_player_word(class_name or thing.name)
        is_ground = named[0] == "tile" if named else not is_player and (is_solid or "walkable" in properties)
        laid = self._laid(thing, stamp, setting, outline if is_ground else [])
        if not is_hidden:
            for square, each in laid.items():
                self.on[square].append(each)
        elif is_ground:
            self._block_unseen({square for square, each in laid.items() if each.is_covered})

    def _laid(
        self, thing: MapObject, stamp: Stamp, setting: _Setting, outline: list[Corner]
    ) -> dict[Square, Laid]:
        """Without an outline it covers its box."""
        (across, down), size = self._map.tile_size, (self._map.width, self._map.height)
        left, top, width, height = box_of(thing, stamp.kind)
        left, top = left + setting.x, top + setting.y
        middle = floor((left + width / 2) / across), floor((top + height / 2) / down)
        if outline:
            corners = [((x + setting.x) / across, (y + setting.y) / down) for x, y in outline]
            if covered := squares_under(corners, not thing.polyline, size):
                anchor = min(covered, key=lambda square: (dist(square, middle), square))
                return {square: Laid(stamp, None, square == anchor) for square in covered}
        is_inside = 0 <= middle[0] < size[0] and 0 <= middle[1] < size[1]
        if outline or not is_inside or width > 2 * size[0] * across or height > 2 * size[1] * down:
            self._left_out.add("an object that lies outside the map", stamp.source)
            return {}
        if thing.rotation % 90 and width and height:
            self._left_out.add("rotation beyond quarter turns", stamp.source)
        covered = {middle} | {
            (x, y)
            for y in range(floor(top / down + 0.5), floor((top + height) / down + 0.5))
            for x in range(floor(left / across + 0.5), floor((left + width) / across + 0.5))
        }
        corner = min(square for square in covered if min(square) >= 0)
        pieces: dict[Square, Piece] = {}
        if stamp.kind:
            box = round(left), round(top), max(1, round(width)), max(1, round(height))
            pieces = dict(self._pieces(Piece(stamp.kind, *box, round(thing.rotation / 90) % 4, setting.tint)))
        return {
            square: Laid(stamp, pieces.get(square), square == middle, square in covered, square == corner)
            for square in covered | pieces.keys()
        }
