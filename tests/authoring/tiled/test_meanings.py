"""Classes, properties and the mod that is imported into."""

import re

import pytest
from tests.support import ROOT, load_mods, play, write_mod

from tilewright import Game
from tilewright.authoring.tiled.importer import import_map
from tilewright.cli import main
from tilewright.errors import Error

THINGS = """
[enemy.rat]
hp = 2
ai = "still"
[item.coin]
stack = 9
[tile.gate]
state = { open = false }
[area.cellar]
map = "."
legend = { "." = "core:floor" }
"""


def properties(**values):
    kinds = {bool: "bool", int: "int", str: "string"}
    each = (
        f'<property name="{name}" type="{kinds[type(value)]}" value="{str(value).lower()}"/>'
        for name, value in values.items()
    )
    return f"<properties>{''.join(each)}</properties>"


def thing(class_name, x, inner="", more=""):
    one = f'<object type="{class_name}" x="{x * 16 + 8}" y="8" {more}>{inner}</object>'
    return f"<objectgroup>{one}</objectgroup>"


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_classes_name_definitions_and_properties_become_fields_or_state(studio):
    write_mod(studio.folder, {"things.toml": THINGS})
    tiles = f'<tile id="1" class="Wall"/><tile id="2" type="lava">{properties(walkable=False, heat=3)}</tile>'
    objects = [
        thing("player", 0),
        thing("coin", 1, properties(count=4)),
        thing("gate", 2, properties(open=True), 'name="east"'),
        thing("rat", 3, properties(mood="sly")),
        thing("rat", 4, properties(hp=9)),
    ]
    body = properties(name="deep", sight=3, depth=2) + studio.layer(1, 1, 1, 1, 1, 2, 3) + "".join(objects)
    game = studio.bring(studio.tmx(body, (7, 1), studio.tileset(tiles)))
    row, report = studio.area.squares[0], play(game, "right")
    assert report["player"]["inventory"][0] == {"type": "demo:coin", "count": 4}
    assert (row[2].tile, row[2].state, row[2].label) == ("demo:gate", {"open": True}, "east")
    assert (row[3].entity, row[3].state) == ("demo:rat", {"mood": "sly"})
    assert [each["hp"] for each in report["area"]["entities"]] == [2, 9]
    assert row[5].tile == "core:wall"
    assert (studio.tile(6).title, studio.tile(6).walkable, studio.tile(6).state) == (
        "Lava",
        False,
        {"heat": 3},
    )
    assert (studio.area.name, studio.area.sight, studio.area.state) == ("deep", 3, {"depth": 2})
    assert not studio.left_out and not studio.imported.remarks


def test_a_rectangle_fills_its_squares_and_a_layer_passes_on_its_properties(studio):
    box = '<objectgroup><object class="core:wall" x="0" y="0" width="32" height="16"/></objectgroup>'
    layers = studio.layer(1, 1, 1, 1, 1, 1) + studio.layer(0, 0, 0, 2, 0, 0, inner=properties(collides=True))
    report = studio.bring(studio.tmx(layers + box, (6, 1))).report()
    assert report["area"]["walkable"] == [[False, False, True, False, True, True]]
    assert report["player"]["x"] == 4
    assert "starts at 4,0" in studio.imported.remarks[0]


def test_a_template_brings_its_class_and_its_own_tileset(studio):
    write_mod(studio.folder, {"things.toml": THINGS})
    (studio.folder / "more.tsx").write_text(studio.tileset('<tile id="2" type="rat"/>'), encoding="utf-8")
    (studio.folder / "rat.tx").write_text(
        f'<template><tileset firstgid="1" source="more.tsx"/>'
        f'<object gid="3">{properties(a=1, b=1)}</object></template>',
        encoding="utf-8",
    )
    rat = {"template": "rat.tx", "x": 32, "y": 16, "properties": [{"name": "b", "type": "int", "value": 2}]}
    studio.bring(
        studio.tmj([{"type": "tilelayer", "data": [1, 1, 1]}, {"type": "objectgroup", "objects": [rat]}])
    )
    assert (studio.area.squares[0][2].entity, studio.area.squares[0][2].state) == (
        "demo:rat",
        {"a": 1, "b": 2},
    )


