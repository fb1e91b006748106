"""A Tiled map with the files that it refers to.

pytiled_parser wants every key that today's Tiled writes, and skips class properties and some templates. So
the files are gathered and completed here, and then given to it.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from pytiled_parser import Layer, Tileset
from pytiled_parser.parsers.json import layer as layer_parser
from pytiled_parser.parsers.json import tileset as tileset_parser

from tilewright.authoring.tiled.xml_form import Raw, restated
from tilewright.errors import Error
from tilewright.files import reason_for
from tilewright.mods.files.syntax import DecodeError, decode_text
from tilewright.mods.schema.fields import LARGEST_SIDE

FLAG_BITS = 0xF0000000
_LARGEST_TILE = 1024
_LAYER = {"name": "", "opacity": 1, "visible": True, "draworder": "topdown", "image": "", "compression": ""}
_OBJECT = {"id": 0, "name": "", "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0, "visible": True}
_TILESET = {"name": "", "tilecount": 0, "columns": 0, "spacing": 0, "margin": 0}
_MALFORMED = (KeyError, TypeError, ValueError, AttributeError, IndexError, RuntimeError, OverflowError)


class TiledError(Error):
    """A map that cannot be imported. The text starts with the file at fault."""


@dataclass
class TiledMap:
    path: Path
    width: int
    height: int
    tile_size: tuple[int, int]
    background: str | None
    properties: dict[str, Any]
    tilesets: dict[int, Tileset] = field(default_factory=dict)
    """By the number of the first tile of each."""
    layers: list[Layer] = field(default_factory=list)


def read_map(path: Path) -> TiledMap:
    raw = _document(path)
    with blamed_on(path):
        _check_kind(path, raw)
        size = int(raw["width"]), int(raw["height"])
        tile_size = int(raw["tilewidth"]), int(raw["tileheight"])
        if not all(0 < side <= LARGEST_SIDE for side in size):
            raise TiledError(
                f"{path}: the map is {size[0]}x{size[1]}, and an area is 1 to {LARGEST_SIDE} a side."
            )
        if not all(0 < side <= _LARGEST_TILE for side in tile_size):
            raise TiledError(f"{path}: its tiles must be 1 to {_LARGEST_TILE} pixels a side.")
        background = _color(raw["backgroundcolor"]) if raw.get("backgroundcolor") else None
        reader = _Reader(TiledMap(path, *size, tile_size, background, _plain(raw.get("properties"))))
        for each in raw.get("tilesets", ()):
            reader.add_tileset(each, path, int(each["firstgid"]))
        reader.map.layers = [reader.layer(each) for each in raw.get("layers", ())]
    return reader.map


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Any value in a file may be of any type, which shows only where it is used."""
    try:
        yield
    except _MALFORMED as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else f"a value is wrong ({error})"
        raise TiledError(
            f"{path}: this is not as Tiled writes it: {cause}. Save it again in Tiled."
        ) from None


def _check_kind(path: Path, raw: Raw) -> None:
    if raw.get("type", "map") != "map" or not ("orientation" in raw or "layers" in raw):
        what = (
            f"a {raw['type']}, not a map" if raw.get("type") in ("tileset", "template") else "not a Tiled map"
        )
        raise TiledError(f"{path}: this is {what}. Name a .tmx or .tmj file.")
    if (orientation := raw.get("orientation", "orthogonal")) != "orthogonal":
        kind = "staggered isometric" if orientation == "staggered" else orientation
        raise TiledError(
            f"{path}: this map is {kind}. Only orthogonal maps, with square grids, can be imported."
        )
    if raw.get("infinite"):
        raise TiledError(f"{path}: this map is infinite. In Tiled's Map Properties, turn off Infinite.")


def _document(path: Path, user: Path | None = None) -> Raw:
    try:
        data = path.read_bytes()
    except (OSError, ValueError) as error:
        subject = f"{user}: it needs {path}, which" if user else f"{path}: it"
        raise TiledError(f"{subject} cannot be read: {reason_for(error)}.") from None
    try:
        with blamed_on(path):
            return _parsed(path, data)
    except DecodeError as error:
        raise TiledError(f"{path}:{error.line}: this is not a Tiled file, or {error.message}") from None
    except ElementTree.ParseError as error:
        raise TiledError(f"{path}:{error.position[0]}: its XML is damaged: {error}.") from None


def _parsed(path: Path, data: bytes) -> Raw:
    text = decode_text(data).lstrip()
    if text.startswith("<"):
        return restated(ElementTree.fromstring(text))
    if not text.startswith("{"):
        raise TiledError(f"{path}: this is not a Tiled file: it is neither XML nor JSON.")
    try:
        return dict(json.loads(text))
    except json.JSONDecodeError as error:
        raise TiledError(f"{path}:{error.lineno}: its JSON is damaged: {error.msg}.") from None


