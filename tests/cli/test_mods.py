from pathlib import Path

import pytest
from tests.support import write_mod

from tilewright.mods.loader import read_manifest


@pytest.fixture
def listed(cli):
    return lambda: {
        row.split()[0]: " ".join(row.split()[1:4]) for row in cli("mods", "list").out.splitlines()
    }


def test_an_installed_mod_plays_until_it_is_turned_off(cli, listed, road):
    write_mod(".", road("return {}"))
    assert cli("mods", "install", "demo").status == 0
    assert listed() == {
        "core": "1.0.0 shipped on",
        "tollgate": "1.0.0 example off",
        "demo": "1.0.0 installed on",
    }
    assert cli("run", "demo:road").status == 0
    cli("mods", "disable", "demo")
    assert cli("run", "demo:road").status == 2
    cli("mods", "enable", "demo")
    assert cli("run", "demo:road").status == 0


def test_a_broken_version_does_not_replace_a_sound_one(cli, listed):
    cli("mods", "install", write_mod(".", {}))
    status, _, err = cli("mods", "install", write_mod("new", {"a.toml": "[tile"}, version="2.0"))
    assert status == 1
    assert "a.toml:1:" in err
    assert listed()["demo"] == "1.0.0 installed on"


def test_replacing_and_removing_delete_nothing(cli, listed, home):
    write_mod(home / "mods", {".notes": "by hand"}, version="1.0")
    for version in ("2.0", "3.0"):
        cli("mods", "install", write_mod(".", {}, version=version))
    assert listed()["demo"] == "3.0 installed on"
    cli("mods", "remove", "demo")
    assert "demo" not in listed()
    assert sorted(read_manifest(path).version for path in (home / "removed-mods").iterdir()) == [
        "1.0",
        "2.0",
        "3.0",
    ]
    assert (home / "removed-mods" / "demo" / ".notes").read_text(encoding="utf-8") == "by hand"


def test_a_failed_install_leaves_the_old_version_in_place(cli, listed, home, monkeypatch):
    write_mod(home / "mods", {})

    def fail(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", fail)
        status, _, err = cli("mods", "install", write_mod(".", {}, version="2.0"))
    assert (status, err) == (1, "'demo' could not be installed: no space left on device.\n")
    assert [path.name for path in (home / "mods").iterdir()] == ["demo"]
    assert listed()["demo"] == "1.0.0 installed on"


def test_dependencies_are_switched_together(cli, listed):
    cli("mods", "install", write_mod(".", {}, manifest='[depends]\ntollgate = "*"'))
    assert listed()["tollgate"].endswith(" on")
    assert "demo" in cli("mods", "disable", "tollgate").out
    assert listed()["demo"].endswith(" off")


def test_a_broken_mod_is_listed_and_can_be_removed(cli, listed, home):
    (home / "mods").mkdir()
    (home / "mods" / "junk.zip").write_text("not a zip", encoding="utf-8")
    assert listed()["junk"].endswith("broken")
    assert cli("mods", "remove", "junk").status == 0
    assert "junk" not in listed()


@pytest.mark.parametrize("arguments", [("remove", "core"), ("remove", "tollgate"), ("disable", "core")])
def test_what_is_shipped_stays(cli, listed, arguments):
    before = listed()
    assert cli("mods", *arguments).status == 1
    assert listed() == before


def test_a_mod_named_like_a_windows_device_is_installed_under_another_file_name(cli, home):
    write_mod(".", {"mod.toml": 'id = "Aux"\nname = "Aux"\nversion = "1"\napi = 1'}, id="mine")
    assert cli("mods", "install", "mine").status == 0
    assert [path.name for path in (home / "mods").iterdir()] == ["Aux_mod.zip"]
    assert cli("mods", "remove", "Aux").status == 0
