"""Which piece is asked for, and that the world never hears it."""

import pytest
from tests.support import board, load_mods, lua, play, write_mod
from tests.window.driving import Player

from tilewright import Game
from tilewright.profile.settings import Settings
from tilewright.search.replay import Replay
from tilewright.search.solver import Search

PIECES = "".join(
    f'[music.{name}.parts.a]\nnotes = "c4 . . ."\n' for name in ("calm", "wood", "hall", "alarm")
)


def trapped(folder, on_trap="game.music('alarm')", toml=PIECES):
    scripts = {
        "trap.lua": f"return {{ onWalkedOn = function() {on_trap} end }}",
        "goal.lua": "return { onWalkedOn = function() game.win() end }",
    }
    tiles = '[tile.trap]\nscript = "trap.lua"\n[tile.goal]\nscript = "goal.lua"\n'
    return board(folder, "@t..G", toml + tiles, 't = "trap"\nG = "goal"', 'music = "calm"', scripts)


@pytest.mark.parametrize(
    ("area", "biome", "heard"),
    [
        ("", "", ["calm", "calm"]),
        ("", 'music = "wood"', ["wood", "wood"]),
        ('music = "hall"', 'music = "wood"', ["hall", "wood"]),
        ('music = "core:silence"', "", ["silence", "calm"]),
    ],
)
def test_the_narrowest_wins(tmp_path, area, biome, heard):
    toml = f"""{PIECES}
[patch.area.board]\n{area}
[biome.wood]\nground = "core:floor"\n{biome}
[grid.land]\nbiomes = ["wood"]
"""
    game = board(
        tmp_path, ".....\n.....\n....@\n.....\n.....", toml, scenario='music = "calm"\ngrid = "land"'
    )
    before = game.scene().music
    game.act("right")
    assert [name.partition(":")[2] for name in (before, game.scene().music)] == heard


def test_a_scripts_choice_is_undone_saved_restarted_and_given_up(tmp_path):
    game = trapped(tmp_path)
    heard = [game.act(move) and game.scene().music for move in ("right", "right", "undo", "undo", "right")]
    assert heard == ["demo:alarm"] * 3 + ["demo:calm", "demo:alarm"]
    game.save(tmp_path / "save.json")
    # A save that was edited is checked against the schema.
    (tmp_path / "edited.json").write_bytes((tmp_path / "save.json").read_bytes() + b"\n")
    loaded = Game.load(game.content, tmp_path / "edited.json")
    assert (loaded.scene().music, loaded.notices) == ("demo:alarm", [])
    loaded.act("restart")
    lua(game, "game.music()")
    assert (loaded.scene().music, game.scene().music) == ("demo:calm", "demo:calm")


@pytest.mark.parametrize("then", ["game.refuse('No.')", "error('broken')"])
def test_a_move_that_does_not_happen_changes_no_music(tmp_path, then):
    game = trapped(tmp_path, f"game.music('alarm') {then}")
    game.act("right")
    assert (game.turn, game.scene().music) == (0, "demo:calm")


def test_a_wrong_name_is_an_error(tmp_path):
    game = trapped(tmp_path, "game.music('alram')")
    game.act("right")
    assert "alarm" in game.errors[0].message


def test_reports_recordings_and_the_solver_are_the_same_without_it(tmp_path):
    def traces(game):
        found = Search(game).advance(60).moves
        assert game.scene().music == "demo:calm"
        return found, play(game, "right left right right"), game.playthrough.recording.checksums

    musical = trapped(tmp_path / "a")
    assert traces(musical) == traces(trapped(tmp_path / "b", ""))
    replay = Replay.of(musical)
    assert replay.game.scene().music == "demo:calm"
    replay.step()
    assert replay.game.scene().music == "demo:alarm"


def test_a_renamed_piece_plays_on(tmp_path):
    game = trapped(tmp_path / "a")
    game.act("right")
    game.save(tmp_path / "save.json")
    renamed = trapped(
        tmp_path / "b", "", PIECES.replace("alarm", "siren") + '[music.siren]\naliases = ["alarm"]\n'
    )
    loaded = Game.load(renamed.content, tmp_path / "save.json")
    assert (loaded.scene().music, loaded.moves) == ("demo:siren", ["right"])


def test_a_missing_mods_music_gives_way_until_it_returns(tmp_path):
    alone = trapped(tmp_path, "game.music(game.state.song)").content
    both = load_mods(tmp_path / "demo", write_mod(tmp_path, {"a.toml": PIECES}, "band"))
    game = Game.new(both, "demo:game")
    lua(game, "game.state.song = 'band:hall'")
    lua(game, "game.music('hall')", "band")
    game.reload(alone)
    game.act("right")
    assert (game.scene().music, game.turn, game.errors) == ("demo:calm", 1, [])
    game.reload(both)
    assert game.scene().music == "band:hall"


def heard(player):
    player.wait(0.1)
    return player.app.audio.music


def test_the_window_asks_for_the_title_or_the_game_while_it_has_the_focus(tmp_path):
    game = trapped(tmp_path)
    assert heard(Player(game.content)) == "core:title"
    player = Player.of(game)
    assert heard(player) == "demo:calm"
    player.keys("RIGHT ESCAPE")
    assert (heard(player), player.screen) == ("demo:alarm", "PauseMenu")
    player.app.set_focused(False)
    assert heard(player) is None
    player.app.set_focused(True)
    assert heard(player) == "demo:alarm"


def test_a_game_without_music_is_silent(tmp_path):
    assert heard(Player.of(board(tmp_path, "@."))) is None


def test_music_has_its_own_setting_which_older_files_lack(home, tmp_path):
    (home / "settings.toml").write_text("volume = 30\n", encoding="utf-8")
    player = Player(load_mods())
    player.click("Settings")
    player.keys("DOWN LEFT")
    settings = Settings.load()
    assert (settings.volume, settings.music_volume, settings.complaints) == (30, 60, [])
