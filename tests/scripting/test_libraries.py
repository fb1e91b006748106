"""The idioms with which well-known libraries load."""

import pytest
from tests.support import play

from tilewright.errors import ContentError

PART = "return { n = 7 }"
IDIOMS = {
    "registering itself": "local M = { n = 7 } package.loaded[...] = M",
    "a circle": "local M = {} package.loaded[...] = M M.n = require('lib.back') return M",
    "looking there first": "require('lib.part') return package.loaded['lib.part']",
    "a name of its own": "package.loaded.other = { n = 7 } return require('other')",
    "a preloaded part": "package.preload.bit = function() return { n = 7 } end return require('bit')",
    "a longer path": "package.path = package.path .. ';./lib/?.lua' return require('part')",
    "a sibling by its own name": "return require((...):match('^(.+)%.') .. '/part')",
    "an empty folder name": "return require('/lib/part')",
    "standard libraries": "return { n = require('math').floor(7.5), require 'string', require '_G' }",
    "the separator": "return { n = package.config:sub(1, 1) == '/' and 7 }",
    "filling a gap": "package.searchpath = package.searchpath or print return { n = 7 }",
    "naming what is absent": "local out, wrap = io.stdout, coroutine.wrap return { n = out or wrap or 7 }",
    "requiring it": "local debug = require 'debug' return { n = debug.getinfo or 7 }",
    "testing for it": "return { n = os and os.time() or pcall(require, 'io') or 7 }",
    "seeding by the clock": "math.randomseed(os.time())\nreturn { n = 7 }",
}


@pytest.mark.parametrize("top", ["require('lib.main')", ""], ids=["at once", "in a hook"])
@pytest.mark.parametrize("source", IDIOMS.values(), ids=IDIOMS)
def test_a_library_loads(each_turn, source, top):
    files = {"lib/main.lua": source, "lib/part.lua": PART, "lib/back.lua": "return require('lib.main') and 7"}
    game = each_turn("game.say(require('lib.main').n)", top, files)
    report = play(game, "wait wait")
    assert (report["log"], report["errors"], game.warnings) == (["7", "7"], [], [])


@pytest.mark.parametrize("source", ["io.open('a')", "local now = os.time()", "debug.sethook()"])
def test_using_what_is_absent_still_fails(scripted, source):
    with pytest.raises(ContentError, match="scripts have no"):
        scripted(source)


@pytest.mark.parametrize("source", ["package.loaded.a = 1", "package.path = ''", "require('os')"])
def test_a_hook_cannot_change_what_is_loaded(lua, source):
    assert lua(source).startswith("error: ")


def test_a_registered_module_is_watched_for_hidden_state(each_turn):
    game = each_turn(
        "require('a').n = require('a').n + 1 game.say(require('a').n)", "package.loaded.a = { n = 0 }"
    )
    assert play(game, "wait wait")["log"] == ["1", "1"]
    assert len(game.warnings) == 1


@pytest.mark.parametrize(
    ("body", "count"),
    [("all[{}] = true", 0), ("all[game.player] = 1", 1), ("work[1] = 1 work = {}", 0), ("work = { 1 }", 1)],
)
def test_a_weak_list_of_passing_objects_is_no_hidden_state(each_turn, body, count):
    game = each_turn(
        f"game.say(tostring(next(all))) {body}", "local all, work = setmetatable({}, { __mode = 'k' }), {}"
    )
    assert play(game, "wait wait")["log"] == ["nil", "nil"]
    assert len(game.warnings) == count
