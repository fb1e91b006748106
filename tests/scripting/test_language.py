"""Ordinary Lua works as it does outside the sandbox, and the same way in every process."""

import logging
import random

import pytest
from lupa import lua54

from tilewright.errors import ContentError

AS_STANDARD = [
    "('a,b,,c'):gsub(',', ';', 2)",
    "('key = 12'):match('^(%w+)%s*=%s*(%d+)$')",
    "('a.b'):find('.', 1, true), ('abc'):find('b', -2), ('abc'):find('', 9), ('f(a(b))'):match('%b()')",
    "('x'):rep(3, '-'), ('x'):rep(-1), string.rep(1, 2), string.find(123, 2)",
    "('%5.2f|%-3s|%q|%d%%'):format(1.5, 'a', 'b', 3.0)",
    "('%s %s'):format(setmetatable({}, { __tostring = function() return 'me' end }), nil)",
    "table.concat({ 1, 2, 3 }, ',', 2), table.unpack({ 1, 2, 3 }, 2, 4)",
    "table.remove({}), table.remove({ 1, 2, 3 }, 1), table.pack(1, nil).n",
    "table.concat(table.move({ 1, 2, 3 }, 1, 3, 2)), select(-1, 1, 2)",
    "utf8.len('żółw'), utf8.char(382), ('żółw'):upper(), 7 // 2, 7 / 2, '1' + 1",
    "select(2, pcall(error, { code = 1 })).code, pcall(math.max, 1, 2)",
    "xpcall(error, function(problem) return problem .. '!' end, 'no', 0)",
    "(pcall(table.insert, {}, 5, 1)), (pcall(string.rep)), (pcall(string.find, 'a', '[a')), (pcall(next))",
    "next({}), next({ 5 }), rawlen({ 1 }), rawequal(1, 1), rawget(setmetatable({}, { __index = { 1 } }), 1)",
    "(function() local t = { 3, 1, 2 } table.insert(t, 2, 9) table.sort(t) return table.concat(t) end)()",
    "(function() local t, n = { 1, 2, a = 1, [0] = 1, [{}] = 1, [false] = 1 }, 0 "
    "for k in next, t do t[k], n = nil, n + 1 local _ = next(t) end return n, next(t) end)()",
    "(function() local A = {} A.__index = A A.__add = function() return 4 end A.__call = rawlen "
    "local a = setmetatable({ 1 }, A) return a + a, a(), getmetatable(a) == A end)()",
    "(function() for k, v in pairs(setmetatable({}, { __pairs = function() return ipairs({ 7 }) end })) do "
    "return k, v end end)()",
]
SHOW = "local r = table.pack(%s) for i = 1, r.n do r[i] = tostring(r[i]) end return table.concat(r, '|')"


@pytest.mark.parametrize("expression", AS_STANDARD)
def test_it_gives_what_standard_lua_gives(lua, expression):
    assert lua(SHOW % expression) == lua54.LuaRuntime().execute(SHOW % expression)


def test_the_interruptible_matcher_agrees_with_the_real_one(lua):
    pieces = ["a", "b", ".", "%a", "%s", "[ab]", "[^a]", "[]a]", "%(", "]", "$", "^"]
    pieces += [piece + repeat for piece in pieces for repeat in "*+-?"]
    pieces += ["(a*)", "(.)", "()", "%b()", "%f[%w]", "(.)%1", "((a)b?)"] * 4
    dice, standard = random.Random(1), lua54.LuaRuntime()
    for _ in range(250):
        text = "".join(dice.choices("aab ()]$^", k=dice.randint(0, 9)))
        # Optional items that match nothing make the worst case too long for Lua's own matcher.
        pattern = dice.choice(["", "^"]) + "z?" * 30 + "%f[^z]"[: 6 * dice.randint(0, 1)]
        pattern += "".join(dice.choices(pieces, k=dice.randint(1, 4)))
        source = f"""
            local s, p, out = "{text}", "{pattern}", {{}}
            local function note(...) for _, v in ipairs({{ ... }}) do out[#out + 1] = tostring(v) end end
            note(s:find(p)) note("/", s:match(p, 2)) note("/", s:gsub(p, "<%0%1%%>"))
            note("/", s:gsub(p, {{ a = 1 }}, 2)) note("/", s:gsub(p, function(_, b) return b end))
            for a, b in s:gmatch(p) do note("/", a, b) end
            return table.concat(out, "|")"""
        try:
            expected = standard.execute(source)
        except lua54.LuaError:
            continue
        assert lua(source) == expected, (text, pattern)


