import pytest
from tests.rules.board.arena import arena, places, wounds
from tests.support import is_refused, lua, play

from tilewright.search.breadth import Breadth, moves_to_try

TYPES_AT = """local all = {}
for i, one in ipairs(game.area:entitiesAt(%d, 0)) do all[i] = one.type end
return table.concat(all, " ")"""


def test_any_number_share_a_square_with_one_that_is_solid(tmp_path):
    game = arena(tmp_path, "@m.")
    assert lua(game, "return game.area:entityAt(1, 0) == nil") == ["true"]
    play(game, "right")
    lua(game, 'game.area:spawn("ghost", 1, 0)')
    assert lua(game, 'return game.area:spawn("rat", 1, 0) == nil, game.area:entityAt(1, 0).isPlayer') == [
        "true  true"
    ]
    assert lua(game, TYPES_AT % 1) == ["demo:mist demo:hero demo:ghost"]
    lua(game, "local mist = game.area:entities()[1] assert(mist:step(1, 0) and mist:moveTo(1, 0))")
    assert lua(game, TYPES_AT % 1) == ["demo:mist demo:hero demo:ghost"]
    assert lua(game, "return #game.area:entitiesAt(-1, 1), #game.area:entitiesAt(4, -1)") == ["0  0"]


def test_what_is_not_solid_is_drawn_first(tmp_path):
    assert [one.is_solid for one in arena(tmp_path, "@pm").scene().entities] == [False, True]


def test_it_blocks_no_path_and_none_blocks_its_own_but_walls(tmp_path):
    game = arena(tmp_path, "@.mr")
    play(game, "wait")
    assert places(game)[2] == (2, 0)
    game = arena(tmp_path, "@.pg#g")
    play(game, "wait wait wait")
    assert (places(game)[2:], wounds(game)[0]) == ([(1, 0), (5, 0)], 1)


def test_a_foe_on_the_players_own_square_bites_and_is_hit(tmp_path):
    game = arena(tmp_path, "@g")
    assert play(game, "right")["targets"] == [[1, 0]]
    assert "use@1,0" in moves_to_try(game.play, Breadth.USUAL)
    play(game, "use@1,0")
    assert wounds(game) == [2, 1]


def test_a_potion_is_still_drunk_there(tmp_path):
    game = arena(tmp_path, "@m", weapon="consumable = true")
    assert play(game, "right use@1,0")["player"]["inventory"][0] is None
    assert wounds(game) == [0, 0]


@pytest.mark.parametrize(
    ("weapon", "move", "hurt"),
    [
        ("range = 3", "use@1,0", [1, 0, 0]),
        ("range = 3", "use@2,0", [0, 1, 0]),
        ('range = 3\nshape = "pierce"', "use@1,0", [1, 1, 1]),
        ('range = 3\nshape = "lob"', "use@2,0", [0, 1, 1]),
        ("range = 3\nblast = 1", "use@2,0", [1, 1, 1]),
    ],
)
def test_a_single_blow_takes_the_solid_foe_and_a_wide_one_all(tmp_path, weapon, move, hurt):
    game = arena(tmp_path, "@mp", weapon=weapon)
    lua(game, 'game.area:spawn("mist", 2, 0)')
    play(game, move)
    assert wounds(game)[1:] == hurt


def test_it_can_be_talked_to_from_beside_it_or_on_it(tmp_path):
    scripts = {"sign.lua": 'return { onInteraction = function() game.say("Hello") end }'}
    game = arena(tmp_path, "@e", foe='solid = false\nhostile = false\nscript = "sign.lua"', scripts=scripts)
    assert play(game, "use@1,0 right use@1,0")["log"] == ["Hello", "Hello"]


def test_a_player_who_is_not_solid_walks_through_and_is_still_attacked(tmp_path):
    game = arena(tmp_path, "@pr#", player="wraith")
    play(game, "right right")
    assert (places(game), wounds(game)) == ([(2, 0), (1, 0), (2, 0)], [2, 0, 0])
    assert is_refused(game, "right")
    play(game, "use@2,0")
    assert wounds(game) == [3, 0, 1]


@pytest.mark.parametrize("kind", ["shoot", "charge", "slam"])
@pytest.mark.parametrize("foe", ["", "solid = false"])
def test_announced_attacks_pass_what_is_not_solid_and_hit_their_foe(tmp_path, kind, foe):
    game = arena(
        tmp_path, ".@me", player="wraith", foe=f'{foe}\nbehaviours = [{{ kind = "{kind}", radius = 2 }}]'
    )
    play(game, "wait wait")
    assert wounds(game) == [1, int(kind == "slam"), 0]


def test_pushes_and_walking_hooks(tmp_path):
    game = arena(tmp_path, "@m_p#")
    assert lua(game, "do game.area:entities()[1]:push(1, 0, 3) end") == ["on 2,0", "off 2,0"]
    assert (places(game)[1], wounds(game)[1]) == ((3, 0), 1)


@pytest.mark.parametrize(
    ("player", "below", "x"), [("hero", "mist", 0), ("wraith", "post", 0), ("hero", "post", 1)]
)
def test_a_link_lands_on_the_very_square_unless_both_are_solid(tmp_path, player, below, x):
    toml = f"""[area.cell]
    map = "x."
    legend = {{ x = {{ tile = "core:floor", entity = "{below}" }}, "." = "core:floor" }}"""
    legend = '">" = { tile = "core:floor", link = { area = "cell", x = 0, y = 0 } }'
    report = play(arena(tmp_path, "@>", player=player, toml=toml, legend=legend), "right")
    assert (report["area"]["type"], report["player"]["x"]) == ("demo:cell", x)
