"""All the state of a game has one limit, which holds to the byte however the game got there."""

import pytest
from tests.support import play

from tilewright import Game
from tilewright.world import state_meter

LIMIT = 4000
ROOM = """
    local function fits(size)
        local didFit = pcall(function() game.state.p = ("x"):rep(size) end)
        game.state.p = nil
        return didFit
    end
    local low, high = -1, 9999
    while high - low > 1 do
        local middle = (low + high) // 2
        if fits(middle) then low = middle else high = middle end
    end
    game.say(low + 17)"""
RAT = 16 + len("moods") + 2 * 16 + len("shybold")
FREE = LIMIT - RAT


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(state_meter, "LARGEST_STATE", LIMIT)


def room(game):
    """How many more bytes a script can store. Asking leaves no trace."""
    (said, _), _ = game.play.attempt(
        type(game.play).run_hook, game.content.scripts.snippet("demo", f"{ROOM} game.refuse()")
    )
    return int(said.text.render())


def test_the_write_that_passes_64_mb_is_refused_at_its_line(each_turn):
    game = each_turn("for _ = 1, 50 do\ngame.state[#game.state + 1] = ('x'):rep(99000)\nend")
    report = play(game, "wait " * 14)
    (error,) = report["errors"]
    assert (report["turn"], error["line"]) == (13, 4)
    assert "the limit is 64 MB" in error["message"]


CHANGES = {
    "game.state.a = 1": 17,
    "game.state.a = 'żó'": 21,
    "game.state = { { true } }": 32,
    "game.player:stateOf()[1] = 'abc'": 19,
    "game.area:tileAt(1, 1).state.a = 1": 17,
    "game.area.state = { 1, 2, 3 } table.remove(game.area.state, 1)": 32,
    "game.state.a = {} local held = game.state.a game.state.a = nil held[1] = 1": 0,
    "game.area:spawn('rat', 4, 1)": RAT,
    "game.area:find('pet'):remove()": -RAT,
    "game.area:find('box').state.a = 1 game.area:setTile(2, 2, 'plate')": 0,
    "game.loadArea('cellar')": -RAT,
    "game.player:give('coin', 3) game.player:items()[1].state.a = 1 game.player:take('coin', 3)": 0,
    "game.state.a = 1 game.refuse()": 0,
    "game.state.a = 1 error('no')": 0,
}


@pytest.mark.parametrize(("change", "growth"), CHANGES.items())
def test_the_room_left_is_exact_through_undo_and_saves(small, each_turn, tmp_path, change, growth):
    game = each_turn(change)
    game.act("wait")
    assert room(game) == FREE - growth
    game.save(tmp_path / "a.json")
    assert room(Game.load(game.content, tmp_path / "a.json")) == FREE - growth
    game.act("undo")
    assert room(game) == FREE


def test_undo_brings_back_what_a_count_no_longer_saw(small, each_turn):
    game = each_turn("game.state.a = nil game.state.a = ('x'):rep(game.turn == 0 and 3900 or 100)")
    play(game, "wait wait undo")
    assert room(game) == FREE - 3917


def test_a_caught_refusal_stores_nothing(small, lua):
    assert lua("game.state.a = 1 pcall(rawset, game.state, 'a', ('x'):rep(5000)) return game.state.a") == "1"


def test_a_save_that_is_too_large_plays_on(each_turn, tmp_path, monkeypatch):
    game = each_turn("game.state[game.turn] = ('x'):rep(984)")
    play(game, "wait " * 6)
    game.save(tmp_path / "a.json")
    monkeypatch.setattr(state_meter, "LARGEST_STATE", LIMIT)
    report = play(Game.load(game.content, tmp_path / "a.json"), "wait " * 5)
    assert (report["turn"], len(report["errors"])) == (10, 1)


def test_ordinary_turns_count_nothing(each_turn, monkeypatch):
    game = each_turn("game.state[game.turn] = { 'a' }")
    monkeypatch.delattr(state_meter.StateMeter, "_count")
    assert play(game, "wait wait undo wait")["turn"] == 2
