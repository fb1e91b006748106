"""Options and badges."""

import json
import tomllib

import pytest
from tests.support import board, load_mods, lua, play, write_mod

from tilewright import Game, UsageError
from tilewright.authoring.checks.mod_tests import recorded_test
from tilewright.search import previews
from tilewright.search.replay import Replay
from tilewright.search.solver import solve

TOML = """
    [option.foes]
    default = 2
    min = -1
    max = 5
    [option.calling]
    default = "guard"
    choices = ["guard", "7", { id = "witch", requires = ["cured"] }]
    [option.hard]
    default = false
    [option.elsewhere]
    default = true
    [badge.cured]
    [badge.afar]
    [tile.well]
    script = "well.lua"
    [test.chosen]
    scenario = "game"
    options = { foes = 3 }
    badges = ["afar"]
    moves = "right"
    expect = { options = { "demo:foes" = 3 }, badges = ["afar", "cured"], status = "won" }
    [test.bare]
    scenario = "game"
    expect = { options = { foes = 2 }, player.stats = { "core:damage" = 0 } }
"""
WELL = """return { onWalkedOn = function()
    game.award("cured")
    game.state.foes = game.option("foes")
    if game.option("foes") == 3 and game.hasBadge("afar") then game.win() end
end }"""
DEFAULTS = {"demo:foes": 2, "demo:calling": "guard", "demo:hard": False}


@pytest.fixture
def content(tmp_path):
    scenario = 'options = ["foes", "calling"]\nrequires = ["cured"]'
    return board(
        tmp_path, "@w", TOML, 'w = "well"', scenario, {"well.lua": WELL}, 'options = ["hard"]'
    ).content


def test_options_and_badges_last_through_saves_restarts_and_replays(content, tmp_path):
    assert Game.new(content, "demo:game").report()["options"] == DEFAULTS
    chosen = {"demo:foes": 4, "demo:calling": "witch"}
    game = Game.new(content, "demo:game", options=chosen, badges=["demo:afar"])
    assert play(game, "right undo")["badges"] == ["demo:afar"]
    game.act("right")
    game.save(tmp_path / "a.json")
    replay = Replay.load(content, tmp_path / "a.json")
    assert replay.game.report()["badges"] == ["demo:afar"]
    assert (replay.run(), replay.game.digest()) == (None, game.digest())
    report = play(Game.load(content, tmp_path / "a.json"), "restart")
    assert (report["options"], report["badges"]) == (DEFAULTS | chosen, ["demo:afar", "demo:cured"])


def test_scripts_read_them(content):
    game = Game.new(content, "demo:game")
    source = "game.option('hard'), game.option('elsewhere'), game.award('afar'), game.award('afar')"
    assert " ".join(lua(game, source)).split() == ["false", "true", "true", "false"]
    assert "Did you mean 'demo:foes'" in game.run_snippet("demo", "game.option('foe')")[0].problem.message


def test_looking_ahead_awards_nothing(content):
    game = Game.new(content, "demo:game")
    previews.dangers(game)
    assert (solve(game).result, game.report()["badges"]) == ("impossible", [])


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"options": {"demo:foes": 6}}, "from -1 to 5"),
        ({"options": {"demo:foes": True}}, "from -1 to 5"),
        ({"options": {"demo:foes": "3"}}, "from -1 to 5"),
        ({"options": {"demo:hard": 1}}, "true or false"),
        ({"options": {"demo:calling": "king"}}, "guard, 7, witch"),
        ({"options": {"demo:elsewhere": True}}, "demo:foes, demo:calling, demo:hard"),
        ({"options": ["demo:foes=3"]}, "a dict"),
        ({"badges": ["cured"]}, "demo:cured"),
        ({"badges": "demo:cured"}, "a list"),
    ],
)
def test_what_does_not_fit_is_wrong_usage(content, setup, words):
    with pytest.raises(UsageError, match=words):
        Game.new(content, "demo:game", **setup)


@pytest.mark.usefixtures("content", "core_alone")
def test_the_command_line(tmp_path, command, run_command, home):
    game = ("demo:game", "--mod", tmp_path / "demo")
    chosen = ("--option", "demo:foes=-1", "--option", "demo:hard=true", "--option", "demo:calling=7")
    report = json.loads(command("run", *game, *chosen, "--moves", "right", "--json"))
    assert report["options"] == {"demo:foes": -1, "demo:calling": "7", "demo:hard": True}
    assert report["badges"] == ["demo:cured"]
    solved = command("solve", *game, "--option", "demo:foes=3", "--badge", "demo:afar", "--json")
    assert json.loads(solved)["moves"] == "right"
    command("test", tmp_path / "demo")
    assert not (home / "records.json").exists()
    for verb in ("run", "solve", "map", "play"):
        for wrong in ("demo:foes=9", "demo:foes=2.0", "demo:foes", "demo:foes="):
            status, _, err = run_command(verb, *game, "--option", wrong)
            assert (status, "from -1 to 5" in err) == (2, True)


@pytest.mark.usefixtures("content")
def test_a_recorded_test_has_the_options_and_no_badge_of_another_game(tmp_path):
    content = load_mods(tmp_path / "demo", write_mod(tmp_path, {"c.toml": "[badge.x]"}, "other"))
    game = Game.new(content, "demo:game", options={"demo:foes": 4}, badges=["other:x", "demo:afar"])
    game.act("right")
    test = tomllib.loads(recorded_test(game))["test"]["recorded"]
    assert (test["options"]["demo:foes"], test["badges"]) == (4, ["demo:afar"])


def test_another_mod_adds_a_choice(content, tmp_path):
    patch = '[patch.option."demo:calling"]\nappend.choices = "bard"\nremove.choices = ["witch"]'
    other = write_mod(tmp_path, {"c.toml": patch}, "more", '[depends]\ndemo = "*"')
    option = load_mods(tmp_path / "demo", other).catalog.option["demo:calling"]
    assert option.allowed == "one of guard, 7, bard"
