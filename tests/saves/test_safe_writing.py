"""Whatever goes wrong, the file is the old save or the new one."""

import errno
import os
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import pytest
from tests.support import ROOT

from tilewright import Game, SaveError
from tilewright.saves.store import slots, storage


def turn_in(path):
    return storage.read(path).playthrough.world.turn


def advance(game):
    game.act("choose:1")
    game.act("wait")


def test_the_save_before_is_kept_and_restoring_swaps_the_two(game, path):
    game.save(path)
    with pytest.raises(SaveError, match="no previous copy"):
        storage.restore(path)
    advance(game)
    game.save(path)
    assert (turn_in(path), turn_in(storage.previous_of(path))) == (6, 5)
    storage.restore(path)
    assert (turn_in(path), turn_in(storage.previous_of(path))) == (5, 6)


def test_a_damaged_file_is_kept_aside_and_never_becomes_the_previous_copy(game, sampler, path):
    game.save(path)
    game.save(path)
    for ruin in (b'{"format": 2}', b"my shopping list"):
        path.write_bytes(ruin)
        with pytest.raises(SaveError, match=r"previous copy is intact.*saves restore"):
            Game.load(sampler, path)
        game.save(path)
        assert Path(dict(game.notices[0].values)["path"]).read_bytes() == ruin
        assert storage.has_previous(path)
    assert len(list(path.parent.glob("*.damaged*"))) == 2


def test_a_save_that_is_wrong_only_in_its_meaning_is_kept_aside_too(game, path):
    ruined = game.capture().render().replace(b'"x": 4, "y": 2', b'"x": 40, "y": 2')
    path.write_bytes(ruined)
    game.save(path)
    assert path.with_name("game.json.damaged").read_bytes() == ruined


@pytest.mark.parametrize("action", ["save", "restore"])
def test_a_failure_at_any_step_leaves_the_old_save_or_the_new(game, path, monkeypatch, action):
    game.save(path)
    older = path.read_bytes()
    advance(game)
    game.save(path)
    old = path.read_bytes()
    advance(game)
    steps = [
        (tempfile, "mkstemp"),
        (os, "fsync"),
        *((Path, name) for name in ("mkdir", "read_bytes", "replace")),
    ]
    refused = 0
    for failing_call in count():
        path.write_bytes(old)
        storage.previous_of(path).write_bytes(older)
        calls = count()

        def failing(real, calls=calls, failing_call=failing_call):
            def call(*arguments, **options):
                if next(calls) == failing_call:
                    raise OSError(errno.ENOSPC, "No space left on device")
                return real(*arguments, **options)

            return call

        with monkeypatch.context() as patch:
            for owner, name in steps:
                patch.setattr(owner, name, failing(getattr(owner, name)))
            try:
                game.save(path) if action == "save" else storage.restore(path)
                expected = 7 if action == "save" else 5
            except SaveError as error:
                assert "no space left on device" in str(error)
                expected, refused = 6, refused + 1
        assert turn_in(path) == expected
        assert storage.has_previous(path)
        if action == "restore":
            assert {path.read_bytes(), storage.previous_of(path).read_bytes()} == {old, older}
        assert sorted(one.name for one in path.parent.iterdir()) == ["game.json", "game.json.previous"]
        if next(calls) <= failing_call:
            break
    assert refused >= 11


def test_a_disk_that_does_not_keep_what_was_written_is_found_out(game, path, monkeypatch):
    game.save(path)
    advance(game)
    monkeypatch.setattr(os, "fsync", lambda descriptor: os.ftruncate(descriptor, 10))
    with pytest.raises(SaveError, match="did not keep"):
        game.save(path)
    assert turn_in(path) == 5


def test_a_write_that_the_system_cuts_short_leaves_the_old_save(game, path):
    resource = pytest.importorskip("resource")
    game.save(path)
    advance(game)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(SaveError, match=r"cannot save: file too large.*unchanged"):
            game.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (turn_in(path), list(path.parent.iterdir())) == (5, [path])


@pytest.mark.skipif(sys.platform == "win32", reason="a folder has no such permission there")
def test_a_read_only_folder_is_reported(game):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        game.save(path)
        advance(game)
        path.chmod(0o666)
        path.parent.chmod(0o555)
        user = os.geteuid()
        # Root may write anywhere.
        os.seteuid(user or 65534)
        try:
            with pytest.raises(SaveError, match="permission denied"):
                game.save(path)
        finally:
            os.seteuid(user)
            path.parent.chmod(0o755)
        assert turn_in(path) == 5


def test_a_path_that_cannot_be_a_save_is_named(game, sampler, tmp_path):
    (tmp_path / "file").write_text("", encoding="utf-8")
    for path, told in [
        (tmp_path, "is a folder"),
        (tmp_path / "file" / "a.json", "folder"),
        ("a\0.json", "null"),
    ]:
        with pytest.raises(SaveError, match=told):
            game.save(path)
        with pytest.raises(SaveError, match="cannot read"):
            Game.load(sampler, path)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_is_written_through(game, path, tmp_path):
    path.symlink_to(tmp_path / "elsewhere.json")
    game.save(path)
    assert path.is_symlink()
    assert turn_in(tmp_path / "elsewhere.json") == 5


def test_only_old_temporary_files_are_swept_up(game, path):
    old, recent = path.with_name(".writing-old.tmp"), path.with_name(".writing-recent.tmp")
    old.touch()
    recent.touch()
    os.utime(old, (0, 0))
    game.save(path)
    assert (old.exists(), recent.exists()) == (False, True)


def test_processes_killed_while_they_share_a_slot_lose_nothing():
    command = [sys.executable, "-m", "tests.saves.kill_saves", "8"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stderr
    assert "no save lost" in done.stdout


def test_a_rename_waits_for_a_file_that_is_held_open(game, path, monkeypatch):
    game.save(path)
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def held_open(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr("tilewright.files._RENAME_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", held_open)
    slots.move(path, path.with_name("moved.json"))
    assert (path.exists(), turn_in(path.with_name("moved.json"))) == (False, 5)