def test_what_cannot_be_used_is_listed_and_the_rest_plays(studio):
    write_mod(studio.folder, {"things.toml": THINGS})
    objects = [
        thing("player", 0),
        thing("player", 1),
        thing("ratt", 1),
        thing("rat", 9),
        thing("rat", 2, properties(hp="lots", loot="gems", script="gone.lua")),
        thing("", 1, properties(**{"link.area": "cellar", "link.label": "nowhere"})),
    ]
    game = studio.bring(studio.tmx(studio.layer(1, 1, 99) + "".join(objects)))
    for words in (
        "further start",
        "mean 'rat'?",
        "outside the map",
        "'hp'",
        "no loot",
        "'script'",
        "'link'",
        "99",
    ):
        assert words in studio.left_out
    assert "nowhere" in studio.imported.remarks[0]
    assert play(game, "right")["player"]["x"] == 1


def test_importing_again_keeps_what_the_author_changed(studio):
    path = studio.tmx(studio.layer(1, 2, 3))
    studio.bring(path)
    with (studio.mod / "areas/old_cave.toml").open("a") as file:
        file.write("# mine\n")
    before = files_in(studio.mod)
    studio.bring(path)
    assert studio.imported.name == "demo:old_cave_2"
    assert before.items() < files_in(studio.mod).items()


def test_importing_again_can_replace_the_first_and_keeps_a_copy(studio, home):
    studio.bring(studio.tmx(studio.layer(1, 2, 3)), replace=True)
    first = {path.relative_to(studio.mod): data for path, data in files_in(studio.mod).items()}
    (studio.mod / "more.toml").write_text('[scenario.again]\nstart = "old_cave"', encoding="utf-8")
    studio.bring(studio.tmx(studio.layer(3, 3, 1)), replace=True)
    assert (studio.imported.name, studio.tile(2).id) == ("demo:old_cave", "demo:old_cave_set_0")
    assert (studio.pixel(0), "demo:old_cave_set_1" in studio.catalog.tile) == (studio.colors[2], False)
    copy = home / "replaced-imports/demo-old_cave"
    assert len(files_in(copy)) == 2
    assert all(first[path.relative_to(copy)] == data for path, data in files_in(copy).items())
    studio.bring(studio.tmx(thing("floor", 0)), replace=True)
    assert not (studio.mod / "art/old_cave.png").exists()


def test_replacing_spares_what_is_no_import_and_what_others_need(studio):
    write_mod(studio.folder, {"areas/old_cave.toml": THINGS.replace("cellar", "old_cave")})
    for _ in range(2):
        studio.bring(studio.tmx(studio.layer(1, 2, 3)), replace=True)
        assert studio.imported.name == "demo:old_cave_2"
    (studio.mod / "more.toml").write_text('[tile.moss]\nbased_on = "old_cave_2_set_1"', encoding="utf-8")
    before = files_in(studio.mod)
    with pytest.raises(Error, match="old_cave_2_set_1"):
        studio.bring(studio.tmx(studio.layer(1, 1, 1)), replace=True)
    assert files_in(studio.mod) == before


def test_each_kind_of_omission_is_one_line(studio):
    kinds = ['type="daisy"', 'visible="0"', 'type="player"', 'name="far" y="99"', 'gid="{}"']
    objects = [f'<object id="{n}" x="{n * 16}" {kind.format(n + 50)}/>' for kind in kinds for n in range(20)]
    studio.bring(
        studio.tmx(f"{studio.layer(*[1] * 20)}<objectgroup>{''.join(objects)}</objectgroup>", (20, 1))
    )
    assert sorted(re.findall(r"(\d+) times", studio.left_out)) == ["19", "20", "20", "20", "20"]
    assert len(studio.left_out.splitlines()) == 5


