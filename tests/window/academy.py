"""A mod that uses every mechanic that the window shows."""

from tests.support import load_mods, write_mod

from tilewright import Game

_CONTENT = '''
[action.blink]
description = "Step through the air to a square nearby."
key = "B"
cooldown = 3
sprite = "core:footsteps"
script = "blink.lua"
[action.trade]
description = "Call the pedlar."
key = "T"
free = true
sprite = "core:chest"
script = "trade.lua"
[action.rest]
key = "R"
color = "#aedb5c"
script = "rest.lua"
[action.graduate]
description = "Leave with honours."
key = "C"
sprite = "core:flag"
script = "graduate.lua"

[option.foes]
description = "How many rats there are."
default = 2
min = 1
max = 500
[option.calling]
description = "What you studied."
default = "guard"
choices = [
    { id = "guard", description = "Hard to hurt.", sprite = "core:heart" },
    { id = "witch", description = "Knows one more spell.", sprite = "core:star", requires = ["degree"] },
    "thief",
]
[option.fog]
default = false
[option.iron]
name = "Iron will"
default = false
requires = ["egg"]

[badge.degree]
description = "Graduate from the academy."
[badge.honours]
description = "Graduate without a scratch."
sprite = "core:star"
[badge.egg]
name = "Easter egg"
description = "Find the egg."
hidden = true
[badge.never]
description = "Nobody earns this."

[stat.mana]
description = "Spent on spells."
sprite = "core:star"
[slot.ring]
description = "A finger."
[item.band]
slot = "ring"
sprite = "core:key"
bonus = { stats = { mana = 2 } }
[status.tough]
description = "Years of drill."
sprite = "core:heart"
bonus = { armour = 1 }
[status.haste]
glyph = "»"
color = "#8fe3f0"
bonus = { damage = 1 }

[entity.pupil]
based_on = "core:hero"
name = "Pupil"
stats = { mana = 5 }
equipment = ["helmet", "armour", "ring", MORE_SLOTS]
[entity.dog]
glyph = "d"
color = "#c08f55"
hp = 4
side = "player"
behaviours = [{ kind = "follow" }]
[enemy.rat]
glyph = "r"
hp = 3
ai = "still"
[tile.pit]
glyph = "O"
script = "pit.lua"

[area.hall]
map = """
#########
#.......#
#.d@..r.#
#.......#
#..O....#
#########
"""
[area.hall.legend]
"#" = "core:wall"
"." = "core:floor"
"O" = "pit"
"@" = { tile = "core:floor", player = true }
d = { tile = "core:floor", entity = "dog" }
r = { tile = "core:floor", entity = "rat" }

[scenario.term]
name = "First term"
description = "Learn a few spells, and try not to fall down the pit."
start = "hall"
player = "pupil"
inventory = ["band"]
undo = true
hints = true
confirm_death = true
script = "term.lua"
actions = ["blink", "trade", "rest", "graduate", MORE_ACTIONS]
options = ["foes", "calling", "fog", "iron"]
[scenario.finals]
based_on = "term"
name = "Finals"
order = 900
requires = ["degree"]
'''
_SCRIPTS = {
    "blink.lua": """return {
        getTargets = function(user)
            local found = {}
            for _, way in ipairs({ { 0, -1 }, { 2, 0 }, { 0, 2 }, { 2, 2 } }) do
                local x, y = user.x + way[1], user.y + way[2]
                if x < 8 and y > 0 and y < 5 and not user.area:entityAt(x, y) then
                    found[#found + 1] = { x = x, y = y }
                end
            end
            return found
        end,
        onPerform = function(user, x, y) user:moveTo(x, y) end }""",
    "trade.lua": """local function open(user)
            local rows = {}
            for n = 1, 1000 do
                local icon = n % 2 == 0 and "core:key" or "core:heart"
                rows[n] = { text = "Ware " .. n, detail = n .. " gold", sprite = icon, enabled = n % 3 ~= 0 }
            end
            user:ask("What will you buy?", rows, { cancel = true })
        end
        return { onPerform = open, onChoice = function(user, n) game.say("Bought " .. n) open(user) end }""",
    "rest.lua": """return { onPerform = function(user)
            local nap = { text = "A nap", detail = string.rep("It does you good. ", 7) }
            user:ask("How long?", { nap, "A night" })
        end, onChoice = function() end }""",
    "graduate.lua": """return { onPerform = function()
        game.award("degree") game.award("honours") game.award("egg") game.win("Well done.") end }""",
    "idle.lua": "return { onPerform = function() end }",
    "pit.lua": "return { onWalkedOn = function(_, who) who:damage(99) end }",
    "term.lua": """return { onStart = function()
        game.player:addStatus("tough") game.player:addStatus("haste", 7) end }""",
}


def write_academy(parent, actions=0, slots=0):
    """With that many more actions and equipment slots."""
    content = _CONTENT.replace("MORE_ACTIONS", ", ".join(f'"spell{n}"' for n in range(actions)))
    content = content.replace("MORE_SLOTS", ", ".join(f'"charm{n}"' for n in range(slots)))
    content += "".join(f'[action.spell{n}]\nscript = "idle.lua"\n' for n in range(actions))
    content += "".join(f"[slot.charm{n}]\n" for n in range(slots))
    return write_mod(parent, {"content.toml": content, **_SCRIPTS}, id="academy")


def academy(parent, **more):
    return Game.new(load_mods(write_academy(parent, **more)), "academy:term", 1)
