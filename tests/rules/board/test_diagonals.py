import pytest
from tests.rules.board.arena import arena, marked, places, wounds
from tests.support import is_refused, lua, play

from tilewright.coordinates import DIAGONAL_STEPS
from tilewright.search import previews
from tilewright.search.solver import solve


@pytest.mark.parametrize(("move", "way"), DIAGONAL_STEPS.items())
def test_only_a_scenario_with_eight_directions_takes_a_diagonal(tmp_path, move, way):
    assert is_refused(arena(tmp_path, "...|.@.|..."), move)
    game = arena(tmp_path, "...|.@.|...", 8)
    assert play(game, move.upper())["turn"] == 1
    assert places(game) == [(1 + way[0], 1 + way[1])]
    assert game.scene().steps[move] == way


@pytest.mark.parametrize(
    ("rows", "is_open"),
    [("@#|#.", False), ("@~|#.", False), ("@~|~.", False), ("@#|..", True), ("@p|p.", True), ("@^|^.", True)],
)
def test_no_step_passes_between_two_unwalkable_squares(tmp_path, rows, is_open):
    game = arena(tmp_path, rows, 8)
    assert lua(game, "return game.area:distance(0, 0, 1, 1) == 1") == [str(is_open).lower()]
    assert is_refused(game, "down-right") != is_open
    game.act("restart")
    assert lua(game, "return game.player:step(1, 1)") == [str(is_open).lower()]


def test_a_script_still_steps_as_it_likes_with_four_directions(tmp_path):
    assert lua(arena(tmp_path, "@#|#."), "return game.player:step(1, 1)") == ["true"]


def test_a_door_that_a_script_shuts_counts_as_one_of_the_two(tmp_path):
    scripts = {"gate.lua": "return { isWalkable = function() return game.state.open == true end }"}
    game = arena(
        tmp_path,
        "@.#.|.=r.|###.",
        8,
        toml='[tile.gate]\nscript = "gate.lua"',
        legend='"=" = "gate"',
        scripts=scripts,
    )
    play(game, "wait")
    assert places(game)[1] == (2, 1)
    lua(game, "game.state.open = true")
    play(game, "wait")
    assert places(game)[1] in ((1, 0), (1, 1))


def test_a_chaser_cuts_corners_and_bites_across_them(tmp_path):
    game = arena(tmp_path, "@...|....|....|...r", 8)
    play(game, "wait wait wait")
    assert (places(game)[1], wounds(game)) == ((1, 1), [1, 0])
    play(game, "down-right")
    assert wounds(game) == [2, 1]


def test_a_diagonal_wall_stops_blows_and_the_chaser_goes_round(tmp_path):
    game = arena(tmp_path, "...|@#.|#r.", 8)
    assert game.report()["targets"] == []
    assert is_refused(game, "down-right")
    play(game, "wait wait")
    assert (places(game)[1], wounds(game)) == ((1, 0), [0, 0])


def test_blows_pass_between_two_ponds(tmp_path):
    game = arena(tmp_path, "@~|~r", 8)
    play(game, "down-right")
    assert wounds(game) == [1, 1]


@pytest.mark.parametrize(
    ("kind", "rows", "after", "hurt"),
    [
        ('"chase", within = 2', "@..|...|..e", (1, 1), 0),
        ('"flee"', "@..|.e.|...", (2, 2), 0),
        ('"wander"', "@##|#e#|#p.", (2, 2), 0),
        ('"keep_distance", range = 2', "@..|...|..e", (2, 2), 0),
        ('"keep_distance", range = 3', "@.#.|....|...e|....", (3, 3), 0),
        ('"shoot", range = 2, warn = false', "@..|...|..e", (2, 2), 1),
        ('"shoot", warn = false', "@#.|#..|..e", (2, 2), 0),
        ('"shoot", warn = false', "@..|..e|...", (2, 1), 0),
        ('"charge", range = 3, warn = false', "@...|....|....|...e", (1, 1), 1),
        ('"slam", aimed = true, range = 2, warn = false', "@..|...|..e", (2, 2), 1),
    ],
)
def test_behaviours_count_a_diagonal_as_one_step(tmp_path, kind, rows, after, hurt):
    game = arena(tmp_path, rows, 8, foe=f"behaviours = [{{ kind = {kind} }}]")
    play(game, "wait")
    assert (places(game)[1], wounds(game)[0]) == (after, hurt)


def test_a_diagonal_shot_is_announced(tmp_path):
    game = arena(tmp_path, "....|.@..|....|...e", 8, foe='behaviours = [{ kind = "shoot" }]')
    play(game, "wait")
    assert marked(game) == {(2, 2), (1, 1), (0, 0)}
    assert previews.dangers(game) == dict.fromkeys(marked(game), "certain")