def test_the_command_starts_a_mod_adds_dependencies_and_passes_check(studio, capsys):
    path = studio.tmx(studio.layer(1, 1, 1) + thing("tollgate:town", 2))
    gate = ["--mod", str(ROOT / "mods/tollgate")]
    for arguments in (
        ["import", str(path), "--into", str(studio.mod)],
        ["check", str(studio.mod)],
        ["run", "demo:old_cave", "--mod", str(studio.mod), "--moves", "right right", "--json"],
    ):
        with pytest.raises(SystemExit, match=r"^0$"):
            main(arguments + gate)
    said = capsys.readouterr().out
    assert "depends on 'tollgate'" in said and "starts at 0,0" in said and '"status": "won"' in said


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        ("orthogonal", "isometric", "isometric"),
        ("orthogonal", "hexagonal", "hexagonal"),
        ("<map ", '<map infinite="1" ', "infinite"),
        ("tiles.png", "gone.png", r"gone\.png .* is missing"),
        ("tiles.png", "Old Cave.tmx", "not a picture"),
        ('firstgid="1"', 'firstgid="1" source="gone.tsx"', r"needs .*gone\.tsx"),
        ('"csv">', '"base64" compression="zstd">', "zstd"),
        ('"csv">1,2,3', '"base64" compression="zlib">AAAA', "damaged data"),
        ("1,2,3", "1,2", "holds 2 tiles"),
        ("1,2,3", "1,2,x", r"`layers\[0\].data\[2\]` \(in 'ground'\) should be a whole number"),
        ("</map>", "", r"tmx:2: its XML is damaged"),
        ('width="3"', "", "`width` is missing"),
        ('width="3"', 'width="9999"', "`width` should be .* 512"),
        ("<?xml", "hello", "neither XML nor JSON"),
    ],
)
def test_a_map_that_cannot_be_imported_names_the_cause_and_writes_nothing(studio, before, after, cause):
    path = studio.tmx(studio.layer(1, 2, 3))
    path.write_text(path.read_text(encoding="utf-8").replace(before, after), encoding="utf-8")
    with pytest.raises(Error, match=cause):
        import_map(path, studio.mod)
    assert not studio.mod.exists()


def test_a_folder_that_is_not_a_mod_is_left_alone(studio):
    path = studio.tmx(studio.layer(1, 2, 3))
    before = files_in(studio.folder)
    with pytest.raises(Error, match="not a mod"):
        import_map(path, studio.folder)
    with pytest.raises(Error, match="is a file"):
        import_map(path, path)
    assert files_in(studio.folder) == before


def test_a_large_entity_stands_on_the_top_left_of_its_object(studio):
    write_mod(studio.folder, {"things.toml": f"{THINGS}[enemy.ogre]\nsize = [2, 2]"})
    objects = [
        '<object type="ogre" x="16" y="0" width="32" height="32"/>',
        '<object type="ogre" x="40" y="24"/>',
        f'<object type="rat" x="56" y="8">{properties(size="1, 2", solid=False)}</object>',
        '<object type="rat" x="72" y="8"/>',
    ]
    layer = f"<objectgroup>{properties(solid=False)}{''.join(objects)}</objectgroup>"
    imported = import_map(studio.tmx(studio.layer(*[1] * 15) + layer, size=(5, 3)), studio.mod)
    scene = Game.new(load_mods(studio.mod), imported.name).scene()
    assert [(one.x, one.y, one.size, one.is_solid) for one in scene.entities] == [
        (3, 0, (1, 2), False),
        (1, 0, (2, 2), True),
        (4, 0, (1, 1), True),
    ]
    assert "'demo:ogre' at 2,1, which overlaps 'demo:ogre'" in "".join(imported.left_out.lines())
