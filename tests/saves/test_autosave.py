import threading
import time

import pytest
from tests.support import board, play

from tilewright import Game, SaveError
from tilewright.saves.store import autosave, autosave_slot, slots, storage
from tilewright.saves.store.autosave import Autosaver
from tilewright.search.replay import Replay


def saved_turn(saver):
    return slots.describe(slots.path_for(saver.slot)).turn


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def autosaved(content, moves):
    game = Game.new(content, "sampler:game")
    play(game, moves)
    saver = Autosaver(game)
    saver.flush()
    return saver


def test_the_last_move_reaches_the_disk_with_no_further_poke(game, sampler):
    saver = Autosaver(game, interval=0.05)
    for move in ("choose:1", "wait", "wait"):
        game.act(move)
        assert saver.poke() == []
    wait_until(lambda: saved_turn(saver) == 7)
    assert Game.load(sampler, slots.list_slots()[0].path).digest() == game.digest()
    assert slots.list_slots()[0].kind == "auto"
    saver.flush()


def test_play_goes_on_while_the_disk_is_busy_and_moves_meanwhile_share_one_write(game, monkeypatch):
    began, release, writes, write = threading.Event(), threading.Event(), [], storage.write

    def slow_write(path, data):
        writes.append(threading.current_thread())
        began.set()
        release.wait(30)
        return write(path, data)

    monkeypatch.setattr(storage, "write", slow_write)
    saver = Autosaver(game, interval=0)
    saver.poke()
    began.wait(30)
    for move in ("choose:1", "wait", "wait"):
        game.act(move)
        saver.poke()
    release.set()
    wait_until(lambda: saved_turn(saver) == 7 and not writes[-1].is_alive())
    saver.poke()
    assert len(writes) == 2
    assert threading.current_thread() not in writes
    assert not any(thread.name == "autosave" for thread in threading.enumerate())


def test_a_failure_is_told_once_and_so_is_the_recovery(game, home, monkeypatch):
    monkeypatch.setattr(autosave, "SECONDS_BETWEEN_RETRIES", 0)
    (home / "saves").write_text("in the way", encoding="utf-8")
    saver, told = Autosaver(game, interval=0), []
    for _ in range(2):
        with pytest.raises(SaveError, match="not a folder"):
            saver.flush()
    (home / "saves").unlink()
    wait_until(lambda: told.extend(saver.poke()) or len(told) == 2)
    assert [text.template for text in told] == ["The autosave failed. {reason}", "The autosave works again."]
    assert (saver.failure, saved_turn(saver)) == (None, 5)


def test_each_game_has_its_own_autosave_and_keeps_it_through_loads_and_restarts(sampler):
    first, second = autosaved(sampler, "wait"), autosaved(sampler, "wait wait")
    assert (saved_turn(first), saved_turn(second)) == (1, 2)
    continued = Game.load(sampler, slots.find(first.slot))
    continued.act("restart")
    assert Autosaver(continued).slot == first.slot


def test_going_back_to_an_earlier_save_keeps_the_furthest_point(game, sampler, path):
    game.save(path)
    for moves in ("choose:1 wait wait wait", "choose:1 wait", ""):
        again = Game.load(sampler, path)
        saver = Autosaver(again)
        play(again, moves)
        saver.flush()
    assert {slot.name: slot.turn for slot in slots.list_slots()} == {
        saver.slot: 5,
        f"{saver.slot}-furthest": 8,
    }


def test_old_autosaves_are_bounded_and_none_in_progress_is_deleted(sampler, home, monkeypatch):
    monkeypatch.setattr(autosave_slot, "UNFINISHED_LISTED", 2)
    monkeypatch.setattr(autosave_slot, "UNPLAYED_KEPT", 1)
    Game.new(sampler, "sampler:game").save(slots.path_for("autosave-of my own"))
    savers = [autosaved(sampler, moves) for moves in ("", "", "wait", "wait wait", "wait wait wait")]
    listed = [savers[4].slot, savers[3].slot, savers[1].slot, "autosave-of my own"]
    assert [slot.name for slot in slots.list_slots()] == listed
    assert Game.load(sampler, home / "saves" / "older" / f"{savers[2].slot}.json").turn == 1
    assert "(turn 1) was moved to" in savers[4].poke()[0].render()


