from textwrap import dedent

import pytest
from tests.support import ROOT, load_mods, write_mod

from tilewright import Game

BASICS = """
[tile.grass]
[tile.sand]
[tile.bridge]
[tile.tree]
walkable = false
replaceable = "grass"
[tile.pond]
walkable = false
low = true
replaceable = "bridge"
[enemy.rat]
hp = 1
ai = "still"

[area.legend]
map = "."
[area.legend.legend]
"." = "grass"
"s" = "sand"
"T" = "tree"
"#" = "core:wall"
"@" = { tile = "grass", player = true }

[biome.field]
ground = "grass"
walls = ["tree"]
patches = [{ tile = "pond", size = [4, 9] }]
[biome.desert]
ground = "sand"
layout = "caves"

[scenario.game]
start = "home"
undo = true
"""

HOME = "TTT.TTT|T.....T|...@...|T.....T|TTT.TTT"


class Worlds:
    """Builds games of a small mod. Rows of a map are separated by `|`."""

    def __init__(self, folder):
        self._folder = folder

    @staticmethod
    def area(name, rows, legend=""):
        drawing = rows.replace("|", "\n")
        table = f"[area.{name}]\nbased_on = 'legend'\nmap = '''\n{drawing}\n'''"
        return f"{table}\n[area.{name}.append.legend]\n{legend}\n"

    def content(self, *toml, home=HOME, legend="", scripts=None):
        text = "\n".join(map(dedent, toml))
        grid = 'grid = "land"\n' if "[grid.land]" in text else ""
        files = {"basics.toml": BASICS + grid, "world.toml": f"{self.area('home', home, legend)}\n{text}"}
        return load_mods(write_mod(self._folder, {**files, **(scripts or {})}))

    def game(self, *toml, seed=1, **options):
        return Game.new(self.content(*toml, **options), "demo:game", seed)


@pytest.fixture
def worlds(tmp_path):
    return Worlds(tmp_path)


@pytest.fixture(scope="session")
def wilds():
    return load_mods(ROOT / "content" / "wilds")
