import random

import pytest
from tests.rules.test_sight import VISION, dungeon
from tests.support import play
from tests.view.test_squares import LEGEND, TILES
from tests.window.driving import Player

from tilewright.terminal.board import board_lines
from tilewright.view import scene as scenes


def everything(game):
    scene = game.scene()
    return list(map(list, scene.squares)), list(scene.entities), list(scene.piles), list(scene.marks)


@pytest.mark.parametrize(("area", "scenario"), [("", ""), ("sight = 3", ""), ("sight = 9", VISION)])
def test_an_area_looks_the_same_in_patches_as_whole(tmp_path, monkeypatch, area, scenario):
    chance = random.Random(1)
    rows = [chance.choices("wrgg..Bc#+*ok" + "T" * 14, k=50) for _ in range(40)]
    rows[16][14:18] = "@..."
    legend = LEGEND + '\nk = { tile = "grass", item = "core:key" }'
    game = dungeon(tmp_path, "\n".join(map("".join, rows)), area, scenario, TILES, legend)
    everything(game)
    game.run_snippet("demo", 'game.area:setTile(16, 15, "water") game.area:setTile(40, 30, "lamp")')
    play(game, "right right right")
    in_patches = everything(game)
    monkeypatch.setattr(scenes, "_SMALL", 2000)
    game.play.world.area.tile_census = None
    assert everything(game) == in_patches


def test_nothing_far_off_the_screen_is_asked_how_it_looks(tmp_path):
    toml = "".join(f'[{kind}.odd]\nscript = "{kind}.lua"\n' for kind in ("tile", "entity", "item"))
    broken = 'return { getDescription = function() error("asked") end }'
    scripts = {f"{kind}.lua": broken for kind in ("tile", "entity", "item")}
    legend = 'x = { tile = "odd", entity = "odd", item = "odd" }'
    map = "\n".join(["@" + "." * 199, *["." * 200] * 8, "." * 199 + "x"])
    game = dungeon(tmp_path, map, "", "", toml, legend, scripts)
    Player.of(game).keys("RIGHT")
    board_lines(game.scene(), room=(80, 20))
    assert (game.turn, game.errors) == (1, [])
    everything(game)
    assert len(game.errors) == 3


def test_a_far_tile_marks_the_screen_from_when_it_is_laid_until_that_is_undone(tmp_path):
    scripts = {
        "t.lua": "return { getMarks = function() return { { x = 1, y = 0 } } end }",
        "m.lua": 'return { onTurnEnd = function() game.area:setTile(199, 9, "turret") end }',
    }
    map = "\n".join(["@" + "." * 199, *["." * 200] * 9])
    game = dungeon(tmp_path, map, "", 'script = "m.lua"', '[tile.turret]\nscript = "t.lua"', "", scripts)
    counts = []
    for move in ("wait", "undo", "wait"):
        game.act(move)
        counts.append(len(game.scene().marks.near))
    assert counts == [1, 0, 1]
