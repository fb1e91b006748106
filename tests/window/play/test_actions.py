"""The action bar and menu, aiming, and long menus."""

import pytest
from tests.window.academy import academy
from tests.window.driving import Player, range_game

from tilewright.mods.text import Text

BLINK = ("action", "academy:blink")


@pytest.fixture
def player(tmp_path):
    player = Player.of(academy(tmp_path, actions=26))
    yield player
    player.app.quit()


@pytest.fixture
def shopper(player):
    player.keys("T")
    player.wait(0.5)
    return player


def test_a_game_without_actions_has_no_bar_and_no_menu(tmp_path):
    player = Player.of(range_game(tmp_path, "@."))
    player.keys("V")
    assert player.screen == "PlayScreen"
    assert "actions" not in [spot.key for spot in player.app.top.ui.hotspots]
    player.app.quit()


@pytest.mark.parametrize(
    ("keys", "square"),
    [("B ENTER", "3,1"), ("B RIGHT F", "5,2"), ("B TAB TAB TAB B", "5,4"), ("V 1 D S F", "5,4")],
)
def test_an_action_is_aimed_by_keys(player, keys, square):
    player.keys(keys)
    assert player.game.moves == [f"do:academy:blink@{square}"]


def test_an_action_is_aimed_by_mouse_and_then_says_why_it_is_grey(player):
    player.click(BLINK)
    assert set(player.play.table.board.guides.targets) == {(3, 1), (5, 2), (3, 4), (5, 4)}
    player.click((4, 2))
    assert player.game.moves == []
    player.click((5, 2))
    assert player.place == (5, 2)
    assert player.play.table.board.guides.targets == ()
    player.app.top.on_pointer(player.point(BLINK))
    assert "ready in 3 turns" in player.text


@pytest.mark.parametrize(
    "cancel",
    [
        lambda player: player.keys("ESCAPE"),
        lambda player: player.app.top.on_press(player.point((5, 2)), True),
        lambda player: player.click("Cancel"),
        lambda player: player.click(BLINK),
    ],
)
def test_aiming_is_cancelled(player, cancel):
    player.keys("B")
    cancel(player)
    player.keys("UP")
    assert player.game.moves == ["up"]


def test_a_deadly_aim_is_asked_about_each_time_that_it_is_taken_up(player):
    player.keys("B DOWN ENTER ESCAPE B DOWN ENTER")
    assert "certain death" in player.text
    assert player.game.moves == []
    player.keys("ENTER")
    assert player.game.status == "lost"


def test_only_keys_that_work_are_shown_and_a_clash_is_mended_in_keys(player):
    player.keys("V")
    assert [row.note for row in player.app.top.rows[:4]] == ["[B]", "[T]", "", "[C]"]
    player.keys("ESCAPE F1")
    assert (["F8"], Text("Character")) in player.app.top._entries()
    assert (["B"], Text("Blink")) in player.app.top._entries()
    player.keys("ESCAPE ESCAPE")
    player.click("Settings", "Keys")
    while ("do:academy:rest", 0) not in [spot.key for spot in player.app.top.ui.hotspots]:
        player.keys("PAGEDOWN")
    assert "R (in use)" in player.text
    player.click(("do:academy:rest", 0))
    assert "Press a key" in player.text
    player.keys("N ESCAPE ESCAPE ESCAPE N")
    assert player.game.moves == ["do:academy:rest"]


def test_the_menu_has_what_the_bar_has_no_room_for(player):
    player.click("actions")
    player.keys("END")
    player.click(("option", 30))
    assert player.game.moves == ["do:academy:spell25"]


def test_a_hint_names_the_action_and_aims_it(player):
    pilot = player.play.session.pilot
    pilot.advice = "do:academy:blink@5,4"
    pilot.say(Text.of("Hint: {move}", move=pilot.advice))
    assert "Hint: Blink" in player.text
    player.keys("B ENTER")
    assert player.place == (5, 4)


def test_a_replay_shows_actions_and_menus(shopper):
    shopper.keys("1 ESCAPE B ENTER C")
    shopper.wait(0.5)
    shopper.click("Watch the replay")
    shopper.wait(6)
    assert shopper.app.top.projector.scene.status == "won"


@pytest.mark.parametrize(("keys", "number"), [("END", 1000), ("UP UP UP", 998), ("END HOME DOWN", 2)])
def test_any_row_of_a_long_menu_is_reached_by_keys(shopper, keys, number):
    shopper.keys(keys)
    assert f"Ware {number} " in shopper.text
    shopper.keys("ENTER")
    assert shopper.game.moves[-1] == f"choose:{number}"


def test_the_wheel_and_the_scrollbar_move_a_menu(shopper):
    top = shopper.app.top
    top.on_wheel(shopper.point(("option", 2)), 30)
    assert top.ui.focus == ("option", top.scrollers["rows"].first + 2) != ("option", 2)
    x, y = shopper.point(("rows", "down"))
    top.on_press((x, y), False)
    top.on_pointer((x, 9999))
    top.on_release((x, 9999))
    shopper.click(("option", 1000))
    assert shopper.game.moves[-1] == "choose:1000"


def test_a_grey_row_is_read_but_not_chosen(shopper):
    shopper.keys("3 ENTER")
    shopper.click(("option", 3))
    assert "3 gold" in shopper.text
    assert shopper.game.moves == ["do:academy:trade"]


def test_a_shop_keeps_its_place_and_its_guard_until_it_is_left(shopper):
    shopper.keys("END PAGEUP PAGEUP")
    while not shopper.app.top.rows[shopper.app.top.cursor].is_enabled:
        shopper.keys("DOWN")
    before = shopper.text
    shopper.keys("ENTER ENTER")
    assert (len(shopper.game.moves), shopper.text) == (2, before)
    shopper.keys("ESCAPE T")
    assert shopper.game.moves[-2] == "cancel"
    assert "1/1000" in shopper.text.split()


def test_a_button_cancels_and_escape_pauses_where_nothing_can(shopper):
    shopper.click("way out")
    shopper.keys("V 3")
    assert "It does you good." in shopper.text
    shopper.keys("ESCAPE")
    assert shopper.screen == "PauseMenu"
    assert shopper.game.moves == ["do:academy:trade", "cancel", "do:academy:rest"]
