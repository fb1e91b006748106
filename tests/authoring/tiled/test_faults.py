"""A wrong value anywhere is named by its field."""

import copy
import json

import pytest

from tilewright.authoring.tiled.reader import TiledError, read_map

PROPERTIES = [{"name": "glow", "type": "color", "value": "#ff8800"}]
TILE = {"id": 1, "animation": [{"tileid": 1, "duration": 9}], "properties": PROPERTIES}
TILESET = {
    "name": "set",
    "tilewidth": 16,
    "tileheight": 16,
    "margin": 0,
    "image": "tiles.png",
    "tiles": [TILE],
}
THING = {"x": 1, "rotation": 0, "visible": True, "gid": 0, "polygon": [{"x": 0, "y": 0}]}
LAYERS = [
    {"type": "tilelayer", "data": [1], "opacity": 1, "tintcolor": "#ffffff"},
    {"type": "group", "layers": [{"type": "objectgroup", "objects": [THING]}]},
]
MAP = {"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "renderorder": "left-up", "layers": LAYERS}


def spoilt(whole, value, where=""):
    """Each field's path, with a copy of the whole in which it has the value."""
    for key, part in whole.items() if isinstance(whole, dict) else enumerate(whole):
        path = f"{where}[{key}]" if isinstance(key, int) else f"{where}.{key}".lstrip(".")
        inner = spoilt(part, value, path) if isinstance(part, dict | list) else [(path, value)]
        for place, changed in inner:
            result = copy.copy(whole)
            result[key] = changed
            yield place, result


@pytest.mark.parametrize("value", [[[]], {"a": 1}])
def test_every_field_of_a_map_and_of_a_tileset(tmp_path, value):
    path, tileset = tmp_path / "a.tmj", tmp_path / "a.tsj"
    for field, raw in spoilt(MAP | {"tilesets": [{"firstgid": 1, **TILESET}]}, value):
        path.write_text(json.dumps(raw), encoding="utf-8")
        with pytest.raises(TiledError) as raised:
            read_map(path)
        assert f"a.tmj: `{field}`" in str(raised.value)
    path.write_text(json.dumps(MAP | {"tilesets": [{"source": "a.tsj"}]}), encoding="utf-8")
    for field, raw in spoilt(TILESET, value):
        tileset.write_text(json.dumps(raw), encoding="utf-8")
        with pytest.raises(TiledError) as raised:
            read_map(path)
        assert f"a.tsj: `{field}`" in str(raised.value)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<objectgroup><object name="well" x="1,5"/></objectgroup>', "x` (in 'well') should be a number"),
        ('<objectgroup><object x="nan"/></objectgroup>', "x` should be"),
        ('<objectgroup><object><polygon points="1 2"/></object></objectgroup>', "polygon[0].y`"),
        ('<layer tintcolor="red"/>', "tintcolor` should be a colour"),
        ("<properties><property/></properties>", "`properties[0].name` is missing"),
        (
            '<tileset firstgid="9" source="a.tsx"/>',
            "a.tsx: `spacing` (in 'set') should be a whole number, but is \"x\"",
        ),
    ],
)
def test_xml_too(studio, body, cause):
    (studio.folder / "a.tsx").write_text(studio.tileset(more='spacing="x"'), encoding="utf-8")
    with pytest.raises(TiledError) as raised:
        read_map(studio.tmx(body))
    assert cause in str(raised.value)
