"""The play screen, through the same calls that the window makes."""

import math

import pytest
from tests.support import load_mods, write_mod
from tests.window.driving import Player, range_game

from tilewright import Game
from tilewright.profile.records import Records


@pytest.fixture
def start(tmp_path):
    players = []

    def start(*arguments, **options):
        players.append(Player.of(range_game(tmp_path, *arguments, **options)))
        return players[-1]

    yield start
    for player in players:
        player.app.quit()


def worn(player):
    return {slot: item["type"] for slot, item in player.game.report()["player"]["equipment"].items() if item}


def carried(player):
    return [item and item["type"] for item in player.game.report()["player"]["inventory"][:5]]


def test_no_key_is_lost_to_an_animation(start):
    player = start("@........")
    for _ in range(6):
        player.app.inputs.press_key("RIGHT")
    assert player.place == (6, 0)


def test_a_held_key_walks_on_and_stops_short_of_harm(start):
    spikes = "return { onWalkedOn = function(_, who) who:damage(1) end }"
    player = start(
        "@....^..", toml='[tile.spikes]\nscript = "s.lua"', legend='"^" = "spikes"', scripts={"s.lua": spikes}
    )
    player.hold("D", 2)
    assert player.place == (4, 0)
    assert player.play.table.board.guides.dangers == {(5, 0): "certain"}
    player.app.change_settings(danger_previews=False)
    player.wait(0)
    assert player.play.table.board.guides.dangers == {}


def test_a_swipe_is_one_step_however_long(start):
    player = start("@....\n.....")
    player.drag((0, 0), (4, 1))
    assert player.game.moves == ["right"]


def test_a_click_walks_round_walls_and_a_key_interrupts(start):
    player = start("@#...\n.....")
    player.click((4, 0))
    player.wait(2)
    assert player.place == (4, 0)
    player.click((0, 0))
    player.keys("SPACE")
    player.wait(2)
    assert player.game.moves[-1] == "wait"


def test_a_walk_stops_at_danger(start):
    player = start("@.........w")
    player.click((9, 0))
    player.wait(3)
    assert player.game.status == "playing"
    assert "not safe" in player.text


def test_dragging_equips_moves_takes_off_and_drops(start):
    player = start("@..")
    player.drag(("cell", 3), ("cell", "helmet"))
    assert worn(player) == {"helmet": "demo:cap"}
    assert player.play.session.scene.selected == 1
    player.drag(("cell", "helmet"), ("cell", 5))
    player.drag(("cell", 1), ("cell", 3))
    player.drag(("cell", 4), (1, 0))
    assert carried(player) == [None, "demo:arrow", "demo:bow", None, "demo:cap"]
    assert player.play.session.scene.selected == 3
    player.drag(("cell", 3), ("cell", "helmet"))
    assert "Bow will not go there." in player.text


def test_the_pack_and_targets_work_by_keys_alone(start):
    player = start("t.@...t")
    player.keys("I RIGHT ENTER LEFT LEFT LEFT ENTER ESCAPE")
    assert worn(player) == {"ammo": "demo:arrow"}
    player.keys("TAB F")
    assert [entity.x for entity in player.play.session.scene.entities] == [0]
    player.keys("X LEFT LEFT")
    assert "Stuffed with straw." in player.text


def test_selecting_a_consumable_twice_uses_it(start):
    player = start("@")
    player.keys("4")
    assert player.game.turn == 0
    player.click(("cell", 4))
    assert "demo:tonic" not in carried(player)


def test_a_wrong_use_beeps_and_shows_why(start):
    player = start("@t")
    player.keys("RIGHT")
    assert "core:refused" in player.app.audio.recent
    assert player.play.table.board.guides.refused == (1, 0)
    assert "needs ammo" in player.text


def test_a_container_opens_and_closes_when_it_is_empty(start):
    player = start("@C")
    player.keys("RIGHT")
    assert player.screen == "ContainerPanel"
    player.click(("stack", 1))
    player.keys("ENTER")
    assert player.screen == "PlayScreen"
    assert carried(player)[4] == "demo:cap"


