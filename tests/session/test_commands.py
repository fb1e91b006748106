import re
from collections import Counter
from pkgutil import resolve_name

import pytest
from tests.support import ROOT

import tilewright.terminal.key_play  # noqa: F401  (registers its commands)
from tilewright.profile.settings import Settings
from tilewright.session.bindings import Bindings, Key
from tilewright.session.commands import REGISTRY
from tilewright.session.game_commands import GAME
from tilewright.session.menu_commands import MENU
from tilewright.window.directory import SCREENS

ENGINE = ROOT / "engine" / "tilewright"


@pytest.fixture(scope="module")
def screens():
    return {name: resolve_name(f"tilewright.window.{home}") for name, home in SCREENS.items()}


def test_every_screen_that_is_asked_for_exists(screens):
    source = "".join(path.read_text(encoding="utf-8") for path in (ENGINE / "window").rglob("*.py"))
    asked = set(re.findall(r'\.(?:go|make)(?:\(|, )"([^"]+)"', source))
    assert {"title", "saves"} <= asked <= screens.keys()


def test_no_two_commands_of_a_scope_share_a_default_key(screens):
    keys = Counter((command.scope, key) for command in REGISTRY.values() for key in command.keys.split())
    assert ("editor", "F5") in keys
    assert [pair for pair, count in keys.items() if count > 1] == []


def test_no_front_end_tests_a_keys_name():
    files = [*(ENGINE / "window").rglob("*.py"), *(ENGINE / "terminal").rglob("*.py")]
    test = re.compile(r"key\.name (==|!=|in|not in) ")
    assert [path.name for path in files if test.search(path.read_text(encoding="utf-8"))] == []


def test_a_rebound_key_leaves_its_old_command_and_other_scopes_alone():
    bindings = Bindings(Settings())
    bindings.bind(GAME["wait"], 0, Key("ENTER"))
    assert bindings.keys_of(GAME["wait"]) == ["ENTER", "PERIOD", "NUM_5"]
    assert bindings.keys_of(GAME["fire"]) == ["F", "NUM_ENTER"]
    assert "ENTER" in bindings.keys_of(MENU["confirm"])


@pytest.mark.parametrize(
    ("key", "name"),
    [
        (Key("S"), "down"),
        (Key("S", has_shift=True), "terminal.save"),
        (Key("D", has_shift=True), "right"),
        (Key("D", has_control=True), None),
    ],
)
def test_shift_counts_only_where_a_command_asks_for_it(key, name):
    offers = [REGISTRY[each].doing(print) for each in ("down", "right", "terminal.save")]
    found = Bindings(Settings()).find(key, offers)
    assert (found and found.command.name) == name


def test_keys_that_a_player_bound_before_a_command_had_them_stay_theirs(home):
    (home / "settings.toml").write_text('[keys]\nwait = ["V"]\nright = ["C", "#25"]\n', encoding="utf-8")
    settings = Settings.load()
    keys = [Bindings(settings).keys_of(GAME[name]) for name in ("wait", "right", "actions", "sheet")]
    assert (keys, settings.complaints) == ([["V"], ["C", "#25"], ["F7"], ["F8"]], [])
