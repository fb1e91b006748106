"""The mods in frozen_api_1/ stand for every mod written for api = 1.

They are never edited: if a test here fails, the engine has broken its promise.
"""

import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest
from tests.support import load_mods, play

from tilewright import Game

HERE = Path(__file__).parent
FROZEN = HERE.parent / "mods" / "frozen_api_1"
WIRES, BOMBS = FROZEN / "wires", FROZEN / "bombs"


pytestmark = pytest.mark.usefixtures("core_alone")


def read_toml(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


API = {group: names.split() for group, names in read_toml(HERE / "api_1.toml").items()}


@pytest.fixture(scope="module")
def content():
    return load_mods(WIRES, BOMBS)


def test_their_tests_pass(command):
    assert "39 passed, 0 failed" in command("test", WIRES, BOMBS)


def test_they_pass_check(command):
    assert "no problems" in command("check", WIRES, BOMBS)


@pytest.mark.parametrize(
    ("group", "pattern"),
    [("hooks", r"\b{} ="), ("functions", r"{}\("), ("fields", r"{}\b"), ("hud_fields", r"\b{} =")],
)
def test_they_use_all_of_the_lua_api(group, pattern):
    code = "".join(path.read_text(encoding="utf-8") for path in FROZEN.rglob("*.lua"))
    code = re.sub(r"--.*", "", code)
    assert [name for name in API[group] if not re.search(pattern.format(re.escape(name)), code)] == []


def keys_within(value):
    if isinstance(value, dict):
        return set(value) | keys_within(list(value.values()))
    return set().union(*map(keys_within, value)) if isinstance(value, list) else set()


def test_they_use_every_kind_and_key():
    files = [read_toml(path) for path in FROZEN.glob("*/*.toml") if path.name != "mod.toml"]
    assert set(API["manifest_keys"]) - set(read_toml(BOMBS / "mod.toml")) == set()
    assert set(API["kinds"]) - set().union(*files) == set()
    assert set(API["keys"]) - keys_within(files) == set()


def test_the_hooks_that_only_front_ends_ask(content):
    game = Game.new(content, "wires:hall")
    play(game, "up")
    shutter = game.scene().squares[1][2].look
    assert (shutter.glyph, shutter.description) == ("'", "It stands open.")
    assert [(layer.sprite, layer.x, layer.y) for layer in shutter.layers] == [
        ("wires:wire", 0, 0),
        ("wires:spark", 1, -1),
    ]

    game = Game.new(content, "bombs:trial")
    play(game, "use@3,1 left wait")
    assert game.score() == 1


def test_an_older_save_is_migrated_and_its_names_are_renewed(content, tmp_path):
    old = shutil.copytree(WIRES, tmp_path / "wires")
    edits = {"mod.toml": ("1.2.0", "1.0.0"), "wires.toml": ("[tile.wire]", "[tile.cable]")}
    for name, (before, after) in edits.items():
        text = (old / name).read_text(encoding="utf-8").replace(before, after)
        text = text.replace('aliases = ["cable"]', "").replace('"-" = "wire"', '"-" = "cable"')
        (old / name).write_text(text, encoding="utf-8")
    game = Game.new(load_mods(old), "wires:hall")
    assert game.report()["area"]["tiles"][0][1] == "wires:cable"
    game.save(tmp_path / "old.json")

    report = Game.load(content, tmp_path / "old.json").report()
    assert report["area"]["tiles"][0][1] == "wires:wire"
    assert "Rewired 1 from 1.0.0." in report["log"]


def test_a_translation_covers_its_mod_a_dependency_and_the_engine_but_not_the_report(command, home):
    game, moves = ("bombs:trial", "--seed", 1, "--mod", WIRES, "--mod", BOMBS), "use@3,1 left wait"
    english = json.loads(command("run", *game, "--moves", moves, "--json"))
    (home / "settings.toml").write_text('language = "fr"', encoding="utf-8")
    shown = command("play", *game, "--text", stdin=moves.encode())
    for text in ("Boum en 3,1 !", "Impulsions", "Santé"):
        assert text in shown
    assert json.loads(command("run", *game, "--moves", moves, "--json")) == english
