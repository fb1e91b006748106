"""A slip is named for what it is, and sound code is left in peace."""

import re
from pathlib import Path

import pytest
from tests.support import board, play

import tilewright
from tilewright.errors import ContentError
from tilewright.rules.hooks.lua_names import EVENTS, HEARD_EVENTS
from tilewright.scripting.stub import lua_stub

SYNTAX = {
    "if a != 0 then end": "'~='",
    "if a !== 0 then end": "'~='",
    "if a === 0 then end": "as '=='",
    "if a && b then end": "'and'",
    "if a || b then end": "'or'",
    "if !a then end": "'not'",
    "a += 1": "no '+='",
    "a ..= 'x'": "'n = n .. other'",
    "a++": "no '++'",
    "a = b ** 2": "'^'",
    "// it's a note!": "comment",
    "/* a note */": "comment",
    "# a note": "comment",
    "local a = 1 // the first one": "comment",
    "local a = 1 # the first one": "comment",
    "if a then\nelif b then end": "'elseif'",
    "if a then\nelse if b then\nend": "line 4 needs an 'end'",
    "if a = 1 then end": "Compare with '=='",
    "if a is not nil then end": "'value ~= nil'",
    "if a:\nprint(1)": "then ... end",
    "if (a == 1) {\n}": "then ... end",
    "let a = 1": "'local'",
    "def f():": "function name",
    "f(x => x)": "function name",
    "import maze": "require",
    "for i = 1, 2 do\ncontinue\nend": "no 'continue'",
    "for (i = 0; i < 3; i = i + 1) do end": "for i = 1, 10",
    "a = b ? 1 : 2": "'test and one or other'",
    "a = [1, 2]": "braces",
    "a = { n: 1 }": "name = value",
    "local hp = game.player:hp\nprint(hp)": "'player.hp'",
    "a = `x`": "{n}",
}


@pytest.mark.parametrize(("body", "advice"), SYNTAX.items())
def test_another_languages_syntax_is_named(each_turn, body, advice):
    with pytest.raises(ContentError) as caught:
        each_turn(body)
    assert advice in caught.value.problems[0].message


def test_strings_and_comments_bring_no_advice(each_turn):
    with pytest.raises(ContentError) as caught:
        each_turn("local a = 'b != c?' ) -- a += 1")
    assert caught.value.problems[0].message.endswith("near ')'")


FAILURES = {
    "local _ = 'a' + 'b'": "joined with '..'",
    "local _ = 'a' + 1": "joined with '..'",
    "local t = {} for _ = 1, len(t) do end": "'#list'",
    "local t = {} local _ = t.length + 1": "'#list'",
    "local t = {} t:push(1)": "table.insert",
    "for _ in { 1 } do end": "ipairs",
    "local _ = str(1)": "'tostring'",
    "console.log(1)": "'print'",
    "local _ = player.x": "'game.player'",
    "local _ = Math.floor(1)": "Did you mean 'math'?",
    "local _ = math:floor(1.5)": "math.floor with a dot",
    "local s = 'a' s = s.upper()": "with a colon",
    "local t = {} function t:f() return self.n end t.f()": "dot in place of the colon",
    "local _ = 1 // note": "'//' divides",
    "game:say('a')": "with a dot",
    "game.player.heal(1)": "with a colon",
    "local _ = game.player.name": "def.title",
    "local _ = game.player.health": "Did you mean 'hp'?",
    "local _ = game.player.description": "def.description",
    "game.player:is('rats')": "Did you mean 'demo:rat'?",
}


@pytest.mark.parametrize(("body", "advice"), FAILURES.items())
def test_a_failure_comes_with_its_likely_cause(each_turn, body, advice):
    assert advice in play(each_turn(body), "wait")["errors"][0]["message"]


def test_is_takes_any_spelling_of_a_type(lua):
    tests = "rat:is('rat'), rat:is('demo:rat'), rat:is('coin'), rat:is('absent:rat'), game.area:is('board')"
    assert lua(f"local rat = game.area:find('pet') return {tests}").split() == [
        *("true", "true", "false", "false", "true")
    ]


def turn(body):
    return f"return {{ onTurnEnd = function()\n{body}\nend }}"


def listener(body):
    return f"return {{ onEvent = function(name, data)\n{body}\nend }}"


def only(names, rest=""):
    return f"return {{ onEvent = function() end,\nonlyEvents = {{ {names} }}, {rest} }}"


def warnings_of(game):
    assert not play(game, "right wait")["errors"]
    return [*game.content.catalog.warnings, *game.warnings]


