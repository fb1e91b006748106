"""A controller, through pyglet's real events. `test_controller_reach.py` takes it to every screen."""

import pyglet
import pytest
from tests.window.academy import academy
from tests.window.driving import range_game
from tests.window.gamepad import Gamepad, PadPlayer
from tests.window.giants import giants

from tilewright import Game, paths
from tilewright.profile.settings import BUTTONS, DIRECTIONS, Settings
from tilewright.saves.store import slots
from tilewright.search.solver import Search
from tilewright.session.buttons import D_PAD, POINTER, RIGHT_STICK, glyph
from tilewright.window.toolkit import font

FIELD = "\n".join(["." * 9] * 4 + ["....@...."] + ["." * 9] * 4)
SPIKES = '[tile.spikes]\nscript = "spikes.lua"'
HURT = {"spikes.lua": "return { onWalkedOn = function(_, who) who:damage(1) end }"}


@pytest.fixture
def play():
    players = []

    def begin(game, **how):
        players.append(PadPlayer(game.content, game, **how))
        return players[-1]

    yield begin
    for player in players:
        player.app.quit()


@pytest.fixture
def walker(play, tmp_path):
    return play(range_game(tmp_path, FIELD))


@pytest.fixture
def eight_ways(play, tmp_path):
    return play(giants(tmp_path, map=f"\n{FIELD}\n"))


def test_from_the_title_to_a_won_game_with_a_mod_a_save_and_a_load(shipped):
    steps = [move.upper() for move in Search(Game.new(shipped, "grinch:classic", 3)).advance(60).moves]
    player, mod = PadPlayer(shipped), "dungeon"
    player.choose("Mods", ("mod", mod))
    assert mod in player.app.content.catalog.mods
    assert Settings.load().mods == {mod: True}
    player.press("B")
    player.choose("New game")
    player.focus(("game", "grinch:classic"))
    player.press("RIGHT UP RIGHT RIGHT A")
    player.choose(("key", 2, 0))
    player.press("START A " + " ".join(steps[:5]) + " START")
    player.choose("Save", "New save")
    player.press("LT")
    player.choose(("key", 5, 2))
    player.press("LT")
    player.choose(("key", 7, 1))
    player.press("A X Y")
    player.choose(("key", 1, 0), "OK")
    player.press("B " + " ".join(steps[5:8]) + " START")
    player.choose("Load", ("slot", "Hi 2"))
    game = player.play.session.game
    assert (game.scenario, game.seed, game.turn) == ("grinch:classic", 3, 5)
    player.press(" ".join(steps[5:]))
    assert (game.status, player.screen) == ("won", "EndingPanel")
    player.wait(0.5)
    player.choose("Watch the replay")
    player.press("RT")
    player.wait(1)
    assert player.app.top.projector.scene.status == "won"
    player.press("B")
    player.choose("Title screen", "Quit")
    assert player.app.screens == []
    assert slots.list_slots()[0].status == "won"


def test_slots_the_pack_targets_looking_undo_and_a_chest(play, tmp_path):
    player = play(range_game(tmp_path, "t.@..t\n..C..."))
    player.command("Arrange the pack")
    player.press("RIGHT Y RIGHT A RIGHT RIGHT A LEFT X B")
    pack = player.play.session.scene
    assert pack.equipment["ammo"] and [bool(item) for item in pack.inventory[:5]] == [1, 0, 0, 0, 1]
    player.press("RT A")
    assert player.game.moves[-1] == "use@5,0"
    player.press("LT LB RB R3 RIGHT A")
    assert (player.place, len(player.game.report()["area"]["entities"])) == ((3, 0), 2)
    player.press("LEFT LB A")
    assert player.screen == "ContainerPanel"
    player.press("DOWN A B X")
    assert player.game.moves[-2:] == ["take:2@2,1", "wait"]


def test_a_hint_and_a_restart(play, tmp_path):
    player = play(range_game(tmp_path, "@..G", "hints = true"))
    player.press("RIGHT L3")
    player.wait(1)
    assert player.play.session.pilot.advice == "right"
    player.command("Restart")
    player.press("A")
    assert player.place == (0, 0)


