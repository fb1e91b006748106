"""The solver says "impossible" only where trying every move there is finds no win."""

import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.support import board, play

from tilewright.rules.moves.notation import SPELLINGS
from tilewright.rules.turn.foresight import take_back, try_move
from tilewright.search.solver import solve

THINGS = """
    [entity.hero]
    hp = 3
    slots = SLOTS
    [item.key]
    [item.gem]
    [item.coin]
    stack = 3
    [item.hat]
    slot = "helmet"
    [tile.door]
    script = "door.lua"
"""
LEGEND = """
    D = "door"
    k = { tile = "core:floor", item = "key" }
    c = { tile = "core:floor", item = "coin", count = 2 }
"""
HOLDS = 'who.inHand and who.inHand.type == "demo:{}"'.format
DEEDS = {
    "nothing": "",
    "gives one": 'who:give("gem")',
    "gives two": 'who:give("key") who:give("gem")',
    "trades": 'if who:take("key") then who:give("gem") end',
    "charges": 'who:take("coin", 2)',
    "splits": 'if who:count("coin") > 3 then who:items()[1]:remove(1) end',
}
CONDITIONS = {
    "holds the gem": HOLDS("gem"),
    "holds the key": HOLDS("key"),
    "has the gem, not in hand": 'who:count("gem") > 0 and not who.inHand',
    "has the key second": 'who:items()[2] and who:items()[2].type == "demo:key"',
    "has one stack": "#who:items() == 1",
    "holds one coin": f"{HOLDS('coin')} and who.inHand.count == 1",
    "has nothing": 'who:count("key") + who:count("coin") == 0',
    "never": "false",
}


def level(folder, map="@D", kit="", deed="", condition="false", forbid="", slots=3, game="{}"):
    """Stepping into the door does the deed, once, and then wins or loses by the condition."""
    door = f"""return {{ onWalkedOn = function(_, who)
        if not who.isPlayer then return end
        {deed}
        if {condition} then game.win() else game.lose() end
    end }}"""
    scenario = f'player = "hero"\nscript = "game.lua"\ninventory = {kit.split()}\nforbid = {forbid.split()}'
    scripts = {"door.lua": door, "game.lua": f"return {game}"}
    return board(folder, map, THINGS.replace("SLOTS", str(slots)), LEGEND, scenario, scripts)


def every_move(game):
    """From the notation itself, so that a new move is among them. These games have no action or slot."""
    world = game.play.world
    numbers = range(1, len(world.player.inventory) + 1)
    choices = {"N": numbers, "M": numbers, "X": range(world.area.width), "Y": range(world.area.height)}
    for form in SPELLINGS:
        if form not in ("undo", "restart", "skip-hook") and "MOD" not in form:
            for values in product(*(choices[letter] for letter in re.findall("[A-Z]", form))):
                yield re.sub("[A-Z]", "{}", form).format(*values)


def can_be_won(game):
    """Depth first. It shares neither its moves nor its idea of a position with the solver."""
    moves, world, seen = list(every_move(game)), game.play.world, set()

    def stacks(items):
        return tuple(item and (item.type, item.count) for item in items)

    def position():
        entities = [
            (one.x, one.selected, stacks(one.inventory), stacks(one.equipment.values()), sorted(one.memory))
            for one in (world.player, *world.area.entities)
        ]
        return repr((entities, [stacks(world.area.tile(x).items) for x in range(world.area.width)]))

    trail = [(None, iter(moves))]
    while trail and game.status != "won":
        if (move := next(trail[-1][1], None)) is None:
            take_back(game.play, *filter(None, trail.pop()[:1]))
        elif (outcome := try_move(game.play, move)).writes is not None:
            if game.status == "won" or (game.status == "playing" and (here := position()) not in seen):
                seen.add(game.status == "won" or here)
                trail.append((outcome, iter(moves)))
            else:
                take_back(game.play, outcome)
    has_won = game.status == "won"
    take_back(game.play, *(outcome for outcome, _ in trail[1:]))
    return has_won


@settings(max_examples=60, deadline=None)
@given(
    map=st.sampled_from(["@D", "@kD", "c@D"]),
    kit=st.sampled_from(["", "key", "key coin", "key hat", "coin coin coin coin"]),
    deed=st.sampled_from(list(DEEDS)),
    condition=st.sampled_from(list(CONDITIONS)),
    forbid=st.sampled_from(["drop", "drop select", "drop use", "drop select wait"]),
)
def test_the_solver_agrees_with_brute_force(tmp_path_factory, map, kit, deed, condition, forbid):
    game = level(tmp_path_factory.mktemp("level"), map, kit, DEEDS[deed], CONDITIONS[condition], forbid)
    is_winnable, solution = can_be_won(game), solve(game, 120)
    assert solution.result == ("won" if is_winnable else "impossible")
    assert play(game, " ".join(solution.moves))["status"] == ("won" if is_winnable else "playing")


HEARS_SLOT_2 = (
    '{ onEvent = function(name, data) if name == "selected" and data.slot == 2 then game.win() end end }'
)


@pytest.mark.parametrize(
    ("needed", "setup"),
    [
        ("swap", {"kit": "key gem", "condition": HOLDS("gem"), "forbid": "select drop"}),
        ("swap", {"kit": "key gem", "condition": CONDITIONS["has the key second"], "forbid": "drop"}),
        ("select:2", {"deed": DEEDS["gives two"], "condition": HOLDS("gem")}),
        ("select:2", {"game": HEARS_SLOT_2}),
        ("select:3", {"deed": DEEDS["gives one"], "condition": CONDITIONS["has the gem, not in hand"]}),
        (
            "swap",
            {
                "kit": "key hat",
                "slots": 2,
                "deed": 'local held = who.inHand.type who:take("key") who:take("hat") who:give("gem")',
                "condition": f'{HOLDS("gem")} and held == "demo:hat"',
                "forbid": "drop use",
            },
        ),
    ],
)
def test_a_win_that_needs_an_unusual_move_is_found(tmp_path, needed, setup):
    game = level(tmp_path, **setup)
    moves = " ".join(solve(game).moves)
    assert needed in moves
    assert play(game, moves)["status"] == "won"


def test_stacks_are_merged_before_giving_up(tmp_path):
    start = '{ onStart = function() game.player:give("coin", 4) game.player:take("coin") end }'
    game = level(tmp_path, condition="#who:items() == 1", forbid="drop", game=start)
    assert solve(game).moves[0].startswith("merge")


def test_stacks_are_not_reordered_where_nothing_reads_their_order(tmp_path):
    solution = solve(level(tmp_path, "@k.D", "gem hat", forbid="drop", slots=12))
    assert solution.result == "impossible"
    assert solution.positions < 300


@pytest.mark.parametrize("condition", ["gem.id == 9", 'tostring(gem):find("#9")', "game.byId(9) == gem"])
def test_a_win_that_depends_on_an_id_is_found(tmp_path, condition):
    churn = '{ onTurnEnd = function() game.player:give("key") game.player:take("key") end }'
    deed = 'who:give("gem") local gem = who:items()[1]'
    game = level(tmp_path, deed=deed, condition=condition, game=churn, slots=1)
    assert play(game, " ".join(solve(game).moves))["status"] == "won"
