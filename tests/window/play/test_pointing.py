"""Clicks, the aim and cards do what the player means, and nothing on the screen hides what matters."""

import pytest
from tests.window.driving import Player, range_game

from tilewright import Game
from tilewright.window.board.layout import Layout
from tilewright.window.toolkit.geometry import Rect

FOLK = f"""
[entity.talker]
script = "talker.lua"
[entity.stroller]
script = ["talker.lua", "stroller.lua"]
[entity.biter]
script = "biter.lua"
[item.charm]
slot = "trinket"
bonus = {{ damage = 2, range = 1 }}
[item.saga]
description = "{"Word upon word. " * 25} The end."
[item.epic]
description = "{"Word upon word. " * 50}"
"""
SCRIPTS = {
    "talker.lua": 'return { onInteraction = function() game.say("Hello.") return true end }',
    "stroller.lua": "return { onTurn = function(self) if game.turn == 1 then self:moveTo(4, 1) end end }",
    "biter.lua": "return { onInteraction = function(_, _, user) user:damage(1) return true end }",
}
LEGEND = "\n".join(
    f'{name[0].upper()} = {{ tile = "core:floor", entity = "{name}" }}'
    for name in ("talker", "stroller", "biter")
)


@pytest.fixture
def on(tmp_path):
    return lambda map, scenario="": Player.of(range_game(tmp_path, map, scenario, FOLK, LEGEND, SCRIPTS))


def log_of(player):
    return [line.render() for line in player.play.session.scene.log]


@pytest.mark.parametrize("map", ["@...T\n.....", "@...S\n....."])
def test_a_click_on_someone_far_off_walks_there_and_speaks_once(on, map):
    player = on(map)
    player.keys("5")
    player.click((4, 0))
    player.wait(2)
    assert log_of(player).count("Hello.") == 1


def test_a_walk_that_ends_in_a_refusal_says_why(on):
    player = on("@...T")
    player.click((4, 0))
    player.wait(2)
    assert log_of(player) == ["Bow needs ammo that fits it."]


def test_a_walk_stops_short_of_a_bump_that_hurts(on):
    player = on("@...B")
    player.keys("5")
    player.click((4, 0))
    player.wait(2)
    assert (player.place, player.game.turn, player.game.status) == ((3, 0), 3, "playing")


def test_a_click_beyond_the_edge_walks_to_a_gap_and_through_it(shipped):
    player = Player.of(Game.new(shipped, "wilds:adventure", 1))
    camp = player.play.session.scene.area
    player.play.pointer.choose((camp.width, camp.height // 2))
    player.wait(5)
    area = player.play.session.scene.area
    assert (area.x, area.y, player.place[0]) == (camp.x + 1, camp.y, 0)


def test_the_aim_stays_on_the_foe_that_was_hit(tmp_path):
    toml = "[enemy.ox]\nhp = 20\ndamage = 0\nspeed = 100\n[entity.hero]\nhp = 50\nslots = 4\n"
    legend = 'o = { tile = "core:floor", entity = "ox" }'
    game = range_game(tmp_path, "t.@....o", 'player = "hero"', toml, legend)
    player = Player.of(game)
    player.play.session.run_lua("demo", 'game.player:give("arrow", 5)')
    player.play.session.hands.use(2)
    assert player.play.pointer.aim == (0, 0)
    player.click((6, 0))
    assert player.play.pointer.aim == (5, 0)


def test_a_weapons_card_counts_bonuses(on):
    player = on("@..")
    session = player.play.session
    session.run_lua("demo", 'game.player:give("charm")')
    session.hands.use(2)
    session.hands.use(
        next(n for n, one in enumerate(session.scene.inventory, 1) if one and one.slot == "trinket")
    )
    player.wait(0)
    assert "Damage 5 (3+2)" in player.text and "Range 6 (5+1)" in player.text


def test_a_long_description_is_read_whole_at_the_largest_text(on):
    player = on("@..")
    player.app.change_settings(text_size=200)
    player.play.session.run_lua("demo", 'game.player:give("saga")')
    player.keys("5")
    assert player.play.session.scene.selected == 5 and "The end." not in player.text
    player.keys("I")
    assert "The end." in player.text and "Arranging the pack" in player.text


def test_a_notice_leaves_clear_a_card_that_has_grown_over_the_board(on):
    player = on("@..")
    player.app.change_settings(text_size=200)
    player.play.session.run_lua("demo", 'game.player:give("epic")')
    player.keys("5 I")
    ui = player.app.top.ui
    card = next(spot.rect for spot in ui.hotspots if spot.key == "whole card")
    assert card.overlaps(player.play.table.places.board)
    assert not card.overlaps(ui.notice_place)


def test_filled_slots_show_their_keys(shipped):
    player = Player.of(Game.new(shipped, "wilds:adventure", 1))
    ui, cell = player.app.top.ui, player.point(("cell", 1))
    figure = ui.art.atlas.glyph("1", True, 1)
    quads = [ui.canvas.quads[start : start + 6] for start in range(0, len(ui.canvas.quads), 12)]
    assert any(
        tuple(quad[4:]) == figure[:2] and abs(quad[0] - cell[0]) < 15 and abs(quad[1] - cell[1]) < 15
        for quad in quads
    )


@pytest.mark.parametrize("room", [(460, 320), (700, 480), (852, 612), (936, 680)])
def test_the_board_fills_its_room(shipped, room):
    area = Game.new(shipped, "wilds:adventure", 1).scene().area
    layout = Layout.of(area, Rect(0, 0, *room), 1.25, (0, 0))
    assert not layout.scrolls
    assert max(layout.window.width / room[0], layout.window.height / room[1]) >= 0.8


def test_a_passing_message_leaves_a_notice_clear(on):
    player = on("\n".join(["....."] * 11 + ["..@.."]))
    player.keys("F F5")
    toast = player.app.frame()[-1].quads
    assert toast[1] >= player.app.top.ui.notice_place.bottom > 30


def test_the_map_shows_the_start_and_every_goal(shipped):
    game = Game.new(shipped, "wilds:adventure", 1)
    player = Player.of(game)
    player.app.change_settings(text_size=200)
    player.keys("M")
    cells = {spot.key[1] for spot in player.app.top.ui.hotspots if spot.key[0] == "cell"}
    scene = game.scene()
    goals = {entry.place[1:] for entry in scene.hud if entry.place}
    assert goals and cells >= {(scene.area.x, scene.area.y), *goals}
