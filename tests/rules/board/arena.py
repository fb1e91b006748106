"""A cast for the tests of diagonals, shared squares and sizes."""

from textwrap import dedent

from tests.support import board

CAST = """
[entity.hero]
hp = 50
slots = 4
[entity.wraith]
based_on = "hero"
solid = false
[entity.titan]
based_on = "hero"
size = [2, 2]
[enemy.rat]
hp = 20
[enemy.post]
hp = 20
ai = "still"
[enemy.ghost]
based_on = "rat"
solid = false
[enemy.mist]
based_on = "post"
solid = false
[enemy.ogre]
based_on = "rat"
size = [2, 2]
[enemy.boulder]
based_on = "post"
size = [2, 2]
[entity.dog]
hp = 5
side = "player"
behaviours = [{ kind = "follow" }]
[entity.ox]
based_on = "dog"
size = [2, 2]
[item.coin]
[tile.pond]
walkable = false
low = true
[tile.lava]
hazard = true
[tile.chest]
walkable = false
container = true
[tile.plate]
script = "plate.lua"
"""
LETTERS = {"r": "rat", "p": "post", "g": "ghost", "m": "mist", "O": "ogre", "B": "boulder", "d": "dog"}
LETTERS |= {"X": "ox", "e": "foe"}
LEGEND = """
"~" = "pond"
"^" = "lava"
_ = "plate"
C = { tile = "chest", item = "coin" }
"$" = { tile = "core:floor", item = "coin" }
"""
PLATE = """return {
    onWalkedOn = function(tile) game.say("on " .. tile.x .. "," .. tile.y) end,
    onWalkedOff = function(tile) game.say("off " .. tile.x .. "," .. tile.y) end,
}"""


def arena(
    folder,
    rows,
    directions=4,
    player="hero",
    foe="",
    weapon="",
    toml="",
    legend="",
    scenario="",
    scripts=None,
):
    """`|` parts the rows. `foe` has the fields of the enemy `e`, and `weapon` those of what is in hand."""
    entities = "".join(
        f'{key} = {{ tile = "core:floor", entity = "{name}" }}\n' for key, name in LETTERS.items()
    )
    kit = ["weapon"] if weapon else []
    return board(
        folder,
        rows.replace("|", "\n"),
        f'{CAST}[enemy.foe]\nbased_on = "post"\n{foe}\n[item.weapon]\n{weapon}\n{dedent(toml)}',
        LEGEND + entities + dedent(legend),
        f'directions = {directions}\nplayer = "{player}"\ninventory = {kit}\n{scenario}',
        {"plate.lua": PLATE, **(scripts or {})},
    )


def places(game):
    """Of the player, then of the others, oldest first."""
    return [(one.x, one.y) for one in (game.play.world.player, *game.play.world.area.entities)]


def wounds(game):
    """In the same order."""
    everyone = (game.play.world.player, *game.play.world.area.entities)
    return [game.play.definition(one).hp - one.hp for one in everyone]


def marked(game):
    return {(mark["x"], mark["y"]) for mark in game.report()["marks"]}
