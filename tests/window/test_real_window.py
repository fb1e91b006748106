"""The real window under Xvfb, with real keys, clicks and drags. What it did is read from its saves."""

import os
import subprocess
import sys
import time

import pytest
from PIL import Image
from tests.window.academy import academy
from tests.window.driving import SIZE, Player, range_game
from tests.window.giants import giants
from tests.window.xvfb import PATIENCE, TILEWRIGHT, pixel, run_python, window

from tilewright import Game, load_content
from tilewright.profile.records import Records
from tilewright.saves.store import slots
from tilewright.search.solver import Search

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def test_start_save_quit_continue_and_win(display, shipped):
    seed = 3
    winning = Search(Game.new(shipped, "grinch:classic", seed)).advance(PATIENCE)
    keys = [move.title() for move in winning.moves]
    listed = Player(shipped)
    listed.click("New game")
    shipped_games = [scenario.id for scenario in listed.app.top.scenarios]
    quit_game = "key Escape Up Return"

    with window(display) as xdotool:
        xdotool("key Return " + "Down " * shipped_games.index("grinch:classic"))
        xdotool(f"mousemove {pixel(listed, 'typed')} click 1 type {seed}")
        xdotool("key Return Return " + " ".join(keys[:6]))
        xdotool("key Escape Down Return Return type halfway")
        xdotool("key Return Escape")
        xdotool(quit_game)
    saved = Game.load(shipped, slots.find("halfway"))
    assert (saved.scenario, saved.seed, saved.turn) == ("grinch:classic", seed, 6)

    with window(display) as xdotool:
        xdotool("key Return " + " ".join(keys[6:]))
        xdotool(quit_game)
    assert (slots.list_slots()[0].status, slots.list_slots()[0].turn) == ("won", len(keys))
    best = Records.load().best("grinch:classic")
    assert (best.won, best.reloaded, best.modded) == (True, False, False)


def test_the_keypad_with_num_lock_on_and_off(display, tmp_path):
    game = giants(tmp_path, map="\n.....\n.....\n..@..\n.....\n.....\n")
    # By their codes, since xdotool presses Num Lock itself for a name such as KP_7.
    round_trip = "79 81 87 89 80 88 83 85 84"
    with window(display, "play", "giants:hall", "--mod", tmp_path / "giants") as xdotool:
        xdotool(f"key {round_trip} Num_Lock {round_trip} Num_Lock shift+Left Next")
        xdotool("key Escape Up Return")
    moves = ["up-left", "up-right", "down-left", "down-right", "up", "down", "left", "right", "wait"]
    assert list(Game.load(game.content, slots.list_slots()[0].path).moves) == [
        *moves,
        *moves,
        "up-left",
        "down-right",
    ]


def test_a_swipe_a_drag_to_equip_and_a_bow_shot_by_click(display, tmp_path):
    game = range_game(tmp_path, ".......\n@....t.\n.......")
    twin = Player.of(game)
    places = {what: pixel(twin, what) for what in ((2, 1), (4, 1), (5, 1), ("cell", 2), ("cell", "ammo"))}
    twin.app.quit()

    with window(display, "play", "demo:game", "--mod", tmp_path / "demo") as xdotool:
        for start, end in (((2, 1), (4, 1)), (("cell", 2), ("cell", "ammo"))):
            xdotool(f"mousemove {places[start]} mousedown 1 mousemove {places[end]} mouseup 1")
        xdotool(f"mousemove {places[5, 1]} click 1")
        xdotool("key Escape Up Return")
    played = Game.load(load_content([tmp_path / "demo"]), slots.list_slots()[0].path)
    assert played.moves == ["right", "select:2", "use", "select:1", "use@5,1"]
    assert played.report()["area"]["entities"] == []


def test_actions_are_aimed_a_shop_is_used_and_a_badge_is_kept(display, tmp_path):
    twin = Player.of(academy(tmp_path))
    blink, square = pixel(twin, ("action", "academy:blink")), pixel(twin, (5, 2))
    twin.app.quit()

    with window(display, "play", "academy:term", "--mod", tmp_path / "academy") as xdotool:
        xdotool(f"mousemove {blink} click 1 mousemove {square} click 3")
        xdotool(f"key b mousemove {square} click 1 mousemove 2 2")
        # A question takes no answer at first.
        xdotool("key t sleep 3 key End Return Escape c")
        xdotool("key Escape Up Return")
    played = Game.load(load_content([tmp_path / "academy"]), slots.list_slots()[0].path)
    moves = ["do:academy:blink@5,2", "do:academy:trade", "choose:1000", "cancel", "do:academy:graduate"]
    assert played.moves == moves
    assert "academy:degree" in Records.load().badges


def test_a_key_released_under_shift_neither_sticks_nor_goes_dead(display, tmp_path):
    range_game(tmp_path, "@.")
    with window(display, "play", "demo:game", "--mod", tmp_path / "demo") as xdotool:
        xdotool("keydown 60 keydown Shift_L keyup 60 keyup Shift_L sleep 1.5 key period")
        xdotool("key Escape Up Return")
    assert slots.list_slots()[0].turn == 2


