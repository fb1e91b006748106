import shutil

import pytest
from tests.support import CORE, write_mod
from tests.window.driving import Player

from tilewright import Game, load_content, paths
from tilewright.content import ModRequest
from tilewright.profile.settings import Settings
from tilewright.window.mods.changes import drop_files

ROOM = """
[area.room]
map = "@."
legend = { "." = "core:floor", "@" = { tile = "core:floor", player = true } }
[scenario.game]
start = "room"
"""


@pytest.fixture(autouse=True)
def packs(tmp_path, monkeypatch):
    """Core alone is shipped, with two examples, one of which needs the other."""
    write_mod(tmp_path / "examples", {"a.toml": ROOM}, id="base")
    write_mod(tmp_path / "examples", {}, id="extra", manifest='[depends]\nbase = "*"')
    examples = [ModRequest(path, False, True) for path in sorted((tmp_path / "examples").iterdir())]
    monkeypatch.setattr("tilewright.content.built_in_mods", lambda: [CORE])
    monkeypatch.setattr("tilewright.window.mods.changes.built_in_mods", lambda: [CORE])
    monkeypatch.setattr("tilewright.content.example_mods", lambda: examples)


def at_mods(*given):
    player = Player(load_content(given, installed=True))
    player.click("Mods")
    return player


def loaded(player):
    return set(player.app.content.catalog.mods) - {"core"}


def test_switching_takes_dependencies_along_and_reloads():
    player = at_mods()
    player.keys("DOWN ENTER")
    assert loaded(player) == {"base", "extra"}
    assert "Needs: base" in player.text
    player.click(("switch", "base"))
    assert loaded(player) == set()


def test_a_later_change_of_settings_keeps_the_choice():
    player = at_mods()
    player.click("switch")
    player.app.change_settings(volume=10)
    assert Settings.load().mods == {"base": True}


def test_the_keyboard_reaches_the_buttons_of_the_chosen_mod():
    player = at_mods()
    player.keys("DOWN RIGHT ENTER LEFT")
    assert "extra" in loaded(player)
    assert player.app.top.focus == ("mod", "extra")


def test_a_switch_that_breaks_a_given_mod_is_taken_back(tmp_path):
    Settings(mods={"base": True}).save()
    player = at_mods(write_mod(tmp_path, {}, id="mine", manifest='[depends]\nbase = "*"'))
    assert "Given with --mod" in player.text
    player.click(("switch", "base"))
    assert "Nothing was changed" in player.text
    assert "mine/mod.toml" in player.text
    assert loaded(player) == {"base", "mine"}
    assert Settings.load().mods == {"base": True}


def test_a_mod_that_is_left_out_is_on_the_title_and_explained():
    write_mod(paths.installed_mods_folder(), {"a.toml": "[tile.a]\nwalkabel = true"}, id="bad")
    player = Player(load_content(installed=True))
    player.keys("ESCAPE")
    assert "Mods: 1 left out" in player.text
    player.click("Mods: {count} left out!")
    assert "bad/a.toml:2: unknown key 'walkabel'" in player.text


def test_a_dropped_zip_is_installed_and_removing_it_asks_first(tmp_path):
    folder = write_mod(tmp_path, {"a.toml": ROOM}, id="new")
    player = at_mods()
    drop_files(player.app, [shutil.make_archive(str(tmp_path / "мой мод"), "zip", folder)])
    assert "new:game" in player.app.content.scenarios
    player.keys("ENTER DELETE ENTER")
    assert loaded(player) == {"new"}
    player.click("Remove", "Remove")
    assert loaded(player) == set()
    assert not list(paths.installed_mods_folder().iterdir())


def test_what_is_not_a_sound_mod_is_refused_with_its_cause(tmp_path):
    broken = write_mod(tmp_path, {"a.toml": "\n[tile.a"}, id="bad")
    (tmp_path / "notes.txt").write_text("hello")
    player = at_mods()
    drop_files(player.app, [str(tmp_path / "notes.txt"), str(broken)])
    assert "bad/a.toml:2" in player.text
    player.keys("ENTER")
    assert "this is not a zip" in player.text
    assert not paths.installed_mods_folder().exists()


def test_a_drop_during_a_game_asks_and_then_joins_it(tmp_path):
    content = load_content([tmp_path / "examples" / "base"])
    player = Player.of(Game.new(content, "base:game"))
    player.keys("RIGHT")
    drop_files(player.app, [str(write_mod(tmp_path, {}, id="new") / "mod.toml")])
    assert loaded(player) == {"base"}
    player.keys("ENTER ENTER")
    assert "new" in player.game.content.catalog.mods
    assert player.place == (1, 0)


@pytest.mark.parametrize("way", ["typed", "completed", "clicked"])
def test_installing_by_path(tmp_path, monkeypatch, way):
    parent = tmp_path / ("папка " * 12).strip()
    folder = write_mod(parent, {}, id="new")
    monkeypatch.chdir(parent)
    player = at_mods()
    player.click("Install…")
    if way == "typed":
        player.type(f'"{folder}"')
    elif way == "completed":
        player.app.top.on_text("N")
        player.keys("TAB ENTER")
    else:
        player.click(player.app.top.ui.hotspots[1].key, "Install")
    assert loaded(player) == {"new"}


@pytest.mark.parametrize("text", ["", "~nobody/x", "x" * 900, "no/such.zip"])
def test_a_wrong_path_can_be_corrected(tmp_path, monkeypatch, text):
    monkeypatch.chdir(tmp_path)
    player = at_mods()
    player.click("Install…")
    player.keys("BACKSPACE")
    player.app.top.on_text(text)
    player.keys("ENTER")
    assert "Not installed" in player.text
    player.keys("ESCAPE")
    assert player.app.top.text == text


def test_a_new_mod_opens_in_the_editor_and_is_listed_afterwards():
    player = at_mods()
    player.click("New mod")
    player.type("Caves")
    assert player.screen == "EditorScreen"
    player.app.top.close()
    player.click(("mod", "caves"), "Edit levels", "caves:room")
    assert player.app.top.level.name == "caves:room"
