"""`impossible` and `--shortest` agree with a search that knows nothing but moves, reports and undo."""

import random
from collections import deque

import pytest
from tests.support import board, play

from tilewright.search.solver import solve

TOML = """
    [item.key]
    [entity.crate]
    script = "crate.lua"
    [enemy.rat]
    hp = 2
    damage = 5
    [enemy.ghost]
    based_on = "rat"
    solid = false
    [entity.beam]
    based_on = "crate"
    size = [2, 1]
    script = "beam.lua"
    [entity.hero]
    hp = 10
    slots = 2
    [tile.goal]
    script = "goal.lua"
    [tile.spot]
    [tile.door]
    walkable = false
    script = "door.lua"
    [tile.plate]
    script = "plate.lua"
    [tile.gate]
    script = "gate.lua"
    [tile.belt]
    script = "belt.lua"
    [action.hop]
    cooldown = 2
    script = "hop.lua"
    [action.charm]
    free = true
    script = "charm.lua"
    [enemy.ogre]
    ai = "still"
    damage = 10
    script = "ogre.lua"
"""
LEGEND = """
    k = { tile = "core:floor", item = "key" }
    c = { tile = "core:floor", entity = "crate" }
    r = { tile = "core:floor", entity = "rat" }
    o = { tile = "core:floor", entity = "ogre" }
    g = { tile = "core:floor", entity = "ghost" }
    B = { tile = "core:floor", entity = "beam" }
    "*" = "goal"
    "+" = "door"
    _ = "plate"
    x = "spot"
    "=" = "gate"
    "<" = "belt"
"""
SCRIPTS = {
    "crate.lua": """return { onBump = function(self, who)
        local dx, dy = self.x - who.x, self.y - who.y
        return self:step(dx, dy) and (who:step(dx, dy) or true)
    end }""",
    "beam.lua": """return { onBump = function(self, who)
        local line = who:lineTo(self)
        return self:step(line.dx, line.dy)
    end }""",
    "goal.lua": "return { onWalkedOn = function(_, who) if who.isPlayer then game.win() end end }",
    "door.lua": """return {
        isInteractable = function(_, item) return item ~= nil end,
        onInteraction = function(tile) tile.area:setTile(tile.x, tile.y, "core:floor") return true end,
    }""",
    "plate.lua": """return {
        onWalkedOn = function(tile) game.state.open = true tile:after(2, "shut") end,
        onTimer = function() game.state.open = nil end,
    }""",
    "gate.lua": "return { isWalkable = function() return game.state.open == true end }",
    "belt.lua": "return { onWalkedOn = function(_, who) who:step(-1, 0) end }",
    "hop.lua": """return {
        getTargets = function(user)
            local tile = game.area:tileAt(user.x + 2, user.y)
            local isFree = tile and tile:is("core:floor") and not game.area:entityAt(tile.x, tile.y)
            return { isFree and tile or nil }
        end,
        onPerform = function(user, x, y) user:moveTo(x, y) end,
    }""",
    "charm.lua": """return {
        isAvailable = function(user) return user:count("key") > 0 and user:nearestFoe() ~= nil end,
        onPerform = function(user)
            user:ask("?", { { text = "Kill", enabled = false }, "Tame" }, { cancel = true })
        end,
        onChoice = function(user) user:take("key") user:nearestFoe():setSide("player") end,
    }""",
    "ogre.lua": """return {
        onTurn = function(self)
            if self.isHostile and game.player.x > 1 then self:announce({ game.player }) end
        end,
        onStrike = function(self, squares)
            if game.area:entityAt(squares[1].x, squares[1].y) == game.player then self:attack(game.player) end
        end,
    }""",
}


def position(game):
    """All that these scripts can tell apart."""
    report, world = game.report(), game.play.world
    timers = [(timer.due - world.turn, timer.thing) for timer in world.timers]
    waits = [turn - world.turn for turn in world.cooldowns.values()]
    state = world.mod_states.get("demo") or None
    return repr((report["player"], report["area"], report["marks"], timers, waits, state))


