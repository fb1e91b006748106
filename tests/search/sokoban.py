"""Sokoban as an ordinary mod, in several of the ways that an author might write it."""

import re
from typing import NamedTuple

from tests.support import write_mod

PUSH = """function(self, who)
    local dx, dy = self.x - who.x, self.y - who.y
    if self:step(dx, dy) then who:step(dx, dy) return true end
    return false
end"""
CRATE = f"return {{ onBump = {PUSH} }}"
ALL_ON_GOALS = 'goals = [{ all = "crate", on = "goal" }]'


class Spelling(NamedTuple):
    crate: str = CRATE
    scenario: str = ALL_ON_GOALS
    goal: str = ""
    game: str = ""
    placed: str = '{ tile = "goal", entity = "crate" }'
    """The legend's entry for a crate that starts on a goal."""


SPELLINGS = {
    "bump": Spelling(),
    "interaction": Spelling(
        """return {
            onInteraction = function(self, _, who)
                local x, y = self.x, self.y
                local beyond = self.area:tileAt(2 * x - who.x, 2 * y - who.y)
                if not (beyond and beyond:isWalkable()) or self.area:entityAt(beyond.x, beyond.y) then
                    return game.refuse("It will not move.")
                end
                self:moveTo(beyond.x, beyond.y)
                who:moveTo(x, y)
                game.state.pushes[self.id] = game.state.pushes[self.id] + 1
                game.sound("core:use")
            end,
            getGlyph = function(self) return self.area:tileAt(self.x, self.y):is("goal") and "*" or nil end,
        }""",
        game="""return {
            onStart = function()
                game.state.pushes = {}
                for _, crate in ipairs(game.area:entities()) do game.state.pushes[crate.id] = 0 end
                game.player:ask("Ready?", { "Yes" })
            end,
            onTurnEnd = function() game.state.moves = game.turn + 1 end,
        }""",
    ),
    "shove": Spelling(
        "return { onBump = function(self, who) return self:step(self.x - who.x, self.y - who.y) end }"
    ),
    "two_crates": Spelling(
        """return { onBump = function(self, who)
            local area, dx, dy = self.area, self.x - who.x, self.y - who.y
            if not self:step(dx, dy) then return false end
            local x, y = self.x, self.y
            self:remove()
            area:spawn(area:tileAt(x, y):is("goal") and "placed" or "crate", x, y)
            return who:step(dx, dy)
        end }""",
        'goals = [{ no = "crate" }]',
        placed='{ tile = "goal", entity = "placed" }',
    ),
    "two_goals": Spelling(
        scenario='goals = [{ no = "goal" }]',
        goal="""local function lay(type) return function(tile, who)
            if not who.isPlayer then tile.area:setTile(tile.x, tile.y, type) end
        end end
        return { onWalkedOn = lay("filled"), onWalkedOff = lay("goal") }""",
        placed='{ tile = "filled", entity = "crate" }',
    ),
    "no_goals": Spelling(
        scenario="",
        goal="""return { onWalkedOn = function(tile, who)
            if who.isPlayer then return end
            for _, crate in ipairs(tile.area:entities("crate")) do
                if tile.area:tileAt(crate.x, crate.y).type ~= "demo:goal" then return end
            end
            game.win()
        end }""",
    ),
}


def read_levels(text):
    """In the usual notation, in which any line that is not a row of a board ends a level."""
    rows = (
        line.rstrip() if re.fullmatch(r"[ @+$*.]*#[ #@+$*.]*", line) else "" for line in text.splitlines()
    )
    return [level.strip("\n") for level in re.split(r"\n\n+", "\n".join(rows)) if level.strip()]


def write_sokoban(parent, levels, spelling=SPELLINGS["bump"], toml=""):
    """The mod `demo`, with a scenario `level_N` for each, from 0. `toml` may patch it."""
    tables = [
        f"""
        [entity.crate]\nscript = "crate.lua"\nglyph = "$"
        [entity.placed]\nbased_on = "crate"
        [tile.goal]\nglyph = "x"\n{'script = "goal.lua"' if spelling.goal else ""}
        [tile.filled]\nbased_on = "goal"
        [area.room]\nmap = "@"
        [area.room.legend]
        "#" = "core:wall"\n"-" = "core:floor"\n"." = "goal"\n"*" = {spelling.placed}
        "@" = {{ tile = "core:floor", player = true }}\n"+" = {{ tile = "goal", player = true }}
        "$" = {{ tile = "core:floor", entity = "crate" }}
        """,
        *(
            f"""
            [area.level_{number}]\nbased_on = "room"\nmap = '''\n{level.replace(" ", "-")}\n'''
            [scenario.level_{number}]\nstart = "level_{number}"\nundo = true\nhints = true
            {'script = "game.lua"' if spelling.game else ""}\n{spelling.scenario}
            """
            for number, level in enumerate(levels)
        ),
    ]
    scripts = {"crate.lua": spelling.crate, "goal.lua": spelling.goal, "game.lua": spelling.game}
    files = {name: text for name, text in scripts.items() if text}
    return write_mod(parent, {"content.toml": "".join(tables), "more.toml": toml, **files})
