import errno
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tilewright import Error, files
from tilewright.profile.records import Records
from tilewright.profile.settings import Settings

WRITER = """
import sys
from datetime import date
from tilewright.profile.records import Records, Run
from tilewright.profile.settings import Settings

records, settings, who = Records.load(), Settings.load(), sys.argv[1]
print(flush=True)
input()
for name in (f"{who}{number}" for number in range(20)):
    records.add_run(name, Run(score=1, seed=1, day=date.today(), won=True), "highest")
    records.meet("item", [name])
    settings.mods[name] = True
    settings.save()
"""


def test_processes_that_write_at_once_lose_none_of_each_others_records_or_settings():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, who], **pipes) for who in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        os.write(writer.stdin.fileno(), b"\n")
    for writer in writers:
        writer.communicate()
    records = Records.load()
    assert [len(each) for each in (records.scores, records.met["item"], Settings.load().mods)] == [40] * 3


def test_a_lock_that_is_never_released_is_an_error_and_not_a_hang(home, monkeypatch):
    monkeypatch.setattr(files, "_LOCK_PATIENCE_SECONDS", 0.01)
    with files.locked(home / "settings.toml"), pytest.raises(Error, match="another running copy"):
        Settings.load().save()


def test_starting_a_game_does_not_import_the_lock():
    code = "import sys, tilewright.game, tilewright.saves.store.autosave; print('filelock' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize("is_supported", [True, False])
def test_macos_empties_the_drives_cache_before_the_rename_or_else_syncs(tmp_path, monkeypatch, is_supported):
    path, calls = tmp_path / "game.json", []

    def control(_, request):
        if not is_supported:
            raise OSError(errno.ENOTSUP, "not supported")
        calls.append((request, path.exists()))

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"))
        patch.setattr(os, "fsync", lambda _: calls.append(("plain", path.exists())))
        files.write_atomically(path, b"{}")
    assert calls[0] == ("full" if is_supported else "plain", False)