def fewest_turns(game):
    seen, waiting = {position(game)}, deque([""])
    while waiting:
        way = waiting.popleft()
        if "demo:charm" in [action["type"] for action in play(game, f"restart {way}")["actions"]]:
            waiting.appendleft(f"{way} do:demo:charm choose:2")  # It takes no turn.
        turn = game.turn
        for slot in ("select:1", "select:2"):
            report = play(game, slot)
            targets = [f"use@{x},{y}" for x, y in report["targets"]]
            for action in report["actions"]:
                targets += [f"do:{action['type']}@{x},{y}" for x, y in action["targets"] or ()]
            for move in (*game.play.compass.steps, "wait", "drop", *targets):
                game.act(move)
                if game.status == "won":
                    return game.turn
                if game.turn > turn:
                    if game.status == "playing" and (key := position(game)) not in seen:
                        seen.add(key)
                        waiting.append(f"{way} {slot} {move}")
                    game.act("undo")
    return None


def compare(folder, seed, pieces, actions, directions, goals=""):
    chance = random.Random(seed)
    middle = chance.sample(pieces, 8)
    if "g" in pieces:
        middle[5:7] = "B."
    drawing = f"@{''.join(middle[:4])}\n{''.join(middle[4:])}*"
    if goals:
        drawing = f"@{''.join(middle[:3])}\n.c{''.join(middle[3:5])}\n{''.join(middle[5:])}x"
    game = board(
        folder,
        drawing,
        TOML,
        LEGEND,
        f'player = "hero"\nactions = {actions}\ndirections = {directions}\ngoals = [{goals}]',
        SCRIPTS,
    )
    quick, shortest = solve(game), solve(game, shortest=True)
    expected = fewest_turns(game)
    assert quick.result == shortest.result == ("won" if expected else "impossible"), drawing
    if expected:
        assert play(game, f"restart {' '.join(quick.moves)}")["status"] == "won"
        assert play(game, f"restart {' '.join(shortest.moves)}")["status"] == "won"
        assert game.turn == shortest.turns == expected, drawing
    return expected


@pytest.mark.parametrize(
    ("pieces", "actions", "directions"),
    [("...##+=k_<cr", [], 4), ("..#####koo", ["hop", "charm"], 4), ("...###+k<cg", [], 8)],
)
def test_random_puzzles(tmp_path, pieces, actions, directions):
    outcomes = {compare(tmp_path / str(seed), seed, pieces, actions, directions) for seed in range(8)}
    assert {outcome is None for outcome in outcomes} == {True, False}


@pytest.mark.parametrize(
    ("pieces", "goals"),
    [
        ("...###xxc<", '{ all = "crate", on = "spot" }'),
        ("...###x_<", '{ some = "crate", on = "spot" }, { all = "player", on = "core:floor" }'),
        ("...###xo", '{ all = "crate", on = "spot" }, { no = "rat" }'),
    ],
)
def test_random_puzzles_with_goals(tmp_path, pieces, goals):
    outcomes = {compare(tmp_path / str(seed), seed, pieces, [], 4, goals) for seed in range(4)}
    assert {outcome is None for outcome in outcomes} == {True, False}


@pytest.mark.parametrize("shortest", [False, True])
def test_a_move_that_is_refused_until_some_turn_is_not_impossible(tmp_path, shortest):
    game = board(
        tmp_path,
        "@",
        toml='[item.horn]\nscript = "horn.lua"',
        scenario='inventory = ["horn"]\nforbid = ["select", "drop"]',
        scripts={
            "horn.lua": """return { onUse = function()
                if game.turn < 3 then game.refuse("Not yet.") else game.win() end
            end }"""
        },
    )
    assert solve(game, shortest=shortest).moves == ("wait", "wait", "wait", "use")
