import threading
import time

import pytest
from tests.support import play

from tilewright import Game, SaveError
from tilewright.saves.store import autosave, slots, storage
from tilewright.saves.store.autosave import Autosaver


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
    monkeypatch.setattr(autosave, "UNFINISHED_LISTED", 2)
    monkeypatch.setattr(autosave, "SPENT_KEPT", 1)
    Game.new(sampler, "sampler:game").save(slots.path_for("autosave-of my own"))
    savers = [autosaved(sampler, moves) for moves in ("", "", "wait", "wait wait", "wait wait wait")]
    listed = [savers[4].slot, savers[3].slot, savers[1].slot, "autosave-of my own"]
    assert [slot.name for slot in slots.list_slots()] == listed
    assert Game.load(sampler, home / "saves" / "older" / f"{savers[2].slot}.json").turn == 1
    assert "(turn 1) was moved to" in savers[4].poke()[0].render()