WARNINGS = {
    turn("game.state.a = { setmetatable({}, { __index = { n = 1 } }) }"): "put in state loses its metatable",
    turn("game.emit('a', setmetatable({}, { __index = {} }))"): "sent by game.emit loses",
    turn("game.area:after(1, 'bell')"): "no onTimer",
    turn("game.area:ask('Tea?', { 'Yes', 'No' })"): "no onChoice",
    turn("game.say('{n} lives', { n = nil })"): "{n} has no value",
    turn("game.say('{count}', { cuont = 1 })"): "Did you mean 'cuont'?",
    "\nreturn { onTurnEnd = function() return game.say('{n}') end }": "{n} has no value",
    "\nreturn { getHud = function() return { { label = 'Left: {n}' } } end }": "{n} has no value",
    turn("game.player:heal(1, game.player)"): "entity:heal(amount), so any further",
    turn("local _ = game.player.type == 'rat'"): 'thing:is("rat")',
    turn("local _ = 'wall' ~= game.player.type"): 'thing:is("core:wall")',
    turn("local _ = game.player.type == 'demo:rats'"): "Did you mean 'demo:rat'?",
    turn("local _ = game.scenario == 'game'"): "Compare it with 'demo:game'",
    turn("game.state.a = True"): "Lua's word is 'true'",
    turn("local _ = game.state.a == null"): "Lua's word is 'nil'",
    listener("local _ = name == 'moved' and data.fromx"): "Did you mean 'fromX'?",
    listener("local _ = name == 'moved' and data.who"): "It has entity, fromX",
    listener("local _ = name == 'Moved'"): "Did you mean 'moved'?",
    only("'pickup'"): "Did you mean 'pickedUp'?",
    only("'onMoved'"): "Did you mean 'moved'?",
    only("'death'"): "nor any script sends 'death'",
    only("'won'"): "never hear",
    "local M = {}\nfunction M:onEvent(name, data) end\nreturn M": "the colon before onEvent",
}


@pytest.mark.parametrize(("source", "words"), WARNINGS.items())
def test_what_cannot_be_meant_is_warned_of_once_at_its_line(scripted, source, words):
    (warning,) = warnings_of(scripted(source))
    assert (warning.file, warning.line, warning.is_warning) == ("main.lua", 2, True)
    assert words in warning.message


SOUND = [
    turn("game.area:ask('A sign.', { 'OK' }) game.say('{} { a } {1}')"),
    turn("game.state.a = setmetatable({}, { __mode = 'k' }) game.state.b = game.player.def"),
    turn("local quest = { type = 'rat' } local _ = quest.type == 'rat' or game.player.state.type == 'coin'"),
    turn("local null = {} local _ = null, game.state.None, 'True' -- False"),
    listener("game.state.last = data.x and { x = data.x } local _ = data.amount, data.__tostring"),
    listener("assert(getmetatable(data) == nil) if name == 'moved' then game.emit('step', { far = 1 }) end")
    + " -- data.fromx",
    listener("if name == 'moved' then game.emit('step', { far = 1 }) end local _ = data.far, name == 'step'"),
    only("'move', 'other:thing'", "onStart = function() game.emit('move') end"),
    only("'bell1'", "onStart = function() game.emit('bell' .. 1) end"),
    "local M = {} function M:onTimer(name) end function M.onStart() game.area:after(1, 'a') end return M",
]


@pytest.mark.parametrize("source", SOUND)
def test_sound_code_gets_no_warning(scripted, source):
    assert warnings_of(scripted(source)) == []


def test_a_failure_in_a_hook_with_a_colon_mentions_it(scripted):
    plate = "local M = {}\nfunction M:onWalkedOn(tile, entity)\nlocal _ = entity.x\nend\nreturn M"
    (error,) = play(scripted(files={"plate.lua": plate}), "down right right")["errors"]
    assert "the colon before onWalkedOn" in error["message"]


def test_the_events_said_to_be_heard_are_those_that_the_rules_emit():
    source = "".join(path.read_text("utf-8") for path in Path(tilewright.__file__).parent.rglob("*.py"))
    emitted = set(re.findall(r"\bemit\(\s*events\.(\w+)", source))
    assert {name for name, kind in EVENTS.items() if kind.__name__ in emitted} == {*HEARD_EVENTS, "emitted"}


def test_an_editor_is_told_the_type_of_each_events_data():
    stub = lua_stub()
    assert "@class DiedEvent\n---@field entity Entity\n---@field source Thing?\n---@field x integer\n" in stub
    assert re.search(r"@alias EventData .*\|DiedEvent\|", stub)


@pytest.mark.parametrize(("choice", "count"), [("wich", 1), ("witch", 0)])
def test_an_option_is_compared_only_with_its_choices(tmp_path, choice, count):
    toml = '[option.calling]\ndefault = "guard"\nchoices = ["guard", "witch"]'
    script = turn(f"local _ = game.option('calling') == '{choice}'")
    game = board(tmp_path, "@", toml, scenario='script = "s.lua"', scripts={"s.lua": script})
    assert ["one of guard, witch" in each.message for each in warnings_of(game)] == [True] * count


@pytest.mark.parametrize(
    ("body", "count"),
    [("self:ask('Hi', { 'OK' })", 1), ("game.say('Shut.')", 0), ("self.state.n = 1 return false", 0)],
)
def test_a_bump_that_is_undone_is_warned_of(tmp_path, body, count):
    scripts = {"s.lua": f"return {{ onBump = function(self) {body} end }}"}
    game = board(
        tmp_path, "@a", '[tile.anvil]\nwalkable = false\nscript = "s.lua"', 'a = "anvil"', scripts=scripts
    )
    assert play(game, "right right")["turn"] == 0
    assert ["Return true" in each.message for each in game.warnings] == [True] * count
