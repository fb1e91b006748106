"""Random input over every screen. For a long run: `uv run python -m tests.window.monkey SEED INPUTS`."""

import os
import random
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from tests.window.academy import write_academy
from tests.window.driving import Player
from tests.window.giants import write_giants

from tilewright import Game, load_content, paths
from tilewright.authoring.editor.sketch import Brush
from tilewright.content import example_mods
from tilewright.profile.settings import BUTTONS, DIRECTIONS
from tilewright.rules.moves.notation import split_moves
from tilewright.saves.store import slots
from tilewright.session.buttons import PAD
from tilewright.session.game_commands import GAME
from tilewright.window import flow
from tilewright.window.app import WINDOW
from tilewright.window.editor.levels import edit_area
from tilewright.window.play.screen import PlayScreen

KEYS = [
    *(command.keys.split()[0] for command in (*GAME.values(), *WINDOW.values()) if command.keys),
    *["UP", "DOWN", "LEFT", "RIGHT"] * 5,
    *["ENTER", "ESCAPE"] * 4,
    *["B", "T", "F8", "NUM_7", "NUM_9", "NUM_END", "NUM_PAGE_DOWN", "NUM_BEGIN", "NUM_4"],
    *(PAD + name for name in (*BUTTONS, *DIRECTIONS)),
    *["BACKSPACE", "DELETE", "HOME", "END", "PAGEUP", "PAGEDOWN", "F2", "F3", "F4", "F6", "GRAVE", "#25"],
]
SIZES = [(640, 400), (641, 1400), (1024, 640), (1280, 800), (2560, 400), (2560, 1440)]
TEXTS = ["a", "7", "-", " ", "щ", "名", "Camp", "con", "?", "x" * 70]
INPUTS_PER_GAME = 120


def copied_packs(folder):
    """The editor and dev mode write to mods, so they get copies. Use it in a `with` statement."""
    for name in ("content", "mods"):
        shutil.copytree(paths.shipped_folder() / name, folder / "shipped" / name)
    return patch.object(paths, "shipped_folder", lambda: folder / "shipped")


def poke(app, dice):
    def somewhere():
        if (spots := app.top.ui.hotspots) and dice.random() < 0.6:
            return dice.choice(spots).rect.centre
        return dice.uniform(-9, app.bounds.width + 9), dice.uniform(-9, app.bounds.height + 9)

    inputs = {"key": 40, "hold": 3, "click": 22, "drag": 8, "press": 3, "point": 5, "wheel": 4, "type": 5}
    inputs |= {"shortcut": 3, "resize": 2, "focus": 1, "steer": 4}
    match dice.choices(list(inputs), list(inputs.values()))[0]:
        case "key" | "hold" as kind:
            if (name := dice.choice(KEYS)).startswith(PAD):
                app.inputs.use_pad("xbox")
            app.inputs.press_key(name, has_shift=dice.random() < 0.1)
            if kind == "key":
                app.inputs.release_key(name)
        case "click" | "drag" as kind:
            start = somewhere()
            end = start if kind == "click" else somewhere()
            app.top.on_press(start, False)
            app.top.on_pointer(end)
            app.top.on_release(end)
        case "press":
            app.top.on_press(somewhere(), dice.random() < 0.5)
        case "point":
            app.top.on_pointer(somewhere())
        case "steer":
            app.inputs.use_pad("xbox")
            app.inputs.put_pointer(somewhere())
            app.inputs.press_key("PAD_A")
            if app.screens and dice.random() < 0.7:
                app.inputs.put_pointer(somewhere())
                app.inputs.release_key("PAD_A")
        case "wheel":
            app.top.on_wheel(somewhere(), dice.choice([-5, -1, 1, 5]))
        case "type":
            app.top.on_text(dice.choice(TEXTS))
        case "shortcut":
            app.inputs.press_key(dice.choice("ZYCXVA"), has_control=True)
        case "resize":
            app.resize(dice.choice(SIZES))
        case "focus":
            app.set_focused(not app.is_focused)


def quit_and_check_the_save(app):
    """The game in hand must come back from its autosave as it stood."""
    games = [screen.session.game for screen in app.screens if type(screen) is PlayScreen]
    app.quit()
    for game in games:
        path = slots.path_for(slots.autosave_slot(game.scenario, game.extras.game_id))
        assert Game.load(game.content, path).digest() == game.digest(), game.scenario


def opening(content, dice, round_number):
    """By turns, so that the screens that chance seldom opens get their share."""
    catalog, kind = content.catalog, round_number % 10
    if kind == 8:
        return Player.of(Game.new(content, dice.choice(["giants:hall", "giants:dark"]), 1))
    if kind == 9:
        player = Player(content)
        edit_area(player.app, "giants:hall")
        # Unless it asks about the changes that an earlier round left.
        if player.screen == "EditorScreen":
            player.app.top.toolbox.choose(Brush("entity", "giants:ogre"))
        return player
    if kind == 6:
        return Player(content, Game.new(content, "academy:term", 1), dev=dice.random() < 0.5)
    if kind == 7:
        player = Player(content)
        player.app.go("games")
        player.app.top.chosen = catalog.scenario["academy:term"]
        player.app.top.set_focus(("option", "academy:foes"))
        return player
    if kind == 0:
        return Player(content)
    if kind == 1:
        player = Player(content)
        edit_area(player.app, dice.choice(list(catalog.area)))
        return player
    if kind == 2:
        scenario = dice.choice([one.id for one in catalog.scenario.values() if not one.hidden])
        return Player(content, Game.new(content, scenario, dice.randrange(99)), dev=dice.random() < 0.5)
    # The mods' own tests lead to chests, prompts, bosses and endings.
    test = dice.choice(list(catalog.test.values()))
    player = Player.of(
        Game.new(content, test.scenario, test.seed, start=test.start, inventory=test.inventory)
    )
    moves = split_moves(test.moves)[:100]
    for move in moves[: dice.randint(len(moves) // 2, len(moves))]:
        player.play.session.act(move)
    if kind == 3:
        player.app.go("replay", player.game)
    return player


def monkey(content, seed, inputs):
    """The content must include the academy and the giants. Returns how many inputs each screen got."""
    dice, seen = random.Random(seed), Counter()
    for round_number in range(inputs // INPUTS_PER_GAME):
        player = opening(content, dice, round_number)
        app = player.app
        for _ in range(INPUTS_PER_GAME):
            if not app.screens:
                flow.to_title(app)
            seen[player.screen] += 1
            poke(app, dice)
            # Several inputs can arrive between two frames.
            if app.screens and dice.random() < 0.7:
                player.wait(dice.choice([0.01, 0.05, 0.3]))
        quit_and_check_the_save(app)
    assert not any(slot.damage for slot in slots.list_slots())
    return seen


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEWRIGHT_HOME"] = home
        with copied_packs(Path(home)):
            everything = load_content(
                [write_academy(home, 26, 13), write_giants(home, 24), *(mod.path for mod in example_mods())]
            )
            print(dict(monkey(everything, *map(int, sys.argv[1:3])).most_common()))
