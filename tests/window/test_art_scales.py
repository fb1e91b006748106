"""A game's `square_pixels`, wherever art is drawn."""

import io

import pytest
from PIL import Image, ImageColor
from tests.support import load_mods, write_mod
from tests.window.driving import Player, drawn
from tests.window.giants import KNIGHT, OGRE, giants, write_giants

from tilewright.authoring.world_picture import picture_of
from tilewright.mods.scales import crisp_zoom, enlargement, scale_of_sprite
from tilewright.window.thumbnails import thumbnail


def box_of(picture, color):
    wanted = bytes(ImageColor.getrgb(color))
    data = picture.convert("RGB").tobytes()
    mask = bytes(255 * (data[start : start + 3] == wanted) for start in range(0, len(data), 3))
    return Image.frombytes("L", picture.size, mask).getbbox()


# There is room for 58 screen pixels to a square. Whole 32-pixel art would use little more than half of it.
@pytest.mark.parametrize(("pixels", "side"), [(8, 48), (16, 48), (24, 48), (32, 58)])
def test_own_art_and_cores_fill_the_same_squares(tmp_path, pixels, side):
    player = Player.of(giants(tmp_path, pixels=pixels))
    assert drawn(player, "giants:knight") == [(5, 6, 1, 1), (2, 4, 1, 1)]
    assert drawn(player, "core:hero") == [(9, 6, 1, 1)]
    assert drawn(player, "giants:ogre") == [(3, 2, 2, 2)]
    assert drawn(player, "core:skull") == [(9, 4, 2, 2), (7, 5, 1, 1)]
    assert drawn(player, "giants:plume") == [(2.375, 3.75, 0.25, 0.25)]
    assert player.play.table.board.layout.rect_of((0, 0)).width == side


@pytest.mark.parametrize(("pixels", "side"), [(8, 16), (24, 24), (32, 32)])
def test_the_maps_picture_keeps_every_pixel(tmp_path, pixels, side):
    game = giants(tmp_path, pixels=pixels, map="\n....\n.@O.\n....\n")
    picture, rim = picture_of(game.play, [game.play.world.area]), side // pixels
    assert box_of(picture, KNIGHT) == (16 + side + rim,) * 2 + (16 + 2 * side - rim,) * 2
    assert box_of(picture, OGRE)[2:] == (16 + 4 * side - rim, 16 + 3 * side - rim)
    assert box_of(picture, "#ff00ff")[3] == 16 + side


def test_a_thumbnail_shows_as_many_squares_at_any_scale(tmp_path):
    player = Player.of(giants(tmp_path, map="\n" + ".@O............\n" + "...............\n" * 9))
    picture = Image.open(io.BytesIO(thumbnail(player.app.art, player.play.session.scene))).convert("RGB")
    hues = [
        max(range(3), key=picture.getpixel(at).__getitem__) for at in ((4, 5), (12, 5), (27, 11), (36, 5))
    ]
    assert hues == [0, 2, 1, 0]


def test_a_sprites_scale_follows_whoever_drew_it(tmp_path):
    dot = 'pixels = "k"\n'
    game = '[area.a]\nmap = "@"\nlegend = { "@" = { tile = "core:floor", player = true } }\n'
    game += '[scenario.a]\nstart = "a"\n'
    mods = {
        "pack": ("", f"[sprite.dot]\n{dot}"),
        "stranger": ("", f"[sprite.dot]\n{dot}"),
        "old": ("", f"[sprite.dot]\n{dot}{game}"),
        "remade": ("", f"[sprite.dot]\n{dot}[sprite.redrawn]\n{dot}{game}"),
        "remake": (
            "remade",
            f'[patch.scenario."remade:a"]\nsquare_pixels = 24\n[patch.sprite."remade:redrawn"]\n{dot}',
        ),
        "big": (
            "pack old",
            f'[sprite.dot]\n{dot}[sprite.own]\n{dot}square_pixels = 8\n[sprite.dyed]\nbased_on = "old:dot"\n'
            f"{game}square_pixels = 32\n",
        ),
        "extra": ("big", f"[sprite.dot]\n{dot}{game}hidden = true\n"),
    }
    for id, (needs, content) in mods.items():
        needed = "".join(f'{each} = "*"\n' for each in needs.split())
        write_mod(tmp_path, {"content.toml": content}, id, f"[depends]\n{needed}")
    catalog = load_mods(*(tmp_path / id for id in mods)).catalog
    expected = {"big:dot": 32, "big:own": 8, "big:dyed": 16, "pack:dot": 32, "extra:dot": 32, "old:dot": 16}
    expected |= {"stranger:dot": 16, "core:shadow": 16, "remade:dot": 16, "remade:redrawn": 24}
    assert {name: scale_of_sprite(catalog, name, (1, 1), 32) for name in expected} == expected
    assert scale_of_sprite(catalog, "big:dot", (16, 16), 32) == 16


def test_each_game_of_a_mod_has_its_own_scale(tmp_path):
    folder = write_giants(tmp_path)
    (folder / "more.toml").write_text('[scenario.plain]\nstart = "hall"\n')
    catalog = load_mods(folder).catalog
    assert [scale_of_sprite(catalog, "giants:knight", (32, 32), played) for played in (32, 16)] == [32, 16]


def test_zooms_and_enlargements():
    assert [crisp_zoom(zoom, 32) for zoom in (1, 2, 3, 5)] == [1, 2, 2, 4]
    assert [crisp_zoom(zoom, 24) for zoom in (1, 2, 3, 5)] == [1, 1.5, 3, 4.5]
    assert [crisp_zoom(3, pixels) for pixels in (8, 16, 64)] == [3, 3, 3]
    pictures = [(16, 16, (2, 2)), (16, 24, (2, 2)), (32, 32, (3, 3)), (28, 28, (2, 2)), (16, 32, (1, 2))]
    assert [enlargement(*each) for each in pictures] == [2, 2, 1.5, 1, 1]
