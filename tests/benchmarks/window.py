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
from functools import partial
from math import inf
from statistics import median, quantiles
from time import perf_counter, process_time

SIZE = (1280, 800)
FRAMES = 15
ROUNDS = 5
IDLE_SECONDS = 3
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
from tilewright.window import launch

def import_and_watch(import_arcade=launch._import_arcade):
    import_arcade()
    from tilewright.window.shell import Shell
    present = Shell.present
    Shell.present = lambda self, app: (present(self, app), self.ctx.finish(), os._exit(0))

launch._import_arcade = import_and_watch
sys.argv = ["tilewright"]
main()
"""


def start_up(cache):
    """With compiled modules, as on every start but the first."""
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}

    def seconds(program):
        began = perf_counter()
        subprocess.run([sys.executable, "-c", program], check=True, env=environment)
        return perf_counter() - began

    _, *rounds = [(seconds(BARE_START), seconds(OUR_START)) for _ in range(ROUNDS + 1)]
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
        shell.on_expose()
        shell.present(app)

    bare, sprites, labels = bare_frame(shell, app)
    rounds = [(seconds(bare), seconds(ours)) for _ in range(ROUNDS)]
    ratio, taken = median(ours / bare for bare, ours in rounds), median(ours for _, ours in rounds)
    print(
        f"Whole frame, {sprites} sprites, {len(labels)} labels: {taken * 1000:.1f} ms, {ratio:.2f} times bare"
    )


def busiest_fight(content):
    """The player amid the most foes of 100 far areas, with the challenges that add and strengthen them."""
    from tilewright import Game
    from tilewright.rules.combat import health, sides
    from tilewright.rules.space import landings, travel

    options = dict.fromkeys(("wilds:undo", "wilds:hordes", "wilds:champions"), True)
    game = Game.new(content, SCENARIO, 1, options=options)
    play, world = game.play, game.play.world
    for number in range(100):
        place = world.area.place._replace(x=10 + number % 10, y=10 + number // 10)
        play.transact(play.maker.area_at, place, world.area)
    area = max(world.areas.values(), key=lambda one: sum(sides.is_hostile(play, foe) for foe in one.entities))
    play.transact(health.raise_max_hp, world.player, 1000)
    play.transact(
        travel.transfer,
        world.player,
        area,
        *landings.of_player(play, area, area.width // 2, area.height // 2),
    )
    while world.prompts:
        game.act("choose:1")
    return game


def key_to_frame(shell, app):
    """All the previews are worked out before the frame, though in play they follow it."""
    from tilewright.window import flow

    game = busiest_fight(app.content)
    flow.begin(app, game)
    session, (bare, *_kept), rounds = app.top.session, bare_frame(shell, app), []

    def seconds(work):
        began = perf_counter()
        work()
        shell.ctx.finish()
        return perf_counter() - began

    def press(key):
        app.inputs.press_key(key)
        app.inputs.release_key(key)
        session.pilot.weigh(inf)
        app.update(app.now + 1 / 60)
        shell.present(app)

    for key in ("SPACE", "LEFT", "UP", "RIGHT", "DOWN") * ROUNDS:
        floor, turn = seconds(bare), game.turn
        app.update(app.now + 1)
        shell.on_expose()
        shell.present(app)
        shell.ctx.finish()
        taken = seconds(partial(press, key))
        if game.turn > turn:
            rounds.append((floor, taken))
            # The foes have closed in after five turns, and none is to die.
            if len(rounds) > 5:
                session.act("undo")
    ratios = [ours / floor for floor, ours in rounds]
    print(
        f"Key to frame among {len(session.scene.entities)}: "
        f"{median(ours for _, ours in rounds) * 1000:.1f} ms, "
        f"{median(ratios):.2f} times a bare frame, {quantiles(ratios, n=10)[-1]:.2f} at the 90th percentile"
    )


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
    for _ in range(4):
        goal = app.top.session.game.turn + 1000
        while app.top.session.game.turn < goal:
            app.top.session.act(dice.choice(["up", "down", "left", "right"]))
            app.update(app.now + 0.1)
            shell.present(app) if dice.random() < 0.05 else app.frame()
        for name in ["ESCAPE", "ESCAPE", "J", "ESCAPE", "F1", "ESCAPE", "L", "ESCAPE"] * 5:
            app.inputs.press_key(name)
            app.inputs.release_key(name)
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
        start_up(f"{home}/compiled")
        shell.set_visible(True)
        app = App(load_content(), shell.get_framebuffer_size())
        flow.new_game(app, SCENARIO, 1)
        frame_time(shell, app)
        key_to_frame(shell, app)
        flow.new_game(app, SCENARIO, 1)
        idle_load(shell, app)
        if sys.platform == "linux":
            memory(shell, app)
        app.quit()


if __name__ == "__main__":
    main()
