"""How the download and an exported game behave."""

import json
import shutil
import sys

import pytest
from tests.support import ROOT, write_mod

from tilewright import load_content, paths
from tilewright.authoring.editor.mod_changes import is_writable
from tilewright.cli import main
from tilewright.session.start import games_on_offer
from tilewright.view.marquee import icon_picture, own_marquee
from tilewright.window import flow
from tilewright.window.app import App


@pytest.fixture
def exported(tmp_path, command, download, become, no_trial_play):
    def export(mod):
        command("export", mod, "--output", tmp_path / "game", "--runtime", download())
        return become(tmp_path / "game")

    return export


@pytest.mark.usefixtures("core_alone")
def test_a_game_stands_alone_with_its_own_data(tmp_path, home, command, run_command, exported, game_mod):
    command("mods", "install", write_mod(tmp_path, {}, "bystander"))
    before = sorted(home.rglob("*"))
    user = exported(game_mod())
    shutil.rmtree(tmp_path / "sources")
    assert json.loads(command("run", "demo:main", "--moves", "right", "--save", "a", "--json"))["turn"] == 1
    assert [line.split()[0] for line in command("mods", "list").splitlines()] == ["core", "demo"]
    assert [path.relative_to(user).as_posix() for path in user.rglob("*.json")] == [
        "tilewright-games/demo/saves/a.json"
    ]
    assert sorted(home.rglob("*")) == before
    assert command("--help").startswith("Usage: demo ")
    assert "`demo saves list`" in run_command("run", "--load", "b").err
    (tmp_path / "game" / "portable").mkdir()
    command("run", "demo:main", "--save", "b")
    assert (tmp_path / "game" / "portable" / "saves" / "b.json").exists()


@pytest.mark.usefixtures("core_alone")
def test_a_program_exports_with_its_own_runtime(tmp_path, command, exported, game_mod):
    exported(game_mod())
    command("export", game_mod("second"), "--output", tmp_path / "second")
    assert (tmp_path / "second" / "second").read_bytes() == b"program"
    assert sorted(path.name for path in tmp_path.glob("second/content/*")) == ["0-core.zip", "1-second.zip"]


def test_where_the_download_keeps_its_data(home, monkeypatch, download, become):
    folder = download()
    user = become(folder)
    (folder / "portable").mkdir()
    assert paths.home_folder() == home
    monkeypatch.delenv("TILEWRIGHT_HOME")
    assert paths.home_folder() == folder / "portable"
    assert is_writable(folder / "portable" / "mods" / "mine") and not is_writable(folder / "content" / "core")
    (folder / "portable").rmdir()
    assert paths.home_folder() == user / "tilewright"


@pytest.mark.usefixtures("core_alone")
def test_a_game_opens_at_its_own_title(exported):
    exported(ROOT / "mods" / "icebox")
    app = App(load_content(), (640, 400))
    flow.begin(app)
    app.frame()
    lines = [line for line, _ in app.top.ui.lines]
    assert lines[0] == "Icebox" and "Eight sliding puzzles" in lines[2]
    drawn = {name for name, _ in app.art._frames}
    assert "icebox:cover" in drawn and "core:title_logo" not in drawn
    catalog = app.content.catalog
    assert icon_picture(catalog, own_marquee(catalog), 32) != icon_picture(catalog, None, 32)


def test_its_own_games_come_first(exported, game_mod):
    exported(game_mod(manifest='[depends]\ndavid = "*"'))
    catalog = load_content().catalog
    assert [one.mod for one in games_on_offer(catalog)][:2] == ["demo", "david"]
    assert own_marquee(catalog).cover is None


@pytest.mark.usefixtures("core_alone")
@pytest.mark.parametrize("has_streams", [True, False])
def test_a_failure_after_a_double_click_is_logged(
    tmp_path, monkeypatch, capsys, exported, game_mod, has_streams
):
    exported(game_mod())
    (tmp_path / "game" / "content" / "1-demo.zip").write_bytes(b"damaged")
    boxes = []
    monkeypatch.setattr("tilewright.cli.console._show_box", boxes.append)
    for name in () if has_streams else ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    with pytest.raises(SystemExit) as ending:
        main([])
    assert ending.value.code == 1 and "1-demo.zip" in paths.log_file().read_text(encoding="utf-8")
    assert "1-demo.zip" in (capsys.readouterr().err if has_streams else boxes.pop()) and not boxes
