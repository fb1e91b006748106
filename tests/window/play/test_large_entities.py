"""Entities that fill several squares or share one, in play."""

from tests.window.driving import Player, drawn
from tests.window.giants import giants

from tilewright.coordinates import covered


def test_each_of_its_squares_describes_it_and_a_click_does_not_walk_into_it(tmp_path):
    player = Player.of(giants(tmp_path))
    for square in covered(7, 2, (2, 2)):
        player.click(square)
        player.wait(0.3)
        assert ("Troll" in player.text, player.game.turn) == (True, 0)


def test_it_is_aimed_at_and_hit_on_any_square(tmp_path):
    player = Player.of(giants(tmp_path, map="\nO....\n....@\n"))
    assert player.play.pointer.aim == (1, 1)
    player.click((1, 1))
    assert player.play.session.scene.entities[0].hp == 11


def test_it_is_drawn_while_its_top_left_is_out_of_view(tmp_path):
    game = giants(tmp_path, map="\n" + "." * 90 + "\n" + "." * 10 + "W" + "." * 25 + "@" + "." * 53 + "\n")
    player = Player.of(game)
    player.keys("X")
    while player.play.table.board.layout.in_view(player.play.session.scene.area)[0].start != 12:
        player.keys("LEFT")
    assert drawn(player, "core:skull") == [(11, 1, 1, 1)]


def test_what_shares_a_square_is_listed_and_peeps_out_from_behind(tmp_path):
    player = Player.of(giants(tmp_path))
    player.keys("RIGHT X")
    player.wait(1)
    assert "Also here: Ghost" in player.text
    assert drawn(player, "core:star") == [(3.25, 3.812, 1, 1)]