def test_an_action_is_aimed_and_a_shop_is_not_answered_unread(play, tmp_path):
    player = play(academy(tmp_path))
    player.press("B A")
    first = player.play.pointer.aim
    player.press("RT")
    x, y = aimed = player.play.pointer.aim
    player.press("A B DOWN A" + " A X" * 8)
    assert aimed != first
    assert player.game.moves == [f"do:academy:blink@{x},{y}", "do:academy:trade"]
    player.wait(0.5)
    player.press("RT A")
    assert player.game.moves[-1] == "choose:1000"


def test_a_stick_has_a_dead_zone_and_a_tremble_is_one_step(walker):
    for x in (0.2, -0.3, 0.5, 0):
        walker.tilt(x, 0.1, 0.5)
    assert (walker.game.moves, walker.app.bindings.pad) == ([], None)
    for x in (0.6, 0.5, 0.6, 0.45, 0.6, 0):
        walker.tilt(x, 0, 0.02)
    assert walker.game.moves == ["right"]


def test_a_stick_that_springs_back_past_its_middle_takes_no_step_back(walker):
    for x, seconds in ((1, 0.1), (0, 0.01), (-0.7, 0.02), (0, 0.5), (-1, 0.02), (0, 0.5)):
        walker.tilt(x, 0, seconds)
    assert walker.game.moves == ["right", "left"]


def test_a_stick_between_two_directions_keeps_to_one(walker):
    for y in (0.6, 0.75, 0.65, 0.8, 0.6):
        walker.tilt(0.7, y, 0.1)
    assert set(walker.game.moves) == {"right"}


@pytest.mark.parametrize("push", [lambda pad: pad.tilt(1, 0), lambda pad: pad.set("RIGHT", True)])
def test_held_it_walks_on_and_stops_before_harm(play, tmp_path, push):
    player = play(range_game(tmp_path, "@....^.", toml=SPIKES, legend='"^" = "spikes"', scripts=HURT))
    push(player.pad)
    player.wait(3)
    assert player.place == (4, 0)


def test_a_stick_that_drifts_round_does_not_step_into_harm(play, tmp_path):
    player = play(range_game(tmp_path, "@.\n.^", toml=SPIKES, legend='"^" = "spikes"', scripts=HURT))
    player.tilt(1, 0)
    player.tilt(1, 1, 0.01)
    player.tilt(0, 1, 1)
    assert player.place == (1, 0)
    player.tilt(0, 0)
    player.tilt(0, 1)
    scene = player.play.session.scene
    assert (player.place, scene.player.hp) == ((1, 1), scene.player.max_hp - 1)


def test_diagonals_by_stick_and_by_two_arms_of_the_d_pad(eight_ways):
    player = eight_ways
    player.tilt(0.7, -0.7, 0.15)
    player.tilt(0, 0)
    for arm, is_down, seconds in (("DOWN", 1, 0.03), ("LEFT", 1, 0.1), ("DOWN", 0, 0.03), ("LEFT", 0, 0.2)):
        player.pad.set(arm, is_down)
        player.wait(seconds)
    player.pad.set("UP", True)
    player.pad.set("UP", False)
    assert player.game.moves == ["up-right", "down-left", "up"]


def test_without_diagonals_a_slip_onto_a_second_arm_is_no_step(walker):
    for arm, is_down in (("RIGHT", 1), ("UP", 1), ("UP", 0), ("RIGHT", 0)):
        walker.pad.set(arm, is_down)
        walker.wait(0.04)
    assert walker.game.moves == ["right"]


def test_nothing_sticks_or_is_heard_in_the_background(walker):
    walker.tilt(1, 0)
    walker.app.set_focused(False)
    walker.press("X")
    walker.tilt(0, 0)
    walker.app.set_focused(True)
    walker.wait(1)
    walker.tilt(1, 0)
    assert walker.game.moves == ["right", "right"]