def test_a_prompt_survives_the_pause_menu_and_is_answered(start):
    sign = """return {
        onWalkedOn = function(tile) tile:ask("Which?", { "This", "That" }) end,
        onChoice = function(_, n) game.say("Chose " .. n) end,
    }"""
    player = start("@?", toml='[tile.ask]\nscript = "s.lua"', legend='"?" = "ask"', scripts={"s.lua": sign})
    player.keys("RIGHT ESCAPE ESCAPE")
    assert "Which?" in player.text
    player.wait(0.5)
    player.keys("DOWN ENTER")
    assert "Chose 2" in player.text
    player.keys("LEFT RIGHT ESCAPE")
    player.click("Restart", "Restart")
    assert (player.screen, player.game.turn) == ("PlayScreen", 0)


def test_certain_death_must_be_asked_for_twice_and_the_killer_lands(start):
    player = start("@..w", scenario="confirm_death = true")
    player.keys("RIGHT")
    player.keys("SPACE")
    assert player.game.status == "playing"
    player.keys("SPACE ENTER")
    assert "Killed by Wolf." in player.text
    wolf, motion = player.play.session.scene.entities[0], player.play.table.board._motion
    assert abs(motion.place_of(wolf, math.inf)[0] - player.place[0]) <= 0.5
    player.keys("Z")
    assert (player.screen, player.game.status) == ("PlayScreen", "playing")


def test_a_win_is_recorded_and_one_key_plays_again(start):
    player = start("@.G")
    player.keys("RIGHT RIGHT")
    assert "A new best!" in player.text
    best = Records.load().best("demo:game")
    assert (best.score, best.modded, best.reloaded) == (2, True, False)
    player.wait(0.5)
    player.keys("ENTER")
    assert (player.screen, player.place) == ("PlayScreen", (0, 0))


def test_going_back_to_a_quick_save_marks_the_score(start):
    player = start(".@.G")
    player.keys("F5 LEFT F9 RIGHT RIGHT")
    assert Records.load().best("demo:game").reloaded


def test_restart_asks_first(start):
    player = start("@..")
    player.keys("RIGHT R ESCAPE")
    assert player.game.turn == 1
    player.keys("R R")
    assert (player.screen, player.game.turn) == ("PlayScreen", 0)


def test_a_hint_points_the_way(start):
    player = start("G..@..", scenario='hints = true\nforbid = ["use", "drop", "select"]')
    player.keys("H")
    player.wait(2)
    assert player.play.table.board.guides.hint == (2, 0)


def test_real_time_runs_only_in_the_foreground(start):
    player = start("@..", scenario="tick_ms = 500")
    player.wait(2)
    assert player.game.turn == 0
    player.keys("RIGHT")
    player.wait(1.2)
    assert player.game.turn == 3
    player.keys("ESCAPE")
    player.wait(2)
    player.keys("ESCAPE SPACE")
    player.app.set_focused(False)
    player.wait(2)
    assert player.game.turn == 4


def test_a_death_that_rebuilds_the_area_stays_in_view(shipped):
    player = Player.of(Game.new(shipped, "david:trail"))
    home = player.place
    while player.play.table.board.parting is None:
        player.keys("LEFT")
    assert player.place == home
    player.wait(0.5)
    assert player.play.table.board.parting.motion.scene.player.x == 0
    player.wait(0.5)
    assert (player.play.table.board.parting, player.play.table.board.grave) == (None, (0, home[1]))
    player.app.quit()


def test_a_large_board_scrolls_with_the_player(start):
    player = start("\n".join(["." * 80] * 40 + ["." * 70 + "@" + "." * 9]))
    layout = player.play.table.board.layout
    assert layout.scrolls
    assert layout.window.contains(layout.rect_of((70, 40)).centre)
    player.click((68, 38))
    player.wait(1)
    assert player.place == (68, 38)


def broken_step(start):
    script = "return {\n onWalkedOn = function()\n error('no footing') end }"
    player = start(
        "@!", toml='[tile.odd]\nscript = "odd.lua"', legend='"!" = "odd"', scripts={"odd.lua": script}
    )
    player.keys("RIGHT")
    assert "Mod demo, file odd.lua, line 3" in player.text
    assert "no footing" in player.text
    return player


def test_a_failed_hook_can_be_skipped(start):
    player = broken_step(start)
    player.click("Skip this hook")
    player.keys("RIGHT")
    assert player.place == (1, 0)