def test_summoning_stealing_and_following(tmp_path):
    summoner = 'behaviours = [{ kind = "summon", entity = "post" }]'
    game = arena(tmp_path, "e@#|#.#", 8, foe=summoner)
    play(game, "wait")
    assert places(game)[2] == (1, 1)
    game = arena(tmp_path, "$@.|..e", 8, foe='slots = 1\nbehaviours = [{ kind = "steal" }]')
    assert play(game, "left select:2 right")["player"]["inventory"] == [None] * 4
    game = arena(tmp_path, "@..|...|..d", 8)
    play(game, "wait wait")
    assert places(game) == [(0, 0), (1, 1)]
    play(game, "down-right")
    assert places(game) == [(1, 1), (0, 0)]


@pytest.mark.parametrize(
    ("weapon", "move", "after", "hurt"),
    [
        ("range = 2", "use@2,2", [(0, 0), (2, 2), (3, 3)], [0, 1, 0]),
        ('range = 3\nshape = "pierce"', "use@2,2", [(0, 0), (2, 2), (3, 3)], [0, 1, 1]),
        ('range = 2\nshape = "lunge"', "use@2,2", [(1, 1), (2, 2), (3, 3)], [0, 2, 0]),
        ('range = 3\nshape = "lob"\nknockback = 1', "use@3,3", [(0, 0), (2, 2), (4, 4)], [0, 0, 1]),
        ('range = 2\nshape = "ground"\nblast = 1', "use@2,2", [(0, 0), (2, 2), (3, 3)], [0, 1, 1]),
        ("range = 2\nknockback = 1", "use@2,2", [(0, 0), (2, 2), (3, 3)], [0, 2, 0]),
    ],
)
def test_weapons(tmp_path, weapon, move, after, hurt):
    game = arena(tmp_path, "@....|.....|..p..|...p.|.....", 8, weapon=weapon)
    assert not is_refused(game, move)
    assert (places(game), wounds(game)) == (after, hurt)


def test_a_push_does_not_squeeze(tmp_path):
    game = arena(tmp_path, "@..|.p#|.#.", 8, weapon="knockback = 1")
    play(game, "down-right")
    assert (places(game)[1], wounds(game)[1]) == ((1, 1), 2)


@pytest.mark.parametrize(("rows", "directions", "count"), [("@.|.C", 8, 1), ("@.|.C", 4, 0), ("@#|#C", 8, 0)])
def test_containers(tmp_path, rows, directions, count):
    game = arena(tmp_path, rows, directions)
    assert len(game.report()["containers"]) == count
    assert is_refused(game, "take:1@1,1") != bool(count)


QUARTERS = """
    [area.quarter]
    map = "..\\n.."
    legend = { "." = "core:floor" }
    [area.south]
    based_on = "quarter"
    [area.beyond]
    based_on = "quarter"
    [grid.land]
    placed = [
        { area = "quarter", at = [1, 0] }, { area = "south", at = [0, 1] }, { area = "beyond", at = [1, 1] },
    ]
"""


def whereabouts(game):
    report = game.report()
    return report["area"]["x"], report["area"]["y"], report["player"]["x"], report["player"]["y"]


def test_a_diagonal_crosses_an_edge_or_a_corner(tmp_path):
    game = arena(tmp_path, ".@|..", 8, toml=QUARTERS, scenario='grid = "land"')
    (entered,) = (event for event in game.act("down-right") if event.name == "areaEntered")
    assert (whereabouts(game), entered.dx, entered.dy) == ((1, 0, 0, 1), 1, 0)
    play(game, "down-left")
    assert whereabouts(game) == (0, 1, 1, 0)
    play(game, "up down-right")
    assert whereabouts(game) == (1, 1, 0, 0)
    play(game, "restart")
    assert is_refused(game, "up-right")


def test_nobody_squeezes_over_an_edge(tmp_path):
    game = arena(tmp_path, ".@|..", 8, toml=QUARTERS, scenario='grid = "land"')
    play(game, "right")
    lua(game, 'game.area:setTile(0, 0, "core:wall")')
    play(game, "left")
    lua(game, 'game.area:setTile(1, 1, "core:wall")')
    assert is_refused(game, "down-right")
    lua(game, 'game.area:setTile(1, 1, "core:floor")')
    play(game, "down-right")
    assert whereabouts(game) == (1, 0, 0, 1)


def test_the_solver_steps_diagonally(tmp_path):
    scripts = {"goal.lua": "return { onWalkedOn = function() game.win() end }"}
    game = arena(
        tmp_path,
        "@..|...|..*",
        8,
        toml='[tile.goal]\nscript = "goal.lua"',
        legend='"*" = "goal"',
        scripts=scripts,
    )
    assert solve(game, shortest=True).moves == ("down-right", "down-right")
