"""Whatever a script does, its turn ends, is undone, and the game goes on."""

import pytest
from tests.support import board, play

from tilewright.rules.combat import health
from tilewright.scripting import limits

LONG, MEMORY = "ran for too long", "too much memory"
SPIN = "function() while true do end end"

RUNAWAYS = {
    "a loop": ("while true do end", LONG),
    "a tail call": ("local function again() return again() end again()", LONG),
    "a loop around pcall": (f"while true do pcall({SPIN}) end", LONG),
    "a loop of caught errors": ("while true do pcall(error) end", LONG),
    "an xpcall handler": (f"xpcall(error, {SPIN})", LONG),
    "a handler after the stop": (f"while true do xpcall({SPIN}, {SPIN}) end", LONG),
    "recursion": ("local function down() return 1 + down() end down()", "stack overflow"),
    "recursion under a handler": (f"local function f() f() end xpcall(f, {SPIN})", "stack overflow"),
    "recursion through pcall": ("local function f() while true do pcall(f) end end f()", "stack overflow"),
    "a chain of __close": (
        "local t = {} local function f() local _ <close> = t while true do end end "
        "setmetatable(t, { __close = f }) f()",
        LONG,
    ),
    "a coroutine": (f"coroutine.wrap({SPIN})()", "scripts have no 'coroutine'"),
    "__gc": (f"setmetatable({{}}, {{ __gc = {SPIN} }})", "__gc is not available"),
    "__tostring in an error": (f"error(setmetatable({{}}, {{ __tostring = {SPIN} }}))", "raised a table"),
    "a huge __len": ("table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0)", LONG),
    "sorting by it": ("table.sort(setmetatable({}, { __len = function() return 1 << 60 end }))", LONG),
    "a huge move": ("table.move({}, 1, 1 << 60, 2)", LONG),
    "a huge concat": ("table.concat(setmetatable({}, { __index = type }), '', 1, 1 << 60)", LONG),
    "a huge rep": ("local _ = ('x'):rep(1 << 50)", MEMORY),
    "empty reps": ("while true do local _ = (''):rep(1 << 50) end", LONG),
    "repeated sorts": ("local t = {} for i = 1, 1e4 do t[i] = -i end while true do table.sort(t) end", LONG),
    "a long plain find": ("local s = ('a'):rep(4e6) s:find(('a'):rep(2e6) .. 'b', 1, true)", LONG),
    "a backtracking find": ("local _ = ('a'):rep(300):find('.-.-.-.-b')", LONG),
    "an optional chain": ("local _ = ('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40) .. 'b')", LONG),
    "a backtracking gsub": ("local _ = ('a'):rep(300):gsub('a*a*a*a*b', '')", LONG),
    "a backtracking gmatch": ("for _ in ('a'):rep(300):gmatch('a*a*a*a*b') do end", LONG),
    "a long replacement": ("local _ = ('a'):rep(1e5):gsub('()(b?)', ('%2'):rep(1e5))", LONG),
    "a growing string": ("local s = '' while true do s = s .. 'xxxxxxxx' end", LONG),
    "scanning a long string": ("local s = ('x'):rep(1e3):rep(2e4) while true do utf8.len(s) end", LONG),
    "a doubling string": ("local s = 'x' while true do s = s .. s end", MEMORY),
    "catching that": (
        "while true do pcall(function() local s = 'x' while true do s = s .. s end end) end",
        MEMORY,
    ),
    "a growing table": ("local t = {} while true do t[#t + 1] = { 1, 2, 3, 4 } end", MEMORY),
    "calls while memory is full": (
        "local t, s = {}, ('x'):rep(1e5) while true do t[#t + 1] = { game.area:tiles(), s .. #t } end",
        MEMORY,
    ),
    "endless talk": ("while true do game.say('a') end", LONG),
    "text that multiplies": ("game.say(('{a}'):rep(999), { a = ('x'):rep(999) })", "too long"),
    "growing state": ("local s = ('x'):rep(9e4) for i = 1, 1e9 do game.state[i] = s end", LONG),
    "doubling state": ("for i = 1, 99 do game.state[i] = game.state end", "too large"),
    "deepening state": ("local t = game.state while true do t.next = {} t = t.next end", "too deeply"),
}


