"""A hook that says how things look is not asked again until something that it read has changed."""

import logging

import pytest
from tests.support import board, play

from tilewright.scripting.runtime import LuaScripts

MAP = """
    @..g
    .r..
"""
THINGS = """
    [entity.rat]
    hp = 3
    [item.coin]
    stack = 9
    [tile.gate]
    script = "gate.lua"
"""
LEGEND = 'r = { tile = "core:floor", entity = "rat", label = "rat" }\ng = "gate"'
GATE = "return { isWalkable = function() return game.state.open == true end }"


def showing(folder, expression, hud=None):
    hud = hud or f"{{ {{ label = tostring({expression}) }} }}"
    script = f"""return {{
        onStart = function() game.state.n, game.state.list = 1, {{ 5 }}
            game.state.hud = {{ {{ label = "a" }} }} end,
        getHud = function() local s, rat = game.state, game.area:find("rat") return {hud} end,
    }}"""
    return board(folder, MAP, THINGS, LEGEND, 'script = "s.lua"', {"s.lua": script, "gate.lua": GATE})


def shown(game):
    return game.scene().hud[0].label.template


@pytest.mark.parametrize(
    ("expression", "change", "before", "after"),
    [
        ("s.n", "game.state.n = 2", "1", "2"),
        ("s.n", "game.state.n = true", "1", "true"),
        ("s.n", "game.state.n = 1.0", "1", "1.0"),
        ("s.n", "game.state = {}", "1", "nil"),
        ("s.list[1]", "game.state.list = { 6 }", "5", "6"),
        ("#s.list", "table.insert(game.state.list, 6)", "1", "2"),
        ("next(s)", "game.state.a = 1", "hud", "a"),
        ("rat and rat.hp", "game.area:find('rat'):damage(1)", "3", "2"),
        ("rat and rat.hp", "game.area:find('rat'):remove()", "3", "nil"),
        ("#game.area:tileAt(1, 0):items()", "game.area:dropItem('coin', 1, 0)", "0", "1"),
        ("game.player:count('coin')", "game.player:give('coin', 2)", "0", "2"),
        ("game.area:tileAt(3, 0):isWalkable()", "game.state.open = true", "false", "true"),
        ("game.area:tileAt(1, 0):isWalkable()", "game.area:setTile(1, 0, 'gate')", "true", "false"),
        ("(pcall(function() return s.n + 1 end))", "game.state.n = nil", "true", "false"),
    ],
)
def test_a_change_to_what_it_read_shows(tmp_path, expression, change, before, after):
    game = showing(tmp_path, expression)
    assert [shown(game), shown(game)] == [before, before]
    game.run_snippet("demo", change)
    assert (shown(game), game.errors) == (after, [])


def test_a_state_table_that_is_given_whole_is_read_afresh(tmp_path):
    game = showing(tmp_path, "", hud="s.hud")
    assert shown(game) == "a"
    game.run_snippet("demo", "game.state.hud[1].label = 'b'")
    assert shown(game) == "b"


def test_it_follows_a_move_and_its_undo(tmp_path):
    game = showing(tmp_path, "game.player.x")
    assert [(game.act(move), shown(game))[1] for move in ("right", "right", "undo")] == ["1", "2", "1"]


def test_it_is_not_run_while_nothing_that_it_read_changes(tmp_path, monkeypatch):
    game, calls, call = showing(tmp_path, "s.n"), [], LuaScripts.call
    monkeypatch.setattr(LuaScripts, "call", lambda *given: (calls.append(given[2].name), call(*given))[1])
    for move in ("right", "left", "wait"):
        game.act(move)
        assert shown(game) == "1"
    assert calls.count("getHud") == 1


def test_one_that_prints_is_run_every_time(tmp_path, caplog):
    game = showing(tmp_path, "print('asked') or 1")
    with caplog.at_level(logging.INFO, "tilewright.mods"):
        play(game, "wait")
        caplog.clear()
        game.scene(), game.scene()
    assert caplog.messages == ["demo: asked"] * 2
