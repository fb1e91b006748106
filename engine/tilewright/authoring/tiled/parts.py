"""The parts of Tiled's files that matter here. Whatever an older Tiled did not write has a default."""

import base64
import re
import struct
import zlib
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationInfo,
    field_validator,
    model_validator,
)

from tilewright.mods.schema.fields import LARGEST_SIDE

FLAG_BITS = 0xF0000000
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def _color(written: object) -> str:
    """As `#rrggbb` or `#rrggbbaa`. Tiled puts the opacity first."""
    found = isinstance(written, str) and re.fullmatch(r"#?(?:([0-9a-fA-F]{2})?([0-9a-fA-F]{6}))?", written)
    if not found:
        raise ValueError("should be a colour, such as #ff8800")
    alpha = (found[1] or "").lower()
    return f"#{found[2]}{'' if alpha == 'ff' else alpha}" if found[2] else ""


def _alignment(written: str) -> str:
    if not re.fullmatch(r"unspecified|center|(top|bottom)?(left|right)?", written):
        raise ValueError("should be an alignment, such as bottomleft")
    return written


Color = Annotated[str, AfterValidator(_color)]
Pixels = Annotated[float, Field(ge=-1e9, le=1e9)]
Count = Annotated[int, Field(ge=0, le=1 << 28)]
Gid = Annotated[int, Field(ge=0, lt=1 << 32)]
"""A tile's number in the map, with its flips."""
_CLASS = AliasChoices("class", "type")


class Part(BaseModel):
    # Lax, since XML holds only text.
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, raw: Any) -> Any:
        return {key: each for key, each in raw.items() if each is not None} if isinstance(raw, dict) else raw


class _Property(Part):
    name: str
    type: str = "string"
    value: Any = ""

    @field_validator("value")
    @classmethod
    def _as_its_type(cls, value: Any, info: ValidationInfo) -> Any:
        return _color(value) if info.data.get("type") == "color" else value


_PROPERTIES = TypeAdapter(list[_Property])


def _by_name(raw: Any) -> Any:
    """Before Tiled 1.2 they were a table already."""
    return (
        raw if isinstance(raw, dict) else {each.name: each.value for each in _PROPERTIES.validate_python(raw)}
    )


Properties = Annotated[dict[str, Any], BeforeValidator(_by_name), Field(default_factory=dict)]


class Point(Part):
    x: Pixels = 0
    y: Pixels = 0


class MapObject(Point):
    id: int = 0
    name: str = ""
    class_name: str = Field("", validation_alias=_CLASS)
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    visible: bool = True
    gid: Gid = 0
    template: str = ""
    ellipse: bool = False
    polygon: tuple[Point, ...] = ()
    polyline: tuple[Point, ...] = ()
    text: Any = None
    properties: Properties


class MapLayer(Part):
    type: Literal["tilelayer", "objectgroup", "imagelayer", "group"]
    name: str = ""
    class_name: str = Field("", validation_alias="class")
    visible: bool = True
    opacity: float = 1
    tintcolor: Color = ""
    offsetx: Pixels = 0
    offsety: Pixels = 0
    width: Count = 0
    height: Count = 0
    compression: str = ""
    data: list[Gid] = []
    draworder: Literal["topdown", "index", "manual"] = "topdown"
    objects: list[MapObject] = []
    layers: list["MapLayer"] = []
    properties: Properties

    @field_validator("data", mode="before")
    @classmethod
    def _unpacked(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, str):
            return data
        if (method := info.data.get("compression")) not in (None, "", "zlib", "gzip"):
            raise ValueError(
                f"is compressed with {method}, which cannot be read. In Tiled's Map Properties, set Tile "
                "Layer Format to CSV or Base64 (zlib)"
            )
        try:
            packed = base64.b64decode(data)
            numbers = zlib.decompress(packed, _ZLIB_OR_GZIP) if method else packed
            return [gid for (gid,) in struct.iter_unpack("<I", numbers)]
        except (ValueError, zlib.error, struct.error):
            raise ValueError("holds damaged data. Save the map again in Tiled") from None


class AnimationStep(Part):
    tileid: Count
    duration: Pixels


class _Shapes(Part):
    objects: list[Any] = []


class TilesetTile(Part):
    id: Count
    class_name: str = Field("", validation_alias=_CLASS)
    image: str | None = None
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0
    animation: tuple[AnimationStep, ...] = ()
    objectgroup: _Shapes = _Shapes()
    properties: Properties


class Tileset(Part):
    name: str = ""
    image: str | None = None
    tilewidth: Count
    tileheight: Count
    columns: Count = 0
    margin: Count = 0
    spacing: Count = 0
    transparentcolor: Color = ""
    tileoffset: Point = Point()
    tilerendersize: Literal["tile", "grid"] = "tile"
    objectalignment: Annotated[str, AfterValidator(_alignment)] = "unspecified"
    tiles: list[TilesetTile] = []

    @model_validator(mode="before")
    @classmethod
    def _tiles_listed(cls, raw: Any) -> Any:
        """Before Tiled 1.2, tiles and their properties were tables keyed by number."""
        if not isinstance(raw, dict):
            return raw
        tiles, old = raw.get("tiles") or {}, raw.get("tileproperties")
        old = old if isinstance(old, dict) else {}
        if not isinstance(tiles, dict):
            return raw
        numbered: dict[str, Any] = {key: {} for key in old} | tiles
        listed = [
            {"id": key, "properties": old.get(key)} | tile if isinstance(tile, dict) else tile
            for key, tile in numbered.items()
        ]
        return raw | {"tiles": listed}


class TilesetUse(Part):
    """A tileset's file, or else the tileset itself."""

    model_config = ConfigDict(extra="allow")

    firstgid: Count = 1
    source: str | None = None


class ObjectTemplate(Part):
    object: MapObject
    tileset: TilesetUse | None = None


class MapFile(Part):
    width: Annotated[int, Field(ge=1, le=LARGEST_SIDE)]
    height: Annotated[int, Field(ge=1, le=LARGEST_SIDE)]
    tilewidth: Annotated[int, Field(ge=1, le=1024)]
    tileheight: Annotated[int, Field(ge=1, le=1024)]
    renderorder: Literal["right-down", "right-up", "left-down", "left-up"] = "right-down"
    backgroundcolor: Color = ""
    tilesets: list[TilesetUse] = []
    layers: list[MapLayer] = []
    properties: Properties
