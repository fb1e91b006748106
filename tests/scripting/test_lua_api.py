import re
from importlib.resources import files

import pytest
from tests.support import play

from tilewright.rules.hooks.ports import HOOKS
from tilewright.scripting.api.declarations import FIELDS, FUNCTIONS, THING_KINDS
from tilewright.scripting.host import FIELDS_IN_LUA

STUB = (files("tilewright.scripting") / "lua" / "api.d.lua").read_text(encoding="utf-8")
NAMES = "local me, area = game.player, game.area local rat, box = area:find('pet'), area:find('box') "


def stub_fields(name):
    parent, body = re.search(rf"---@class {name}\b(?:: (\w+))?\n((?:---@field .*\n)*)", STUB).groups()
    return set(re.findall(r"@field (\w+)", body)) | (stub_fields(parent) if parent else set())


@pytest.mark.parametrize("owner", [*THING_KINDS, "game"])
def test_the_stub_describes_exactly_the_real_api(owner):
    assert stub_fields(owner.title()) == {*FIELDS[owner], *FIELDS_IN_LUA[owner]}
    prefix = r"game\." if owner == "game" else f"(?:Thing|{owner.title()}):"
    described = {
        name: [
            (parameter, bool(re.search(rf"@param {parameter}(\?| \w+\?)", notes)))
            for parameter in re.findall(r"\w+", listed)
        ]
        for notes, name, listed in re.findall(rf"((?:---.*\n)*)function {prefix}(\w+)\((.*)\)", STUB)
    }
    assert described == {
        name: [(each.name, each.is_optional) for each in declared.parameters if each.name != "self"]
        for name, declared in FUNCTIONS[owner].items()
    }


def test_the_stub_describes_exactly_the_real_hooks():
    for kind in ("tile", "entity", "item", "status", "action", "behaviour", "area", "mod"):
        assert stub_fields(f"{kind.title()}Hooks") == set(HOOKS[kind])


RESULTS = {
    "return game.scenario, game.turn, game.status, game.hasTag('cosy'), game.hasMod('x')": (
        "demo:game 0 playing true false"
    ),
    "game.say('{n} of {what}', { n = 4 / 2, what = 'them' })": "2 of them",
    "game.win('Done') game.lose() return game.status": "won",
    "game.lose('{a}!', { a = 'Ouch' })": "Ouch!",
    "return game.byId(rat.id) == rat, game.byId(box.id) == box, game.byId(area.id) == area": "true true true",
    "return game.byId(999), game.byId(-1), game.byId(nil), ({ [rat] = 1 })[area:entityAt(3, 1)]": (
        "nil nil nil 1"
    ),
    "return game.def('item', 'coin').stack, game.def('item', 'x'), "
    "rat.def.title, rat.def.data.demo.ranks[2]": ("9 nil Rat 2"),
    "return game.defs('entity', 'vermin'), game.placeOf('cellar')": '{"demo:rat"} nil',
    "return game.roll('purse')": '{{count = 2, type = "demo:coin"}}',
    "local new = game.loadArea('cellar') return new.width, new.type, area.valid, rat.valid, box.x": (
        "3 demo:cellar false false 2"
    ),
    "return area.width, area.height, area.difficulty, area.x, area.y, area.biome": "6 4 1 0 0 nil",
    "return area:tileAt(6, 0), area:tileAt(0, -1), area:entityAt(1, -1), area:tileAt(2.0, 2) == box": (
        "nil nil nil true"
    ),
    "return #area:tiles(), #area:tiles('chest'), #area:entities(), area:find('x')": "24 1 1 nil",
    "area:dropItem('coin', 2, 1, 3) "
    "return area:items('coin')[1].count, area:tileAt(2, 1):items()[1].holder.x": ("3 2"),
    "box.state.n = 1 area:setTile(2, 2, 'core:wall') return box.type, box.state.n, box:isWalkable()": (
        "core:wall nil false"
    ),
    "return area:spawn('rat', 3, 1), area:spawn('rat', 4, 1).hp, #area:entities('rat')": "nil 3 2",
    "return area:distance(1, 1, 4, 2), area:distance(1, 1, 9, 9)": "4 nil",
    "box:store('coin', 2) return box:contents()[1].count, box.label, box.area == area": "2 box true",
    "return area:tileAt(2, 0).variation, box.isPlayer, box.hp, rat.width": "HORIZONTAL nil nil nil",
    "return me.isPlayer, rat.isPlayer, rat.isHostile, rat:hasTag('vermin'), me:hasTag('vermin')": (
        "true false false true false"
    ),
    "return me:step(-1, 0), me:step(2, 0), me:step(3, 1), me.x, me.y": "false false true 4 2",
    "return me:moveTo(3, 1), me:moveTo(0, 0), me.x": "false true 0",
    "return rat:behave('chase'), rat.x": "true 2",
    "me:attack(rat) rat:push(1, 0, 2) return rat.x, rat.hp": "4 1",
    "me:damage(4, rat) me:heal(1) me:raiseMaxHp(2) return me.hp, me.maxHp": "9 12",
    "local gained = me:addStatus('dizzy', 2) local left = me:status('dizzy') me:removeStatus('dizzy') "
    "return gained, left, me:status('dizzy')": "true 2 nil",
    "me:give('coin', 11) me:give('cap', 0) "
    "return me:take('coin', 12), me:take('coin'), me:count('coin'), #me:items()": ("false true 10 2"),
    "me:give('cap') me.inHand:equip() return me:equipped('helmet').type, me.inHand": "demo:cap nil",
    "me:give('coin', 3) local c = me.inHand c:remove(1) local n = c.count c:remove() return n, c.valid": (
        "2 false"
    ),
    "rat:remove() rat:remove() rat:damage(1) rat:heal(1) "
    "return rat.valid, rat:step(1, 0), rat.x, game.byId(rat.id)": ("false false 3 nil"),
}


