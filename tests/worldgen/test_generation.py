from collections import Counter

import pytest
from tests.support import load_mods, play, write_mod
from tests.world_survey import faults_of

from tilewright import Game
from tilewright.authoring.world_map import nearest_areas, world_picture

LAND = '[grid.land]\nbiomes = ["field"]\n'
WIDE = "|".join(["T" * 15, *["T.............T"] * 3, "T......@......T", *["T.............T"] * 4, "T" * 15])


def tiles_of(area):
    return Counter(tile for row in area["tiles"] for tile in row)


def test_undo_takes_a_generated_area_back_whole(worlds):
    toml = """
        [grid.land]
        biomes = ["hills"]
        [grid.cave]
        biomes = ["desert"]
        [biome.hills]
        templates = ["mouth"]
        template_chance = 100
    """
    game = worlds.game(toml, worlds.area("mouth", ">", '">" = { tile = "grass", link = { grid = "cave" } }'))
    before = play(game, "d d d")
    first = play(game, "d")
    assert first["area"]["links"][0]["to"]["grid"] == "cave-1"
    assert play(game, "undo") == before
    assert list(game.play.world.grids) == ["overworld"]
    assert play(game, "d") == first


def test_mapping_leaves_the_game_as_it_was(worlds):
    game = worlds.game(LAND)
    before = game.report()
    areas = nearest_areas(game, 13)
    assert [abs(area["x"]) + abs(area["y"]) for area in areas] == [0] + [1] * 4 + [2] * 8
    assert world_picture(game, 13).width > 5 * 7 * 16
    assert game.report() == before
    assert nearest_areas(game, 13) == areas


def test_a_failing_generator_undoes_the_crossing(worlds):
    script = 'return { onGenerate = function(area) if area.x ~= 0 then error("no") end end }'
    game = worlds.game(LAND + 'script = "land.lua"', scripts={"land.lua": script})
    report = play(game, "d d d d")
    assert (report["turn"], report["area"]["x"], report["errors"][0]["file"]) == (3, 0, "land.lua")
    assert len(game.play.world.areas) == 1


@pytest.mark.parametrize("layout", ["open", "caves", "rooms"])
@pytest.mark.parametrize(("width", "height"), [(5, 5), (5, 12), (9, 6), (32, 24)])
def test_every_layout_is_sound_at_any_size(worlds, layout, width, height):
    rows = ["T" * width, f"T@{'.' * (width - 3)}T", *[f"T{'.' * (width - 2)}T"] * (height - 3), "T" * width]
    toml = f"""
        [grid.land]
        biomes = ["crowded", "field"]
        [tile.lava]
        hazard = true
        [biome.crowded]
        layout = "{layout}"
        path = "bridge"
        patches = [{{ tile = "lava", count = 3, size = 12 }}, {{ tile = "tree", count = 4, shape = "line" }}]
        features = [{{ tile = "core:locked_chest", item = "core:key", count = 3 }}, {{ item = "core:key" }}]
        enemies = ["rat"]
    """
    game = worlds.game(toml, home="|".join(rows))
    areas = nearest_areas(game, 8 if width > 20 else 60)
    assert {(area["width"], area["height"]) for area in areas} == {(width, height)}
    assert faults_of(areas, game.play.catalog) == []


def test_a_set_piece_is_mirrored_and_its_key_left_outside(worlds):
    toml = '[grid.land]\nbiomes = ["ruins"]\n[biome.ruins]\ntemplates = ["vault"]\ntemplate_chance = 100'
    vault = worlds.area("vault", "####|#C.K|####", 'C = "core:chest"\nK = "core:locked_door"')
    game = worlds.game(toml, vault, home=WIDE)
    everything = nearest_areas(game, 20)
    areas = everything[1:]
    rows = [row for area in areas for row in area["tiles"] if "core:chest" in row]
    assert len(rows) == len(areas)
    assert {row.index("core:locked_door") - row.index("core:chest") for row in rows} == {-2, 2}
    assert all([item["type"] for item in area["items"]] == ["core:key"] for area in areas)
    assert faults_of(everything, game.play.catalog) == []


def test_enemies_follow_the_budget_and_come_in_few_kinds(worlds):
    foes = "".join(f"[enemy.foe{n}]\nhp = 1\n" for n in range(4))
    entries = ", ".join(f'{{ entity = "foe{n}", limit = 20, min_difficulty = {n + 1} }}' for n in range(4))
    toml = f'[grid.land]\nbiomes = ["wild"]\n[biome.wild]\nbudget = 0\nenemies = [{entries}]\n{foes}'
    for area in nearest_areas(worlds.game(toml, home=WIDE), 40)[1:]:
        kinds = {int(foe["type"][-1]) for foe in area["entities"]}
        assert len(area["entities"]) == area["difficulty"]
        assert len(kinds) <= 2 and max(kinds) < area["difficulty"]


def test_a_grid_sets_its_own_steps_of_difficulty(worlds):
    rule = "difficulty = { min = 3, max = 8, slope = 200, steps = [{ change = 2 }] }"
    for area in nearest_areas(worlds.game(LAND + rule), 40):
        assert area["difficulty"] == min(8, 3 + 2 * (abs(area["x"]) + abs(area["y"])))


def test_one_patch_reaches_every_biome_of_the_wilds(wilds, tmp_path):
    toml = '[tile.spot]\n[patch.biome."wilds:land"]\nappend.features = [{ tile = "spot" }]'
    fishing = write_mod(tmp_path, {"a.toml": toml}, manifest='[depends]\nwilds = ">=1"')
    content = load_mods(wilds.catalog.mods["wilds"].root, fishing)
    areas = [area for area in nearest_areas(Game.new(content, "wilds:adventure"), 99) if not area["type"]]
    assert {area["biome"] for area in areas if tiles_of(area)["demo:spot"]} == {
        area["biome"] for area in areas
    }
