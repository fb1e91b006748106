import pytest
from tests.support import board, load_mods, write_mod
from tests.terminal.driving import play_of, press
from tests.window.driving import Player

from tilewright import Game
from tilewright.saves.store import slots


@pytest.fixture
def with_more(tmp_path):
    """Content with one mod more than the save `old` has."""
    game = board(tmp_path, "@...")
    game.act("right")
    game.save(slots.path_for("old"))
    files = {"gift.lua": "return { onStart = function() game.player:damage(3) end }"}
    return load_mods(tmp_path / "demo", write_mod(tmp_path, files, "thorns", 'script = "gift.lua"'))


@pytest.mark.parametrize(("answer", "hp", "moves"), [("Load with", 7, []), ("Load without", 10, ["right"])])
def test_the_window_asks_before_a_mod_joins(with_more, answer, hp, moves):
    player = Player(with_more)
    player.click("Continue")
    assert "saved without thorns" in player.text and len(slots.list_slots()) == 1
    player.click(answer)
    session = player.play.session
    assert (session.scene.player.hp, session.game.moves) == (hp, moves)
    player.app.quit()


def test_a_mod_that_was_left_out_stays_out_of_that_game_alone(with_more):
    player = Player(with_more)
    player.click("Continue", "Load without")
    player.keys("F5 F9")
    assert (player.screen, player.play.session.scene.player.hp) == ("PlayScreen", 10)
    player.keys("ESCAPE")
    player.click("Title screen", "New game", "Play")
    assert player.play.session.scene.player.hp == 7
    player.app.quit()


@pytest.mark.parametrize(("keys", "hp"), [("enter", 7), ("2", 10)])
def test_a_terminal_asks_too(with_more, keys, hp):
    play = play_of(Game.load(with_more, slots.find("old")))
    assert "saved without thorns" in press(play, keys)[0]
    assert play.session.scene.player.hp == hp


def test_a_reload_does_not_take_it_from_other_games_which_get_the_edit_too(with_more, tmp_path):
    player = Player(with_more, dev=True)
    player.click("Continue", "Load without")
    (tmp_path / "demo" / "more.toml").write_text("[tile.fresh]")
    player.wait(1.2)
    catalog = player.play.session.game.content.catalog
    assert "demo:fresh" in catalog.tile and "thorns" not in catalog.mods
    player.keys("ESCAPE")
    player.click("Title screen", "New game", "Play")
    catalog = player.play.session.game.content.catalog
    assert "demo:fresh" in catalog.tile and "thorns" in catalog.mods
    player.app.quit()


def test_nor_does_a_reload_in_a_terminal(with_more, tmp_path):
    play = play_of(Game.load(with_more, slots.find("old")), dev=True)
    catch_up = play.catch_up
    press(play, "2")
    (tmp_path / "demo" / "more.toml").write_text("[tile.fresh]")
    assert catch_up() and "thorns" not in play.session.game.content.catalog.mods
    play.play_again()
    catalog = play.session.game.content.catalog
    assert "demo:fresh" in catalog.tile and "thorns" in catalog.mods
