"""What one mod can count on when it builds on another."""

import pytest
from tests.support import load_mods, play, write_mod

from tilewright import ContentError, Game
from tilewright.search.solver import solve

BASE = """
[tile.bell]
walkable = false
state = { rung = 0 }
script = "bell.lua"

[item.apple]
tags = ["food"]
consumable = true
heal = 3

[enemy.rat]
hp = 1
ai = "still"

[area.room]
map = "#r#\\nb@>\\n#a#"
legend."#" = "core:wall"
legend.b = "bell"
legend.r = { tile = "core:floor", entity = "rat" }
legend.a = { tile = "core:floor", item = "apple" }
legend."@" = { tile = "core:floor", player = true }
legend.">" = { tile = "core:floor", link = { area = "attic" } }

[area.attic]
based_on = "room"
map = "@"

[scenario.game]
start = "room"
undo = true
"""
ON_BELL = '[patch.tile."base:bell"]\nappend.script = "bell.lua"\n'


@pytest.fixture
def start(tmp_path):
    """A game of `base`, whose bell has these hooks, with add-ons given as `id={path: text}`."""

    def start(bell="", base=None, **add_ons):
        files = {"base.toml": BASE, "bell.lua": f"return {{ {bell} }}", **(base or {})}
        folders = [write_mod(tmp_path, files, "base")]
        for id, files in add_ons.items():
            manifest = 'depends = { base = "*" }\noptional = { absent = "*" }\n'
            manifest += 'script = "mod.lua"' if "mod.lua" in files else ""
            folders.append(write_mod(tmp_path, files, id, manifest))
        return Game.new(load_mods(*reversed(folders)), "base:game")

    return start


def on_bell(hooks, toml=""):
    return {"patch.toml": ON_BELL + toml, "bell.lua": f"return {{ {hooks} }}"}


def log(game, moves):
    report = play(game, moves)
    assert report["errors"] == []
    return report["log"]


def reloaded(game, tmp_path):
    game.save(tmp_path / "save.json")
    return Game.load(game.content, tmp_path / "save.json")


def test_appended_scripts_run_in_load_order_each_as_its_own_mod(start):
    def hook(id):
        return f"""onBump = function()
            game.say("{id} " .. tostring(game.state.owner) .. " " .. game.def("item", "apple").id)
            game.state.owner = "{id}"
            return true
        end"""

    game = start(
        hook("base"), zed=on_bell(hook("zed"), "[item.apple]"), abe=on_bell(hook("abe"), "[item.apple]")
    )
    ids = ("base", "abe", "zed")
    assert log(game, "left left") == [f"{id} nil {id}:apple" for id in ids] + [
        f"{id} {id} {id}:apple" for id in ids
    ]


def test_the_first_answer_that_is_not_nil_or_false_stands(start):
    def answering(walkable, glyph):
        return f"isWalkable = function() return {walkable} end, getGlyph = function() return {glyph} end"

    game = start(
        answering("false", "nil"),
        abe=on_bell(answering("true", "'a'")),
        zed=on_bell(answering("false", "'z'")),
    )
    assert game.scene().squares[1][0].look.glyph == "a"
    assert play(game, "left")["player"]["x"] == 0


def test_a_script_appended_to_food_leaves_it_working(start):
    patch = '[patch.item."base:apple"]\nappend.script = "apple.lua"'
    script = "return { onUse = function() game.say('Crunch') end }"
    hurt = "return { onStart = function() game.player:damage(5) end }"
    report = play(start(abe={"patch.toml": patch, "apple.lua": script, "mod.lua": hurt}), "down use")
    assert (report["log"], report["player"]["hp"], report["player"]["inventory"][0]) == (["Crunch"], 8, None)


def test_bare_names_in_a_patch_are_the_patching_mods(start):
    patch = '[item.apple]\n[patch.scenario."base:game"]\nappend.inventory = ["apple"]'
    assert start(abe={"patch.toml": patch}).report()["player"]["inventory"][0]["type"] == "abe:apple"


def test_a_patch_is_skipped_only_for_an_absent_optional_mod(start):
    start(abe={"patch.toml": '[patch.tile."absent:x"]\nreplaceable = "absent:y"'})
    with pytest.raises(ContentError, match="stranger"):
        start(abe={"patch.toml": '[patch.tile."stranger:x"]\nlow = true'})