def test_a_failed_hook_can_be_mended_and_reloaded(start, tmp_path):
    player = broken_step(start)
    (tmp_path / "demo" / "odd.lua").write_text("return {")
    player.click("Reload the mods")
    assert "did not load" in player.text
    (tmp_path / "demo" / "odd.lua").write_text("return { onWalkedOn = function() game.say('Firm.') end }")
    player.keys("ENTER RIGHT")
    player.wait(0.5)
    player.keys("ENTER RIGHT")
    assert "Firm." in player.text


def test_a_sleeping_mod_is_told_of_before_play(start, tmp_path):
    range_game(tmp_path, "@..")
    script = 'return { onStart = function() game.area:spawn("cat", 2, 0) end }'
    files = {"c.toml": "[entity.cat]", "m.lua": script}
    pets = write_mod(tmp_path, files, id="pets", manifest='script = "m.lua"')
    Player.of(Game.new(load_mods(tmp_path / "demo", pets), "demo:game")).app.quit()
    player = Player(load_mods(tmp_path / "demo"))
    player.click("Continue")
    assert "pets" in player.text
    player.keys("ENTER RIGHT")
    assert player.place == (1, 0)
    player.app.quit()


def test_an_idle_screen_asks_for_no_frames_unless_sprites_move(start):
    player = start("@..")
    player.keys("RIGHT")
    player.wait(2)
    assert 0 < player.app.seconds_to_next_frame < 1
    player.app.change_settings(reduced_motion=True)
    player.wait(0)
    assert player.app.seconds_to_next_frame == math.inf


@pytest.mark.parametrize("scenario", ["", "tick_ms = 200"])
@pytest.mark.parametrize("is_held", [True, False])
def test_a_slow_check_of_a_step_is_spread_over_frames(start, monkeypatch, scenario, is_held):
    monkeypatch.setattr("tilewright.session.pilot.THINKING_SECONDS", 0)
    trap = "return { onWalkedOn = function(at, who) who:damage(game.random(2) == 1 and at.x // 4 or 0) end }"
    player = start("@^^^^.", scenario, '[tile.trap]\nscript = "t.lua"', '"^" = "trap"', {"t.lua": trap})
    player.keys("D")
    if is_held:
        player.app.inputs.hold_key("D")
    else:
        player.play.session.pilot.walk_to((5, 0))
    player.wait(0.5)
    assert player.game.moves == ["right"]
    player.wait(3)
    assert (player.place, player.game.moves[:2]) == ((3, 0), ["right", "right"])


def test_a_key_that_is_let_go_during_a_check_takes_no_step_and_leaves_the_clock_running(start, monkeypatch):
    monkeypatch.setattr("tilewright.session.pilot.THINKING_SECONDS", 0)
    legend = 'e = { tile = "core:floor", entity = "rover" }'
    player = start("@....#e.", "tick_ms = 400", '[enemy.rover]\nai = "wander"', legend)
    player.hold("D", 0.5)
    assert player.game.moves == ["right"]
    player.wait(0.1)
    assert player.game.moves == ["right", "wait"]


def test_dangers_are_sought_in_slices_that_a_move_cuts_short(tmp_path):
    trap = "return { onWalkedOn = function(_, who) if game.random(2) == 1 then who:damage(1) end end }"
    game = range_game(
        tmp_path, "^@..", "", '[tile.trap]\nscript = "trap.lua"', '"^" = "trap"', {"trap.lua": trap}
    )
    player = Player.of(game)
    player.app.change_settings(reduced_motion=True)
    pilot = player.play.session.pilot
    player.play.session.act("wait")
    assert (pilot.weigh(seconds=0), pilot.dangers) == (False, {})
    player.play.session.act("right")
    pilot.weigh(seconds=60)
    assert pilot.dangers == {}
    player.play.session.act("left")
    pilot.weigh(seconds=60)
    assert pilot.dangers == {(0, 0): "possible"}
    player.app.quit()


def test_without_previews_certain_death_is_not_asked_about(tmp_path):
    player = Player.of(range_game(tmp_path, "@.w", "confirm_death = true"))
    player.keys("RIGHT")
    assert player.game.status == "playing"
    player.keys("LEFT")
    player.app.change_settings(danger_previews=False)
    player.keys("RIGHT")
    assert player.game.status == "lost"
    player.app.quit()
