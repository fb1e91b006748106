"""Diagonals, large entities and shared squares in text play."""

from tests.games.wilds_yard import Yard
from tests.terminal.driving import play_of, press
from tests.window.giants import giants

from tilewright.terminal.board import board_lines

FIELD = "\n.....\n.....\n..@..\n.....\n.....\n"


def test_the_keypad_and_shifted_arrows_step_diagonally(tmp_path):
    game = giants(tmp_path, map=FIELD)
    frames = press(
        play_of(game), "home pageup end pagedown shift+left shift+up shift+down shift+right num_5 ?", (80, 60)
    )
    assert list(game.moves) == [*["up-left", "up-right", "down-left", "down-right"] * 2, "wait"]
    assert "Shift+← Home" in frames[-1]


def test_a_four_way_game_has_none(tmp_path):
    game = giants(tmp_path, map=FIELD, directions=4)
    frames = press(play_of(game), "home shift+left ?", (80, 60))
    assert (list(game.moves), "Up and left" in frames[-1]) == (["left"], False)


def test_a_large_entity_shows_on_each_square_and_is_described_there(tmp_path):
    game = giants(tmp_path, map="\nO..\n...\n..@\n")
    assert [line.plain for line in board_lines(game.scene())] == ["OO.", "OO.", "..@"]
    assert "Ogre (Foe" in press(play_of(game), "x home")[-1]


def test_the_solid_one_is_on_top_and_looking_lists_all(tmp_path):
    game = giants(tmp_path, map="\n@c\n")
    frame = press(play_of(game), "right x")[-1]
    assert board_lines(game.scene())[0].plain == ".@"
    assert frame.index("You (") < frame.index("c Crumb")


def test_looking_at_a_foe_explains_its_statuses():
    yard = Yard('put("post", 4, 3):addStatus("barbed")')
    assert "Barbed: Whoever hurts it" in press(play_of(yard.game), "x right")[-1]
