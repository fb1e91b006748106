"""A small mod whose game, after a few moves, uses every part of the save format."""

SAMPLER = {
    "content.toml": """
        [tile.chest]
        walkable = false
        container = true
        loot = "hoard"
        state = { locks = [1, 2] }

        [tile.stairs]

        [item.coin]
        stack = 9
        state = { year = 1200 }

        [item.hat]
        slot = "helmet"

        [status.dizzy]

        [loot.hoard]
        deck = true
        entries = [{ item = "coin" }, { item = "hat" }, { item = "coin", count = 3 }]

        [enemy.ogre]
        hp = 30
        ai = "still"
        behaviours = [{ kind = "slam", aimed = true, range = 9, damage = 0, cooldown = 2 }]

        [entity.guard]
        hp = 4
        speed = 30
        slots = 1
        behaviours = [{ kind = "patrol" }]

        [biome.meadow]
        enemies = ["ogre"]
        templates = ["shrine"]

        [grid.land]
        biomes = ["meadow"]
        placed = [{ area = "far", at = [3, 3] }]

        [grid.cave]
        biomes = ["meadow"]
        size = [7, 7]

        [area.shrine]
        map = "C"
        legend = { C = "chest" }

        [area.far]
        based_on = "home"

        [area.home]
        sight = 4
        state = { bells = 2 }
        map = '''
        #########
        #C..O..>#
        ..@hc....
        #c..G...#
        #########
        '''

        [area.home.legend]
        "#" = "core:wall"
        "." = "core:floor"
        "@" = { tile = "core:floor", player = true }
        ">" = { tile = "stairs", link = { grid = "cave" } }
        C = { tile = "chest", label = "chest", variation = "OLD" }
        O = { tile = "core:floor", entity = "ogre", label = "boss" }
        G = { tile = "core:floor", entity = "guard" }
        h = { tile = "core:floor", item = "hat" }
        c = { tile = "core:floor", item = "coin", count = 2 }

        [scenario.game]
        start = "home"
        grid = "land"
        undo = true
        narrate = true
        script = "game.lua"
    """,
    "game.lua": """
        return {
          onStart = function()
            game.state.notes = { 1, 1.0, true, "1", { [0] = "zero", x = {} } }
            game.player:stateOf("sampler").mood = "calm"
            game.player:addStatus("dizzy", 50)
            game.player:after(40, "bell")
          end,
          onTurnEnd = function()
            game.state.roll = game.random(1, 1000)
            if game.turn == 4 then game.player:ask("Go on?", { "Yes", "No" }) end
          end,
          onChoice = function(_, n) game.state.answer = n end,
          onTimer = function() game.say("A bell rings.") end,
        }
    """,
}
SAMPLER_MOVES = "right use right select:2 wait wait"
