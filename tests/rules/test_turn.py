import pytest
from tests.support import board, load_mods, play, write_mod

from tilewright import ContentError, Game
from tilewright.rules import events

TELLER = """
    return {
        onWalkedOn = function(_, entity) game.say("on " .. entity:count("coin")) end,
        onWalkedOff = function() game.say("off") end,
    }
"""


def test_a_turn_unfolds_in_order(tmp_path):
    game = board(
        tmp_path,
        "@$.ba",
        toml="""
            [item.coin]
            [tile.pad]
            script = "pad.lua"
            [entity.talker]
            script = "talker.lua"
        """,
        legend="""
            "$" = { tile = "pad", item = "coin" }
            a = { tile = "core:floor", entity = "talker", label = "a" }
            b = { tile = "core:floor", entity = "talker", label = "b" }
        """,
        scenario='script = "game.lua"',
        manifest='script = "mod.lua"',
        scripts={
            "pad.lua": TELLER,
            "talker.lua": "return { onTurn = function(self) game.say(self.label) end }",
            "game.lua": """return {
                onStart = function() game.player:after(1, "bell") end,
                onTimer = function(_, name) game.say(name) end,
                onTurnEnd = function() game.say("end " .. game.turn) end,
            }""",
            "mod.lua": 'return { onTurnEnd = function() game.say("mod") end }',
        },
    )
    assert play(game, "right")["log"] == ["on 1", "b", "a", "bell", "end 0", "mod"]
    assert play(game, "right")["log"][6:] == ["off", "b", "a", "end 1", "mod"]


def test_an_entity_made_this_turn_first_acts_in_the_next(tmp_path):
    game = board(
        tmp_path,
        "@!....",
        toml='[enemy.rat]\n[tile.nest]\nscript = "nest.lua"',
        legend='"!" = "nest"',
        scripts={"nest.lua": 'return { onWalkedOn = function(tile) tile.area:spawn("rat", 5, 0) end }'},
    )
    assert play(game, "right")["area"]["entities"][0]["x"] == 5
    assert play(game, "wait")["area"]["entities"][0]["x"] == 4


def test_the_first_ending_stands_and_nothing_later_runs(tmp_path):
    game = board(
        tmp_path,
        "@!r",
        toml='[enemy.rat]\ndamage = 99\n[tile.goal]\nscript = "goal.lua"',
        legend='"!" = "goal"\nr = { tile = "core:floor", entity = "rat" }',
        scenario='script = "game.lua"',
        scripts={
            "goal.lua": """return { onWalkedOn = function()
                game.win("won") game.lose("lost") game.say("finished")
            end }""",
            "game.lua": 'return { onTurnEnd = function() game.say("late") end }',
        },
    )
    report = play(game, "right left wait")
    assert (report["status"], report["turn"], report["log"]) == ("won", 1, ["won", "finished"])
    assert (report["player"]["x"], report["player"]["hp"]) == (1, 10)
    assert play(game, "undo")["status"] == "playing"


@pytest.mark.parametrize(
    "move", ["up", "left", "use", "use@1,0", "drop", "unequip:ammo", "choose:1", "select:13"]
)
def test_a_refused_move_changes_nothing_but_the_log(tmp_path, move):
    game = board(tmp_path, "#@.")
    before = game.digest()
    assert isinstance(game.act(move)[-1], events.Refused)
    assert (game.digest(), game.turn, game.moves) == (before, 0, [])


def test_a_script_refuses_after_its_hook_has_finished(tmp_path):
    game = board(
        tmp_path,
        "@$",
        toml='[item.coin]\n[tile.ward]\nscript = "ward.lua"',
        legend='"$" = { tile = "ward", item = "coin" }',
        scenario="narrate = true",
        scripts={
            "ward.lua": """return { onWalkedOn = function()
                game.refuse("No.") game.state.n = game.random(9) game.say("Really.")
            end }"""
        },
    )
    before = game.digest()
    report = play(game, "right")
    assert (report["digest"], report["log"]) == (before, ["Really.", "No."])


def test_a_failing_hook_undoes_the_turn_and_can_be_skipped(tmp_path):
    game = board(
        tmp_path,
        "@!.",
        toml='[tile.bad]\nscript = "bad.lua"',
        legend='"!" = "bad"',
        scripts={"bad.lua": 'return { onWalkedOn = function(_, who)\nwho:damage(3)\nerror("oops")\nend }'},
    )
    before = game.digest()
    assert isinstance(game.act("right")[0], events.HookFailed)
    report = game.report()
    assert report["digest"] == before
    assert [(error["mod"], error["file"], error["line"]) for error in report["errors"]] == [
        ("demo", "bad.lua", 3)
    ]
    assert play(game, "skip-hook right right")["player"]["x"] == 2


def test_undo_returns_to_just_before_the_last_turn(tmp_path):
    game = board(tmp_path, "@...")
    before = play(game, "right select:3")["digest"]
    assert play(game, "right select:5 undo")["digest"] == before
    assert game.moves == ["right", "select:3"]
    assert play(game, "undo undo undo")["turn"] == 0


def test_undo_is_refused_unless_the_scenario_allows_it(tmp_path):
    game = board(tmp_path, "@..", toml='[scenario.strict]\nstart = "board"')
    strict = Game.new(game.content, "demo:strict")
    assert play(strict, "right undo")["player"]["x"] == 1


def test_restart_gives_the_same_start(tmp_path):
    game = board(
        tmp_path,
        "@....",
        scenario='script = "game.lua"',
        scripts={"game.lua": "return { onStart = function() game.state.n = game.random(1000) end }"},
        seed=5,
    )
    start = game.digest()
    assert play(game, "right right restart")["digest"] == start
    assert game.moves == []


