"""Times what is shown of a 512x512 area, against a 30x20 one that is as crowded. No display is needed.

Run: `uv run python -m tests.benchmarks.scenes`
"""

import gc
import random
import tempfile
import time
from statistics import median

from tests.support import board
from tests.window.driving import SIZE

import tilewright
from tilewright.terminal.board import board_lines, shown_box
from tilewright.terminal.panels import Panels
from tilewright.terminal.words import Words
from tilewright.window.app import App
from tilewright.window.board.view import BoardView
from tilewright.window.thumbnails import thumbnail

ROUNDS = 5
THINGS = "[entity.statue]\n[item.coin]\n[tile.lamp]\nlight = 2\n"
LEGEND = """
"+" = "core:door"
"*" = "lamp"
s = { tile = "core:floor", entity = "statue" }
c = { tile = "core:floor", item = "coin" }
"""
SQUARES = "." * 160 + "#" * 30 + "++++*sscc"
SETTINGS = {"lit": ("", ""), "dark": ("sight = 6", ""), "with vision": ("sight = 6", "vision = true")}
ROOM = (80, 20)


def game_of(width, height, area, scenario):
    chance = random.Random(1)
    rows = [chance.choices(SQUARES, k=width) for _ in range(height)]
    rows[height // 2][width // 2] = "@"
    toml = f"{THINGS}[patch.area.board]\n{area}" if area else THINGS
    with tempfile.TemporaryDirectory() as folder:
        return board(folder, "\n".join(map("".join, rows)), toml, LEGEND, scenario)


def milliseconds(work):
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def times_of(game):
    app, words = App(game.content, SIZE), Words(game.content.catalog, "en")

    def squares():
        scene = game.scene()
        columns, rows = shown_box(scene, (30, 20))
        return [scene.squares[y][columns.start : columns.stop] for y in rows]

    def terminal():
        scene = game.scene()
        return board_lines(scene, room=ROOM), Panels(scene, words).legend(shown_box(scene, ROOM))

    def afresh():
        game.play.world.area.tile_census = None
        return milliseconds(squares)

    def changed(number):
        world = game.play.world
        tile = world.area.tile_at(world.player.x + 2, world.player.y)
        world.set_tile_type(tile, ("core:wall", "core:floor")[number % 2])
        return milliseconds(squares)

    measures = {
        "scene": game.scene,
        "with 30x20 squares read": squares,
        "window frame": lambda: BoardView(app, game.scene()).canvases(),
        "thumbnail": lambda: thumbnail(app.art, game.scene()),
        "terminal frame": terminal,
    }
    return {
        **{name: median(milliseconds(work) for _ in range(ROUNDS)) for name, work in measures.items()},
        "read the first time": median(afresh() for _ in range(ROUNDS)),
        "read after a tile changes": median(changed(number) for number in range(ROUNDS)),
    }


def wilds_ratio():
    """Of the moves that take a turn. A prompt gets its first answer."""
    content, chance, turns, scenes = tilewright.load_content(), random.Random(1), 0, 0
    for seed in range(20):
        game = tilewright.Game.new(content, "wilds:endless", seed)
        scene = game.scene()
        for step in chance.choices(("up", "down", "left", "right", "right"), k=150):
            began = time.process_time()
            game.act("choose:1" if scene.prompt else step)
            moved, before, scene = time.process_time(), scene, game.scene()
            if scene.turn > before.turn:
                turns += moved - began
                scenes += time.process_time() - moved
    return scenes / turns


def main():
    print(f"a scene of The Wilds takes {wilds_ratio():.1f} times its turn")
    gc.disable()
    for name, settings in SETTINGS.items():
        small, large = (times_of(game_of(*size, *settings)) for size in ((30, 20), (512, 512)))
        for measure, time_taken in large.items():
            print(f"{name}, {measure}: {time_taken / small[measure]:.1f} times ({time_taken:.1f} ms)")


if __name__ == "__main__":
    main()