def test_each_mod_has_its_own_data_and_state_on_anothers_thing(start, tmp_path):
    def add_on(id, step):
        hook = f"""onBump = function(bell)
            local mine = bell:stateOf("{id}")
            mine.rung = (mine.rung or 0) + bell.def.data.{id}.step
            game.say(mine.rung .. "/" .. bell.state.rung)
            return true
        end"""
        return on_bell(hook, f"data.{id}.step = {step}")

    game = start(abe=add_on("abe", 2), zed=add_on("zed", 5))
    play(game, "left left undo")
    assert log(reloaded(game, tmp_path), "left")[-2:] == ["4/0", "10/0"]


def test_a_required_file_keeps_its_own_mods_state(start):
    library = "return function(back) game.state.n = (game.state.n or 0) + 1 back() return game.state.n end"
    user = """
    local count = require("base:lib.count")
    local function back() game.state.n = 50 end
    return { onTurnEnd = function()
        local n = count(back)
        game.say(("%d %d %s %s"):format(n, game.state.n, game.hasMod("zed"), game.hasMod("absent")))
    end }
    """
    game = start(base={"lib/count.lua": library}, abe={"mod.lua": user}, zed={})
    assert log(game, "wait wait") == ["1 50 true false", "2 50 true false"]


def test_requiring_from_a_mod_needs_a_dependency_on_it(start):
    with pytest.raises(ContentError, match="abe"):
        start(abe={"lib.lua": "return 1"}, zed={"mod.lua": "require('abe:lib') return {}"})


def test_mods_hear_the_engines_events_and_each_others(start):
    bell = "onBump = function(bell) game.emit('rang', { bell = bell, notes = { 1, 2 } }) return true end"
    listener = """return { onEvent = function(name, data)
        game.say(name == "rang" and data.bell.type .. #data.notes or name)
    end }"""
    heard = log(start(bell, abe={"mod.lua": listener}), "left up down use up right")
    for name in ("base:bell2", "damaged", "died", "pickedUp", "used", "areaGenerated"):
        assert name in heard


def test_a_timer_is_saved_and_fires_wherever_the_player_is(start, tmp_path):
    hooks = """onBump = function(bell) bell:after(3, "echo") return true end,
        onTimer = function(bell, name) game.say(name .. tostring(bell.area == game.area)) end"""
    game = start(hooks)
    assert log(game, "left right wait") == []
    assert log(reloaded(game, tmp_path), "wait") == ["echofalse"]


def test_an_add_ons_timer_and_prompt_reach_its_own_script(start):
    def hooks(id):
        return f"""onTimer = function(_, name) game.say("{id} " .. name) end,
            onChoice = function(_, n) game.say("{id} " .. n) end,"""

    bump = "onBump = function(bell) bell:after(1, 'echo') bell:ask('Well?', { 'Yes' }) return true end"
    game = start(hooks("base"), abe=on_bell(hooks("abe") + bump))
    assert log(game, "left choose:1 wait") == ["abe 1", "abe echo"]


ASKING = """onBump = function(bell) bell:ask("Which?", { "Lose", "Win" }) return true end,
    onChoice = function(_, n) if n == 2 then game.win() else game.lose() end end"""


def test_a_prompt_is_saved_and_undone(start, tmp_path):
    game = start(ASKING)
    before = game.digest()
    prompt = play(game, "left down")["prompt"]
    assert (prompt["text"], prompt["options"]) == ("Which?", ["Lose", "Win"])
    assert play(reloaded(game, tmp_path), "choose:2")["status"] == "won"
    assert play(game, "choose:1 undo")["digest"] == before


def test_two_mods_that_ask_in_one_turn_are_both_answered(start):
    def asking(id):
        return {
            "mod.lua": f"""return {{
                onStart = function() game.player:ask("{id}?", {{ "Yes" }}) end,
                onChoice = function() game.say("{id}") end,
            }}"""
        }

    assert log(start(abe=asking("abe"), zed=asking("zed")), "choose:1 choose:1") == ["abe", "zed"]


def test_the_solver_answers_prompts(start):
    assert list(solve(start(ASKING)).moves) == ["left", "choose:2"]
