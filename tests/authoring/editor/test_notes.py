"""Goals, labels, state, links and the par, in the editor."""

import pytest
from tests.search.sokoban import CRATE
from tests.support import load_mods, play, write_mod
from tests.window.editor.desk import Desk

from tilewright import Game
from tilewright.authoring.editor.drafts import Drafts
from tilewright.authoring.editor.level import Level
from tilewright.errors import Error
from tilewright.mods.schema.scenarios import GoalDef

YARD = """
[entity.crate]
script = "crate.lua"
[tile.spot]
[area.yard]
map = '''
.....
@.c.x
'''
[area.yard.legend]
"@" = { tile = "core:floor", player = true }
"." = "core:floor"
c = { tile = "core:floor", entity = "crate" }
x = "spot"
[area.shed]
map = ".d"
legend = { "." = "core:floor", d = { tile = "core:floor", label = "door" } }
"""
GAME = '# Mine.\n[scenario.game]\nstart = "yard"\n'
ALL = GoalDef(all="demo:crate", on="demo:spot")


def yard(folder, files):
    return write_mod(folder, {"yard.toml": YARD, "crate.lua": CRATE} | files)


def choose(desk, *rows):
    for words in rows:
        entries = [(desk.app.top.ui.say(text), action) for text, action in desk.app.top.entries()]
        next(action for text, action in entries if text.startswith(words))()
        desk.wait(0)


def test_a_goal_is_added_solved_undone_and_saved(tmp_path):
    mod = yard(tmp_path, {"game.toml": GAME})
    desk = Desk(load_mods(mod), "demo:yard")
    desk.keys("G ENTER")
    desk.keys("DOWN ENTER ENTER DOWN ENTER")
    assert "Remove: Every Crate on Spot" in desk.text
    desk.keys("ESCAPE")
    desk.solve()
    assert "Par 3 " in desk.text and "or less" not in desk.text
    desk.keys("Z")
    assert not desk.editor.level.is_changed and "Par" not in desk.text
    desk.keys("Y S")
    assert (mod / "game.toml").read_text() == GAME + 'goals = [{ all = "crate", on = "spot" }]\n'
    assert (mod / "yard.toml").read_text() == YARD
    assert play(Game.new(load_mods(mod), "demo:game"), "d d d")["status"] == "won"
    desk.keys("G")
    choose(desk, "Remove", "Done")
    desk.keys("S")
    assert load_mods(mod).catalog.scenario["demo:game"].goals == ()


def test_a_scenarios_own_par_is_shown(tmp_path):
    game = GAME + 'pars.yard = 5\ngoals = [{ all = "crate", on = "spot" }]'
    desk = Desk(load_mods(yard(tmp_path, {"game.toml": game})), "demo:yard")
    assert "Par 5" in desk.text
    desk.solve()
    assert "Par 5, fewest 3" in desk.text


def test_a_label_state_and_a_link_reach_the_game(tmp_path):
    mod = yard(tmp_path, {"game.toml": GAME})
    desk = Desk(load_mods(mod), "demo:yard")
    desk.keys("N")
    desk.click((2, 1))
    choose(desk, "Label")
    desk.type("big one")
    choose(desk, "State")
    for wrong, words in [("name = Bo", "text in quotes"), ("day = 2020-01-01", "A save cannot hold")]:
        desk.type(wrong)
        assert words in desk.text
        desk.app.top.text = ""
    desk.type('weight = 3, name = "Bö"')
    choose(desk, "Done")
    desk.click((0, 0))
    choose(desk, "Link", "demo:shed", "Another")
    desk.type("2,0")
    assert "outside" in desk.text
    desk.keys("ESCAPE")
    choose(desk, "Link", "demo:shed", "door", "Way back: Yes", "Done")
    desk.keys("S")
    game = Game.new(load_mods(mod), "demo:game")
    (crate,) = game.play.world.area.entities
    assert (crate.label, crate.state) == ("big one", {"weight": 3, "name": "Bö"})
    report = play(game, "up")
    assert (report["area"]["type"], report["player"]["x"]) == ("demo:shed", 1)
    assert 'link = { area = "shed", label = "door", one_way = true }' in (mod / "yard.toml").read_text()


@pytest.mark.parametrize(
    "files",
    [
        {},
        {"yard.toml": YARD + GAME},
        {"game.toml": GAME + '[patch.scenario.game]\nappend.goals = [{ no = "spot" }]'},
        {"game.toml": GAME, "later.toml": '[patch.scenario.game]\ngoals = [{ no = "spot" }]'},
    ],
    ids=["no scenario", "beside the map", "appended", "patched"],
)
def test_goals_are_saved_wherever_the_scenario_is(tmp_path, files):
    mod = yard(tmp_path, files)
    level = Level.open(load_mods(mod), "demo:yard")
    for goals in [(ALL,), (ALL, GoalDef(all="player", on="core:floor")), level.sketch.goals]:
        level.sketch.goals = goals
        level.save()
        assert Level.open(load_mods(mod), "demo:yard").sketch.goals == goals


def test_goals_of_a_new_level_and_of_another_mods(tmp_path):
    mod, mine = yard(tmp_path, {"game.toml": GAME}), write_mod(tmp_path, {}, "mine")
    new, other = Level.new(load_mods(mod, mine), "mine:cell"), Level.open(load_mods(mod), "demo:yard")
    new.sketch.goals = other.sketch.goals = (ALL,)
    new.save()
    other.move_into(mine)
    other.save()
    scenarios = load_mods(mod, mine).catalog.scenario
    assert scenarios["mine:cell"].goals == scenarios["demo:game"].goals == (ALL,)
    assert (mod / "game.toml").read_text() == GAME


def test_goals_that_another_mod_would_override_are_not_saved(tmp_path):
    mod = yard(tmp_path, {"game.toml": GAME})
    patch = '[patch.scenario."demo:game"]\ngoals = []'
    level = Level.open(
        load_mods(mod, write_mod(tmp_path, {"p.toml": patch}, "later", '[depends]\ndemo = "*"')), "demo:yard"
    )
    level.sketch.goals = (ALL,)
    with pytest.raises(Error, match="Another mod changes the goals"):
        level.save()


def test_a_draft_keeps_the_goals(tmp_path):
    content = load_mods(yard(tmp_path, {"game.toml": GAME}))
    level, again = Level.open(content, "demo:yard"), Level.open(content, "demo:yard")
    level.sketch.goals = (ALL, GoalDef(some="player", on="demo:spot"))
    Drafts(again).restore(Drafts(level).keep())
    assert again.sketch.goals == level.sketch.goals
