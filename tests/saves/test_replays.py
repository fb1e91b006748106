"""Recordings, and what starts a new one."""

import pytest
from tests.support import board, play

from tilewright import ContentError, Game, SaveError
from tilewright.rules import events
from tilewright.search.replay import Replay


def trap_game(folder, hook="entity:damage(1)"):
    script = {"trap.lua": f"return {{ onWalkedOn = function(tile, entity) {hook} end }}"}
    return board(folder, "#@..^..", '[tile.trap]\nscript = "trap.lua"', '"^" = "trap"', scripts=script)


def replayed_digest(game, path):
    game.save(path)
    replay = Replay.load(game.content, path)
    assert replay.run() is None
    return replay.game.digest()


def test_a_replay_steps_through_the_kept_moves_to_the_same_world(tmp_path, path):
    game = trap_game(tmp_path)
    play(game, "left right wait undo select:2 right right")
    assert game.moves == ["right", "select:2", "right", "right"]
    assert replayed_digest(game, path) == game.digest()
    replay = Replay.of(game)
    assert isinstance(replay.step()[0], events.Moved)
    assert (replay.position, replay.game.turn, replay.is_over, game.turn) == (1, 1, False, 3)
    replay.run()
    assert replay.step() == []
    replay.rewind()
    assert (replay.position, replay.game.turn) == (0, 0)


@pytest.mark.parametrize("hook", ["entity:damage(2)", "entity:damage(1) tile.state.x = 1", "error('x')"])
def test_after_a_change_of_content_it_names_the_first_turn_that_differs(tmp_path, path, hook):
    game = trap_game(tmp_path / "a")
    play(game, "right select:2 right right right")
    game.save(path)
    replay = Replay.load(trap_game(tmp_path / "b", hook).content, path)
    assert replay.run() == 3
    assert "turn 3" in replay.difference.render()


def test_a_reload_keeps_the_world_takes_the_new_rules_and_starts_a_new_recording(tmp_path, path):
    game = trap_game(tmp_path / "a")
    digest = play(game, "right right")["digest"]
    game.reload(trap_game(tmp_path / "b", "entity:damage(4)").content)
    assert (game.digest(), game.moves, game.notices) == (digest, [], [])
    assert play(game, "undo right")["player"]["hp"] == 6
    assert replayed_digest(game, path) == game.digest()
    assert replayed_digest(Game.load(game.content, path), path) == game.digest()


def test_a_console_edit_is_all_or_nothing_and_starts_a_new_recording(tmp_path, path):
    game = trap_game(tmp_path)
    digest = play(game, "right")["digest"]
    assert game.run_snippet("demo", "game.player.x")[0].text.render() == "2"
    assert isinstance(game.run_snippet("demo", "game.player:damage(3) error('no')")[0], events.HookFailed)
    with pytest.raises(ContentError):
        game.run_snippet("demo", "if then")
    assert (game.digest(), game.moves, game.errors) == (digest, ["right"], [])
    game.run_snippet("demo", "game.player:damage(3)")
    assert (play(game, "right")["player"]["hp"], game.moves) == (7, ["right"])
    assert replayed_digest(game, path) == game.digest()


@pytest.mark.parametrize("then", ["right", "restart right right right"])
def test_a_skipped_hook_stays_off_in_the_replay(tmp_path, path, then):
    game = trap_game(tmp_path, "error('broken')")
    assert play(game, f"right right right skip-hook {then}")["turn"] == 3
    assert replayed_digest(game, path) == game.digest()


def test_a_damaged_start_costs_the_replay_and_not_the_game(sampler, edited):
    path = edited(lambda data: data["recording"].update(start={"format": 1}))
    assert Game.load(sampler, path).turn == 5
    with pytest.raises(SaveError, match=r'recording is damaged: recording.start: "world" is missing'):
        Replay.load(sampler, path)
