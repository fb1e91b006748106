"""Eight directions in the window, and that four stay four."""

import pytest
from tests.support import load_mods
from tests.window.driving import Player
from tests.window.giants import giants, write_giants

from tilewright import Game
from tilewright.coordinates import ALL_STEPS
from tilewright.search.routes import route
from tilewright.session.bindings import Key
from tilewright.session.game_commands import GAME

FIELD = "\n" + ".........\n" * 4 + "....@....\n" + ".........\n" * 3 + "........>\n"
DIAGONALS = ["up-left", "up-right", "down-left", "down-right"]


def player_in(folder, map=FIELD, **changes):
    return Player.of(giants(folder, map=map, **changes))


def shifted(player, names):
    for name in names.split():
        player.app.inputs.press_key(name, has_shift=True)
        player.app.inputs.release_key(name)


@pytest.mark.parametrize(
    "keys", ["NUM_7 NUM_9 NUM_1 NUM_3", "NUM_HOME NUM_PAGE_UP NUM_END NUM_NEXT", "HOME PAGEUP END PAGEDOWN"]
)
def test_the_keypad_steps_diagonally_however_it_is_named(tmp_path, keys):
    player = player_in(tmp_path)
    player.keys(keys)
    assert list(player.game.moves) == DIAGONALS


@pytest.mark.parametrize(("directions", "moves"), [(8, DIAGONALS), (4, ["left", "up", "down", "right"])])
def test_shift_turns_an_arrow_only_where_there_are_diagonals(tmp_path, directions, moves):
    player = player_in(tmp_path, directions=directions)
    shifted(player, "LEFT UP DOWN RIGHT")
    assert list(player.game.moves) == moves
    player.keys("F1")
    assert ("Up and left" in player.text) == (directions == 8)


def test_a_four_way_game_takes_the_keypads_cross_and_ignores_its_corners(tmp_path):
    player = player_in(tmp_path, directions=4)
    player.keys("NUM_8 NUM_LEFT NUM_2 NUM_RIGHT NUM_5 NUM_BEGIN CLEAR NUM_7 END")
    assert list(player.game.moves) == ["up", "left", "down", "right", "wait", "wait", "wait"]
    assert player.play.session.pilot.notice is None


def test_a_stored_binding_of_the_keypad_wins_over_the_step(tmp_path):
    player = player_in(tmp_path)
    player.app.settings.keys = {"undo": ["NUM_HOME"]}
    player.keys("NUM_4 NUM_HOME NUM_4 NUM_7")
    assert player.place == (4, 4)
    player.app.bindings.bind(GAME["up-left"], 1, Key("Q"))
    player.keys("Q")
    assert player.place == (3, 3)


@pytest.mark.parametrize(
    ("directions", "moves"), [(8, ["up-left", "right", "down-right"]), (4, ["up", "right", "right"])]
)
def test_swipes(tmp_path, directions, moves):
    player = player_in(tmp_path, directions=directions)
    for end in ((2, 2), (8, 5), (7, 6)):
        player.drag((4, 4), end)
    assert list(player.game.moves) == moves


def test_clicks_step_and_walk_diagonally(tmp_path):
    player = player_in(tmp_path)
    player.click((3, 3))
    player.click((0, 6))
    player.wait(1)
    assert list(player.game.moves) == ["up-left", *["down-left"] * 3]


def test_a_click_between_two_corners_goes_round(tmp_path):
    player = player_in(tmp_path, "\n....\n.@#.\n.#..\n....\n")
    player.click((2, 2))
    player.wait(1)
    assert (player.place, player.game.turn) == ((2, 2), 3)


def test_a_held_diagonal_stops_at_the_edge(tmp_path):
    player = player_in(tmp_path)
    player.hold("NUM_9", 2)
    assert (player.place, player.game.turn) == ((8, 0), 4)


def test_the_look_cursor_and_the_aim_go_diagonally(tmp_path):
    player = player_in(tmp_path)
    player.keys("X HOME NUM_1")
    assert player.play.pointer.cursor == (2, 4)
    player.keys("ESCAPE B NUM_1")
    assert player.play.pointer.aim == (3, 5)


def test_a_hint_points_diagonally_and_the_ending_lists_the_steps(tmp_path):
    player = player_in(tmp_path, "\n@..\n...\n..>\n")
    player.keys("H")
    while player.play.session.pilot.is_thinking:
        player.wait(0.05)
    assert "Hint: go down and right." in player.text
    player.keys("NUM_3 NUM_3")
    assert "↘ ↘" in player.text


def test_a_deadly_diagonal_is_striped_and_asked_about(tmp_path):
    player = player_in(tmp_path, "\n@....\n.....\n..K..\n.....\n")
    player.wait(0.5)
    assert player.play.session.pilot.dangers == {(1, 1): "certain"}
    player.keys("NUM_3")
    assert (player.game.turn, "certain death" in player.text) == (0, True)
    player.keys("NUM_3")
    assert (player.game.status, player.play.table.board._motion.killer is not None) == ("lost", True)


def test_a_route_crosses_what_is_not_solid_and_goes_only_where_the_player_fits(tmp_path):
    game = giants(tmp_path / "small", map="\n@c.T..\n......\n......\n")
    assert route(game, 2, 0) == ["right", "right"]
    assert len(route(game, 5, 0)) == 6
    game = giants(tmp_path / "large", map="\n@.#..\n.....\n..#..\n.....\n.....\n", player="size = [2, 2]")
    for move in route(game, 4, 0):
        game.act(move)
    assert (game.turn, game.scene().player.covers(4, 0)) == (7, True)


def test_a_large_player_steps_by_a_click_beside_any_of_its_squares(tmp_path):
    for move, (dx, dy) in ALL_STEPS.items():
        player = player_in(tmp_path / move, player="size = [2, 2]")
        player.click((4 + dx + (dx >= 0), 4 + dy + (dy >= 0)))
        assert list(player.game.moves) == [move]


def test_a_step_over_a_corner_slides_the_next_area_in_diagonally(tmp_path):
    folder = write_giants(tmp_path, map="\n...\n..@\n")
    (folder / "grid.toml").write_text(
        '[area.yard]\nmap = "...\\n..."\nlegend = { "." = "flags" }\n'
        '[grid.land]\ncolumns = [0, 1]\nrows = [0, 1]\nplaced = [{ area = "yard", at = [1, 0] },'
        ' { area = "yard", at = [0, 1] }, { area = "yard", at = [1, 1] }]\n'
        '[patch.scenario.hall]\ngrid = "land"\n'
    )
    player = Player.of(Game.new(load_mods(folder), "giants:hall", 1))
    player.keys("NUM_3")
    board = player.play.table.board
    (x, y), (to_x, to_y) = board.canvases()[-1].origin, board.layout.origin
    assert (player.place, x > to_x, y > to_y) == ((0, 0), True, True)
