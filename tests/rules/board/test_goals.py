import pytest
from tests.support import board, load_mods, lua, play, write_mod

from tilewright import Game
from tilewright.errors import ContentError

TOML = """
    [tile.goal]
    [tile.dirt]
    script = "dirt.lua"
    [item.coin]
    stack = 9
    [entity.crate]
    script = "crate.lua"
    [entity.beam]
    based_on = "crate"
    size = [2, 1]
    [entity.mat]
    solid = false
    [enemy.rat]
    hp = 1
    ai = "still"
    damage = 0
    [area.cellar]
    map = "@"
    legend."@" = { tile = "core:floor", player = true }
"""
LEGEND = """
    x = "goal"
    d = "dirt"
    c = { tile = "core:floor", entity = "crate" }
    B = { tile = "core:floor", entity = "beam" }
    m = { tile = "goal", entity = "mat" }
    r = { tile = "core:floor", entity = "rat" }
    "$" = { tile = "core:floor", item = "coin", count = 3 }
    ">" = { tile = "core:floor", link = { area = "cellar" } }
"""
SCRIPTS = {
    "crate.lua": "return { onBump = function(self, who) return self:step(1, 0) and who:step(1, 0) end }",
    "dirt.lua": "return { onWalkedOff = function(tile) tile.area:setTile(tile.x, tile.y, 'goal') end }",
}


def puzzle(folder, drawing, goals, more="", scripts=None):
    return board(folder, drawing, TOML, LEGEND, f"goals = [{goals}]\n{more}", SCRIPTS | (scripts or {}))


@pytest.mark.parametrize(
    ("drawing", "goals", "moves"),
    [
        ("@cx\n.cx", '{ all = "crate", on = "goal" }', "d a s d"),
        ("@c.x\n.c.x", '{ some = "crate", on = "goal" }', "d d"),
        ("@.x", '{ all = "player", on = "goal" }', "d d"),
        ("@.x", '{ some = "core:hero", on = "goal" }', "d d"),
        ("@B.xx", '{ all = "beam", on = "goal" }', "d d"),
        ("@c.m", '{ all = "crate", on = "goal" }, { all = "mat", on = "goal" }', "d d"),
        ("@$.$", '{ no = "coin" }', "d d d"),
        ("@dd.", '{ no = "dirt" }', "d d d"),
        ("@.r", '{ no = "rat" }', "d d"),
        ("@x$", '{ no = "coin" }, { all = "player", on = "goal" }', "d d a"),
    ],
)
def test_the_last_move_wins_and_no_earlier_one(tmp_path, drawing, goals, moves):
    game = puzzle(tmp_path, drawing, goals)
    report = play(game, moves)
    assert (report["status"], report["turn"]) == ("won", len(moves.split()))
    assert all(entry["done"] for entry in report["hud"])
    report = play(game, "undo")
    assert report["status"] == "playing"
    assert not all(entry["done"] for entry in report["hud"])
    game.save(tmp_path / "save.json")
    assert play(Game.load(game.content, tmp_path / "save.json"), moves[-1])["status"] == "won"


def test_they_show_as_objectives(tmp_path):
    goals = '{ all = "crate", on = "goal" }, { no = "coin" }, { some = "mat", on = "goal" }'
    assert play(puzzle(tmp_path, "@cx\n$cm", goals), "d")["hud"] == [
        {"kind": "objective", "label": "Put every Crate on Goal", "value": 1, "max": 2, "done": False},
        {"kind": "objective", "label": "Leave no Coin: 3 to go", "done": False},
        {"kind": "objective", "label": "Put any Mat on Goal", "done": True},
    ]


def test_leaving_a_room_does_not_clear_it(tmp_path):
    report = play(puzzle(tmp_path, "r.@>", '{ no = "rat" }'), "d wait")
    assert (report["area"]["type"], report["status"]) == ("demo:cellar", "playing")


def test_only_the_end_of_a_turn_counts(tmp_path):
    game = puzzle(tmp_path, "@r", '{ no = "rat" }')
    lua(game, "game.area:entityAt(1, 0):remove()")
    assert play(game, "select:2")["status"] == "playing"
    assert play(game, "wait")["status"] == "won"


def test_a_loss_in_the_same_turn_stands(tmp_path):
    scripts = {"end.lua": "return { onTurnEnd = function() game.lose() end }"}
    game = puzzle(tmp_path, "@x", '{ all = "player", on = "goal" }', 'script = "end.lua"', scripts)
    assert play(game, "d")["status"] == "lost"


def test_another_mod_inherits_and_changes_them(tmp_path):
    puzzle(tmp_path, "@x$", '{ all = "player", on = "goal" }, { no = "dirt" }')
    toml = """[scenario.game]\nbased_on = "demo:game"
        append.goals = [{ no = "demo:coin" }]\nremove.goals = [{ no = "demo:dirt" }]"""
    more = write_mod(tmp_path, {"more.toml": toml}, "more", '[depends]\ndemo = "*"')
    report = play(Game.new(load_mods(tmp_path / "demo", more), "more:game"), "d d a")
    assert [entry["label"] for entry in report["hud"]] == ["Stand on Goal", "Leave no Coin"]
    assert (report["status"], report["turn"]) == ("won", 3)


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ('{ all = "crat", on = "goal" }', "there is no entity 'crat'. Did you mean 'crate'?"),
        ('{ all = "playr", on = "goal" }', "Did you mean 'player'?"),
        ('{ all = "coin", on = "goal" }', "There is one under [item], but a name from [entity] is needed"),
        ('{ some = "crate", on = "crate" }', "a name from [tile] is needed"),
        ('{ no = "coim" }', "there is no entity or item or tile 'coim'. Did you mean 'coin'?"),
        ('{ all = "crate" }', "needs the tile to stand on"),
        ('{ no = "crate", on = "goal" }', "takes no `on`"),
        ('{ all = "crate", no = "rat", on = "goal" }', "exactly one of"),
        ('{ on = "goal" }', "exactly one of"),
        ('{ every = "crate", on = "goal" }', "unknown key 'every'"),
        ('{ all = 3, on = "goal" }', "not 3"),
        ('"crate"', "must be a table"),
    ],
)
def test_a_faulty_goal_is_one_problem_at_its_line(tmp_path, goal, words):
    with pytest.raises(ContentError) as raised:
        puzzle(tmp_path, "@", f'\n{{ no = "rat" }},\n{goal},\n')
    (problem,) = raised.value.problems
    assert words in problem.message
    assert goal in (tmp_path / "demo" / problem.file).read_text().split("\n")[problem.line - 1]


@pytest.mark.parametrize(("answer", "status"), [("true", "playing"), ("nil", "won")])
def test_a_script_hears_that_the_goals_are_met_and_may_skip_the_win(tmp_path, answer, status):
    script = f"return {{ onGoalsMet = function() game.say('Met.') return {answer} end }}"
    scenario = 'goals = [{ all = "player", on = "mark" }]\nscript = "s.lua"'
    game = board(tmp_path, "@.x", "[tile.mark]", 'x = "mark"', scenario, {"s.lua": script})
    assert play(game, "right")["log"] == []
    assert (play(game, "right")["log"][0], game.status) == ("Met.", status)
