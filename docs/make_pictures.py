"""Makes the pictures of the window in docs/pictures: `uv run python -m docs.make_pictures`.

It needs no display, and leaves the player's own files alone.
"""

import os
import tempfile
from pathlib import Path

from PIL import Image

from tilewright import Game, load_content
from tilewright.rules import events
from tilewright.rules.moves import split_moves
from tilewright.tools.solver import Search
from tilewright.window import flow
from tilewright.window.app import App
from tilewright.window.launch import open_camera
from tilewright.window.screens.games import GamesScreen

FOLDER = Path(__file__).parent / "pictures"
SIZE = (1024, 640)
FRAME_SECONDS = 0.05
FRAMES_PER_MOVE = 6
FILMED_MOVES = 24


def keep(picture, name):
    picture.quantize(256, dither=Image.Dither.NONE).save(FOLDER / name, optimize=True)


def playing(content, scenario, seed, moves):
    game, app = Game.new(content, scenario, seed), App(content, SIZE)
    for move in moves:
        game.act(move)
    flow.play(app, game)
    app.update(1)
    return app


def liveliest_stretch(content, scenario, seed, moves):
    """Where the film begins: the most fighting out of doors."""
    game, scores = Game.new(content, scenario, seed), []
    home_grid = game.scene().area.grid
    for move in moves:
        kinds = [type(event) for event in game.act(move)]
        scene = game.scene()
        is_lit = all(view.is_visible for view in scene.squares[0])
        action = (events.Attacked in kinds) + (events.Died in kinds) + bool(scene.marks)
        is_outdoors = scene.area.grid == home_grid
        scores.append(
            action + 0.2 * len(scene.entities) if is_outdoors and is_lit and not scene.prompt else -9
        )
    return max(range(len(moves) - FILMED_MOVES), key=lambda start: sum(scores[start : start + FILMED_MOVES]))


def film(camera, app, moves, name):
    frames, play = [], app.top
    for move in moves:
        play.act(move)
        for _ in range(FRAMES_PER_MOVE):
            app.update(app.now + FRAME_SECONDS)
            frames.append(camera.shoot(app))
    # One palette for all frames, so that what stands still is stored once.
    samples = Image.new("RGB", (SIZE[0], SIZE[1] * 8))
    for index in range(8):
        samples.paste(frames[index * (len(frames) - 1) // 7], (0, SIZE[1] * index))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / name, save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


def make_all(camera, content):
    app = App(content, SIZE)
    flow.to_title(app)
    keep(camera.shoot(app), "title.png")
    app.open(GamesScreen(app))
    keep(camera.shoot(app), "games.png")

    def keep_game(name, *arguments):
        app = playing(content, *arguments)
        keep(camera.shoot(app), name)
        app.quit()

    def longest_test(scenario):
        tests = [
            test for test in content.catalog.test.values() if test.scenario == scenario and not test.start
        ]
        test = max(tests, key=lambda test: len(test.moves))
        return scenario, test.seed, split_moves(test.moves)

    way = Search(Game.new(content, "grinch:classic", 3)).advance(60).moves
    keep_game("grinch.png", "grinch:classic", 3, way[: len(way) * 3 // 4])
    scenario, seed, moves = longest_test("david:trail")
    keep_game("david.png", scenario, seed, moves[: len(moves) * 2 // 5])

    scenario, seed, moves = longest_test("wilds:adventure")
    start = liveliest_stretch(content, scenario, seed, moves[: len(moves) // 3])
    keep_game("wilds.png", scenario, seed, moves[: start + FILMED_MOVES // 2])
    app = playing(content, scenario, seed, moves[:start])
    film(camera, app, moves[start : start + FILMED_MOVES], "wilds.gif")
    app.quit()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, open_camera() as camera:
        os.environ["TILEWRIGHT_HOME"] = home
        make_all(camera, load_content())