def test_a_costly_pattern_still_finds_its_match_in_long_text(lua):
    assert lua("(('x'):rep(5000) .. ' = value  '):match('^%s*(.-)%s*=%s*(.-)%s*$'):len()") == "5000"


def test_pairs_and_next_have_one_order(lua):
    table = "{ 'x', 'y', b = 1, a = 1, [10] = 1, [-1] = 1, [true] = 1, [game.player] = 1 }"
    for walk in (f"pairs({table})", f"next, {table}"):
        listed = lua(f"local s = '' for k in {walk} do s = s .. tostring(k) .. ' ' end return s")
        assert listed.startswith("1 2 10 -1 a b true entity core:hero")


def test_tables_as_keys_are_ordered_by_what_they_hold(lua):
    source = """local t, s = {}, '' for _, n in ipairs({ 5, 2, 8, 1, 9, 3 }) do t[{ n = n }] = true end
        for key in pairs(t) do s = s .. key.n end return s"""
    assert lua(source) == "123589"


def test_sorting_is_stable(lua):
    source = """local t = {} for i = 1, 300 do t[i] = i end
        table.sort(t, function(a, b) return a % 3 < b % 3 end) return table.concat(t, ' ')"""
    assert lua(source).split() == [str(n) for n in sorted(range(1, 301), key=lambda n: n % 3)]


def test_no_address_is_shown(lua):
    source = "local t = {} return ('%s %p %s'):format(t, t, print), tostring(t)"
    assert (
        lua(source) == lua(source) == "table: 0x00000001 0x00000001 function: 0x00000002  table: 0x00000001"
    )


def test_math_random_is_the_games_generator(lua, game):
    start = game.play.world.dice.state
    drawn = lua("math.randomseed(5) return math.random(1000), math.random(-5, 5)")
    game.play.world.dice.state = start
    assert drawn == lua("game.random(1000), game.random(-5, 5)")
    assert (
        lua("local r = math.random() return r >= 0 and r < 1, math.type(math.random(0))") == "true  integer"
    )


@pytest.mark.parametrize(
    "name",
    [
        "io",
        "os",
        "debug",
        "load",
        "dofile",
        "package.loadlib",
        "package.loaded.io",
        "python",
        "collectgarbage",
        "string.dump",
        "('').dump",
    ],
)
def test_there_is_no_way_out(lua, name):
    assert lua(name) == "nil"


@pytest.mark.parametrize("target", ["_G", "string", "game", "game.player", "game.player.def"])
def test_the_sandboxs_tables_cannot_be_changed(lua, target):
    assert lua(f"getmetatable({target}), getmetatable('')") == "nil  nil"
    for attempt in (f"{target}.x = 1", f"rawset({target}, 'x', 1)", f"setmetatable({target}, {{}})"):
        assert lua(attempt).startswith("error: ")


def test_print_goes_to_the_log_file(each_turn, caplog):
    with caplog.at_level(logging.INFO, "tilewright.mods"):
        assert each_turn("print('at', game.player.x, '\\xff')").act("wait") == []
    assert caplog.messages == ["demo: at\t1\t?"]


def test_the_console_shows_tables_and_refuses_bad_syntax(lua):
    assert lua("print({ 1, 'a', b = { c = true } })") == '{1, "a", b = {c = true}}'
    with pytest.raises(ContentError, match=r"<console>:1: .*near"):
        lua("if then")


@pytest.mark.parametrize("nan", ["0 / 0", "-(0 / 0)"])
def test_nan_is_spelt_one_way(lua, nan):
    shown = "tostring(n), ('%s|%5.1f|%-4g|%E|%d'):format(n, n, n, n, 1), "
    shown += "table.concat({ 1, n }, ','), string.rep(n, 1)"
    assert lua(f"local n = {nan} return {shown}") == "nan  nan|  nan|nan |NAN|1  1,nan  nan"
    assert lua(f"error({nan})") == "error: nan"
