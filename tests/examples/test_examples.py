import json

import pytest
from tests.support import ROOT, load_mods, play, write_mod

import tilewright
from tilewright import Game
from tilewright.search.hints import Hint
from tilewright.search.solver import solve
from tilewright.session.game_commands import GAME

MODS = ROOT / "mods"
EXAMPLES = sorted(path.parent for path in MODS.glob("*/mod.toml"))
NAMES = {mod.name for mod in EXAMPLES}


@pytest.fixture(scope="module")
def together():
    return tilewright.load_content(EXAMPLES)


@pytest.fixture(scope="module")
def icebox():
    return load_mods(MODS / "icebox")


def hud_value(report, label):
    return next(entry["value"] for entry in report["hud"] if entry["label"] == label)


def test_every_example_has_tests_and_they_pass(command):
    lines = command("test", *EXAMPLES).splitlines()
    assert {line.split()[1].split(":")[0] for line in lines if line.startswith("ok")} == {
        mod.name for mod in EXAMPLES
    }


def test_those_that_need_only_core_pass_check(command, core_alone):
    assert "no problems" in command("check", MODS / "hunger", MODS / "tollgate")


@pytest.mark.parametrize("mod", ["spells", "recipes", "pet", "dungeon"])
def test_those_with_mechanics_pass_check_without_a_warning(run_command, mod):
    status, out, err = run_command("check", MODS / mod)
    assert (status, err) == (0, ""), out


def test_together_they_play_the_same_across_a_save(together, tmp_path):
    moves = "left left left up " * 5
    game = Game.new(together, "wilds:adventure")
    play(game, moves)
    game.save(tmp_path / "save.json")
    loaded = Game.load(together, tmp_path / "save.json")
    report = play(game, f"choose:1 choose:1 {moves}")
    assert play(loaded, f"choose:1 choose:1 {moves}")["digest"] == report["digest"]
    assert (report["errors"], list(game.warnings)) == ([], [])


def test_the_first_mod_is_ten_lines():
    assert len((MODS / "first" / "slingshot.toml").read_text(encoding="utf-8").splitlines()) == 10


@pytest.mark.parametrize("level", range(1, 9))
def test_each_icebox_par_is_the_shortest_win(icebox, level):
    game = Game.new(icebox, f"icebox:level_{level}")
    par = hud_value(game.report(), "Par")
    report = play(game, " ".join(solve(game, shortest=True).moves))
    assert (report["status"], report["turn"]) == ("won", par)


def test_the_icebox_tour_ends_on_the_last_level(icebox):
    game = Game.new(icebox, "icebox:tour")
    report = play(game, " ".join(solve(game).moves))
    assert (report["status"], report["area"]["type"]) == ("won", "icebox:level_8")


def test_a_hint_on_the_tour_starts_the_shortest_way(icebox):
    hint = Hint(Game.new(icebox, "icebox:tour"))
    while hint.advance(1) is None:
        pass
    assert list(hint.plan[:5]) == ["left", "down", "left", "down", "left"]


def test_pools_are_generated_in_the_wilds(command):
    areas = json.loads(command("map", "wilds:adventure", "--mod", MODS / "fishing", "--areas", 25, "--json"))[
        "areas"
    ]
    assert any("fishing:pool" in row for area in areas if area["biome"] for row in area["tiles"])


@pytest.mark.parametrize(("food", "fills"), [("wilds:berries", 30), ("fishing:perch", 60)])
def test_hunger_counts_other_mods_food(together, food, fills):
    game = Game.new(together, "wilds:adventure")
    game.run_snippet("wilds", f'game.player:give("{food}")')
    before = play(game, "wait " * 70)
    slot = [stack and stack["type"] for stack in before["player"]["inventory"]].index(food) + 1
    assert hud_value(play(game, f"select:{slot} use"), "Food") == hud_value(before, "Food") + fills - 1


def test_hunger_adds_to_bread_and_it_still_heals(together):
    game = Game.new(together, "wilds:adventure")
    game.run_snippet("wilds", 'game.player:give("bread") game.player:damage(1)')
    slot = [stack and stack["type"] for stack in game.report()["player"]["inventory"]].index(
        "wilds:bread"
    ) + 1
    player = play(game, f"select:{slot} use")["player"]
    assert player["hp"] == player["max_hp"]
    assert "hunger:well_fed" in player["statuses"]


def test_hunger_needs_no_wilds():
    report = play(Game.new(load_mods(MODS / "hunger"), "hunger:fast"), "wait")
    assert hud_value(report, "Food") == 7


def test_a_spell_shows_the_cost_that_it_is_patched_to(tmp_path):
    files = {"cheap.toml": '[patch.action."spells:ward"]\nappend.data.spells.cost = 5'}
    content = load_mods(MODS / "spells", write_mod(tmp_path, files, manifest='depends = { spells = "*" }'))
    game = Game.new(content, "spells:tower")
    assert game.scene().actions[2].look.description.render().startswith("5 mana. For three turns")
    assert hud_value(play(game, "do:spells:ward"), "Mana") == 6 - 5 + 1


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ('crafting = { makes = "crafting:ax", needs = {} }', "'crafting:ax'"),
        ('crafting = { makes = "crafting:axe", needs = { "crafing:stick" = 1 } }', "'crafing:stick'"),
        ('crafting = { makes = "crafting:axe", needs = { "crafting:stick" = "1" } }', "whole number"),
        ('crafting = { makes = "crafting:axe", needs = ["crafting:stick"] }', "whole number"),
        ('crafting = { makes = "an {axe}", needs = {} }', "'an {axe}'"),
        ('crafting = { make = "crafting:axe", needs = {} }', "data.crafting.makes"),
        ('crafing = { makes = "crafting:axe", needs = {} }', "data.crafting.makes"),
    ],
)
def test_a_misspelt_recipe_names_itself_and_spoils_no_other(tmp_path, data, fault):
    slip = write_mod(tmp_path, {"slip.toml": f'[entry.slip]\ntags = ["recipe"]\ndata.{data}'})
    game = Game.new(load_mods(MODS / "crafting", slip), "crafting:island")
    game.run_snippet("crafting", 'game.player:give("vine", 2)')
    row = play(game, "do:crafting:craft")["prompt"]["rows"][-1]
    assert (row["text"], row["enabled"]) == ("Broken recipe demo:slip", False)
    assert fault in row["detail"]
    assert play(game, "choose:3")["player"]["inventory"][0]["type"] == "crafting:rope"


def test_no_example_wants_a_key_that_is_taken(together):
    wanted = [action.key for action in together.catalog.action.values() if action.id.split(":")[0] in NAMES]
    taken = {key for command in GAME.values() for key in command.keys.split()}
    assert len(set(wanted) - taken) == len(wanted) > 0


def test_mods_can_be_turned_on_and_off_in_a_saved_game(command):
    def carry_on():
        return json.loads(command("run", "--load", "trip", "--moves", "wait", "--save", "trip", "--json"))

    command("run", "wilds:adventure", "--moves", "wait", "--save", "trip")
    for mod in ("fishing", "hunger"):
        command("mods", "enable", mod)
    report = carry_on()
    assert "fishing:angler" in [entity["type"] for entity in report["area"]["entities"]]
    assert hud_value(report, "Food") == 299

    command("mods", "disable", "hunger")
    assert "Food" not in [entry["label"] for entry in carry_on()["hud"]]
    command("mods", "enable", "hunger")
    assert hud_value(carry_on(), "Food") == 298
