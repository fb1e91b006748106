"""A mod with eight directions, shared squares, large entities and art of another scale."""

from PIL import Image, ImageDraw
from tests.support import load_mods, write_mod

from tilewright import Game

KNIGHT, FLAGS, OGRE = "#3070f0", "#685848", "#40a040"
HALL = """
############
#..........#
#..O...T...#
#..........#
#.@g.....s.#
#..c..W....#
#.#..k...r>#
#..#.......#
############
"""
_CONTENT = '''
[tile.flags]
glyph = "."
sprite = "flags"
[tile.exit]
glyph = ">"
sprite = "core:flag"
overlay = true
script = "exit.lua"
[item.lance]
damage = 1
range = 3
sprite = "lance"
[entity.knight]
based_on = "core:hero"
sprite = "knight"
attack_sprite = "knight"
death_sprite = "core:skull"
script = "knight.lua"
hp = 9
PLAYER
[enemy.ogre]
glyph = "O"
sprite = "ogre"
size = [2, 2]
hp = 12
damage = 1
ai = "still"
[enemy.troll]
glyph = "T"
color = "#f08030"
size = [2, 2]
hp = 4
ai = "still"
[enemy.skull]
glyph = "s"
sprite = "core:skull"
size = [2, 2]
hp = 3
ai = "still"
[enemy.worm]
glyph = "W"
sprite = "core:skull"
size = [3, 1]
hp = 3
ai = "still"
[enemy.killer]
glyph = "K"
sprite = "ogre"
attack_sprite = "ogre"
size = [2, 2]
hp = 30
damage = 99
[entity.squire]
glyph = "k"
sprite = "knight"
[entity.rat]
glyph = "r"
sprite = "core:hero"
[entity.ghost]
glyph = "g"
sprite = "core:star"
solid = false
[entity.crumb]
glyph = "c"
sprite = "lance"
solid = false
[action.leap]
key = "B"
script = "leap.lua"
[area.hall]
ground = "flags"
map = """MAP"""
[area.hall.legend]
"#" = "core:wall"
"." = "flags"
">" = "exit"
"@" = { tile = "flags", player = true }
O = { tile = "flags", entity = "ogre" }
T = { tile = "flags", entity = "troll" }
s = { tile = "flags", entity = "skull" }
W = { tile = "flags", entity = "worm" }
K = { tile = "flags", entity = "killer" }
k = { tile = "flags", entity = "squire" }
r = { tile = "flags", entity = "rat" }
g = { tile = "flags", entity = "ghost", item = "lance" }
c = { tile = "flags", entity = "crumb" }
[scenario.hall]
start = "hall"
player = "knight"
inventory = ["lance"]
actions = ["leap"]
undo = true
hints = true
confirm_death = true
directions = DIRECTIONS
square_pixels = PIXELS
[scenario.dark]
based_on = "hall"
vision = true
'''
_SCRIPTS = {
    "exit.lua": 'return { onWalkedOn = function(_, who) if who.isPlayer then game.win("Out.") end end }',
    "knight.lua": """return { getSprite = function()
        return { "knight", { sprite = "plume", y = -PIXELS } } end }""",
    "leap.lua": """return { onPerform = function() end, getTargets = function(user)
        return { { x = user.x, y = user.y - 1 }, { x = user.x + 1, y = user.y - 1 },
            { x = user.x + 1, y = user.y }, { x = user.x - 1, y = user.y + 1 } } end }""",
}


def _figure(width, height, color):
    """It touches all four sides, and has lines one pixel thin."""
    picture = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(picture)
    pen.ellipse((0, 0, width - 1, height - 1), color, "#101010")
    for x in range(width // 4, width * 3 // 4, 2):
        pen.line((x, height // 4, x, height // 3), "white")
    return picture


def write_giants(parent, pixels=32, directions=8, map=HALL, player=""):
    flags = Image.new("RGBA", (pixels, pixels), FLAGS)
    ImageDraw.Draw(flags).line(((0, pixels), (0, 0), (pixels, 0)), "#504030")
    pictures = {
        "flags": flags,
        "knight": _figure(pixels, pixels, KNIGHT),
        "ogre": _figure(2 * pixels, 2 * pixels, OGRE),
        "lance": _figure(pixels // 4, pixels, "#e0c040"),
        "plume": Image.new("RGBA", (pixels // 4, pixels // 4), "#ff00ff"),
    }
    content = _CONTENT + "".join(f'[sprite.{name}]\nimage = "{name}.png"\n' for name in pictures)
    files = {"content.toml": content, **_SCRIPTS}
    for word, value in {"PIXELS": pixels, "DIRECTIONS": directions, "MAP": map, "PLAYER": player}.items():
        files = {name: text.replace(word, str(value)) for name, text in files.items()}
    folder = write_mod(parent, files, id="giants")
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.png")
    return folder


def giants(parent, **changes):
    return Game.new(load_mods(write_giants(parent, **changes)), "giants:hall", 1)
