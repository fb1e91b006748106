import base64
import gzip
import json
import struct
import zlib

import pytest
from PIL import Image
from tests.support import CORE, load_mods

from tilewright import Game
from tilewright.authoring.tiled.importer import import_map
from tilewright.mods.pictures import sprite_frames

COLORS = [(200, 0, 0, 255), (0, 200, 0, 255), (0, 0, 200, 255), (0, 0, 0, 0)]
CORNER = (255, 255, 0, 255)


@pytest.fixture(autouse=True)
def only_core(monkeypatch):
    monkeypatch.setattr("tilewright.content.built_in_mods", lambda: [CORE])


class Studio:
    """Writes maps as Tiled does. Tiles 1 to 4 are red, green, blue and clear, with a yellow corner."""

    colors, corner = COLORS, CORNER

    def __init__(self, folder):
        self.folder, self.mod = folder, folder / "demo"
        self.sheet()

    def sheet(self, side=16, margin=0, spacing=0, name="tiles.png"):
        picture = Image.new("RGBA", (2 * margin + 2 * side + spacing,) * 2, "#ff00ff")
        for number, color in enumerate(COLORS):
            x, y = (margin + each * (side + spacing) for each in (number % 2, number // 2))
            picture.paste(color, (x, y, x + side, y + side))
            picture.putpixel((x + side - 1, y), CORNER)
        picture.save(self.folder / name)

    def tileset(self, tiles="", side=16, more='tilecount="4" columns="2"', image='source="tiles.png"'):
        size = f'tilewidth="{side}" tileheight="{side}"'
        return f'<tileset firstgid="1" name="set" {size} {more}><image {image}/>{tiles}</tileset>'

    def packed(self, gids, compression):
        squeeze = {"zlib": zlib.compress, "gzip": gzip.compress}.get(compression, bytes)
        return base64.b64encode(squeeze(struct.pack(f"<{len(gids)}I", *gids))).decode()

    def layer(self, *gids, more='name="ground"', inner=""):
        return f'<layer {more}>{inner}<data encoding="csv">{",".join(map(str, gids))}</data></layer>'

    def tmx(self, body, size=(3, 1), tileset=None, side=16, more='orientation="orthogonal"'):
        path = self.folder / "Old Cave.tmx"
        head = f'width="{size[0]}" height="{size[1]}" tilewidth="{side}" tileheight="{side}" {more}'
        tileset = self.tileset(side=side) if tileset is None else tileset
        path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n<map {head}>{tileset}{body}</map>', "utf-8")
        return path

    def tmj(self, layers, **more):
        tileset = {"firstgid": 1, "name": "set", "tilewidth": 16, "tileheight": 16, "image": "tiles.png"}
        raw = {"type": "map", "orientation": "orthogonal", "width": 3, "height": 1, "layers": layers}
        path = self.folder / "Old Cave.tmj"
        path.write_text(
            json.dumps(raw | {"tilewidth": 16, "tileheight": 16, "tilesets": [tileset]} | more),
            encoding="utf-8",
        )
        return path

    def bring(self, path, **options):
        self.imported = import_map(path, self.mod, **options)
        self.left_out = "\n".join(self.imported.left_out.lines())
        content = load_mods(self.mod)
        self.catalog, self.area = content.catalog, content.catalog.area[self.imported.name]
        return Game.new(content, self.imported.name)

    def tile(self, x, y=0):
        return self.catalog.tile[self.area.squares[y][x].tile]

    def frames(self, x, y=0):
        return sprite_frames(self.catalog, self.tile(x, y).sprite)

    def pixel(self, x, y=0, at=(5, 5)):
        return self.frames(x, y)[0].getpixel(at)


@pytest.fixture
def studio(tmp_path):
    return Studio(tmp_path)
