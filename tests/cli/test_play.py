import json
import subprocess
import sys
from pathlib import Path

import pytest
from tests.support import write_mod

from tilewright.window import launch
from tilewright.window.failures import DisplayError

DEMO = ("play", "tollgate:demo", "--mod", "tollgate", "--text")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_lines_from_a_pipe_win_a_game(cli, encoding):
    status, out, err = cli(*DEMO, stdin="right right\r\n\r\nuse@4,1 # pay\r\nd,d".encode(encoding))
    assert (status, err) == (0, "")
    assert out.endswith("You won! You reach the town.\n")


def test_a_faulty_line_is_skipped_whole(cli):
    status, out, err = cli(
        *DEMO, stdin=b"right rihgt\nlok\nload absent\nlook here\nlua x\n\xff\nwait\nquit\nwait"
    )
    assert status == 0
    assert all(part in err for part in ("'right'?", "'look'?", "no save 'absent'", "look X,Y", "--dev"))
    assert "Turn 1  At 1,1" in out
    assert "Turn 2" not in out


def test_things_are_described(cli):
    out = cli(*DEMO, stdin=b"look 4,1\nlook 99,0\nlegend\nd\ninventory\nmap\nhelp").out
    for part in (
        "+ Toll gate (Blocks the way): Opens for a coin.",
        "You see nothing",
        "> Town",
        "1: $ Coin",
        "[@ 1]",
    ):
        assert part in out


def test_saving_loading_and_the_autosave(cli, home):
    out = cli(*DEMO, stdin=b"d\nsave my game\nd d\nload my game\n").out
    assert out.rpartition("The Toll Road")[2].startswith("  Turn 1")
    (autosave,) = (home / "saves").glob("autosave-*.json")
    assert json.loads(cli("run", "--load", autosave.stem, "--mod", "tollgate", "--json").out)["turn"] == 3


def test_a_game_that_was_only_looked_at_leaves_nothing(cli, home):
    cli(*DEMO, stdin=b"look")
    assert list(home.iterdir()) == []


def test_the_seed_is_random_unless_given(cli):
    headings = [
        line for line in cli(*DEMO, "--seed", "0", stdin=b"again\nagain").out.splitlines() if "Seed" in line
    ]
    assert headings[0].endswith("Seed 0")
    assert len(set(headings)) > 1


def test_recorded_moves_pass_as_a_test(cli):
    out = cli(*DEMO, stdin=b"d d wait undo up\nrecord").out
    Path("tollgate/recorded.toml").write_text(out[out.index("[test.recorded]") :], encoding="utf-8")
    assert 'moves = "right right"' in out
    assert cli("test", "tollgate").out.endswith("4 passed, 0 failed.\n")


def test_a_failed_hook_is_shown_once_and_can_be_skipped(cli, road):
    write_mod(".", road("return { onWalkedOn = function() error('boom') end }"))
    status, out, err = cli("play", "demo:road", "--mod", "demo", "--text", stdin=b"d\nd\nskip-hook\nd")
    assert (status, err.count("x.lua:1: boom")) == (1, 1)
    assert "Turn 1  At 1,0" in out


def test_no_command_opens_the_title_screen(cli, monkeypatch):
    opened = []
    monkeypatch.setattr(
        launch, "open_window", lambda content, game, **_: opened.append((content.scenarios, game))
    )
    assert cli("--mod", "tollgate").status == 0
    assert opened == [(["tollgate:demo"], None)]


def test_no_arguments_open_the_title_screen_without_waiting_for_typer():
    code = (
        "import sys, tilewright.cli, tilewright.window.launch as launch\n"
        "launch.open_window = lambda content, game, **_: print(game, 'typer' in sys.modules)\n"
        "tilewright.cli.main()"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "None False"


def test_without_a_display_there_is_one_line_of_advice(cli, monkeypatch):
    def fail(*_, **__):
        raise DisplayError("There is no display.")

    monkeypatch.setattr(launch, "open_window", fail)
    assert cli() == (1, "", "There is no display.\n")
