"""Makes editor.png and tiled.png. Run: uv run python -m docs.pictures.editing"""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tilewright import Game, load_content
from tilewright.content.pictures import sprite_frames
from tilewright.tools.editing.level import Level
from tilewright.tools.tiled.importing import import_map
from tilewright.window.launch import open_camera

HERE = Path(__file__).parent
SIZE = (1024, 640)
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


def write_island(folder: Path) -> Path:
    """As Tiled would save it, with a tileset cut from the art of The Wilds."""
    catalog, sheet = load_content().catalog, Image.new("RGBA", (16 * len(TILES), 16))
    tiles = []
    for number, name in enumerate(TILES.values()):
        tile = catalog.tile[f"wilds:{name}"]
        sheet.paste(sprite_frames(catalog, str(tile.sprite))[0].resize((16, 16), 0), (16 * number, 0))
        walkable = {"name": "walkable", "type": "bool", "value": tile.walkable}
        tiles.append({"id": number, "type": name, "properties": [walkable]})
    sheet.save(folder / "tiles.png")

    def layer(drawing: str, blank: str) -> dict[str, object]:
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


def main(scratch: Path) -> None:
    os.environ["TILEWRIGHT_HOME"] = str(scratch / "home")
    imported = import_map(write_island(scratch), scratch / "my_mod")
    with open_camera() as camera:
        from tilewright.window.app import App
        from tilewright.window.editor.screen import EditorScreen
        from tilewright.window.play.screen import PlayScreen
        from tilewright.window.play.session import Session

        app = App(load_content(), SIZE)
        editor = EditorScreen(app, Level.open(app.content, "david:gatehouse"))
        app.open(editor)
        editor.solve()
        while editor.solving and not editor.solving.solution:
            editor.update()
        camera.shoot(app).quantize().save(HERE / "editor.png", optimize=True)

        app = App(load_content([scratch / "my_mod"]), SIZE)
        app.open(PlayScreen(app, Session(app, Game.new(app.content, imported.name), is_kept=False)))
        camera.shoot(app).quantize().save(HERE / "tiled.png", optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
