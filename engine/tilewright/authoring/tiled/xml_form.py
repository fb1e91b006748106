"""Tiled's XML restated in the shape of its JSON, so that the rest of the importer meets one format."""

from typing import Any
from xml.etree.ElementTree import Element

Raw = dict[str, Any]

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def restated(element: Element) -> Raw:
    """A map, a tileset, a template, or any part of one."""
    raw: Raw = dict(element.attrib)
    if element.tag in _LAYER_TYPES:
        raw["type"] = _LAYER_TYPES[element.tag]
    elif element.tag in ("map", "tileset", "template"):
        raw["type"] = element.tag
    for child in element:
        if child.tag == "properties":
            raw["properties"] = _properties(child)
        elif child.tag == "image":
            raw["image"] = child.get("source", "")
            if child.get("trans"):
                raw["transparentcolor"] = child.get("trans")
        elif child.tag == "data":
            raw |= _data(child)
        elif child.tag == "animation":
            raw["animation"] = [restated(frame) for frame in child]
        elif child.tag in ("polygon", "polyline"):
            pairs = (each.partition(",") for each in child.get("points", "").split())
            raw[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
        elif child.tag in ("ellipse", "text"):
            raw[child.tag] = True
        elif child.tag == "tileoffset" or element.tag in ("template", "tile"):
            raw[child.tag] = restated(child)
        elif child.tag in _LAYER_TYPES:
            raw.setdefault("layers", []).append(restated(child))
        elif child.tag in ("tileset", "tile", "object"):
            raw.setdefault(f"{child.tag}s", []).append(restated(child))
    return raw


def _number(text: str) -> Any:
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            continue
    return text


def _data(element: Element) -> Raw:
    encoding, text = element.get("encoding"), (element.text or "").strip()
    if element.find("chunk") is not None:
        return {"data": []}
    if encoding is None:
        return {"data": [tile.get("gid", 0) for tile in element.iter("tile")]}
    if encoding == "csv":
        return {"data": text.replace(",", " ").split()}
    return {"data": text, "compression": element.get("compression", "")}


def _properties(element: Element) -> list[Raw]:
    return [
        {"name": each.get("name"), "type": each.get("type", "string"), "value": _value(each)}
        for each in element.findall("property")
    ]


def _value(element: Element) -> Any:
    kind, text = element.get("type"), element.get("value", element.text or "")
    if kind == "class":
        return {each.get("name", ""): _value(each) for each in element.findall("properties/property")}
    if kind == "list":
        return [_value(each) for each in element.findall("item")]
    if kind == "bool":
        return text in ("true", "1")
    return _number(text) if kind in ("int", "float", "object") else text
