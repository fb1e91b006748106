import random

import pytest
from tests.support import play
from tests.world_survey import exits_of, faults_of

from tilewright import Game
from tilewright.authoring.world_map import nearest_areas
from tilewright.view.report import area_report
from tilewright.world.area import Place

LAND = '[grid.land]\nbiomes = ["field", "desert"]\ncolumns = [-2, 2]\nrows = [-2, 2]\n'
PLAIN = "|".join(["......."] * 2 + ["...@..."] + ["......."] * 2)
GROVE = "TTTTTTT|T.....T|T..@..T|T.....T|TTTTTTT"


def made_in_any_order(game, seed):
    play_, start = game.play, game.play.world.area
    places = [Place("overworld", x, y) for x in range(-2, 3) for y in range(-2, 3)]
    random.Random(seed).shuffle(places)
    for place in places:
        play_.transact(play_.maker.area_at, place, start)
    return [area_report(play_, area) for area in play_.world.areas.values()]


@pytest.mark.parametrize("home", [PLAIN, GROVE, "sTTTTT.|T.....T|T..@..s|T.....T|.TTTTT#"])
def test_borders_match_whatever_the_order_of_visits(worlds, home):
    placed = 'placed = [{ area = "plain", distance = 3 }, { area = "grove", at = [1, 1] }]'
    content = worlds.content(
        LAND + placed, worlds.area("plain", PLAIN), worlds.area("grove", GROVE), home=home
    )
    for seed in range(12):
        areas = made_in_any_order(Game.new(content, "demo:game", seed), seed)
        assert len(areas) == 25
        faults = faults_of(areas, content.catalog, is_whole=True)
        # The last drawing's corners cannot be walked to from inside it.
        assert [fault for fault in faults if home[0] != "s" or "partner" in fault] == []


def test_trees_open_only_on_a_side_with_no_other_way(worlds):
    area = worlds.game(LAND, home="TTT.TTT|T.....#|T..@..#|T.....#|TTTTTTT").report()["area"]
    exits = exits_of(area)
    assert [square for square in exits if square[1] == 0] == [(3, 0)]
    assert {x for x, _ in exits} >= {0} and any(y == 4 for _, y in exits)
    assert all(x < 6 for x, _ in exits)


def test_a_grid_with_no_biomes_holds_only_its_drawn_areas_and_joins_them(worlds):
    toml = '[grid.land]\nplaced = [{ area = "east", at = [1, 0] }, { area = "far", at = [2, 0] }]'
    game = worlds.game(toml, worlds.area("east", GROVE), worlds.area("far", GROVE))
    areas = nearest_areas(game, 9)
    assert [area["type"] for area in areas] == ["demo:home", "demo:east", "demo:far"]
    assert faults_of(areas, game.play.catalog, is_whole=True) == []
    assert play(game, "d d d d")["area"]["type"] == "demo:east"


def test_what_the_player_does_to_an_edge_does_not_reach_the_next_area(worlds):
    script = 'return { onWalkedOn = function(tile) tile.area:setTile(6, 1, "sand") end }'
    options = {"legend": 'o = "plate"', "scripts": {"plate.lua": script}}
    content = worlds.content(
        LAND, '[tile.plate]\nscript = "plate.lua"', home="TTT.TTT|T..o..T|...@...|T.....T|TTT.TTT", **options
    )
    untouched = play(Game.new(content, "demo:game"), "d d d d")["area"]
    game = Game.new(content, "demo:game")
    assert play(game, "w d d d d")["log"] == ["The way is blocked on the other side."]
    assert play(game, "s d")["area"] == untouched


def test_a_border_outlasts_a_change_of_content(worlds, tmp_path):
    game = worlds.game(LAND)
    play(game, "d d d d")
    game.save(tmp_path / "a.json")
    changed = worlds.content(
        "[biome.ice]\nopenings = 1\nopening_width = 1", LAND.replace('"field", "desert"', '"ice"')
    )
    areas = nearest_areas(Game.load(changed, tmp_path / "a.json"), 99)
    assert sum(area["biome"] == "demo:ice" for area in areas) == 23
    assert [fault for fault in faults_of(areas, changed.catalog, True) if "partner" in fault] == []


def test_a_script_may_redraw_an_area_but_not_cut_it_off(worlds):
    script = """
        return { onGenerate = function(area)
            for _, tile in ipairs(area:tiles()) do
                area:setTile(tile.x, tile.y, tile.y == 0 and "sand" or "core:wall")
            end
            area:dropItem("core:key", 3, 2)
        end }
    """
    toml = (
        '[biome.maze]\nscript = "maze.lua"\n[grid.land]\nbiomes = ["maze"]\ncolumns = [-1, 1]\nrows = [-1, 1]'
    )
    game = worlds.game(toml, scripts={"maze.lua": script})
    areas = nearest_areas(game, 99)
    assert [len(area["items"]) for area in areas] == [0] + [1] * 8
    assert faults_of(areas, game.play.catalog, is_whole=True) == []


def test_the_survey_notices_a_broken_border(worlds):
    game = worlds.game(LAND)
    areas = nearest_areas(game, 99)
    areas[0]["tiles"][0][3] = "demo:sand"
    assert any("no partner" in fault for fault in faults_of(areas, game.play.catalog))
