"""Goals guide the search, however the rules are written, and what is learnt never stands in for them."""

import pytest
from tests.search.sokoban import ALL_ON_GOALS, CRATE, PUSH, SPELLINGS, Spelling, read_levels, write_sokoban
from tests.support import load_mods, play

from tilewright import Game
from tilewright.search.solver import Search, solve

HALL = """
##########
#  .  #  #
# $ $    #
#  ##*#. #
# $  @ $ #
#.  #   .#
##########
"""


def sokoban(folder, level, spelling=SPELLINGS["bump"], toml=""):
    return Game.new(load_mods(write_sokoban(folder, read_levels(level), spelling, toml)), "demo:level_0")


def assert_won_within(game, positions):
    before, search = game.digest(), Search(game)
    while not search.advance(0.01) and search.positions < positions:
        assert game.digest() == before
    assert search.solution and search.solution.result == "won"
    assert (game.digest(), game.errors, game.warnings) == (before, [], [])
    assert play(game, " ".join(search.solution.moves))["status"] == "won"


@pytest.mark.parametrize("name", [name for name in SPELLINGS if name != "no_goals"])
def test_each_way_to_write_sokoban(tmp_path, name):
    assert_won_within(sokoban(tmp_path, HALL, SPELLINGS[name]), 1500)


def test_without_goals_that_is_not_enough(tmp_path):
    with pytest.raises(AssertionError):
        assert_won_within(sokoban(tmp_path, HALL, SPELLINGS["no_goals"]), 1500)


SLIDE = """return { onBump = function(self, who)
    local dx, dy, moved = self.x - who.x, self.y - who.y, false
    while self:step(dx, dy) do moved = true end
    return moved
end }"""
CHAIN = """local function push(crate, dx, dy)
    local other = crate.area:entityAt(crate.x + dx, crate.y + dy)
    return (not other or push(other, dx, dy)) and crate:step(dx, dy)
end
return { onBump = function(self, who)
    local dx, dy = self.x - who.x, self.y - who.y
    return push(self, dx, dy) and who:step(dx, dy)
end }"""
PULL = """return { onInteraction = function(self, _, who)
    local dx, dy = who.x - self.x, who.y - self.y
    if who:step(dx, dy) then self:step(dx, dy) else game.refuse() end
end }"""
PIT = """return {
    isWalkable = function(_, who) return not who.isPlayer end,
    onWalkedOn = function(tile, who) who:remove() tile.area:setTile(tile.x, tile.y, "core:floor") end,
}"""
UNDERFOOT = """return { onEvent = function(name, data)
    if name ~= "moved" or not data.entity.isPlayer then return end
    for _, crate in ipairs(game.area:entitiesAt(data.x, data.y)) do
        local x, y = 2 * data.x - data.fromX, 2 * data.y - data.fromY
        local other = game.area:entitiesAt(x, y)[1]
        if not crate.isPlayer and (other or not crate:step(x - data.x, y - data.y)) then
            game.refuse()
        end
    end
end }"""
COIN = '[item.coin]\n[patch.area.room.append.legend]\n"+" = { tile = "core:floor", item = "coin" }'
OPEN = "###########\n#         #\n#{}#\n#{}#\n#         #\n#         #\n###########"


@pytest.mark.parametrize(
    ("spelling", "rows", "toml"),
    [
        (Spelling(SLIDE), (" @ $ $ ..", "  $     ."), ""),
        (Spelling(CHAIN), ("####  ###", "@$$$  ..."), ""),
        (Spelling(PULL), (" @ $  .. ", "$ $    . "), ""),
        (Spelling(scenario='goals = [{ no = "goal" }]', goal=PIT), (" @$ $  ..", "  $ $  . "), ""),
        (Spelling(scenario='goals = [{ some = "crate", on = "goal" }]'), ("@ $ $   .", " $  $    "), ""),
        (Spelling(scenario=ALL_ON_GOALS[:-1] + ', { no = "coin" }]'), ("+@ $ $ ..", "+  $    ."), COIN),
        (
            Spelling(scenario=ALL_ON_GOALS[:-1] + ', { all = "player", on = "goal" }]'),
            (".@ $ $ ..", "   $    ."),
            "",
        ),
        (
            Spelling("return {}", game=UNDERFOOT),
            (" @ $ $ ..", "  $     ."),
            "[patch.entity.crate]\nsolid = false",
        ),
        (Spelling(scenario=f"{ALL_ON_GOALS}\ndirections = 8"), (" @ $ $ ..", "  $     ."), ""),
    ],
    ids=["slide", "chain", "pull", "pits", "some", "coins", "exit", "not_solid", "diagonals"],
)
def test_other_rules(tmp_path, spelling, rows, toml):
    assert_won_within(sokoban(tmp_path, OPEN.format(*rows), spelling, toml), 4000)


@pytest.mark.parametrize("last_row", [2, 3])
def test_a_plan_that_the_rules_refuse_is_no_win(tmp_path, last_row):
    """Alone, either crate goes home. Here one waits for the other, so one of the two orders is wrong."""
    polite = f"""local push = {PUSH}
    return {{ onBump = function(self, who)
        for _, other in ipairs(self.area:entities()) do
            if other ~= self and self.y == {last_row} and other.x < 9 then return false end
        end
        return push(self, who)
    end }}"""
    assert_won_within(sokoban(tmp_path, OPEN.format("@$      .", " $      ."), Spelling(polite)), 2000)


def test_what_looks_stuck_is_not_called_impossible(tmp_path):
    """No push frees a crate from a corner, but waiting does."""
    gust = """return { onTurnEnd = function()
        local crate = game.area:entities()[1]
        game.state.gust = math.min(3, (game.state.gust or 0) + 1)
        if game.state.gust == 3 then crate:step(1, 0) end
    end }"""
    game = sokoban(tmp_path, "#####\n#$ .#\n# @ #\n#####", Spelling(CRATE, game=gust))
    assert solve(game).result == "won"


def test_a_script_that_fails_only_on_a_cleared_board_hides_no_proof(tmp_path):
    count = "return { onTurnEnd = function() return game.area:entities()[2].x, game.area:entities()[3] end }"
    game = sokoban(tmp_path, "#######\n#$  ..#\n# @$  #\n#     #\n#######", Spelling(game=count))
    assert (solve(game).result, game.errors) == ("impossible", [])
