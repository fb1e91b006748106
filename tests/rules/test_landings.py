import pytest
from tests.support import board, play

from tilewright.rules import events

TOML = """
    [tile.pond]
    walkable = false
    low = true
    [tile.spikes]
    hazard = true
    [tile.door]
    script = "door.lua"
    [tile.chest]
    walkable = false
    container = true
    [item.pole]
    damage = 5
    range = 5
    [item.pearl]
    [loot.pearl]
    always = [{ item = "pearl" }]
    [enemy.moth]
    hp = 1
    slots = 1
    flies = true
    ai = "still"
    loot = "pearl"
    [entity.carrier]
    hp = 5
    slots = 1
    [area.vault]
    map = "#.#####\\n####^..\\n#######"
    legend = { "#" = "core:wall", "." = "core:floor", "^" = "spikes" }
    [area.rock]
    map = "###"
    legend = { "#" = "core:wall" }
    [area.cell]
    map = "@#.."
    legend = { "#" = "core:wall", "." = "core:floor", "@" = { tile = "core:wall", player = true } }
"""
LEGEND = """
    "~" = "pond"
    "^" = "spikes"
    D = "door"
    m = { tile = "pond", entity = "moth" }
    C = { tile = "chest", item = "pearl" }
    W = { tile = "core:wall", player = true }
    ">" = { tile = "core:floor", link = { area = "vault", x = 1, y = 1 } }
    "<" = { tile = "core:floor", link = { area = "rock", x = 1, y = 0 } }
"""
DOOR = 'return { getAreaLink = function() return { area = "vault", x = 1, y = 1 } end }'


def scene(tmp_path, map):
    scenario = 'player = "carrier"\ninventory = ["pole"]\nnarrate = true'
    return board(tmp_path, map, TOML, LEGEND, scenario, {"door.lua": DOOR})


def spot(game):
    player = game.play.world.player
    return player.area.type, player.x, player.y


def lying(game):
    return [(item["type"], item["x"], item["y"]) for item in game.report()["area"]["items"]]


@pytest.mark.parametrize("map", ["@>", "@D"])
def test_a_link_into_a_wall_lands_on_the_nearest_square_with_a_way_out_and_no_hazard(tmp_path, map):
    game = scene(tmp_path, map)
    play(game, "right")
    assert spot(game) == ("demo:vault", 5, 1)


def test_a_link_into_solid_rock_is_refused(tmp_path):
    game = scene(tmp_path, "@<")
    assert play(game, "right")["log"] == ["There is no room on the other side."]
    assert spot(game) == ("demo:board", 0, 0)


def test_links_and_starts_on_walls_are_warned_of(tmp_path):
    warnings = [str(warning) for warning in scene(tmp_path, "@").content.catalog.warnings]
    assert sum("arrives on 'core:wall' at 1,1 of 'demo:vault'" in warning for warning in warnings) == 1
    assert sum("the player starts on 'core:wall'" in warning for warning in warnings) == 2


@pytest.mark.parametrize(("map", "x"), [("W#..", 2), ("W...", 0)])
def test_a_start_on_a_wall_moves_only_if_no_step_leads_off_it(tmp_path, map, x):
    game = scene(tmp_path, map)
    assert spot(game) == ("demo:board", x, 0)
    game.run_snippet("demo", 'game.loadArea("cell")')
    assert spot(game) == ("demo:cell", 2, 0)


@pytest.mark.parametrize(("map", "x"), [("@..~m~", 2), ("@..~m.", 2), ("@.^~m~", 1), ("@~~~m.", 0)])
def test_what_falls_over_water_lands_where_the_player_can_walk(tmp_path, map, x):
    game = scene(tmp_path, map)
    game.run_snippet("demo", 'game.area:entities()[1]:give("pole")')
    log = play(game, "use@4,0")["log"]
    assert lying(game) == [("demo:pole", x, 0), ("demo:pearl", x, 0)]
    assert log[-3:] == ["Moth dies.", "You see Pole land nearby.", "You see Pearl land nearby."]


@pytest.mark.parametrize(
    ("map", "lua"),
    [
        ("@.m", 'game.area:entities()[1]:give("pearl", 2)'),
        ("@.C", 'game.area:setTile(2, 0, "pond")'),
    ],
)
def test_what_overflows_or_spills_can_be_reached(tmp_path, map, lua):
    game = scene(tmp_path, map)
    game.run_snippet("demo", lua)
    assert lying(game) == [("demo:pearl", 1, 0)]


def test_a_gift_with_no_room_is_mentioned_and_the_event_says_who_dropped_it(tmp_path):
    game = scene(tmp_path, "@.")
    happened = game.run_snippet("demo", 'game.player:give("pearl") game.area:dropItem("pearl", 1, 0)')
    assert game.report()["log"] == ["You have no room, and leave Pearl on the ground."]
    droppers = [event.entity for event in (*happened, *game.act("drop")) if type(event) is events.Dropped]
    assert droppers == [game.play.world.player, None, game.play.world.player]