def runs_on_disk():
    return sorted((slot.status, slot.turn) for slot in slots.list_slots())


def test_two_copies_of_one_game_each_keep_what_they_reach(game, sampler, path):
    game.save(path)
    one, other = Game.load(sampler, path), Game.load(sampler, path)
    savers = {one: Autosaver(one), other: Autosaver(other)}
    for copy, moves in (
        (one, "choose:1 wait"),
        (other, "choose:2" + " wait" * 9),
        (one, "wait"),
        (other, "wait"),
    ):
        play(copy, moves)
        savers[copy].flush()
    assert "now autosaves as " + savers[one].slot in savers[one].poke()[0].render()
    assert one.extras.game_id != other.extras.game_id
    for copy, saver in savers.items():
        loaded = Game.load(sampler, slots.find(saver.slot))
        assert (loaded.digest(), Autosaver(loaded).slot) == (copy.digest(), saver.slot)


def test_a_copy_that_has_not_moved_yet_leaves_alone_what_another_has_reached_since(game, sampler, path):
    saver = Autosaver(game)
    game.save(path)
    elsewhere = Game.load(sampler, path)
    play(elsewhere, "choose:2")
    elsewhere.save(theirs := slots.path_for(saver.slot))
    play(game, "choose:1 wait")
    saver.flush()
    assert Game.load(sampler, theirs).digest() == elsewhere.digest()
    assert saved_turn(saver) == 6


def test_the_last_write_of_the_game_that_was_left_is_not_taken_for_another_copys(game, sampler, path):
    game.save(path)
    left, loaded = Autosaver(game), Autosaver(Game.load(sampler, path))
    left.flush()
    loaded.flush()
    assert (loaded.slot, loaded.poke()) == (left.slot, [])


@pytest.fixture
def race(tmp_path):
    script = {"goal.lua": "return { onWalkedOn = function() game.win() end }"}
    return board(tmp_path, "@.>", '[tile.goal]\nscript = "goal.lua"', '">" = "goal"', scripts=script)


def poked(game, saver, moves):
    for move in moves.split():
        game.act(move)
        saver.poke()


@pytest.mark.parametrize("way_back", ["restart", "undo", "load"])
def test_a_finished_run_and_its_replay_outlast_going_back(race, path, way_back):
    race.save(path)
    # So long an interval that the ending is still waiting to be written when the next move comes.
    saver = Autosaver(race, interval=1000)
    saver.flush()
    poked(race, saver, "wait right right")
    digest = race.digest()
    if way_back == "load":
        saver.flush()
        saver = Autosaver(race := Game.load(race.content, path))
    poked(race, saver, "wait" if way_back == "load" else way_back)
    saver.flush()
    current, finished = slots.list_slots()
    assert (current.name, current.status, finished.status) == (saver.slot, "playing", "won")
    replay = Replay.load(race.content, finished.path)
    assert (replay.run(), replay.moves, replay.game.digest()) == (None, ["wait", "right", "right"], digest)


def test_each_ending_is_kept_once(race):
    saver = Autosaver(race, interval=0)
    poked(race, saver, "right right restart wait right right")
    saver.flush()
    for slot in slots.list_slots() * 2:
        Autosaver(Game.load(race.content, slot.path)).flush()
    saver = Autosaver(again := Game.load(race.content, slots.find(saver.slot)))
    poked(again, saver, "restart")
    saver.flush()
    assert runs_on_disk() == [("playing", 0), ("won", 2), ("won", 3)]


def test_new_games_delete_no_finished_run(race, home, monkeypatch):
    monkeypatch.setattr(autosave_slot, "FINISHED_LISTED", 2)
    news = []
    for moves in ["right right"] * 3 + [""] * 6:
        game = Game.new(race.content, race.scenario)
        play(game, moves)
        (saver := Autosaver(game)).flush()
        news += saver.poke()
    assert runs_on_disk() == [("playing", 0)] * 4 + [("won", 2)]
    assert [slots.describe(path).status for path in (home / "saves" / "older").iterdir()] == ["won"] * 2
    assert [text.template for text in news] == ["Older autosaves of finished games were moved to {path}."]
