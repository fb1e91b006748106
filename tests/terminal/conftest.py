import pytest
from tests.support import load_mods, write_mod

from tilewright import Game

CONTENT = """
[action.blink]
key = "B"
cooldown = 2
description = "Jump a little way."
script = "blink.lua"
[action.quaff]
key = "Q"
free = true
script = "quaff.lua"
[action.craft]
key = "C"
free = true
script = "craft.lua"
[action.pray]
key = "INSERT"
script = "pray.lua"
[action.ask]
key = "é"
script = "ask.lua"

[badge.cured]
description = "Quaff the cure."
[badge.devout]
description = "Pray."
hidden = true

[option.foes]
default = 2
min = 1
max = 500
[option.calling]
default = "guard"
choices = ["guard", { id = "witch", requires = ["cured"] }, "thief"]
[option.iron]
default = false
requires = ["devout"]

[stat.mana]
default = 5
[slot.ring]
name = "Finger"
[item.band]
slot = "ring"
bonus = { stats = { mana = 2 } }
[status.tough]
description = "Hard to hurt."
bonus = { armour = 1 }

[entity.hero]
glyph = "@"
hp = 10
slots = 3
equipment = ["helmet", "ring"]
[entity.dog]
hp = 3
side = "player"
[enemy.rat]
hp = 1
ai = "still"

[area.yard]
map = "@....\\n.....\\nd...r"
[area.yard.legend]
"." = "core:floor"
"@" = { tile = "core:floor", player = true }
d = { tile = "core:floor", entity = "dog" }
r = { tile = "core:floor", entity = "rat" }

[scenario.game]
start = "yard"
player = "hero"
undo = true
hints = true
inventory = ["band"]
actions = ["blink", "quaff", "craft", "pray", "ask"]
options = ["foes", "calling", "iron"]
[scenario.sequel]
start = "yard"
order = 999
actions = ["quaff", "pray"]
requires = ["cured"]
"""
SCRIPTS = {
    "blink.lua": """return {
        getTargets = function(user) return { { x = 2, y = 0 }, { x = 2, y = 1 } } end,
        onPerform = function(user, x, y) user:moveTo(x, y) end }""",
    "quaff.lua": 'return { onPerform = function(user) user:addStatus("tough") game.award("cured") end }',
    "pray.lua": 'return { onPerform = function() game.award("devout") game.win() end }',
    "craft.lua": """return {
        onPerform = function(user)
            local rows = {}
            for n = 1, 1000 do
                rows[n] = { text = "Thing " .. n, detail = "costs " .. n, enabled = n ~= 2 }
            end
            user:ask("Make what?", rows, { cancel = true })
        end,
        onChoice = function(user, n) game.say("Made " .. n) end }""",
    "ask.lua": """return {
        onPerform = function(user) user:ask("Well?", { "Yes", "No" }) end,
        onChoice = function() end }""",
}


@pytest.fixture(scope="session")
def magic_folder(tmp_path_factory):
    """A mod with some of every mechanic."""
    return write_mod(tmp_path_factory.mktemp("magic"), {"content.toml": CONTENT, **SCRIPTS})


@pytest.fixture(scope="session")
def magic(magic_folder):
    return load_mods(magic_folder)


@pytest.fixture
def game(magic):
    return Game.new(magic, "demo:game")


@pytest.fixture
def piped(command, core_alone, magic_folder):
    def pipe(lines, *arguments):
        arguments = arguments if "--load" in arguments else ("demo:game", *arguments)
        return command("play", *arguments, "--text", "--mod", magic_folder, stdin=lines.encode())

    return pipe
