import pytest
from tests.support import play
from tests.window.driving import Player, range_game

from tilewright import paths
from tilewright.saves.store import slots

MAP = "@......_....G"
PLATE = "return { onWalkedOn = function(tile) tile.state.weight = %d end }"


@pytest.fixture
def game(tmp_path):
    game = range_game(
        tmp_path, MAP, "", '[tile.plate]\nscript = "plate.lua"', '_ = "plate"', {"plate.lua": PLATE % 1}
    )
    assert play(game, "right " * 12)["status"] == "won"
    game.save(slots.path_for("walk"))
    return game


def watching(content):
    player = Player(content)
    player.click("Load", ("Watch", "walk"))
    return player


def turn(player):
    player.wait(0.1)
    return player.app.top.projector.scene.turn


def files():
    return {path: path.read_bytes() for path in paths.home_folder().rglob("*") if path.is_file()}


def test_a_save_plays_to_its_end_and_nothing_is_written(game):
    before, player = files(), watching(game.content)
    player.wait(5)
    assert player.app.top.playback.replay.game.digest() == game.digest()
    assert "No turn differs" in player.text
    assert player.app.top.update() == float("inf")
    player.keys("ESCAPE")
    assert player.screen == "SavesScreen"
    player.app.quit()
    assert files() == before


def test_keys_pause_step_and_jump(game):
    player = watching(game.content)
    player.keys("SPACE")
    player.wait(2)
    assert turn(player) == 0
    for keys, expected in (
        ("RIGHT RIGHT RIGHT", 3),
        ("LEFT", 2),
        ("END", 12),
        ("RIGHT", 12),
        ("HOME LEFT", 0),
    ):
        player.keys(keys)
        assert turn(player) == expected


def test_the_mouse_seeks_and_changes_the_speed(game):
    player = watching(game.content)
    player.click("track")
    assert turn(player) == 6
    reached = []
    for button in ("slower", "faster"):
        player.click("start", button, button, "toggle")
        player.wait(1.2)
        reached.append(turn(player))
    assert 0 < reached[0] < reached[1]


def test_the_first_difference_is_told_in_advance_and_stops_it(game, tmp_path):
    (tmp_path / "demo" / "plate.lua").write_text(PLATE % 2)
    player = watching(game.content.reloaded())
    assert turn(player) == 0
    assert "From turn 7 on" in player.text
    player.wait(5)
    assert turn(player) == 7
    player.keys("HOME TAB")
    assert turn(player) == 7


def test_the_ending_offers_the_replay_and_is_still_there_after_it(game):
    player, digest = Player.of(game), game.digest()
    player.click("Watch the replay")
    player.keys("RIGHT")
    assert turn(player) == 1
    player.click("Back")
    assert (player.screen, game.digest()) == ("EndingPanel", digest)


def test_a_save_with_no_moves_or_no_mod_says_so(game, shipped):
    assert "needs the mod 'demo'" in watching(shipped).text
    game.reload(game.content)
    game.save(slots.path_for("walk"))
    assert "No moves to watch" in watching(game.content).text
