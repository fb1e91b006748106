"""Makes the pictures of the window in docs/pictures: `uv run python -m docs.make_pictures`.

It needs no display, and leaves the player's own files alone.
"""

import json
import os
import tempfile
from pathlib import Path

from PIL import Image
from tests.games.wilds_bot import runs
from tests.games.wilds_bot.planner import Planner

from tilewright import Game, load_content
from tilewright.authoring.editor.level import Level
from tilewright.authoring.tiled.importer import import_map
from tilewright.mods.pictures import sprite_frames
from tilewright.rules import events
from tilewright.rules.moves.notation import split_moves
from tilewright.search.solver import Search
from tilewright.window import flow
from tilewright.window.app import App
from tilewright.window.editor.screen import EditorScreen
from tilewright.window.launch import open_offscreen
from tilewright.window.menus.games import GamesScreen

FOLDER = Path(__file__).parent / "pictures"
SIZE = (1024, 640)
FRAME_SECONDS = 0.05
FRAMES_PER_MOVE = 6
FILMED_MOVES = 24
TILES = {"~": "water", ":": "sand", ".": "grass", "=": "bridge", "*": "flowers", "T": "oak", "A": "tent"}
GROUND = """
~~~~~~~~~~~~~~~
~~::::~~~~~:::~
~::...::~~::.:~
~:.....:~~:..:~
~:.....:~~:..:~
~::...::~~::::~
~~::::::~~~~~~~
~~~~~~~~~~~~~~~
"""
SCENERY = """
...............
...............
...T.T.........
..T*..*.....A..
.......===.*...
....*T.........
...............
...............
"""


def keep(picture, name):
    picture.quantize(256, dither=Image.Dither.NONE).save(FOLDER / name, optimize=True)


def new_game(content, scenario, seed):
    """With every badge, as the bots play."""
    return Game.new(content, scenario, seed, badges=content.catalog.badge)


def playing(content, scenario, seed, moves):
    game, app = new_game(content, scenario, seed), App(content, SIZE)
    app.records.earn(game.badges)
    for move in moves:
        game.act(move)
    flow.play(app, game)
    app.update(1)
    app.top.session.pilot.weigh(seconds=float("inf"))
    return app


def liveliest_stretch(content, scenario, seed, moves):
    """Where the film begins: the most fighting out of doors."""
    game, scores = new_game(content, scenario, seed), []
    home_grid = game.scene().area.grid
    for move in moves:
        kinds = [type(event) for event in game.act(move)]
        scene = game.scene()
        is_lit = all(view.is_visible for view in scene.squares[0])
        action = (events.Attacked in kinds) + (events.Died in kinds) + bool(scene.marks)
        is_fight = scene.area.grid == home_grid and any(one.is_hostile for one in scene.entities)
        scores.append(action + 0.2 * len(scene.entities) if is_fight and is_lit and not scene.prompt else -9)
    return max(range(len(moves) - FILMED_MOVES), key=lambda start: sum(scores[start : start + FILMED_MOVES]))


def film(offscreen, app, moves, name):
    frames, play = [], app.top
    for move in moves:
        play.session.act(move)
        for _ in range(FRAMES_PER_MOVE):
            app.update(app.now + FRAME_SECONDS)
            frames.append(offscreen.shoot(app))
    # One palette for all frames, so that what stands still is stored once.
    samples = Image.new("RGB", (SIZE[0], SIZE[1] * 8))
    for index in range(8):
        samples.paste(frames[index * (len(frames) - 1) // 7], (0, SIZE[1] * index))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / name, save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


def write_island(catalog, folder):
    """As Tiled would save it, with a tileset cut from the art of The Wilds."""
    sheet = Image.new("RGBA", (16 * len(TILES), 16))
    tiles = []
    for number, name in enumerate(TILES.values()):
        tile = catalog.tile[f"wilds:{name}"]
        sheet.paste(sprite_frames(catalog, str(tile.sprite))[0].resize((16, 16), 0), (16 * number, 0))
        walkable = {"name": "walkable", "type": "bool", "value": tile.walkable}
        tiles.append({"id": number, "type": name, "properties": [walkable]})
    sheet.save(folder / "tiles.png")

    def layer(drawing, blank):
        numbers = [0 if each == blank else list(TILES).index(each) + 1 for each in "".join(drawing.split())]
        return {"type": "tilelayer", "data": numbers}

    things = [("player", 4, 4), ("core:key", 3, 4), ("core:locked_chest", 12, 4)]
    objects = [{"type": name, "x": x * 16 + 8, "y": y * 16 + 8} for name, x, y in things]
    size = {"tilewidth": 16, "tileheight": 16}
    layers = [layer(GROUND, ""), layer(SCENERY, "."), {"type": "objectgroup", "objects": objects}]
    tileset = {"firstgid": 1, "name": "tiles", "image": "tiles.png", "tiles": tiles, **size}
    path = folder / "island.tmj"
    path.write_text(json.dumps({"width": 15, "height": 8, "layers": layers, "tilesets": [tileset], **size}))
    return path


def picture_tools(offscreen, content, scratch):
    app = App(content, SIZE)
    app.open(editor := EditorScreen(app, Level.open(content, "david:gatehouse")))
    editor.solve()
    while editor.bench.solving and not editor.bench.solving.solution:
        editor.update()
    keep(offscreen.shoot(app), "editor.png")

    imported = import_map(write_island(content.catalog, scratch), scratch / "my_mod")
    app = playing(load_content([scratch / "my_mod"]), imported.name, 1, [])
    keep(offscreen.shoot(app), "tiled.png")
    app.quit()


def picture_games(offscreen, content):
    app = App(content, SIZE)
    flow.to_title(app)
    keep(offscreen.shoot(app), "title.png")
    app.open(GamesScreen(app))
    keep(offscreen.shoot(app), "games.png")

    def keep_game(name, *arguments):
        app = playing(content, *arguments)
        keep(offscreen.shoot(app), name)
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

    scenario, seed = "wilds:adventure", 2
    runs.play(game := new_game(content, scenario, seed), Planner, "guard", most_turns=500)
    moves = game.moves
    start = liveliest_stretch(content, scenario, seed, moves)
    keep_game("wilds.png", scenario, seed, moves[: start + FILMED_MOVES // 2])
    app = playing(content, scenario, seed, moves[:start])
    film(offscreen, app, moves[start : start + FILMED_MOVES], "wilds.gif")
    app.quit()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, open_offscreen() as offscreen:
        os.environ["TILEWRIGHT_HOME"] = home
        shipped = load_content()
        picture_games(offscreen, shipped)
        picture_tools(offscreen, shipped, Path(home))
