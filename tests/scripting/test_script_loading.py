import pytest
from tests.support import load_mods, play, write_mod

from tilewright import Game
from tilewright.errors import ContentError

MISTAKES = {
    "local t = {}\nif t then\nreturn t": (3, "'end' expected"),
    "local t = {}\nt.a.b = 1\nreturn t": (2, "attempt to index a nil value"),
    "\nwhile true do end": (2, "ran for too long"),
    "Big = 'x' while true do Big = Big .. Big end": (1, "too much memory"),
    "local t = {}\nfunction t.onStart() end\n": (2, "must return a table of hooks, not nil"),
    "return {\nonStart = 5 }": (2, "must be a function, not the number 5"),
    "return {\n\nonTurnEnds = function() end }": (3, "Did you mean 'onTurnEnd'?"),
    "return {\non_start = function() end }": (2, "Did you mean 'onStart'?"),
    "return {\ngetHUD = function() end }": (2, "no hook 'getHUD'"),
    "return {\nonWhatever = true }": (2, "no hook 'onWhatever'"),
    "\nlocal player = game.player": (2, "while a file loads"),
    "\nlocal n = math.random(3)": (2, "while a file loads"),
    "\nrequire('plates')": (2, "Did you mean 'plate'?"),
    "\nrequire('../x')": (2, "has no file"),
    "\nrequire('other:x')": (2, "[depends]"),
    "\nrequire('main')": (2, "in a circle"),
    "\x1bLua": (1, "binary chunk"),
}


@pytest.mark.parametrize(("source", "expected"), MISTAKES.items())
def test_a_mistake_is_found_at_its_line(scripted, source, expected):
    with pytest.raises(ContentError) as caught:
        scripted(source)
    (problem,) = caught.value.problems
    assert (problem.file, problem.line) == ("main.lua", expected[0])
    assert expected[1] in problem.message


@pytest.mark.parametrize("user", ["return {}", "require('{}')"])
def test_a_syntax_error_is_reported_once_in_its_own_file(scripted, user):
    name = "long_folder_name." * 5 + "broken"
    path = name.replace(".", "/") + ".lua"
    with pytest.raises(ContentError) as caught:
        scripted(user.replace("'{}'", repr(name)), {path: "\nlocal = 1"})
    assert [(problem.file, problem.line) for problem in caught.value.problems] == [(path, 2)]


def test_helpers_pass_and_a_hook_of_another_kind_is_a_warning(scripted):
    game = scripted(
        "local f = function() end\nreturn { isOpen = f, getStore = f, once = f,\nonUse = function() end }"
    )
    (warning,) = game.content.catalog.warnings
    assert warning.line == 3
    assert "'onUse' is never called" in warning.message


@pytest.mark.parametrize("index", ["base", "function(_, key) return base[key] end"])
def test_hooks_are_inherited(scripted, index):
    base = "return { onStart = function() game.say('hello') end }"
    game = scripted(
        f"local base = require('base') return setmetatable({{}}, {{ __index = {index} }})", {"base.lua": base}
    )
    assert game.report()["log"] == ["hello"]


def test_an_error_is_placed_in_the_deepest_file_with_a_traceback(each_turn):
    game = each_turn(
        "require('lib.x').fail()",
        files={"lib/x.lua": "return { fail = function()\nlocal _ = ('x'):rep({})\nend }"},
    )
    game.act("wait")
    (problem,) = game.errors
    assert (problem.file, problem.line) == ("lib/x.lua", 2)
    assert problem.message.startswith("bad argument #2 to 'rep'")
    assert "demo:main.lua:3" in problem.excerpt


def test_each_mod_has_its_own_names_state_and_libraries(tmp_path):
    library = """
        Secret = 1
        function string.shout(text) return text:upper() end
        return {
            pay = function(entity) game.state.paid = ("yes"):shout() return entity:give("coin") end,
            note = function(entity) return entity:stateOf() end,
            paid = function() return game.state.paid end,
        }"""
    user = """
        local bank = require("bank:lib.pay")
        string.upper = nil
        return { onStart = function()
            local player = game.player
            bank.pay(player) player:give("coin")
            bank.note(player).n = 1
            local coin = player:items()[1]
            local facts = { bank.paid(), game.state.paid, Secret, ("").shout, player:stateOf("bank").n,
                player:stateOf().n, player.state.n, coin:stateOf("bank") == coin.state, game.hasMod("bank") }
            for index = 1, 9 do game.say(tostring(facts[index])) end
        end }"""
    toml = """
        [item.coin]
        [area.a]
        map = "@"
        legend = { "@" = { tile = "core:floor", player = true } }
        [scenario.game]
        start = "a"
        script = "s.lua"
    """
    bank = write_mod(tmp_path, {"c.toml": "[item.coin]", "lib/pay.lua": library}, id="bank")
    demo = write_mod(tmp_path, {"c.toml": toml, "s.lua": user}, manifest='[depends]\nbank = ">=1"')
    report = play(Game.new(load_mods(bank, demo), "demo:game"), "")
    assert report["log"] == ["YES", "nil", "nil", "nil", "1", "nil", "nil", "true", "true"]
    assert [slot["type"] for slot in report["player"]["inventory"][:2]] == ["bank:coin", "demo:coin"]