def test_forbidden_moves_are_refused(tmp_path):
    assert play(board(tmp_path, "@.", scenario='forbid = ["wait"]'), "wait right")["turn"] == 1


def test_a_prompt_holds_everything_up_until_it_is_answered(tmp_path):
    game = board(
        tmp_path,
        "@s\n..",
        toml='[entity.sage]\nscript = "sage.lua"',
        legend='s = { tile = "core:floor", entity = "sage" }',
        scripts={
            "sage.lua": """return {
                onInteraction = function(self) self:ask("Well?", { "Yes", "No" }) end,
                onChoice = function(_, n) game.say("chose " .. n) end,
            }"""
        },
    )
    report = play(game, "right down choose:3")
    assert (report["prompt"]["text"], report["prompt"]["options"], report["turn"]) == (
        "Well?",
        ["Yes", "No"],
        1,
    )
    report = play(game, "choose:2")
    assert (report["prompt"], report["turn"], report["log"][-1]) == (None, 1, "chose 2")


def test_a_timer_fires_that_many_turns_later(tmp_path):
    game = board(
        tmp_path,
        "@!.",
        toml='[tile.fuse]\nscript = "fuse.lua"',
        legend='"!" = "fuse"',
        scripts={
            "fuse.lua": """return {
                onWalkedOn = function(tile) tile:after(2, "bang") end,
                onTimer = function(_, name) game.say(name) end,
            }"""
        },
    )
    assert play(game, "right right")["log"] == []
    assert play(game, "wait")["log"] == ["bang"]
    assert play(game, "wait undo undo wait wait")["log"] == ["bang", "bang"]


def test_scripts_hear_engine_events_and_each_others(tmp_path):
    game = board(
        tmp_path,
        "@$",
        toml="[item.coin]\nstack = 9",
        legend='"$" = { tile = "core:floor", item = "coin", count = 3 }',
        scenario='script = "game.lua"',
        scripts={
            "game.lua": """return { onEvent = function(name, data)
                if name == "pickedUp" then game.emit("rich", { who = data.entity, n = data.count }) end
                if name == "rich" and data.who == game.player then game.say("rich " .. data.n) end
            end }"""
        },
    )
    assert play(game, "right")["log"] == ["rich 3"]


def test_a_slide_may_be_as_long_as_the_board(tmp_path):
    game = board(
        tmp_path,
        "@" + "~" * 254 + ".",
        toml='[tile.ice]\nscript = "ice.lua"',
        legend='"~" = "ice"',
        scripts={"ice.lua": "return { onWalkedOn = function(_, who) who:step(1, 0) end }"},
    )
    report = play(game, "right")
    assert (report["player"]["x"], report["errors"]) == (255, [])


def test_hooks_that_trigger_each_other_for_ever_are_stopped(tmp_path):
    game = board(
        tmp_path,
        "@oo",
        toml='[tile.portal]\nscript = "portal.lua"',
        legend='o = "portal"',
        scripts={"portal.lua": "return { onWalkedOn = function(tile, who) who:moveTo(3 - tile.x, 0) end }"},
    )
    report = play(game, "right")
    assert (report["turn"], report["player"]["x"], report["errors"][0]["file"]) == (0, 0, "portal.lua")


def test_a_mod_hears_of_the_opening_only_after_its_own_start(tmp_path):
    listener = """return {
        onStart = function() game.state.heard = 0 end,
        onEvent = function(name) game.state.heard = game.state.heard + 1 game.say(name) end,
    }"""
    opener = 'return { onStart = function() game.emit("hello") end }'
    board(tmp_path, "@", scenario='script = "game.lua"', scripts={"game.lua": opener})
    other = write_mod(tmp_path, {"m.lua": listener}, id="other", manifest='script = "m.lua"')
    report = Game.new(load_mods(tmp_path / "demo", other), "demo:game").report()
    assert (report["log"], report["errors"]) == (["areaGenerated", "hello", "areaEntered"], [])


def test_only_the_player_wins_on_a_goal(tmp_path):
    game = board(
        tmp_path, "@..>r", "[enemy.rat]", '">" = "core:goal"\nr = { tile = "core:floor", entity = "rat" }'
    )
    assert play(game, "wait wait")["status"] == "playing"
    assert play(board(tmp_path, "@>", legend='">" = "core:goal"'), "right")["status"] == "won"


def test_a_script_may_hear_only_some_events(tmp_path):
    script = """return {
        onlyEvents = { "selected", "ping" },
        onTurnEnd = function() game.emit("ping") game.emit("pong") end,
        onEvent = function(name) game.say(name) end,
    }"""
    game = board(tmp_path, "@.", scenario='script = "s.lua"', scripts={"s.lua": script})
    assert play(game, "right select:2")["log"] == ["ping", "selected"]


def test_a_wrong_list_of_events_is_located(tmp_path):
    def load(names):
        script = f"return {{\nonlyEvents = {names},\nonEvent = function() end }}"
        return board(tmp_path, "@", scenario='script = "s.lua"', scripts={"s.lua": script})

    unsent, misspelt = load('{ "pickedup", "mine" }').content.catalog.warnings
    assert (misspelt.line, "'pickedUp'" in misspelt.message, "'mine'" in unsent.message) == (2, True, True)
    for names in ('"died"', "{ died = true }", "{ 1 }"):
        with pytest.raises(ContentError, match=r"s\.lua:2: onlyEvents must be a list"):
            load(names)
