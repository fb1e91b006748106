"""The window beside a bare Arcade program: frame time and start-up; then its idle load, and its memory.

It needs a display. On a server:
`xvfb-run -s "-screen 0 1280x900x24" uv run python -m tests.benchmarks.window`.
"""

import gc
import os
import random
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter, process_time

SIZE = (1280, 800)
FRAMES = 30
ROUNDS = 7
IDLE_SECONDS = 5
SCENARIO = "wilds:endless"

BARE_START = f"""
import arcade, os
window = arcade.Window(*{SIZE}, antialiasing=False)
sprites = arcade.SpriteList()
sprites.extend(arcade.SpriteSolidColor(64, 64, 70 * n, 99) for n in range(10))
window.clear()
sprites.draw(pixelated=True)
for n in range(7):
    arcade.Text(f"Label {{n}}", 9, 30 * n).draw()
window.flip()
window.ctx.finish()
os._exit(0)
"""
OUR_START = """
import os, sys
from tilewright.cli import main
from tilewright.window import shell
present = shell.Shell.present
shell.Shell.present = lambda self, app: (present(self, app), self.ctx.finish(), os._exit(0))
sys.argv = ["tilewright"]
main()
"""


def start_up():
    def seconds(program):
        began = perf_counter()
        subprocess.run([sys.executable, "-c", program], check=True)
        return perf_counter() - began

    rounds = [(seconds(BARE_START), seconds(OUR_START)) for _ in range(ROUNDS)]
    ratio = median(ours / bare for bare, ours in rounds)
    print(f"Start to title screen: {median(ours for _, ours in rounds):.2f} s, {ratio:.2f} times bare Arcade")


def bare_frame(shell, app):
    """As many sprites and labels as the play screen has. Panels and frames are not counted."""
    import arcade
    from pyglet.graphics import Batch

    scene, side, sprites, batch = (
        app.top.session.scene,
        app.top.table.board.layout.zoom * 16,
        arcade.SpriteList(),
        Batch(),
    )
    texture = arcade.Texture(app.art.still("core:floor"))
    things = [(one.x, one.y) for one in (scene.player, *scene.entities, *scene.piles)]
    for y, row in enumerate(scene.squares):
        things += [(x, y) for x, view in enumerate(row) for _ in (*view.ground, *view.look.layers)]
    sprites.extend(arcade.Sprite(texture, side / 16, (x + 0.5) * side, (y + 0.5) * side) for x, y in things)
    labels = [
        arcade.Text(line, rect.x * 2, rect.y * 2, font_size=14, batch=batch)
        for line, rect in app.top.ui.lines
    ]

    def draw():
        shell.clear()
        sprites.draw(pixelated=True)
        batch.draw()
        shell.flip()

    return draw, len(sprites), labels


def frame_time(shell, app):
    def seconds(draw):
        began = perf_counter()
        for _ in range(FRAMES):
            draw()
            shell.ctx.finish()
        return (perf_counter() - began) / FRAMES

    def ours():
        app.update(app.now + 1 / 60)
        shell.present(app)

    bare, sprites, labels = bare_frame(shell, app)
    rounds = [(seconds(bare), seconds(ours)) for _ in range(ROUNDS)]
    ratio, taken = median(ours / bare for bare, ours in rounds), median(ours for _, ours in rounds)
    print(f"Frame ({sprites} sprites, {len(labels)} labels): {taken * 1000:.1f} ms, {ratio:.2f} times bare")


def idle_load(shell, app):
    import pyglet

    def run_for(seconds):
        pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), seconds)
        pyglet.app.run(None)

    frames, present = [], shell.present
    shell.present = lambda app: (frames.append(app.now), present(app))
    shell.show(app)
    for name, is_reduced, is_focused in (
        ("animated", False, True),
        ("reduced motion", True, True),
        ("unfocused", False, False),
    ):
        app.change_settings(reduced_motion=is_reduced)
        run_for(0.5)
        app.set_focused(is_focused)
        run_for(1.5)
        frames.clear()
        began = process_time()
        run_for(IDLE_SECONDS)
        load = (process_time() - began) / IDLE_SECONDS
        print(f"Idle, {name}: {load:.1%} of a core, {len(frames) / IDLE_SECONDS:.1f} frames a second")
    shell.present = present


def memory(shell, app):
    """In a game with undo, whose history is full after the first reading."""
    from tilewright.window import flow

    def megabytes():
        gc.collect()
        with open("/proc/self/statm") as file:  # noqa: PTH123
            return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    dice, readings = random.Random(1), []
    app.set_focused(True)
    flow.new_game(app, "david:trail", 1)
    for _ in range(6):
        goal = app.top.session.game.turn + 1000
        while app.top.session.game.turn < goal:
            app.top.session.act(dice.choice(["up", "down", "left", "right"]))
            app.update(app.now + 0.1)
            shell.present(app) if dice.random() < 0.05 else app.frame()
        for name in ["ESCAPE", "ESCAPE", "J", "ESCAPE", "F1", "ESCAPE", "L", "ESCAPE"] * 5:
            app.press_key(name)
            app.release_key(name)
            shell.present(app)
        readings.append(f"{megabytes():.0f}")
    print(f"Memory after each 1,000 turns and 40 changes of screen: {', '.join(readings)} MB")


def main():
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        print(__doc__)
        return
    from tilewright import load_content
    from tilewright.window import flow
    from tilewright.window.app import App
    from tilewright.window.shell import Shell

    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEWRIGHT_HOME"] = home
        # Made first: an X server resets when its last client leaves.
        shell = Shell(SIZE)
        start_up()
        shell.set_visible(True)
        app = App(load_content(), shell.get_framebuffer_size())
        flow.new_game(app, SCENARIO, 1)
        frame_time(shell, app)
        idle_load(shell, app)
        if sys.platform == "linux":
            memory(shell, app)
        app.quit()


if __name__ == "__main__":
    main()
