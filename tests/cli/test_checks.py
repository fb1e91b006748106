import json
import re
import shlex
from pathlib import Path

from tests.support import ROOT, write_mod

from tilewright.game import Game

BROKEN = "return {\n  onWalkedOn = function() error('boom') end,\n}"
STEP = '[test.step]\nscenario = "road"\nmoves = "right"\n'


def test_the_toll_gate_passes_both(cli):
    assert cli("test", "tollgate").out.endswith("3 passed, 0 failed.\n")
    assert cli("check", "tollgate") == (0, "Checked tollgate and played 1 scenario: no problems.\n", "")


def test_the_manuals_example_passes(cli):
    manual = (ROOT / "docs" / "testing-mods.md").read_text(encoding="utf-8")
    Path("tollgate/manual.toml").write_text(
        re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[-1], encoding="utf-8"
    )
    assert cli("test", "tollgate").out.endswith("4 passed, 0 failed.\n")


def test_a_failure_gives_the_line_the_path_and_both_values(cli, road):
    write_mod(".", {**road("return {}"), "t.toml": f"{STEP}[test.step.expect]\nturn = 1\nplayer.x = 2"})
    status, out, err = cli("test", "demo")
    assert (status, out) == (1, "FAILED demo:step\n0 passed, 1 failed.\n")
    assert err == "demo/t.toml:6: test 'demo:step': player.x: expected 2, but it is 1.\n"


def test_a_hook_error_fails_a_test_unless_it_is_expected(cli, road):
    write_mod(".", road(BROKEN, STEP))
    status, _, err = cli("test", "demo")
    assert status == 1
    assert "demo/x.lua:2: boom" in err
    write_mod(".", road(BROKEN, STEP + "expect.errors = [{ line = 2 }]"))
    assert cli("test", "demo").status == 0


def test_an_unknown_move_in_a_test_is_the_mods_fault(cli, road):
    write_mod(".", {**road("return {}"), "t.toml": STEP.replace("right", "rihgt")})
    for command in ("test", "check"):
        status, _, err = cli(command, "demo")
        assert status == 1
        assert err.startswith("demo/t.toml:3: ")


def test_winnable_asks_the_solver(cli, road):
    write_mod(
        ".",
        road(
            "return { onWalkedOn = function() game.win() end }",
            '[test.t]\nscenario = "road"\nwinnable = true',
        ),
    )
    assert cli("test", "demo").status == 0
    Path("demo/x.lua").write_text("return {}", encoding="utf-8")
    assert "expected true, but the solver showed that there is no win" in cli("test", "demo").err


def test_a_test_runs_without_unrelated_mods(cli, home):
    script = {"s.lua": "return { onStart = function() game.lose() end }"}
    write_mod(".", script, "given", 'script = "s.lua"')
    write_mod(home / "mods", script, "installed", 'script = "s.lua"')
    assert cli("test", "tollgate", "given").out.endswith("3 passed, 0 failed.\n")


def test_dependencies_come_from_the_others_given_and_from_examples(cli):
    test = '[test.t]\nscenario = "tollgate:demo"\nexpect.turn = 0'
    write_mod(".", {"t.toml": test}, "user", '[depends]\nlibrary = "*"\ntollgate = "*"')
    write_mod(".", {}, "library")
    assert "needs the mod 'library'" in cli("test", "user").err
    assert cli("test", "user", "library").out.endswith("1 passed, 0 failed.\n")
    assert cli("check", "user", "--mod", "library").status == 0


def test_with_no_path_the_mods_that_are_on_are_covered(cli):
    assert "tollgate" not in cli("test").out
    cli("mods", "enable", "tollgate")
    assert "ok     tollgate:" in cli("test").out
    assert "Checked core, tollgate" in cli("check").out


def test_a_mod_that_does_not_load_does_not_hide_the_others_results(cli):
    write_mod(".", {"a.toml": "[tile"})
    status, out, _ = cli("test", "demo", "tollgate")
    assert status == 1
    assert out.endswith("3 passed, 0 failed; 1 mod did not load.\n")


def test_check_lists_all_problems_with_their_text(cli, road):
    write_mod(".", road("return { onWalkOn = function() end }", "[item.a]\nstak = 2"))
    status, out, err = cli("check", "demo")
    assert status == 1
    assert "2 problems" in out
    assert all(part in err for part in ("x.lua:1:", "'onWalkedOn'", "'stack'", "    stak = 2"))


def test_check_fails_on_a_left_out_mod_only_if_asked_about_it(cli, home):
    write_mod(home / "mods", {"a.toml": "[tile"})
    assert cli("check").status == 1
    status, _, err = cli("check", "tollgate")
    assert status == 0
    assert "'demo' is left out" in err


def test_random_play_finds_a_failing_hook_and_says_how_to_repeat_it(cli, road):
    write_mod(".", road(BROKEN))
    status, _, err = cli("check", "demo")
    assert (status, err.count("x.lua:2: boom")) == (1, 1)
    command = shlex.split(re.search(r"Seen in: tilewright (.*)", err)[1])
    assert json.loads(cli(*command, "--json").out)["errors"]


def test_state_hidden_in_a_local_fails_check(cli, road):
    script = (
        "local steps = 0\nreturn { onWalkedOn = function(tile) steps = steps + 1; tile.state.n = steps end }"
    )
    write_mod(".", road(script))
    status, _, err = cli("check", "demo")
    assert status == 1
    assert "x.lua" in err and "steps" in err


def test_check_notices_a_game_that_a_save_and_load_changes(cli, monkeypatch):
    load = Game.load

    def load_and_lose_a_turn(content, path):
        game = load(content, path)
        game.act("wait")
        return game

    monkeypatch.setattr(Game, "load", load_and_lose_a_turn)
    status, _, err = cli("check", "tollgate")
    assert status == 1
    assert "differs from the same game saved and loaded" in err


def test_a_forgotten_mod_option_is_pointed_out(cli, road):
    write_mod(".", road("return {}"))
    status, _, err = cli("run", "demo:road")
    assert (status, "give its folder with --mod" in err) == (2, True)