def test_unplugging_stops_the_walk_and_the_clock_and_plugging_in_goes_on(play, tmp_path):
    player = play(range_game(tmp_path, FIELD, "tick_ms = 300"))
    player.press("X")
    player.wait(0.7)
    player.tilt(1, 0)
    moves = list(player.game.moves)
    assert moves == ["wait", "wait", "wait", "right"]
    player.hub.dispatch_event("on_disconnect", player.pad.controller)
    player.wait(2)
    pyglet.clock.tick()
    assert (player.game.moves, player.pad.is_open, player.app.bindings.pad) == (moves, False, None)
    player.pad.tilt(0, 0)
    player.hub.dispatch_event("on_connect", player.pad.controller)
    player.press("UP")
    assert player.game.moves == [*moves, "up"]


def test_a_controller_that_steam_shows_twice_steps_once_and_another_can_take_over(walker):
    copy = Gamepad("Copy")
    walker.hub.dispatch_event("on_connect", copy.controller)
    for is_down in (True, False):
        for pad in (walker.pad, copy):
            pad.set("X", is_down)
        walker.wait(0.05)
    walker.wait(0.5)
    walker.pad = copy
    walker.press("UP")
    assert walker.game.moves == ["wait", "up"]


def test_one_that_cannot_be_opened_is_reported(walker):
    locked = Gamepad("Locked")
    locked.open = lambda *_: open(paths.settings_file() / "event3")  # noqa: PTH123, SIM115
    walker.hub.dispatch_event("on_connect", locked.controller)
    assert "Locked cannot be used" in walker.app.toasts[-1].words.render()


def test_the_right_stick_points_clicks_and_drags(walker):
    walker.steer_to(walker.point((7, 4)))
    walker.press("A")
    walker.wait(1)
    walker.steer_to(walker.point(("cell", 3)))
    walker.pad.set("A", True)
    walker.steer_to(walker.point(("cell", "helmet")))
    walker.pad.set("A", False)
    assert walker.place == (7, 4) and walker.play.session.scene.equipment["helmet"]
    walker.press("LEFT")
    assert (walker.app.inputs.pointer, walker.place) == (None, (6, 4))


def test_a_rebound_button_is_kept_and_takes_nothing_from_the_menus(walker, play):
    walker.press("START")
    walker.choose("Settings", "Controller", ("undo", 0))
    walker.press("A")
    walker.choose(("wait", 0))
    walker.press("START A B")
    assert Settings.load().buttons == {"undo": ["A"], "wait": ["B"]}
    again = play(Game.new(walker.app.content, "demo:game"))
    again.press("B B A X START")
    assert (again.game.turn, again.screen) == (1, "PauseMenu")
    again.choose("Settings", "Controller", "Reset all")
    assert Settings.load().buttons == {}


def test_a_wrong_button_in_the_settings_is_named(home):
    (home / "settings.toml").write_text('volume = 10\n[buttons]\nwait = ["select"]', encoding="utf-8")
    settings = Settings.load()
    assert settings.volume == 10 and "no button `select`" in settings.complaints[0]


@pytest.mark.parametrize(("name", "family"), [("Steam Deck", "xbox"), ("PS5 Controller", "playstation")])
def test_what_is_shown_follows_the_device_last_used(play, tmp_path, name, family):
    player = play(range_game(tmp_path, FIELD), name=name)
    assert "Space" in player.text
    player.command("Help")
    assert f"{glyph('X', family)} Wait" in player.text and "Space" not in player.text
    player.app.inputs.press_key("DOWN")
    assert "Space" in player.text and glyph("X", family) not in player.text


def test_every_button_has_a_picture_of_its_own():
    for family in ("xbox", "playstation"):
        glyphs = [D_PAD, RIGHT_STICK, POINTER, *(glyph(name, family) for name in (*BUTTONS, *DIRECTIONS))]
        assert not any(map(font.is_traced, glyphs))
        assert len({font.glyph_picture(one, False).tobytes() for one in glyphs}) == len(glyphs)


def test_a_controller_at_rest_never_wakes_the_window(walker):
    woken = []
    walker.controllers._run = woken.append
    for side in ("left", "right"):
        walker.pad.tilt(0.1, -0.15, side)
    walker.pad.axes["lefttrigger"].value = 20
    assert (woken, walker.controllers.update(walker.app)) == ([], float("inf"))
