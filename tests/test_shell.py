import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from tests.support import board

from tilewright import Game, SaveError, shell
from tilewright.saves.store import slots

AWKWARD = [
    "cost $5",
    "it's",
    'say "hi"',
    "`id`",
    "a;b&c",
    "~",
    "*",
    "100%",
    "a/b",
    "-x",
    "#1!",
    "é 猫",
    "it's a * ~ ; (b)",
    "a\\",
]


def pasted(command):
    """The arguments that a POSIX shell makes of it."""
    script = 'tilewright() { printf "%s\\0" "$@"; }\n' + command
    return subprocess.check_output(["sh", "-c", script], encoding="utf-8").split("\0")[:-1]


@pytest.mark.skipif(not shutil.which("sh") or os.name == "nt", reason="needs a POSIX shell")
def test_the_advice_to_restore_a_save_works_when_pasted(tmp_path):
    game = board(tmp_path, "@.")
    for name in AWKWARD:
        path = slots.path_for(name)
        game.save(path)
        game.save(path)
        path.write_bytes(b"{")
        with pytest.raises(SaveError) as refusal:
            Game.load(game.content, path)
        *verbs, slot = pasted(str(refusal.value).partition("go back to it: ")[2])
        assert (verbs, slots.find(slot), slot.startswith("-")) == (["saves", "restore"], path, False)


def test_a_path_is_never_taken_for_an_option():
    assert shell.command("test", Path("-mine")) == f"tilewright test .{os.sep}-mine"


@pytest.mark.parametrize(
    ("word", "in_cmd", "in_powershell"),
    [
        (r"C:\mods\a.b", r"C:\mods\a.b", r"C:\mods\a.b"),
        ("Jo's mod & more", '''"Jo's mod & more"''', '''"Jo's mod & more"'''),
        ("use@1,2", '"use@1,2"', '"use@1,2"'),
        ("Jo's $5", '''"Jo's $5"''', "'Jo''s $5'"),
        ("%PATH%", '""^%"PATH"^%""', "'%PATH%'"),
        ("", '""', '""'),
    ],
)
def test_each_of_windows_shells_gets_its_own_quotes(monkeypatch, word, in_cmd, in_powershell):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setenv("PROMPT", "$P$G")
        first = shell.command(word)
        patch.delenv("PROMPT")
        second = shell.command(word)
    assert (first, second) == (f"tilewright {in_cmd}", f"tilewright {in_powershell}")
