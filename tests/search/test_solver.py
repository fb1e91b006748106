import pytest
from tests.support import board, play

from tilewright import Game
from tilewright.search.hints import Hint
from tilewright.search.solver import solve

GOAL = "return { onWalkedOn = function(_, who) if who.isPlayer then game.win() end end }"


def puzzle(tmp_path, map, script="return {}", toml="", legend="", scenario=""):
    return board(
        tmp_path,
        map,
        f'[tile.goal]\nscript = "goal.lua"\n[tile.odd]\nscript = "odd.lua"\n[item.coin]\n{toml}',
        f'">" = "goal"\n"?" = "odd"\n"$" = {{ tile = "core:floor", item = "coin" }}\n{legend}',
        scenario,
        {"goal.lua": GOAL, "odd.lua": script},
    )


def replayed(game, solution):
    assert solution.result == "won"
    return play(game, " ".join(solution.moves))


def test_a_win_replays_and_the_search_leaves_no_trace(shipped):
    game = Game.new(shipped, "tollgate:demo")
    before = game.report()
    solution = solve(game)
    assert game.report() == before
    assert replayed(game, solution)["status"] == "won"


def test_shortest_counts_turns_and_not_moves(tmp_path):
    wand = """return {
        isInteractable = function(_, item) return item ~= nil and item.type == "demo:wand" end,
        onInteraction = function() game.win() end,
    }"""
    game = puzzle(tmp_path, "?@.>", wand, "[item.wand]", scenario='inventory = ["coin", "wand"]')
    solution = solve(game, shortest=True)
    assert (solution.turns, solution.moves[0]) == (1, "select:2")


def test_impossible_comes_after_every_position(tmp_path):
    solution = solve(puzzle(tmp_path, "@$.#>"))
    assert solution.result == "impossible"


def test_dropping_is_tried_before_giving_up(tmp_path):
    ward = 'return { isWalkable = function(_, who) return who:count("coin") == 0 end }'
    game = puzzle(tmp_path, "@$?>", ward)
    solution = solve(game)
    assert "drop" in solution.moves
    assert replayed(game, solution)["status"] == "won"


@pytest.mark.parametrize("shortest", [False, True])
def test_the_turn_tells_positions_apart_once_a_rule_reads_it(tmp_path, shortest):
    game = puzzle(tmp_path, "@?>", "return { isWalkable = function() return game.turn >= 6 end }")
    solution = solve(game, shortest=shortest)
    assert replayed(game, solution)["turn"] == 8


def test_things_that_differ_only_in_a_remembered_id_are_told_apart(tmp_path):
    script = """return {
        isWalkable = function() return false end,
        onBump = function(tile)
            local post = tile.area:entityAt(0, 1)
            if tile.state.first and not game.byId(tile.state.first) then game.win() end
            if tile.state.first then post:remove() end
            tile.state.first = tile.state.first or post.id
            tile.area:spawn("post", 0, 1)
            return true
        end,
    }"""
    game = puzzle(tmp_path, "@?\np#", script, "[entity.post]", 'p = { tile = "core:floor", entity = "post" }')
    assert solve(game).moves == ("right",) * 3


ENDLESS = "return { onWalkedOn = function() game.state.n = (game.state.n or 0) + 1 end }"


@pytest.mark.parametrize(
    ("script", "budget", "reason"),
    [
        (ENDLESS, {"seconds": 0.05}, "seconds"),
        (ENDLESS, {"memory_mb": 1}, "MB"),
        ('return { onWalkedOn = function() error("no") end }', {}, "script failed"),
    ],
)
def test_a_search_cut_short_never_says_impossible(tmp_path, script, budget, reason):
    game = puzzle(tmp_path, "@?#>", script)
    solution = solve(game, **budget)
    assert (solution.result, game.errors) == ("unknown", [])
    assert reason in solution.reason


def test_an_estimate_guides_the_search(tmp_path):
    map = "\n".join(["@" + "." * 29, *["." * 30] * 28, "." * 29 + ">"])
    estimate = "return { getEstimate = function() return 58 - game.player.x - game.player.y end }"
    blind = solve(puzzle(tmp_path / "blind", map))
    game = board(
        tmp_path,
        map,
        '[tile.goal]\nscript = "goal.lua"',
        '">" = "goal"',
        'script = "e.lua"',
        {"goal.lua": GOAL, "e.lua": estimate},
    )
    assert solve(game).positions * 4 < blind.positions


def test_a_hint_is_found_in_slices_and_lapses_when_the_player_moves(tmp_path):
    game = puzzle(tmp_path, "@.#>\n....")
    before, hint, stale = game.digest(), Hint(game), Hint(game)
    assert hint.advance(0) is None
    while hint.advance(0) is None:
        assert game.digest() == before
    assert len(hint.plan) == 5
    game.act(hint.move)
    assert (stale.advance(1).result, stale.move) == ("unknown", None)
    assert Hint(game, hint.plan[1:]).move == hint.plan[1]


def test_positions_that_differ_only_in_the_dice_are_told_apart(tmp_path):
    game = puzzle(
        tmp_path, "@?", "return { onWalkedOn = function() if game.random(20) == 1 then game.win() end end }"
    )
    solution = solve(game)
    assert solution.turns > 3
    assert replayed(game, solution)["status"] == "won"


def test_positions_that_differ_only_in_a_tiles_variation_are_told_apart(tmp_path):
    script = """return {
        isWalkable = function(tile) return tile.variation ~= "SHUT" end,
        onBump = function(tile) tile.area:setTile(tile.x, tile.y, "odd") return true end,
    }"""
    game = puzzle(tmp_path, "@D>", script, legend='D = { tile = "odd", variation = "SHUT" }')
    assert solve(game).moves == ("right",) * 3


def test_a_step_that_was_a_plain_walk_before_is_still_tried(tmp_path):
    """It wins only from the left, once the crate is pushed. By then the square is known from the right."""
    script = """return { onWalkedOn = function(_, _, dx)
        if dx == 1 and game.area:entityAt(5, 0) then game.win() end
    end }"""
    crate = "return { onBump = function(self, who) return self:step(1, 0) end }"
    game = board(
        tmp_path,
        "@?..c.",
        '[tile.odd]\nscript = "odd.lua"\n[entity.crate]\nscript = "crate.lua"',
        '"?" = "odd"\nc = { tile = "core:floor", entity = "crate" }',
        scripts={"odd.lua": script, "crate.lua": crate},
    )
    assert replayed(game, solve(game))["status"] == "won"
