import os
import unicodedata

import pytest
from typer.testing import CliRunner

from tilewright import SaveError, UsageError
from tilewright.cli.saves import app
from tilewright.saves.store import slots, storage


def names():
    return [slot.name for slot in slots.list_slots()]


def command(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).output


@pytest.mark.parametrize(
    "name", ["one", "Before the boss", "v1.2", "Сохранение", "セーブ", "100%", "🐑", "console"]
)
def test_an_ordinary_name_is_the_files_name(game, home, name):
    game.save(slots.path_for(name))
    assert slots.find(name) == home / "saves" / f"{name}.json"
    assert names() == [name]


@pytest.mark.parametrize(
    "name",
    ["../out", "/etc/x", "..\\out", "C:x", "..", ".hidden", "CON", "nul.txt", "com1 ", 'a*b?"', "a%2Fb"],
)
def test_an_unsafe_name_is_escaped_and_comes_back(game, home, name):
    path = slots.path_for(name)
    game.save(path)
    assert path.parent == home / "saves"
    assert not set(path.name) & set('<>:"/\\|?*')
    assert path.name.split(".")[0].strip().lower() not in ("", "con", "nul", "com1")
    assert (names(), slots.find(name)) == ([name], path)


@pytest.mark.parametrize("name", ["", "  ", "a\nb", "a\0", "\udcff", "x" * 300, "猫" * 90])
def test_a_hopeless_name_is_refused(name):
    with pytest.raises(UsageError):
        slots.path_for(name)


def test_names_that_some_disk_would_confuse_cannot_both_exist(game):
    game.save(slots.path_for("Été"))
    assert slots.path_for(unicodedata.normalize("NFD", "Été")) == slots.find("été") == slots.find("Été")
    with pytest.raises(UsageError, match="clashes with the save 'Été'"):
        slots.path_for("été")
    slots.rename("Été", "ÉTÉ")
    assert names() == ["ÉTÉ"]


def test_a_json_suffix_marks_a_path_except_in_a_menu(path):
    assert slots.path_for(str(path)) == slots.find(str(path)) == path
    with pytest.raises(UsageError, match="cannot end in"):
        slots.path_for_name("../a.json")


def test_an_unknown_slot_suggests_the_nearest(game):
    with pytest.raises(UsageError, match="no saves yet"):
        slots.find("castel")
    game.save(slots.path_for("castle"))
    with pytest.raises(UsageError, match="Did you mean 'castle'"):
        slots.find("castel")


def test_the_list_describes_each_save_and_survives_damaged_ones(game, home):
    game.extras.play_seconds, game.extras.thumbnail = 75, b"\x89PNG"
    for name in ("cut", "cut", "edited", "good"):
        game.save(slots.path_for(name))
    slots.find("cut").write_bytes(slots.find("cut").read_bytes()[:-9])
    slots.find("edited").write_bytes(slots.find("edited").read_bytes().replace(b'"turn": 5', b'"turn": 50'))
    (home / "saves" / "folder.json").mkdir()
    for name in ("cut", "folder"):
        os.utime(slots.find(name), (0, 0))
    good, edited, folder, cut = slots.list_slots()
    assert good == slots.list_slots()[0]
    assert (good.title, good.turn, good.status, good.play_seconds) == ("Game", 5, "playing", 75)
    assert (good.thumbnail, good.damage, good.has_previous, good.kind) == (b"\x89PNG", None, False, "named")
    assert (edited.turn, edited.damage) == (50, None)
    assert "truncated" in cut.damage
    assert cut.has_previous
    assert folder.damage == "it is a folder"


def test_renaming_takes_the_previous_copy_along_and_overwrites_only_when_told(game):
    for name in ("a", "a", "b"):
        game.save(slots.path_for(name))
    old_b = slots.find("b").read_bytes()
    slots.rename("a", "c")
    assert slots.describe(slots.find("c")).has_previous
    with pytest.raises(UsageError, match="already"):
        slots.rename("c", "b")
    target = slots.rename("c", "b", overwrite=True)
    assert storage.previous_of(target).read_bytes() == old_b
    assert sorted(one.name for one in target.parent.iterdir()) == ["b.json", "b.json.previous"]


def test_the_commands_list_show_restore_and_delete(game, home):
    assert "no saves" in command("list")
    game.save(slots.path_for("mine"))
    game.save(slots.path_for("mine"))
    assert command("list").splitlines()[1].split()[3:] == ["Game", "5", "playing", "0:00:00"]
    assert "sampler 1.0.0" in command("show", "mine")
    slots.find("mine").write_bytes(b"")
    assert "damaged: the file is empty" in command("list")
    with pytest.raises(SaveError, match=r"saves restore mine$"):
        command("show", "mine")
    assert "back at turn 5" in command("restore", "mine")
    command("delete", "mine")
    assert [one.name for one in (home / "saves").iterdir()] == ["mine.json.damaged"]


def test_deleting_by_path_spares_a_file_that_is_no_save(path):
    path.write_text('{"name": "something else"}', encoding="utf-8")
    with pytest.raises(SaveError, match="not a Tilewright save"):
        slots.delete(str(path))
    assert path.exists()


def test_a_damaged_save_without_a_date_gets_one_that_windows_can_show(path):
    path.touch()
    os.utime(path, (0, 0))
    assert slots.describe(path).saved_at.year == 1971
