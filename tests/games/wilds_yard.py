"""An open yard under the adventure's rules, for trying one calling, perk or badge.

It is walled, 11 by 7, and the player stands at 3,3. A `post` has 20 health and never acts.
A `biter` stands still, and bites a neighbour for 4. A `slammer` marks the squares around it, and hits for 5.
"""

import tempfile
from functools import cache

from tests.support import ROOT, load_mods, play, write_mod

from tilewright import Game

YARD = '''
[area.yard]
map = """
###########
#.........#
#.........#
#..@......#
#.........#
#.........#
###########
"""
legend."#" = "core:wall"
legend."." = "wilds:grass"
legend."@" = { tile = "wilds:grass", player = true }

[area.stairs]
difficulty = 9
map = "@>"
legend."@" = { tile = "wilds:grass", player = true }
legend.">" = { tile = "wilds:cave_mouth", link = { grid = "wilds:cave" } }

[enemy.post]
hp = 20
ai = "still"
[enemy.walker]
hp = 20
[enemy.anvil]
based_on = "post"
steady = true
[enemy.giant]
based_on = "anvil"
size = [2, 2]
[enemy.biter]
based_on = "post"
damage = 4
behaviours = [{ kind = "chase", within = 1 }]
[enemy.slammer]
based_on = "post"
behaviours = [{ kind = "slam", damage = 5 }]

[status.proud]
tags = ["elite"]
[status.knack]
tags = ["perk"]
data.wilds.requires = "demo:modder"
[badge.modder]
'''
HELPERS = """
local me, callings, perks = game.player, require("lib.callings"), require("lib.perks")
local function put(type, x, y, hp)
    local one = game.area:spawn("demo:" .. type, x, y)
    one:damage(one.hp - (hp or one.hp))
    return one
end
local function be(calling) callings.adopt(game.def("entity", calling .. "_pack")) end
"""


@cache
def content():
    with tempfile.TemporaryDirectory() as parent:
        mod = write_mod(parent, {"yard.toml": YARD}, manifest='[depends]\nwilds = ">=0"')
        return load_mods(ROOT / "content" / "wilds", mod)


class Yard:
    def __init__(self, lua="", carried="sword", **settings):
        inventory = [f"wilds:{name}" for name in carried.split()]
        self.game = Game.new(content(), "wilds:adventure", start="demo:yard", inventory=inventory, **settings)
        self.run(lua)

    def run(self, lua):
        self.game.run_snippet("wilds", HELPERS + lua)
        return self.play("")

    def play(self, moves):
        self.report = play(self.game, moves.replace("do:", "do:wilds:"))
        problems = [*self.game.errors, *self.game.warnings]
        assert not problems, problems
        return self

    @property
    def me(self):
        return self.report["player"]

    @property
    def foes(self):
        """Each one's x, y and health, oldest first."""
        entities = self.report["area"]["entities"]
        return [(one["x"], one["y"], one["hp"]) for one in entities if one["side"] == "monsters"]

    @property
    def allies(self):
        return [one for one in self.report["area"]["entities"] if one["side"] == "player"]

    @property
    def actions(self):
        return [action["type"].removeprefix("wilds:") for action in self.report["actions"]]

    def count(self, item):
        stacks = (*self.me["inventory"], *self.me["equipment"].values())
        return sum(stack["count"] for stack in stacks if stack and stack["type"] == f"wilds:{item}")
