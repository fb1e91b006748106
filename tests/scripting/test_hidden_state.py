"""State kept in Lua is put back after every move, and reported once."""

import pytest
from tests.support import play

from tilewright import Game

COUNTER = "local count = 0\nreturn function() count = count + 1 return count end"
PLACES = {
    "a local": ("local n = 0", "n = n + 1 game.say(n)", "n"),
    "from a function made in the hook": ("local n = 0", "pcall(function() n = n + 1 end) game.say(n)", "n"),
    "the module": ("", "hooks.n = (hooks.n or 0) + 1 game.say(hooks.n)", "hooks.n"),
    "a nested table": ("local t = { a = { n = 0 } }", "t.a.n = t.a.n + 1 game.say(t.a.n)", "t.a.n"),
    "a list": ("local seen = {}", "table.insert(seen, 1) game.say(#seen)", "seen"),
    "a raw write": ("local t = { 0 }", "rawset(t, 1, rawget(t, 1) + 1) game.say(t[1])", "t"),
    "a global's table": ("Stats = { n = 0 }", "Stats.n = Stats.n + 1 game.say(Stats.n)", "Stats.n"),
    "an object": ("local o = setmetatable({ n = 0 }, {})", "o.n = o.n + 1 game.say(o.n)", "o.n"),
    "a metatable": ("local t = {}", "game.say(t.n or 1) setmetatable(t, { __index = { n = 2 } })", "t"),
    "a handle": ("local last", "game.say(last and 2 or 1) last = game.player", "last"),
    "a library": ("local bump = require('counter')", "game.say(bump())", "count"),
    "a library required late": ("", "game.say(require('counter')())", "count"),
}


@pytest.mark.parametrize(("top", "body", "name"), PLACES.values(), ids=PLACES)
def test_it_is_put_back_and_named(each_turn, top, body, name):
    game = each_turn(body, top, {"counter.lua": COUNTER})
    assert play(game, "wait wait wait")["log"] == ["1", "1", "1"]
    (warning,) = game.warnings
    assert f"'{name}'" in warning.message
    assert (warning.file, warning.line) == ("counter.lua" if name == "count" else "main.lua", 1)
    assert not game.errors


def test_each_game_hears_of_it(each_turn):
    first = each_turn("n = n + 1", "local n = 0")
    second = Game.new(first.content, "demo:game")
    for game in (first, second):
        game.act("wait")
        assert len(game.warnings) == 1


def test_constants_classes_and_scratch_tables_are_left_in_peace(each_turn):
    top = (
        "local STEPS, NAN, scratch, Pet = { { 1, 0 }, { 0, 1 }, name = 'x' }, 0 / 0, {}, { legs = 4 } "
        "function Pet:new() self.__index = self return setmetatable({}, self) end"
    )
    body = """
        local keys = {}
        for key in pairs(STEPS) do keys[#keys + 1] = key end
        scratch[1] = NAN scratch[1] = nil
        game.state.steps = STEPS
        game.say(table.concat({ #STEPS, table.concat(keys), table.concat(STEPS[2]), next(STEPS),
            Pet:new().legs, rawlen(STEPS), tostring(getmetatable(STEPS)), game.state.steps[1][1] }, " "))"""
    game = each_turn(body, top)
    assert play(game, "wait wait")["log"] == ["2 12name 01 1 4 2 nil 1"] * 2
    assert not game.warnings


def test_a_late_file_that_sets_globals_behaves_alike_in_every_turn(each_turn):
    body = "game.say(tostring(Late)) require('late') game.say(Late.n)"
    game = each_turn(body, files={"late.lua": "Late = { n = 7 }"})
    assert play(game, "wait wait")["log"] == ["nil", "7", "nil", "7"]


def test_games_that_share_scripts_share_nothing_else(each_turn):
    first = each_turn("local s = game.player.state s.n = (s.n or 0) + game.player.x game.say(s.n)")
    second = Game.new(first.content, "demo:game")
    for _ in range(2):
        first.act("wait")
        second.act("right" if second.turn == 0 else "wait")
    assert (first.report()["log"], second.report()["log"]) == (["1", "2"], ["2", "4"])
