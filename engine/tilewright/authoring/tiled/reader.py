"""A Tiled map with the files that it refers to."""

import json
from dataclasses import dataclass, field
from functools import cache
from os.path import normpath
from pathlib import Path
from typing import Any, TypeVar
from xml.etree import ElementTree

from pydantic import ValidationError

from tilewright.authoring.tiled.parts import (
    MapFile,
    MapLayer,
    MapObject,
    ObjectTemplate,
    Part,
    Tileset,
    TilesetTile,
    TilesetUse,
)
from tilewright.authoring.tiled.xml_form import Raw, restated
from tilewright.errors import Error
from tilewright.files import reason_for
from tilewright.mods.files.syntax import DecodeError, decode_text

_Part = TypeVar("_Part", bound=Part)
_SHOULD_BE = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text",
    "list": "a list",
    "tuple": "a list",
    "model": "a table of fields",
}


class TiledError(Error):
    """A map that cannot be imported. The text starts with the file at fault."""


@dataclass
class TiledMap:
    path: Path
    width: int
    height: int
    tile_size: tuple[int, int]
    render_order: str
    background: str
    properties: dict[str, Any]
    layers: list[MapLayer]
    tilesets: dict[int, Tileset] = field(default_factory=dict)
    """By the number of the first tile of each."""


def read_map(path: Path) -> TiledMap:
    raw = _document(path)
    _check_kind(path, raw)
    file = _checked(MapFile, raw, path)
    tile_size = file.tilewidth, file.tileheight
    tiled = TiledMap(
        path,
        file.width,
        file.height,
        tile_size,
        file.renderorder,
        file.backgroundcolor,
        file.properties,
        file.layers,
    )
    links = _Links(tiled)
    for index, use in enumerate(file.tilesets):
        links.add_tileset(use, path, use.firstgid, f"tilesets[{index}]")
    links.apply_templates(file.layers)
    return tiled


def _check_kind(path: Path, raw: Raw) -> None:
    if raw.get("type") in ("tileset", "template"):
        raise TiledError(f"{path}: this is a {raw['type']}, not a map. Name a .tmx or .tmj file.")
    if not ("orientation" in raw or "layers" in raw):
        raise TiledError(f"{path}: this is not a Tiled map. Name a .tmx or .tmj file.")
    if (orientation := raw.get("orientation", "orthogonal")) != "orthogonal":
        kind = "staggered isometric" if orientation == "staggered" else orientation
        raise TiledError(f"{path}: this map's orientation is {kind}. Only orthogonal maps can be imported.")
    if raw.get("infinite") not in (None, False, "0", "false"):
        raise TiledError(f"{path}: this map is infinite. In Tiled's Map Properties, turn off Infinite.")


def _checked(model: type[_Part], raw: Raw, file: Path, where: str = "") -> _Part:
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        fault = error.errors()[0]
    owner, inside = "", raw
    for key in fault["loc"]:
        where += f"[{key}]" if isinstance(key, int) else f".{key}"
        if isinstance(inside, dict) and isinstance(name := inside.get("name"), str) and name:
            owner = f" (in '{name}')"
        try:
            inside = inside[key]  # type: ignore[index]
        except (LookupError, TypeError):
            inside = {}
    if fault["type"] == "missing":
        cause = "is missing"
    elif fault["type"] == "value_error":
        cause = fault["msg"].removeprefix("Value error, ")
    elif fault["type"] == "recursion_loop":
        where, cause = "layers", "is nested too deeply"
    else:
        kind = _SHOULD_BE.get(fault["type"].partition("_")[0])
        wanted = f"should be {kind}" if kind else fault["msg"].removeprefix("Input ")
        cause = f"{wanted}, but is {json.dumps(fault['input'], ensure_ascii=False)[:60]}"
    raise TiledError(f"{file}: `{where.lstrip('.')}`{owner} {cause}.")


def _document(path: Path, user: Path | None = None) -> Raw:
    try:
        data = path.read_bytes()
    except (OSError, ValueError) as error:
        subject = f"{user}: it needs {path}, which" if user else f"{path}: it"
        raise TiledError(f"{subject} cannot be read: {reason_for(error)}.") from None
    try:
        text = decode_text(data).lstrip()
        if text.startswith("<"):
            return restated(ElementTree.fromstring(text))
        if not text.startswith("{"):
            raise TiledError(f"{path}: this is not a Tiled file: it is neither XML nor JSON.")
        return dict(json.loads(text))
    except DecodeError as error:
        raise TiledError(f"{path}:{error.line}: this is not a Tiled file, or {error.message}") from None
    except ElementTree.ParseError as error:
        raise TiledError(f"{path}:{error.position[0]}: its XML is damaged: {error}.") from None
    except json.JSONDecodeError as error:
        raise TiledError(f"{path}:{error.lineno}: its JSON is damaged: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise TiledError(f"{path}: it is nested too deeply, or holds a number far too long.") from None


def _beside(file: Path, written: str) -> Path:
    return file.parent / written.replace("\\", "/")


class _Links:
    """Follows a map's references to tilesets and templates."""

    def __init__(self, tiled: TiledMap) -> None:
        self._map = tiled
        self._first_numbers: dict[str, int] = {}
        self._template = cache(self._read_template)

    def add_tileset(self, use: TilesetUse, file: Path, first: int, where: str) -> None:
        raw = use.model_extra or {}
        if use.source is not None:
            file, user, where = _beside(file, use.source), file, ""
            self._first_numbers[normpath(file)] = first
            raw = _document(file, user)
        tileset = self._map.tilesets[first] = _checked(Tileset, raw, file, where)
        if tileset.image and not (tileset.tilewidth and tileset.tileheight):
            raise TiledError(
                f"{file}: `tilewidth` and `tileheight` of '{tileset.name}' should be at least 1."
            )
        parts: list[Tileset | TilesetTile] = [tileset, *tileset.tiles]
        for part in parts:
            if part.image == "":
                raise TiledError(
                    f"{file}: a picture is embedded in a tileset. Save it as a PNG file and use that."
                )
            part.image = part.image and str(_beside(file, part.image))

    def apply_templates(self, layers: list[MapLayer]) -> None:
        for layer in layers:
            self.apply_templates(layer.layers)
            for index, thing in enumerate(layer.objects):
                if thing.template:
                    base = self._template(thing.template)
                    own = {key: getattr(thing, key) for key in thing.model_fields_set}
                    own["properties"] = base.properties | thing.properties
                    layer.objects[index] = base.model_copy(update=own)

    def _read_template(self, written: str) -> MapObject:
        file = _beside(self._map.path, written)
        template = _checked(ObjectTemplate, _document(file, self._map.path), file)
        if template.object.gid and (use := template.tileset) and use.source:
            source = normpath(_beside(file, use.source))
            if source not in self._first_numbers:
                self.add_tileset(use, file, max(self._map.tilesets, default=0) + (1 << 20), "")
            template.object.gid += self._first_numbers[source] - use.firstgid
        return template.object