@pytest.mark.parametrize(("body", "cause"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_script_is_stopped_and_its_turn_undone(each_turn, body, cause):
    game = each_turn(f"if game.player.x == 2 then game.player:damage(1) {body} end")
    before = game.digest()
    (error,) = play(game, "right")["errors"]
    assert cause in error["message"]
    # Lua cannot say where a single huge allocation failed.
    assert error["line"] in ((2, 3) if cause == MEMORY else (3,))
    assert game.digest() == before
    report = play(game, "down")
    assert (report["turn"], len(report["errors"])) == (1, 1)


def test_memory_held_in_a_local_is_given_back(each_turn):
    fill = "for i = 1, game.player.x == 2 and 1e9 or 40 do kept[i] = ('x'):rep(1e3):rep(1e3) end"
    report = play(each_turn(fill, top="local kept = {}"), "right down wait")
    assert (report["turn"], len(report["errors"])) == (2, 1)


def test_the_budget_covers_all_hooks_of_a_turn_and_is_then_refilled(scripted):
    game = scripted("""
        return {
            onEvent = function(name) if name == "work" then for _ = 1, 6e6 do end end end,
            onTurnEnd = function() for _ = 1, game.player.x == 2 and 4 or 2 do game.emit("work") end end,
        }""")
    report = play(game, "wait wait right")
    assert (report["turn"], len(report["errors"])) == (2, 1)


def test_hooks_that_trigger_each_other_are_stopped(scripted):
    game = scripted("return { onEvent = function() pcall(game.emit, 'again') end }")
    report = play(game, "right")
    assert report["turn"] == 0
    assert "keep triggering each other" in report["errors"][-1]["message"]


def test_a_nested_failure_keeps_its_place_and_cannot_be_caught(each_turn):
    plate = "return {\nonWalkedOn = function()\nerror('sprung')\nend }"
    game = each_turn("pcall(game.player.moveTo, game.player, 3, 2) game.win()", files={"plate.lua": plate})
    report = play(game, "wait")
    assert report["errors"] == [{"mod": "demo", "file": "plate.lua", "line": 3, "message": "sprung"}]
    assert report["status"] == "playing"
    assert play(game, "skip-hook wait")["status"] == "won"


@pytest.mark.parametrize("fault", [KeyboardInterrupt, ZeroDivisionError])
def test_a_python_exception_passes_through_pcall(each_turn, monkeypatch, fault):
    def broken(*_):
        raise fault

    game = each_turn("xpcall(function() game.player:heal(1) end, function() end) game.state.done = true")
    before = game.digest()
    with monkeypatch.context() as patch, pytest.raises(fault):
        patch.setattr(health, "heal", broken)
        game.act("right")
    assert game.digest() == before
    assert play(game, "right")["turn"] == 1


@pytest.mark.parametrize("top", ["", "Big = ('x'):rep(1e3):rep(9e3)"], ids=["lean", "much memory in use"])
@pytest.mark.parametrize(("steps", "turn"), [(19_800_000, 1), (20_200_000, 0)])
def test_the_budget_of_instructions_is_the_stated_one(each_turn, monkeypatch, top, steps, turn):
    monkeypatch.setattr(limits, "SECONDS", 60)
    assert play(each_turn(f"for _ = 1, {steps} do end", top), "wait")["turn"] == turn


def large_board(folder, side, body):
    rows = "\n".join(["@" + "." * (side - 1), *["." * side] * (side - 1)])
    script = f"return {{ onTurnEnd = function() {body} end, onEvent = type, onlyEvents = {{ 'died' }} }}"
    return board(folder, rows, scenario='script = "s.lua"', scripts={"s.lua": script})


def test_every_tile_of_the_largest_area_can_be_visited_and_changed(tmp_path):
    body = """
        local sum = 0
        for _, tile in ipairs(game.area:tiles()) do
            if tile.type == "core:floor" then sum = sum + tile.x end
            if tile.y > 300 then game.area:setTile(tile.x, tile.y, "core:wall") end
        end
        game.emit("died")
        game.say(sum)"""
    assert large_board(tmp_path, 512, body).act("wait")[-1].text.render() == str(512 * sum(range(512)))


def test_an_endless_loop_on_a_large_area_is_still_stopped(tmp_path):
    game = large_board(tmp_path, 110, "local _ = game.area while true do end")
    assert "budget of 1.21 times" in play(game, "wait")["errors"][0]["message"]