def test_layouts_that_change_during_a_game(display, tmp_path):
    action = '[action.zap]\nkey = "Q"\nscript = "zap.lua"'
    zap = {"zap.lua": "return { onPerform = function() end }"}
    game = range_game(tmp_path, "...\n.@.\n...", 'actions = ["zap"]', action, scripts=zap)
    wanted = []

    def use_layout(name):
        subprocess.run(["setxkbmap", "-display", display, name], check=True)

    def moves_saved():
        found = [slot for slot in slots.list_slots() if slot.kind == "quick"]
        return found and Game.load(game.content, found[0].path).moves

    # X's codes: the places of W, D, S, A, 2 and 1, then the action's key, a step undone, and "?".
    turns = {
        "fr": "24 40 52 shift+58",
        "de": "24 40 29 shift+20",
        "us(dvorak)": "53 40 61 shift+34",
        "ru": "24 40 52 shift+16",
    }
    try:
        with window(display, "play", "demo:game", "--mod", tmp_path / "demo") as xdotool:
            for layout, keys in turns.items():
                use_layout(layout)
                xdotool(f"key 25 40 39 38 11 10 {keys} Escape F5")
                wanted += ["up", "right", "down", "left", "select:2", "select:1", "do:demo:zap"]
                deadline = time.monotonic() + PATIENCE
                while moves_saved() != wanted:
                    assert time.monotonic() < deadline, f"{layout}: {moves_saved()}"
                    time.sleep(0.05)
            xdotool("key Escape Down Return Return 25 40 39 38 Return Escape Escape Up Return")
    finally:
        use_layout("us")
    assert slots.find("цвыф")


def test_a_controller_that_is_plugged_into_the_real_window(display, tmp_path):
    game = range_game(tmp_path, "@.....\n......")
    script = """if True:
        import sys, pyglet
        from tilewright.window import shell
        from tests.window.gamepad import Gamepad, Hub
        from tilewright import Game, load_content
        from tilewright.window.launch import open_window

        pad, hub = Gamepad(), Hub()
        content = load_content([sys.argv[1]])
        game = Game.new(content, "demo:game")

        def player():
            hub.dispatch_event("on_connect", pad.controller)
            pad.tilt(1, 0)
            while game.turn < 5:
                yield
            pad.tilt(0, 0)
            for button in "DOWN X START UP A".split():
                pad.set(button, True)
                yield
                pad.set(button, False)

        def find():
            pyglet.clock.schedule_interval(lambda _, steps=player(): next(steps, None), 0.02)
            return hub

        shell.system_manager = find
        open_window(content, game)
    """
    run_python(display, script, tmp_path / "demo")
    assert Game.load(game.content, slots.list_slots()[0].path).moves == [*["right"] * 5, "down", "wait"]


def run_without_display(*arguments):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(
        [*TILEWRIGHT, *map(str, arguments)],
        env=environment,
        capture_output=True,
        text=True,
        input="",
        timeout=PATIENCE,
    )


@linux_only
def test_without_a_display_there_is_one_line_of_advice():
    result = run_without_display()
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "--text" in result.stderr


@linux_only
def test_a_screenshot_needs_no_display_and_writes_nothing_else(tmp_path, home):
    result = run_without_display("run", "david:trail", "--screenshot", tmp_path / "shot.png")
    if "libegl1" in result.stderr and not os.environ.get("CI"):
        pytest.skip(result.stderr)
    assert (result.stderr, result.returncode) == ("", 0)
    with Image.open(tmp_path / "shot.png") as picture:
        assert picture.size == (1280, 800)
        _, (red, green, blue) = max(picture.crop((100, 200, 900, 600)).getcolors(1 << 16))
    assert green > red + 40 and green > blue + 40
    assert list(home.iterdir()) == []


PART_BY_PART = f"""
from tests.window.driving import Player
from tilewright import Game, load_content
from tilewright.window.shell import Shell

shell, player = Shell({SIZE}), Player.of(Game.new(load_content(), "wilds:endless"))
for key in "DOWN LEFT F1 ESCAPE KEY_2".split():
    player.app.inputs.press_key(key)
    player.app.inputs.release_key(key)
    for seconds in (0.05, 0.05, 0.3, 0.3, 0.3):
        player.tick(seconds)
        shell.present(player.app)
    pieced = shell.ctx.screen.read()
    shell.on_expose()
    shell.present(player.app)
    assert pieced == shell.ctx.screen.read(), key
"""


def test_frames_that_are_drawn_only_where_they_differ_add_up_to_a_whole_one(display):
    run_python(display, PART_BY_PART)


HELD_UNDER_CMD = f"""
import sys
from pyglet.window import key
from tests.window.driving import Player
from tilewright import Game, load_content
from tilewright.window.shell import Shell

shell, player = Shell({SIZE}), Player.of(Game.new(load_content([sys.argv[1]]), "demo:game"))
shell.app = player.app
shell.on_key_press(key.RIGHT, 0)
shell.on_key_press(key.LCOMMAND, key.MOD_COMMAND)
player.wait(2)
assert player.place == (1, 0), player.place
"""


def test_cmd_stops_a_held_key_since_macos_then_hides_its_release(display, tmp_path):
    range_game(tmp_path, "@....")
    run_python(display, HELD_UNDER_CMD, tmp_path / "demo")
