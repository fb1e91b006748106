import pytest
from tests.support import play

from tilewright import Game

REFUSED = {
    "game.state.a = print": "a function",
    "game.state.a = { game.player }": "Keep its id",
    "game.state.a = 0 / 0": "NaN",
    "game.state.a = { -math.huge }": "infinity",
    "game.state.a = ('é'):sub(1, 1)": "UTF-8",
    "game.state['\\xff'] = 1": "UTF-8",
    "game.state[1.5] = 1": "as a key",
    "game.state.a = { [true] = 1 }": "as a key",
    "local t = {} t.t = t game.state.a = t": "contains itself",
    "local t = {} for _ = 1, 40 do t = { t } end game.state.a = t": "nested",
    "game.state.a = ('x'):rep(2e5)": "the limit",
    "game.player.state = 5": "must be a table",
    "setmetatable(game.state, {})": "metatable",
}


@pytest.mark.parametrize(("body", "cause"), REFUSED.items())
def test_what_no_save_can_hold_is_refused_at_its_line(each_turn, body, cause):
    (error,) = play(each_turn(body), "wait")["errors"]
    assert error["line"] == 3
    assert cause in error["message"]


def test_values_come_back_from_a_save_as_they_were(each_turn, tmp_path):
    game = each_turn("""
        local s = game.state
        if game.turn == 0 then
            s.t = { [1] = 2.0, ["1"] = 2, [4 / 2] = false, e = {}, z = "żółw\\0" }
            return
        end
        game.say(table.concat({ s.t[1], s.t["1"], tostring(s.t[2.0]), #s.t, #s.t.e, #s.t.z }, " "))""")
    play(game, "wait")
    game.save(tmp_path / "a.json")
    assert play(Game.load(game.content, tmp_path / "a.json"), "wait")["log"][-1] == "2.0 2 false 2 0 8"


def test_tables_are_copied_when_stored(lua):
    source = """local s, t = game.state, { n = 1 } s.a = t s.b = s.a t.n = 2 s.b.n = 3
        return s.a.n, s.b.n, s.a == s.a, s.a == s.b, s[{}], s[0.5]"""
    assert lua(source) == "1  3  true  false  nil  nil"


def test_the_table_library_works_and_is_undone(each_turn):
    game = each_turn("""
        local moods = game.area:find("pet").state.moods
        table.insert(moods, "calm") table.insert(moods, 1, "wild") table.sort(moods)
        local first = table.remove(moods, 1)
        game.say(first .. #moods .. table.concat(moods, ",") .. select("#", table.unpack(moods)))""")
    before = game.digest()
    assert play(game, "wait")["log"] == ["bold3calm,shy,wild3"]
    assert play(game, "undo")["digest"] == before


def test_an_element_stays_live_when_its_list_is_rearranged(lua):
    source = """game.state.l = { { n = 3 }, { n = 2 }, { n = 1 } } local l = game.state.l local held = l[2]
        table.remove(l, 1) table.insert(l, 1, { n = 9 }) table.sort(l, function(a, b) return a.n < b.n end)
        held.n = 5 return l"""
    assert lua(source) == "{{n = 1}, {n = 5}, {n = 9}}"


def test_a_whole_state_can_be_replaced(lua):
    source = (
        "game.state = { a = 1 } game.player.state = game.state return game.player.state, next(game.state)"
    )
    assert lua(source) == "{a = 1}  a  1"


def test_a_definition_can_be_stored(lua):
    assert lua("game.state.d = game.def('entity', 'rat').data game.state.d.x = 1 return game.state.d") == (
        "{demo = {ranks = {1, 2}}, x = 1}"
    )


@pytest.mark.parametrize("change", ["tile.state.n = 1", "game.say('a')", "math.random()", "tile.state = {}"])
def test_a_question_changes_nothing(scripted, change):
    game = scripted(files={"plate.lua": f"return {{ isWalkable = function(tile)\n{change}\nend }}"})
    error = play(game, "down right right")["errors"][0]
    assert (error["file"], error["line"]) == ("plate.lua", 2)
    assert "question" in error["message"]
