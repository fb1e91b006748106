import json
import zipfile
from pathlib import Path

import pytest
import tomli
from tests.support import write_mod


@pytest.mark.parametrize(
    ("folder", "id"), [("Mön Cave", "mon_cave"), ("пещера", "my_mod"), ("core", "my_core"), ("a/3d", "3d")]
)
def test_a_new_mod_works_whatever_its_folder_is_called(cli, folder, id):
    assert f"play {id}:main" in cli("new", folder).out
    assert cli("test", folder) == (0, f"ok     {id}:the_way_out_wins\n1 passed, 0 failed.\n", "")


def test_new_overwrites_nothing(cli):
    before = Path("tollgate/mod.toml").read_bytes()
    assert cli("new", "tollgate").status == 1
    assert cli("new", "tollgate/mod.toml").status == 1
    assert Path("tollgate/mod.toml").read_bytes() == before


def test_schemas_renews_its_own_files_and_keeps_the_authors_settings(cli):
    Path("tollgate/.luarc.json").write_text("{}", encoding="utf-8")
    assert cli("schemas", "tollgate").status == 0
    assert (
        "tile"
        in json.loads(Path("tollgate/.tilewright/content.schema.json").read_text(encoding="utf-8"))[
            "properties"
        ]
    )
    assert Path("tollgate/.tilewright/api.d.lua").read_text(encoding="utf-8").startswith("---@meta")
    assert Path("tollgate/.luarc.json").read_text(encoding="utf-8") == "{}"


def test_explain_lists_what_a_mod_defines(cli):
    write_mod(".", {"a.toml": "[tile.moss]\n[item.rod]\n[item.bait]"})
    assert cli("explain", "demo:", "--mod", "demo").out == "tile\n  demo:moss\nitem\n  demo:bait, demo:rod\n"
    assert cli("explain", "demo", "--kind", "tile", "--mod", "demo").out == "tile\n  demo:moss\n"


def test_explain_says_who_overrode_what(cli):
    patch = '[patch.item."tollgate:coin"]\nstack = 5\nappend.tags = ["shiny"]'
    write_mod(".", {"p.toml": patch}, manifest='[depends]\ntollgate = "*"')
    lines = cli("explain", "coin", "--mod", "tollgate", "--mod", "demo").out.splitlines()
    at = lines.index("  stack = 5")
    assert lines[at + 1 : at + 3] == [
        "      99 set by tollgate at tollgate/tollgate.toml:5, overridden",
        "      5 set by demo at demo/p.toml:2",
    ]
    assert '      ["shiny"] appended by demo at demo/p.toml:3' in lines
    assert "  range = 1  (default)" in lines


def test_a_pack_is_the_mod_without_litter_and_always_the_same(cli, monkeypatch):
    Path("tollgate/.secret").write_text("x", encoding="utf-8")
    Path("tollgate/Thumbs.db").write_text("x", encoding="utf-8")
    monkeypatch.chdir("tollgate")
    assert cli("pack", ".").out == "tollgate-1.0.0.zip\n"
    first = Path("tollgate-1.0.0.zip").read_bytes()
    cli("pack", ".")
    assert Path("tollgate-1.0.0.zip").read_bytes() == first
    with zipfile.ZipFile("tollgate-1.0.0.zip") as archive:
        assert {Path(name).name for name in archive.namelist()} == {
            "mod.toml",
            "tollgate.toml",
            "gate.lua",
            "town.lua",
        }
    assert cli("test", "tollgate-1.0.0.zip").out.endswith("3 passed, 0 failed.\n")


def test_a_broken_mod_is_not_packed(cli):
    write_mod(".", {"a.toml": "[tile"})
    assert cli("pack", "demo").status == 1
    assert not list(Path().glob("*.zip"))


def test_a_template_is_filled_in_updated_and_played(cli, home):
    cli("translate", "tollgate", "fr")
    path = Path("tollgate/locale/fr.toml")
    text = path.read_text(encoding="utf-8")
    assert {"Toll gate", "Opens for a coin.", "The gate swings open."} <= tomli.loads(text).keys()
    path.write_text(text.replace('open." = ""', 'open." = "Ça s’ouvre." # mine'), encoding="utf-16")
    cli("translate", "tollgate", "fr", "--all")
    text = path.read_text(encoding="utf-8")
    assert "# mine" in text
    path.write_text(text.replace('"Turn {n}" = ""', '"Turn {n}" = "Tour {n}"'), encoding="utf-8")
    (home / "settings.toml").write_text('language = "fr"', encoding="utf-8")
    run = ("run", "tollgate:demo", "--mod", "tollgate", "--moves", "d d d")
    shown = cli(*run).out
    assert "Tour 3" in shown and "Ça s’ouvre." in shown
    assert json.loads(cli(*run, "--json").out)["log"] == ["The gate swings open."]
