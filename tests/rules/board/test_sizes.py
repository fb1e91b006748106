import pytest
from tests.rules.board.arena import arena, marked, places, wounds
from tests.support import is_refused, lua, play

from tilewright.view.witness import witnessed

FIRST = "local it = game.area:entities()[1] "


def test_it_is_found_on_each_square_and_listed_once(tmp_path):
    game = arena(tmp_path, "@B..|....|....")
    found = """local n = 0
    for _, t in ipairs(game.area:tiles()) do n = n + (game.area:entityAt(t.x, t.y) == it and 1 or 0) end"""
    assert lua(game, f"{FIRST} {found} return n, #game.area:entities()") == ["4  1"]
    (view,) = game.scene().entities
    assert (view.size, view.covers(2, 1), view.covers(3, 1)) == ((2, 2), True, False)
    lua(game, FIRST + "it:remove()")
    assert not is_refused(game, "right")


def test_it_is_made_and_moved_only_where_it_has_room(tmp_path):
    game = arena(tmp_path, "B....|.....|....@")
    tries = """return not game.area:spawn("ogre", 1, 1), not game.area:spawn("ogre", 4, 0),
        not it:moveTo(3, 1), not it:moveTo(0, 2), it:moveTo(1, 1)"""
    assert lua(game, FIRST + tries) == ["  ".join(["true"] * 5)]


@pytest.mark.parametrize(
    "weapon", ['shape = "sweep"', 'shape = "pierce"\nrange = 4', "blast = 1", 'shape = "lob"\nblast = 3']
)
def test_one_attack_hits_it_once(tmp_path, weapon):
    game = arena(tmp_path, ".B.|@..", weapon=weapon)
    play(game, "right")
    assert wounds(game)[1] == 1


@pytest.mark.parametrize("directions", [4, 8])
def test_it_goes_round_a_gap_that_is_too_narrow(tmp_path, directions):
    game = arena(tmp_path, "@....O.|...#...|...#...|.......|.......", directions)
    trail = [(play(game, "wait"), places(game)[1])[1] for _ in range(12)]
    assert (2, 3) in trail
    assert wounds(game)[0] > 0


def test_it_stays_where_no_way_is_wide_enough(tmp_path):
    game = arena(tmp_path, "@....O.|###....")
    play(game, "wait wait")
    assert places(game)[1] == (5, 0)
    play(game, "right right wait wait")
    assert (places(game)[1], wounds(game)[0]) == ((3, 0), 1)


def test_any_of_its_sides_attacks_and_is_attacked(tmp_path):
    game = arena(tmp_path, "O..|..@")
    play(game, "left")
    assert wounds(game) == [1, 1]


@pytest.mark.parametrize(("rows", "after", "hurt"), [(".B..|@...", (2, 0), 1), (".B.#|@...", (1, 0), 2)])
def test_it_is_knocked_straight_back_if_all_of_it_has_room(tmp_path, rows, after, hurt):
    game = arena(tmp_path, rows, weapon="knockback = 1")
    play(game, "right")
    assert (places(game)[1], wounds(game)[1]) == (after, hurt)


def test_only_the_squares_that_it_leaves_and_reaches_hear_of_a_step(tmp_path):
    game = arena(tmp_path, "B._.|.._@")
    assert lua(game, FIRST + "it:step(1, 0)") == ["on 2,0", "on 2,1"]
    lua(game, 'game.area:setTile(1, 0, "plate")')
    assert lua(game, FIRST + "it:step(-1, 0)") == ["off 2,0", "off 2,1"]


def test_it_drops_its_loot_once(tmp_path):
    game = arena(
        tmp_path,
        ".e.|@..",
        foe='size = [2, 2]\nhp = 1\nloot = "purse"',
        toml='[loot.purse]\nalways = [{ item = "coin" }]',
    )
    assert play(game, "right")["area"]["items"] == [{"type": "demo:coin", "x": 1, "y": 0, "count": 1}]


@pytest.mark.parametrize(
    ("kind", "rows", "squares", "after"),
    [
        ('"shoot", range = 2', "e....|...@.", {(2, 1), (3, 1)}, (0, 0)),
        ('"shoot", range = 2', "e....|.....|.....|....@", set(), (0, 0)),
        ('"shoot", range = 2', "e....|.....|...@.", {(2, 1), (3, 2)}, (0, 0)),
        ('"charge", range = 3', "e.....|....@.", {(x, y) for x in (2, 3, 4) for y in (0, 1)}, (2, 0)),
        ('"charge", range = 3', "e..#..|....@.", set(), (0, 0)),
        (
            '"charge", range = 2',
            "e...|....|....|...@",
            {(2, 1), (1, 2), (2, 2), (3, 2), (2, 3), (3, 3)},
            (1, 1),
        ),
        ('"slam"', "e...|....|..@.", {(2, 0), (2, 1), (0, 2), (1, 2), (2, 2)}, (0, 0)),
    ],
)
def test_its_announced_attacks(tmp_path, kind, rows, squares, after):
    game = arena(tmp_path, rows, 8, foe=f"size = [2, 2]\nbehaviours = [{{ kind = {kind} }}]")
    play(game, "wait")
    assert marked(game) == squares
    play(game, "wait")
    assert (places(game)[1], wounds(game)) == (after, [int(bool(squares)), 0])


