"""Every way that Tiled stores a map ends in the picture that Tiled shows."""

import json

import pytest
from PIL import Image

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def shows_red_green_blue(studio):
    return [studio.pixel(x) for x in range(3)] == studio.colors[:3]


@pytest.mark.parametrize("compression", ["", "zlib", "gzip"])
def test_packed_layers_in_both_formats(studio, compression):
    data = studio.packed([1, 2, 3], compression)
    studio.bring(
        studio.tmx(f'<layer><data encoding="base64" compression="{compression}">\n {data}\n</data></layer>')
    )
    assert shows_red_green_blue(studio)
    studio.bring(
        studio.tmj([{"type": "tilelayer", "data": data, "encoding": "base64", "compression": compression}])
    )
    assert shows_red_green_blue(studio)


def test_an_old_file_without_counts_or_encoding(studio):
    layer = '<layer><data><tile gid="1"/><tile gid="2"/><tile gid="3"/></data></layer>'
    studio.bring(studio.tmx(layer, tileset=studio.tileset(more="")))
    assert shows_red_green_blue(studio)


def test_external_tilesets_of_either_format_find_their_own_images(studio):
    (studio.folder / "sets").mkdir()
    (studio.folder / "sets/a.tsx").write_text(studio.tileset(image='source="../tiles.png"'), encoding="utf-8")
    other = {"name": "b", "tilewidth": 16, "tileheight": 16, "image": "..\\tiles.png"}
    (studio.folder / "sets/b.tsj").write_text(json.dumps(other), encoding="utf-8")
    tilesets = [{"firstgid": 1, "source": "sets/a.tsx"}, {"firstgid": 5, "source": "sets/b.tsj"}]
    studio.bring(studio.tmj([{"type": "tilelayer", "data": [1, 6, 3], "encoding": "csv"}], tilesets=tilesets))
    assert shows_red_green_blue(studio)


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
def test_the_render_order_decides_which_picture_overhangs(studio, order):
    studio.sheet(side=32)
    more = f'orientation="orthogonal" renderorder="{order}"'
    studio.bring(studio.tmx(studio.layer(1, 2), (2, 1), studio.tileset(side=32), more=more))
    assert studio.pixel(1, 0) == studio.colors[1 if "right" in order else 0]
    studio.bring(studio.tmx(studio.layer(1, 2), (1, 2), studio.tileset(side=32), more=more))
    assert studio.pixel(0, 0) == studio.colors[1 if "down" in order else 0]


def test_a_tileset_of_sixteen_bit_grey(studio):
    Image.new("I;16", (32, 32), 0x8080).save(studio.folder / "tiles.png")
    studio.bring(studio.tmx(studio.layer(1, 1, 1)))
    assert studio.pixel(0) == (128, 128, 128, 255)


def test_flips(studio):
    corners = {0: (15, 0), ACROSS: (0, 0), DOWN: (15, 15), DIAGONAL: (0, 15), DIAGONAL | ACROSS: (15, 15)}
    studio.bring(studio.tmx(studio.layer(*(1 | flips for flips in corners)), size=(5, 1)))
    assert [studio.pixel(x, at=at) for x, at in enumerate(corners.values())] == [studio.corner] * 5


def test_large_tiles_with_margins_keep_their_detail(studio):
    studio.sheet(side=32, margin=3, spacing=2)
    studio.bring(
        studio.tmx(
            studio.layer(1, 2, 3), side=32, tileset=studio.tileset(side=32, more='margin="3" spacing="2"')
        )
    )
    assert shows_red_green_blue(studio)
    assert [studio.pixel(x, at=(31, 0)) for x in range(3)] == [studio.corner] * 3


def test_layers_are_composed_through_groups_colour_keys_and_opacity(studio):
    above = studio.layer(4 | ACROSS, 2, 0) + studio.layer(0, 0, 3, more='opacity="0.5"')
    hidden = f'<group name="notes" visible="0">{studio.layer(3, 3, 3)}</group><imagelayer name="sky"/>'
    tileset = studio.tileset(image='source="tiles.png" trans="00c800"')
    studio.bring(studio.tmx(f"{studio.layer(1, 1, 1)}<group>{above}</group>{hidden}", tileset=tileset))
    assert (studio.pixel(0), studio.pixel(0, at=(0, 0))) == (studio.colors[0], studio.corner)
    assert studio.pixel(1) == studio.colors[0]
    assert studio.pixel(2) == (100, 0, 100, 255)
    assert "hidden layer 'notes'" in studio.left_out and "image layer 'sky'" in studio.left_out


def test_a_tall_picture_from_a_collection_overhangs_but_blocks_only_its_own_square(studio):
    Image.new("RGBA", (16, 24), "white").save(studio.folder / "tree.png")
    solid = '<objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup>'
    tree = f'<tile id="7"><image source="tree.png"/>{solid}</tile>'
    trees = f'<tileset firstgid="5" tilewidth="16" tileheight="24">{tree}</tileset>'
    game = studio.bring(
        studio.tmx(studio.layer(1, 1) + studio.layer(0, 12), (1, 2), studio.tileset() + trees)
    )
    assert [studio.pixel(0, 0, (5, y)) for y in (7, 8)] == [studio.colors[0], (255,) * 4]
    assert game.report()["area"]["walkable"] == [[True], [False]]


def test_tile_objects_stand_on_their_bottom_left_and_turn_about_it(studio):
    objects = (
        '<object gid="2" x="0" y="16"/><object gid="3" x="32" y="0" width="16" height="16" rotation="90"/>'
    )
    studio.bring(studio.tmx(f"{studio.layer(1, 1, 1)}<objectgroup>{objects}</objectgroup>"))
    assert [studio.pixel(x) for x in range(3)] == [studio.colors[each] for each in (1, 0, 2)]
    assert studio.pixel(2, at=(15, 15)) == studio.corner


def test_a_named_tile_keeps_the_ground_that_it_stood_on(studio):
    tileset = studio.tileset('<tile id="2" class="core:chest"/>')
    studio.bring(studio.tmx(studio.layer(1, 1, 2, 2) + studio.layer(0, 0, 0, 3), (4, 1), tileset))
    assert (studio.tile(3).id, studio.area.ground) == ("core:chest", studio.tile(2).id)


def test_an_animation_keeps_its_timing(studio):
    frames = '<frame tileid="1" duration="200"/><frame tileid="2" duration="100"/>'
    tileset = studio.tileset(f'<tile id="1"><animation>{frames}</animation></tile>')
    studio.bring(studio.tmx(studio.layer(1, 2, 1), tileset=tileset))
    assert [frame.getpixel((5, 5)) for frame in studio.frames(1)] == [
        studio.colors[each] for each in (1, 1, 2)
    ]
    assert studio.catalog.sprite[studio.tile(1).sprite].frame_ms == 100


def test_more_kinds_of_square_than_ascii_has_characters(studio):
    sheet = Image.new("RGBA", (20 * 16, 15 * 16))
    for number in range(300):
        x, y = number % 20 * 16, number // 20 * 16
        sheet.paste((number % 20, number // 20, 0, 255), (x, y, x + 16, y + 16))
    sheet.save(studio.folder / "tiles.png")
    studio.bring(studio.tmx(studio.layer(*range(1, 301)), (20, 15), studio.tileset(more="")))
    assert all(studio.pixel(x, y) == (x, y, 0, 255) for x in range(20) for y in range(15))