def _beside(file: Path, written: str) -> Path:
    return file.parent / written.replace("\\", "/")


def _color(written: str) -> str:
    """Tiled puts the opacity first."""
    digits = written.lstrip("#")
    alpha = digits[:-6].lower()
    return f"#{digits[-6:]}{'' if alpha == 'ff' else alpha}" if digits else ""


def _plain(properties: list[Raw] | Raw | None) -> dict[str, Any]:
    if isinstance(properties, dict):
        return properties
    return {
        str(each["name"]): _color(each["value"]) if each.get("type") == "color" else each.get("value", "")
        for each in properties or ()
    }


class _Reader:
    def __init__(self, tiled: TiledMap) -> None:
        self.map = tiled
        self._first_numbers: dict[Path, int] = {}

    def add_tileset(self, raw: Raw, file: Path, first: int) -> None:
        if "source" in raw:
            file, user = _beside(file, raw["source"]), file
            self._first_numbers[file.resolve()] = first
            raw = _document(file, user)
        with blamed_on(file):
            tiles = raw.get("tiles", [])
            # Before Tiled 1.2, tiles and their properties were tables keyed by number.
            if isinstance(tiles, dict) or "tileproperties" in raw:
                old = raw.get("tileproperties", {})
                numbered: Raw = {key: {} for key in old} | dict(tiles)
                tiles = [
                    tile | {"id": int(key), "properties": old.get(key)} for key, tile in numbered.items()
                ]
            complete: Any = _TILESET | self._with_plain_parts(raw, file) | {"wangsets": None, "grid": None}
            complete["tiles"] = [self._tile(tile, file) for tile in tiles]
            self.map.tilesets[first] = tileset_parser.parse(complete, first, "utf-8")

    def _with_plain_parts(self, raw: Raw, file: Path) -> Raw:
        if raw.get("image") == "":
            raise TiledError(
                f"{file}: a picture is embedded in a tileset. Save it as a PNG file and use that."
            )
        image = {"image": str(_beside(file, raw["image"]))} if raw.get("image") else {}
        return raw | image | {"properties": _plain(raw.get("properties"))}

    def _tile(self, raw: Raw, file: Path) -> Raw:
        tile: Raw = self._with_plain_parts(raw, file) | {"objectgroup": None}
        if (raw.get("objectgroup") or {}).get("objects"):
            tile["properties"] = {"walkable": False} | tile["properties"]
        return tile

    def layer(self, raw: Raw) -> Layer:
        if raw["type"] == "group":
            group: Any = layer_parser.parse(self._completed(raw) | {"layers": []}, "utf-8")
            group.layers = [self.layer(each) for each in raw.get("layers", ())]
            return group  # type: ignore[no-any-return]
        place = f"{self.map.path}: the layer '{raw.get('name', '')}'"
        if raw.get("compression") not in (None, "", "zlib", "gzip"):
            raise TiledError(
                f"{place} is compressed with {raw['compression']}, which cannot be read. In Tiled's Map "
                "Properties, set Tile Layer Format to CSV or Base64 (zlib)."
            )
        try:
            return layer_parser.parse(self._completed(raw), "utf-8")
        except (zlib.error, OSError, EOFError, ZeroDivisionError):
            raise TiledError(f"{place} has damaged data. Save the map again in Tiled.") from None

    def _completed(self, raw: Raw) -> Any:
        size = {"width": self.map.width, "height": self.map.height}
        layer: Raw = _LAYER | size | raw | {"properties": _plain(raw.get("properties"))}
        layer |= {"offsetx": raw.get("offsetx", 0), "offsety": raw.get("offsety", 0)}
        layer["encoding"] = "base64" if isinstance(raw.get("data"), str) else None
        layer["objects"] = [self._object(each) for each in raw.get("objects", ())]
        return layer

    def _object(self, raw: Raw) -> Raw:
        base = self._template(raw["template"]) if raw.get("template") else {}
        whole = _OBJECT | base | raw | {"template": None}
        whole["properties"] = _plain(base.get("properties")) | _plain(raw.get("properties"))
        # Only an object's box matters here, and only that these have none worth filling.
        is_outline = any([whole.pop(shape, None) for shape in ("polygon", "polyline", "text")])  # noqa: C419
        return whole | ({"point": True, "width": 0, "height": 0} if is_outline else {})

    def _template(self, written: str) -> Raw:
        file = _beside(self.map.path, written)
        template = _document(file, self.map.path)
        thing: Raw = template["object"]
        if thing.get("gid") and "tileset" in template:
            source = _beside(file, template["tileset"]["source"]).resolve()
            if source not in self._first_numbers:
                self.add_tileset(template["tileset"], file, max(self.map.tilesets, default=0) + (1 << 20))
            thing["gid"] += self._first_numbers[source] - template["tileset"].get("firstgid", 1)
        return thing