@pytest.mark.parametrize(
    ("kind", "rows", "after"),
    [
        ('"flee"', ".e..|@...", (2, 0)),
        ('"patrol"', "e..|..#|...|..@", (0, 1)),
        ('"chase", within = 2', "e...|...@", (1, 0)),
        ('"keep_distance", range = 3', "e....|.....|....@", (0, 1)),
        ('"wander"', "e..|..^|...|..@", (0, 1)),
    ],
)
def test_its_gaits(tmp_path, kind, rows, after):
    game = arena(tmp_path, rows, foe=f"size = [2, 2]\nbehaviours = [{{ kind = {kind} }}]")
    play(game, "wait")
    assert places(game)[1] == after


def test_a_large_thing_is_summoned_where_it_fits(tmp_path):
    game = arena(tmp_path, "..#..|..e#@", foe='behaviours = [{ kind = "summon", entity = "boulder" }]')
    play(game, "wait wait")
    assert places(game)[2:] == [(0, 0)]


def test_the_player_passes_a_large_friend_that_has_room_to_give_way(tmp_path):
    game = arena(tmp_path, ".X.|@..")
    play(game, "right")
    assert places(game) == [(2, 1), (0, 0)]
    assert is_refused(arena(tmp_path, "#X.|@.."), "right")


CELL = """[area.cell]
map = '''
.#...
..x..
.#...
'''
legend = { x = { tile = "core:floor", label = "x" }, "." = "core:floor", "#" = "core:wall" }"""
STAIRS = '">" = { tile = "core:floor", link = { area = "cell", label = "x" } }'


def test_a_large_follower_lands_where_it_fits(tmp_path):
    game = arena(tmp_path, "X.@>|....", toml=CELL, legend=STAIRS)
    play(game, "right")
    assert places(game) == [(2, 1), (3, 0)]


def test_a_large_player_walks_takes_and_fights_with_every_square(tmp_path):
    game = arena(tmp_path, "@...#|..$p.|.C...", player="titan")
    assert [pile["x"] for pile in game.report()["containers"]] == [1]
    assert play(game, "right")["player"]["inventory"][0]["type"] == "demo:coin"
    play(game, "select:2 right")
    assert (places(game)[0], wounds(game)) == ((1, 0), [0, 1])
    assert is_refused(game, "up")


def test_a_large_player_takes_a_link_with_any_square_and_not_again_until_off_it(tmp_path):
    game = arena(tmp_path, "@..|..>", player="titan", toml=CELL, legend=STAIRS)
    assert play(game, "right up")["area"]["type"] == "demo:cell"
    assert play(game, "right left")["area"]["type"] == "demo:board"
    assert places(game) == [(1, 0)]


def test_a_large_player_crosses_an_edge_whole(tmp_path):
    toml = """
        [grid.land]
        placed = [{ area = "east", at = [1, 0] }]
        [area.east]
        map = "####\\n...#\\n...#\\n####"
        legend = { "." = "core:floor", "#" = "core:wall" }
    """
    game = arena(tmp_path, "####|#.@.|#...|####", player="titan", toml=toml, scenario='grid = "land"')
    assert (play(game, "right")["area"]["x"], places(game)) == (1, [(0, 1)])
    assert (play(game, "left")["area"]["x"], places(game)) == (0, [(2, 1)])


def test_a_script_swaps_unequal_sizes_from_afar(tmp_path):
    game = arena(tmp_path, "@...B.|......")
    assert lua(game, FIRST + "return game.player:swap(it)") == ["true"]
    assert places(game) == [(5, 0), (0, 0)]


def test_it_is_seen_to_die_though_its_top_left_is_hidden(tmp_path):
    game = arena(tmp_path, "###e.|###..|@....", foe="size = [2, 2]\nhp = 1", scenario="vision = true")
    before = game.scene()
    assert (before.shows(3, 0), len(before.entities)) == (False, 1)
    happened = game.run_snippet("demo", FIRST + "it:damage(1)")
    assert "died" in [event.name for event in witnessed(happened, before, game.scene())]


def test_followers_come_to_where_the_player_is_by_then(tmp_path):
    toml = """
        [tile.alarm]
        script = "alarm.lua"
        [area.cell]
        map = "@!"
        legend = { "@" = { tile = "core:floor", player = true }, "!" = "alarm" }
    """
    alarm = "return { onWalkedOn = function() game.player:moveTo(4, 1, game.byId(game.state.home)) end }"
    legend = '">" = { tile = "core:floor", link = { area = "cell" } }'
    game = arena(tmp_path, "dd@>.|.....", toml=toml, legend=legend, scripts={"alarm.lua": alarm})
    lua(game, "game.state.home = game.area.id")
    report = play(game, "right")
    assert (report["area"]["type"], len(report["area"]["entities"]), report["errors"]) == (
        "demo:board",
        2,
        [],
    )
