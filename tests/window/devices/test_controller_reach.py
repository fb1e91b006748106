"""Whatever can be clicked, on any screen of a player's, can be reached by controller at 1280x800."""

import pkgutil
from importlib import import_module
from unittest.mock import patch

import pytest
from tests.window.academy import academy
from tests.window.driving import range_game
from tests.window.gamepad import PadPlayer

from tilewright import Game, window
from tilewright.window.menus.crash import show_crash
from tilewright.window.row_list import RowList
from tilewright.window.screen import MouseScreen, Screen

FAULTY = {"goal.lua": 'return { onWalkedOn = function() error("no") end }'}
WAYS_OUT = {"Back", "way out"}
"""B is these."""

# From where, and then buttons in capitals, commands after ">", and widgets to choose.
ROUTES = {
    "TitleScreen": ["title"],
    "GamesScreen": ["title", "New game"],
    "Entry": ["title", "New game", "RIGHT UP RIGHT RIGHT A"],
    "ChoiceList": ["academy title", "New game", "academy:term", ("option", "academy:calling")],
    "NumberEntry": ["academy title", "New game", "academy:term", ("option", "academy:foes")],
    "ModsScreen": ["title", "Mods"],
    "PathEntry": ["title", "Mods", "Install…"],
    "RecordsScreen": ["wilds", ">Journal"],
    "RecordsScreen badges": ["academy", ">Journal", "Badges"],
    "SettingsScreen": ["title", "Settings"],
    "KeysScreen": ["title", "Settings", "Keys"],
    "ButtonsScreen": ["title", "Settings", "Controller"],
    "PlayScreen": ["wilds"],
    "PlayScreen aiming": ["academy", "B A"],
    "PauseMenu": ["range", "START"],
    "CommandList": ["wilds", "VIEW"],
    "SavesScreen": ["range", ">Quick save", "START", "Load"],
    "SavesScreen saving": ["range", ">Quick save", "START", "Save"],
    "Dialog": ["range", ">Messages"],
    "HelpScreen": ["academy", ">Help"],
    "MapScreen": ["wilds", ">Map"],
    "SheetScreen": ["academy", ">Character", "DOWN"],
    "ActionMenu": ["academy", "B"],
    "PromptPanel": ["academy", "B DOWN A"],
    "ContainerPanel": ["range", "LB A"],
    "RestartQuestion": ["range", "X", ">Restart"],
    "HookFailure": ["faulty", "RIGHT"],
    "EndingPanel": ["range", "RIGHT"],
    "ReplayScreen": ["range", "RIGHT", "Watch the replay", "A"],
    "Crash": ["crash"],
}


def start(where, shipped, folder):
    if where in ("title", "crash"):
        player = PadPlayer(shipped)
        if where == "crash":
            show_crash(player.app, ValueError("A test"))
        return player
    if where == "wilds":
        return PadPlayer(shipped, Game.new(shipped, "wilds:adventure", 1))
    if where.startswith("academy"):
        game = academy(folder)
    else:
        game = range_game(folder, "C@G", scripts=FAULTY if where == "faulty" else None)
    return PadPlayer(game.content, None if where.endswith("title") else game)


def follow(player, steps):
    for step in steps:
        if isinstance(step, str) and step.isupper():
            player.press(step)
        elif isinstance(step, str) and step.startswith(">"):
            player.command(step[1:])
        elif ":" in step:
            player.focus(("game", step))
            player.press("RIGHT")
        else:
            player.choose(step)
        player.wait(0.5)


def clickable(screen):
    return {spot.key: spot for spot in screen.ui.hotspots if spot.press or spot.adjust}


@pytest.mark.parametrize("name", ROUTES)
def test_the_d_pad_reaches_every_control_and_the_pointer_all_the_rest(name, shipped, tmp_path, monkeypatch):
    (tmp_path / "folder").mkdir()
    monkeypatch.chdir(tmp_path)
    player = start(ROUTES[name][0], shipped, tmp_path)
    # The first use of the controller brings out its own widgets.
    player.press("R3 R3")
    follow(player, ROUTES[name][1:])
    screen = player.app.top
    assert player.screen == name.split()[0]

    shown, reached = {key for key, spot in clickable(screen).items() if spot.takes_focus}, set()
    if isinstance(screen, RowList):
        for _ in range(min(30, len(screen.rows))):
            player.press("DOWN")
            reached.add(screen.focused.key)
        assert shown - WAYS_OUT <= reached | {("option", 1)}
    elif not isinstance(screen, MouseScreen):
        # A game's options are gone once the tour has moved to another game.
        for way in ["RIGHT", *["UP"] * 12] if name == "GamesScreen" else ():
            player.press(way)
            reached.add(screen.focus)
        for key in player.tour("DOWN UP" if name == "ContainerPanel" else "DOWN RIGHT UP LEFT"):
            reached.add(key)
            shown |= {key for key, spot in clickable(screen).items() if spot.takes_focus}
        assert shown - WAYS_OUT <= reached

    clicked, missed = [], []
    with patch.object(Screen, "activate", lambda _, spot: clicked.append(spot.key)):
        for key, spot in clickable(screen).items():
            if key not in reached and key in clickable(screen):
                player.steer_to(spot.rect.centre)
                player.press("A")
                missed += [key] * (clicked[-1:] != [key])
    assert missed == []

    player.press("B B" if name == "PlayScreen aiming" else "START" if name == "PlayScreen" else "B")
    assert name == "TitleScreen" or player.app.screens[-1:] != [screen]
    player.app.quit()


def test_no_screen_of_a_players_is_left_out():
    for module in pkgutil.walk_packages(window.__path__, f"{window.__name__}."):
        if module.name.split(".")[2] in ("menus", "mods", "play", "replay", "dialogs"):
            import_module(module.name)
    kinds = [Screen]
    for kind in kinds:
        kinds += kind.__subclasses__()
    for_makers = ("tilewright.window.editor", "tilewright.window.dev", "tests")
    players = {kind.__name__ for kind in kinds if not kind.__module__.startswith(for_makers)}
    bases = {"Screen", "MouseScreen", "RowList", "Menu", "Panel", "ListPanel", "_UnsavedWarning"}
    assert players - bases == {name.split()[0] for name in ROUTES}


def test_the_editor_is_no_trap(shipped):
    player = PadPlayer(shipped)
    player.choose("Mods")
    player.focus(("mod", "david"))
    player.press("RIGHT")
    player.choose("Edit levels")
    player.press("A")
    assert player.screen == "EditorScreen"
    player.press("B")
    assert player.screen == "LevelsScreen"
