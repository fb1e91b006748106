from tests.support import play
from tests.world_survey import faults_of

from tilewright import Game
from tilewright.authoring.world_map import nearest_areas

CELLAR = '">" = { tile = "grass", link = { area = "cellar", label = "stairs"%s } }'
CAVES = '">" = { tile = "grass", link = { grid = "cave" } }'
CAVE = '[grid.cave]\nbiomes = ["desert"]\ncolumns = [0, 1]\nrows = [0, 0]\nentrance = "bridge"'


def cellar(worlds):
    return worlds.area("cellar", "####|#<.#|####", '"<" = { tile = "sand", label = "stairs" }')


def test_a_link_names_its_square_before_the_area_exists_and_leads_back(worlds):
    game = worlds.game(cellar(worlds), home="@>.", legend=CELLAR % "")
    to = {"grid": "demo:cellar", "area_x": 0, "area_y": 0, "x": 1, "y": 1}
    assert game.report()["area"]["links"] == [{"x": 1, "y": 0, "to": to}]
    assert len(game.play.world.areas) == 1
    assert play(game, "right")["area"]["type"] == "demo:cellar"
    back = play(game, "right left")
    assert (back["area"]["type"], back["player"]["x"]) == ("demo:home", 1)
    play(game, "left right")
    assert len(game.play.world.areas) == 2


def test_a_one_way_link_has_no_way_back(worlds):
    area = play(worlds.game(cellar(worlds), home="@>.", legend=CELLAR % ", one_way = true"), "right")["area"]
    assert (area["type"], area["links"]) == ("demo:cellar", [])


def test_a_link_within_an_area_works_both_ways(worlds):
    game = worlds.game(
        home="@>#..", legend='">" = { tile = "grass", link = { area = "home", x = 3, y = 0 } }'
    )
    assert play(game, "right")["player"]["x"] == 3
    assert play(game, "right left")["player"]["x"] == 1


def test_a_script_links_to_an_area_that_is_not_made_yet(worlds):
    script = 'return { getAreaLink = function() return { area = "cellar", label = "stairs" } end }'
    toml = '[tile.well]\nscript = "well.lua"'
    game = worlds.game(toml, cellar(worlds), home="@o", legend='o = "well"', scripts={"well.lua": script})
    assert play(game, "right")["area"]["type"] == "demo:cellar"


def test_each_link_to_a_grid_opens_a_new_one(worlds):
    game = worlds.game(CAVE, home="#####|#>@>#|#####", legend=CAVES)
    links = game.report()["area"]["links"]
    assert [link["to"]["grid"] for link in links] == ["cave-1", "cave-2"]
    areas = nearest_areas(game, 99)
    assert len(areas) == 5
    assert faults_of(areas, game.play.catalog, is_whole=True) == []
    report, to = play(game, "right"), links[1]["to"]
    assert (report["player"]["x"], report["player"]["y"]) == (to["x"], to["y"])
    assert report["area"]["tiles"][to["y"]][to["x"]] == "demo:bridge"


def test_a_way_back_that_is_owed_survives_a_save(worlds, tmp_path):
    game = worlds.game(CAVE, home="#####|#>@>#|#####", legend=CAVES)
    game.save(tmp_path / "a.json")
    loaded = Game.load(game.content, tmp_path / "a.json")
    assert play(loaded, "left") == play(game, "left")
    assert loaded.report()["area"]["links"][0]["to"]["grid"] == "overworld"


def test_a_link_finds_an_area_that_another_grid_places(worlds):
    grid = '[grid.house]\nplaced = [{ area = "cellar", at = [0, 0] }]'
    game = worlds.game(grid, cellar(worlds), home="@>.", legend=CELLAR % "")
    assert game.play.maker.placed(game.play, "demo:cellar") == ("house-1", 0, 0)
    area = play(game, "right")["area"]
    assert (area["grid"], area["links"][0]["to"]["grid"]) == ("house-1", "overworld")


def test_a_set_piece_that_leads_to_a_drawn_area_is_used_once(worlds):
    toml = '[grid.land]\nbiomes = ["town"]\n[biome.town]\ntemplates = ["hut"]\ntemplate_chance = 100'
    game = worlds.game(toml, worlds.area("hut", ">", CELLAR % ""), cellar(worlds))
    areas = nearest_areas(game, 30)
    assert sum(len(area["links"]) for area in areas) == 2
    assert faults_of(areas, game.play.catalog) == []


def test_an_area_that_is_loaded_afresh_keeps_its_way_back(worlds):
    script = 'return { onWalkedOn = function() game.loadArea("room") end }'
    room = worlds.area("room", "@.r", 'r = "reset"')
    legend = '">" = { tile = "grass", link = { area = "room" } }'
    toml = '[tile.reset]\nscript = "reset.lua"'
    game = worlds.game(toml, room, home="@>", legend=legend, scripts={"reset.lua": script})
    assert play(game, "right right right")["player"]["x"] == 0
    assert play(game, "right left")["area"]["type"] == "demo:home"
