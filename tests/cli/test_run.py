import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from tests.support import ROOT, write_mod

from tilewright.cli import log_file

DEMO = ("run", "tollgate:demo", "--mod", "tollgate")
BROKEN = "return {\n  onWalkedOn = function() error('boom') end,\n}"


def test_json_is_all_of_standard_output_and_nothing_is_written(cli, home):
    status, out, err = cli(*DEMO, "--moves", "D, right use@4,1 d d", "--json")
    report = json.loads(out)
    assert (status, err, report["status"], report["seed"]) == (0, "", "won", 1)
    assert list(home.iterdir()) == []


def test_the_board_is_printed_without_json(cli):
    assert "#..@+>#\n" in cli(*DEMO, "--moves", "d d").out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_moves_files_are_read_as_people_save_them(cli, encoding):
    Path("moves").write_bytes("right\t# é\r\n\r\nRIGHT,\r\nuse@4,1".encode(encoding))
    assert json.loads(cli(*DEMO, "--moves-file", "moves", "--json").out)["turn"] == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("run", "tollgate:dmeo", "--mod", "tollgate"), "Did you mean 'tollgate:demo'?"),
        (("run", "--mod", "tollgate"), "tollgate:demo"),
        (("run", "zzz", "--mod", "tollgate"), "The scenarios are: tollgate:demo."),
        (("run", "tollgate:demo"), "tilewright mods enable tollgate"),
        ((*DEMO, "--moves", "right rihgt", "--save", "a"), "Did you mean 'right'?"),
        ((*DEMO, "--moves-file", "tollgate/mod.toml"), "mod.toml:1: Unknown move 'id'"),
        ((*DEMO, "--moves-file", "absent"), "absent: the moves cannot be read"),
        ((*DEMO, "--moves", "d", "--moves-file", "f"), "not both"),
        ((*DEMO, "--load", "a"), "without SCENARIO"),
        ((*DEMO, "--seed", "one"), "--seed"),
        ((*DEMO, "--save", ""), "name"),
        (("run", "--load", "absent"), "no save 'absent'"),
        (("play", "--text", "--mod", "tollgate"), "tollgate:demo"),
        (("--mod", "tollgate", "run"), "after the command"),
        (("explain", "core:wal"), "Did you mean 'core:wall'?"),
        (("explain", "core:wall", "--kind", "tiel"), "Did you mean 'tile'?"),
        (("mods", "enable", "tolgate"), "Did you mean 'tollgate'?"),
        (("translate", "tollgate", "../fr"), "not a language"),
        (("pack", "tollgate", "-o", "notes.txt"), ".zip"),
    ],
)
def test_wrong_usage_exits_2_and_names_the_cause(cli, home, arguments, cause):
    status, out, err = cli(*arguments)
    assert (status, out) == (2, "")
    assert cause in err
    assert list(home.iterdir()) == []


def test_a_saved_game_goes_on_where_it_was(cli, home):
    straight = json.loads(cli(*DEMO, "--moves", "d d d", "--json").out)
    cli(*DEMO, "--moves", "d d", "--save", "half")
    resumed = json.loads(cli("run", "--load", "half", "--mod", "tollgate", "--moves", "d", "--json").out)
    assert resumed["digest"] == straight["digest"]
    assert (home / "saves" / "half.json").is_file()


def test_map_gives_text_json_and_a_picture(cli):
    arguments = ("map", *DEMO[1:])
    assert "\n#.$.+>#\n" in cli(*arguments).out
    (area,) = json.loads(cli(*arguments, "--json", "--png", "a.png").out)["areas"]
    assert area == json.loads(cli(*DEMO, "--json").out)["area"]
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")
    assert "could not be written" in cli(*arguments, "--png", "absent/a.png").err


def test_a_damaged_save_exits_1(cli):
    Path("a.json").write_text("{", encoding="utf-8")
    status, _, err = cli("run", "--load", "a.json")
    assert status == 1
    assert err.startswith("a.json")


def test_a_failed_hook_is_located_and_the_other_moves_are_made(cli, road):
    write_mod(".", road(BROKEN))
    status, out, err = cli("run", "demo:road", "--mod", "demo", "--moves", "right wait", "--json")
    assert (status, json.loads(out)["turn"]) == (1, 1)
    assert err.startswith("demo/x.lua:2: boom")


def test_a_broken_installed_mod_and_bad_settings_are_shown_but_do_not_fail(cli, home):
    write_mod(home / "mods", {"a.toml": "[tile.a]\nwalkabel = true"})
    (home / "settings.toml").write_text("volume = 'loud'", encoding="utf-8")
    status, _, err = cli(*DEMO)
    assert status == 0
    assert all(part in err for part in ("'demo' is left out", "a.toml:2:", "`volume`"))


def test_a_mods_text_is_neither_escapes_nor_markup(cli, road):
    text = r"\27]0;title\7[red]:smile:"
    script = f"""return {{ onWalkedOn = function() game.say("{text}") end,
        onWalkedOff = function() error("{text}") end }}"""
    write_mod(".", road(script))
    _, out, err = cli("run", "demo:road", "--mod", "demo", "--moves", "right right")
    for stream in (out, err):
        assert "[red]:smile:" in stream
        assert not {"\x1b", "\x07"} & set(stream)


def test_print_goes_to_a_log_of_bounded_size(cli, road, home, monkeypatch):
    monkeypatch.setattr(log_file, "LARGEST_LOG", 200)
    write_mod(".", road("return { onWalkedOn = function() print('step', game.turn) end }"))
    assert "step" not in cli("run", "demo:road", "--mod", "demo", "--moves", "d a " * 30).out
    assert "step 58" in (home / "tilewright.log").read_text(encoding="utf-8")
    assert sum(path.stat().st_size for path in home.iterdir()) < 600


def test_an_unexpected_error_is_one_line_and_a_log_entry(cli, home, monkeypatch):
    monkeypatch.setattr("tilewright.game.Game.report", lambda _: 1 / 0)
    status, _, err = cli(*DEMO, "--json")
    assert (status, err.count("\n")) == (1, 1)
    assert str(home / "tilewright.log") in err
    assert "Traceback" in (home / "tilewright.log").read_text(encoding="utf-8")


def test_ctrl_c_is_quiet(cli, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("tilewright.game.Game.act", interrupt)
    status, _, err = cli(*DEMO, "--moves", "d")
    assert (status, err.strip()) == (130, "")


def test_help_imports_neither_pydantic_nor_the_engine():
    command = [sys.executable, "-X", "importtime", "-m", "tilewright", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "tilewright.cli.run" in imported
    assert not imported & {
        "pydantic",
        "lupa",
        "arcade",
        "rich.console",
        "tilewright.mods",
        "tilewright.rules",
    }


def test_a_console_that_is_not_utf8_gets_question_marks(tmp_path, road):
    mod = write_mod(tmp_path, road("return { onWalkedOn = function() game.say('Снег') end }"))
    command = [sys.executable, "-m", "tilewright", "run", "demo:road", "--mod", mod, "--moves", "d"]
    done = subprocess.run(command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"????" in done.stdout


def test_a_closed_pipe_is_quiet(home):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "tilewright", "test", ROOT / "mods" / "tollgate"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.stderr == b""
    assert list(home.iterdir()) == []
