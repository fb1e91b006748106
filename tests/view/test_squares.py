from itertools import product

import pytest
from PIL import Image
from tests import contact_sheet
from tests.support import board, play

from tilewright.errors import ContentError
from tilewright.mods.pictures import fringe_name, sprite_frames

TILES = (
    "".join(
        f'[sprite.{name}]\npixels = "k"\n[tile.{name}]\nsprite = "{name}"\n{fields}\n'
        for name, fields in {
            "water": "fringe_rank = 1",
            "road": 'fringe_rank = 2\nfringe = "core:fringe"',
            "grass": 'fringe_rank = 3\nfringe = "core:fringe_tufted"',
            "tree": "overlay = true\nwalkable = false",
            "brick": 'walkable = false\ntags = ["wall"]\nborders = { right = "tree", bottom = "road" }',
            "crack": 'overlay = true\nset_in = "core:wall"',
        }.items()
    )
    + '[area.lawn]\nmap = "g"\nground = "grass"\nlegend.g = "grass"\n'
)
LEGEND = 'w = "water"\nr = "road"\ng = "grass"\nT = "tree"\nB = "brick"\nc = "crack"'


def squares(tmp_path, map, toml="", **more):
    return board(tmp_path, map, TILES + toml, LEGEND, **more).scene().squares


def names(layers):
    return [layer.sprite.partition(":")[2] for layer in layers]


def test_ground_spills_only_onto_lower_ranks_and_the_highest_lies_on_top(tmp_path):
    assert [names(view.look.layers) for view in squares(tmp_path, "gwrgB@")[0][:5]] == [
        ["grass"],
        ["water", "fringe#-1-1", "fringe_tufted#1-1-"],
        ["road", "fringe_tufted#-1-1"],
        ["grass"],
        ["brick", "tree"],
    ]


def test_each_quarter_takes_a_side_a_bend_or_a_corner(tmp_path):
    assert names(squares(tmp_path, "rrw@\nrww.\nwwr.")[1][1].look.layers) == ["water", "fringe#2013"]


def test_a_fringe_follows_a_changed_tile_and_lies_over_a_scripted_sprite(tmp_path):
    scripts = {
        "m.lua": 'return { onTurnEnd = function() game.area:setTile(0, 0, "road") end }',
        "w.lua": 'return { getSprite = function() return "tree" end }',
    }
    pool = '[tile.pool]\nbased_on = "water"\nscript = "w.lua"'
    game = board(tmp_path, "wp@", TILES + pool, LEGEND + '\np = "pool"', 'script = "m.lua"', scripts)
    assert names(game.scene().squares[0][1].look.layers) == ["tree"]
    play(game, "wait")
    assert names(game.scene().squares[0][1].look.layers) == ["tree", "fringe#1-1-"]


def test_an_overlay_stands_on_the_ground_beside_it_but_not_on_a_road(tmp_path):
    row = squares(tmp_path, "gTTBrTr@....")[0]
    assert [names(row[x].ground)[0][:5] for x in (1, 2, 5)] == ["grass", "grass", "floor"]


def test_an_obstacle_stands_in_what_surrounds_it_and_fringes_lie_beneath_it(tmp_path):
    view = squares(tmp_path, "wwr@...\nwTw....\nwww....")[1][1]
    assert (names(view.ground), names(view.look.layers)) == (["water", "fringe#-3--"], ["tree"])


def test_nothing_stands_on_what_cannot_be_walked_on(tmp_path):
    view = squares(tmp_path, "www@...\nwTw....\nwww....", "[patch.tile.water]\nwalkable = false")[1][1]
    assert names(view.ground)[0].startswith("floor")


def test_a_tile_is_set_in_the_wall_beside_it_or_else_in_its_usual_one(tmp_path):
    row = squares(tmp_path, "Bc.c\n@...")[0]
    assert names(row[0].look.layers) == ["brick", "road"]
    assert names(row[1].ground) == ["brick", "tree", "road"]
    assert names(row[3].ground) == ["wall", "wall_left", "wall_bottom"]


@pytest.mark.parametrize("fringe", ["core:fringe", "core:fringe_tufted"])
def test_the_shipped_fringes_touch_their_ground_and_leave_the_middle_clear(tmp_path, fringe):
    catalog = board(tmp_path, "@").content.catalog
    for around in product([False, True], repeat=8):
        block = [*around[:4], False, *around[4:]]
        (picture,) = sprite_frames(catalog, fringe_name(fringe, block))
        solid = [picture.getpixel((x, y))[3] == 255 for y in (0, 8, 15) for x in (0, 8, 15)]
        assert solid[1::2] == block[1::2]
        assert all(solid[corner] for corner in (0, 2, 6, 8) if block[corner])
        assert not solid[4]


def test_a_fringe_needs_four_frames(tmp_path):
    with pytest.raises(ContentError, match="a fringe needs 4 frames, but 'core:floor' has 1"):
        board(tmp_path, "@", '[tile.moss]\nfringe = "core:floor"')


def test_the_contact_sheet_is_shorter_without_labels(tmp_path):
    heights = []
    for flags in ([], ["--unlabelled"]):
        contact_sheet.main([str(tmp_path / "sheet.png"), *flags, "grinch"])
        with Image.open(tmp_path / "sheet.png") as sheet:
            heights.append(sheet.height)
    assert heights[0] > heights[1] > 64