@pytest.mark.parametrize(("source", "expected"), RESULTS.items())
def test_a_call_has_its_result(lua, source, expected):
    assert lua(NAMES + source).split() == expected.split()


MISUSES = {
    "me.hp = 3": "entity:damage(amount)",
    "box.x = 3": "the field 'x' of a tile cannot be set",
    "box.open = true": "in its state",
    "game.score = 1": "game.state",
    "local _ = me.maxHP": "Did you mean 'maxHp'?",
    "local _ = game.players": "Did you mean 'player'?",
    "box:damage(1)": "method of entity",
    "me.step(1, 0)": "with a colon, not a dot",
    "me.attack(rat)": "a dot in place of the colon",
    "game:say('a')": "with a dot, not a colon",
    "me:step(0.5, 0)": "'dx' must be a whole number, not the number 0.5",
    "me:step('1', 0)": "not the text '1'",
    "me:attack(box)": "'target' must be an entity, not a tile",
    "me:damage(-1)": "'amount' must be from 0",
    "me:give('coins')": "Did you mean 'demo:coin'?",
    "me:equipped('armor')": "Did you mean 'armour'?",
    "me:remove()": "the player cannot be removed",
    "me:moveTo(6, 0)": "off the board",
    "area:setTile(-1, 0, 'chest')": "off the board",
    "area:tiles('chests')": "there is no tile",
    "area:entities('rats')": "there is no entity",
    "area:tileAt(1, 1):store('coin')": "not a container",
    "rat:remove() rat:give('coin')": "has been removed",
    "me:after(0, 'a')": "'turns' must be from 1",
    "me:ask('Well?', 'Yes')": "must be a list",
    "me:stateOf('dem')": "Did you mean 'demo'?",
    "rat.def.data.demo.ranks[1] = 0": "read-only",
    "game.say()": "'text' must be given",
    "game.say('{a}', { a = rat })": "must be text or a number",
    "game.say('\\xff')": "UTF-8",
    "game.random(3, 1)": "empty",
    "game.def('items', 'coin')": "Did you mean 'item'?",
    "game.effect('burst', { colour = '#fff' })": "Did you mean 'color'?",
    "game.effect('flash', { color = 'red' })": "'#ff8800'",
    "game.sound('ding')": "there is no sound",
    "game.emit('a', { print })": "a function",
    "error('\\xff')": "?",
}


@pytest.mark.parametrize(("source", "cause"), MISUSES.items())
def test_a_misuse_is_explained(lua, source, cause):
    message = lua(NAMES + source)
    assert message.startswith("error: ")
    assert cause in message


def test_a_script_can_catch_its_own_misuse(lua):
    assert lua("local ok = pcall(game.player.give, game.player, 'x') return ok") == "false"


def test_timers_prompts_events_and_refusals_reach_their_hooks(scripted):
    game = scripted("""
        return {
            onStart = function() game.player:after(1, "bell") end,
            onTimer = function(thing, name)
                thing:ask(name, { "A", { text = "{b}", values = { b = "B" } } })
            end,
            onChoice = function(thing, n) game.emit("chose", { who = thing, list = { n } }) end,
            onEvent = function(name, data)
                if name == "chose" then game.say(tostring(data.who == game.player) .. data.list[1]) end
                if name == "moved" and data.fromX == 1 then game.refuse("Stay") end
            end,
        }""")
    assert play(game, "wait")["prompt"]["options"] == ["A", "B"]
    report = play(game, "choose:2 right")
    assert (report["log"][-2:], report["player"]["x"], report["errors"]) == (["true2", "Stay"], 1, [])


def test_effects_and_sight(each_turn):
    game = each_turn(
        "game.effect('text', { x = 1, y = 2.0, color = '#fff', text = 'Hi' }) game.area:setSight(2)"
    )
    (effect,) = game.act("wait")
    assert (effect.kind, effect.x, effect.y, effect.color, effect.text.render()) == (
        "text",
        1,
        2,
        "#fff",
        "Hi",
    )
    assert game.play.world.area.sight == 2


def test_a_question_gives_its_whole_answer(scripted):
    game = scripted("return { getMarks = function() return { { x = 4 / 2, who = game.player }, {} } end }")
    (hook,) = game.play.hooks.of_game["getMarks"]
    answer = game.play.hooks.ask_one(hook, (), None)
    assert answer == [{"x": 2, "who": game.play.world.player}, []]
    assert type(answer[0]["x"]) is int


def test_reading_the_turn_is_noted(lua, game):
    lua("game.player.x")
    assert not game.play.turn_was_read
    lua("game.turn")
    assert game.play.turn_was_read


def test_a_list_of_definitions_is_the_script_s_own_to_change(lua):
    assert lua("table.remove(game.defs('entity', 'vermin')) return #game.defs('entity', 'vermin')") == "1"


def test_the_area_is_the_new_one_as_soon_as_the_player_is_there(lua):
    assert lua("local _ = game.area game.loadArea('cellar') return game.area.type") == "demo:cellar"
