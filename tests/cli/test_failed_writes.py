"""A command that fails part of the way leaves the disk as it found it."""

import errno
import io
import os
import sys
from itertools import count

import pytest

from tilewright.cli import output

MAP = '<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"/>'


def everything(*folders):
    return {each: each.is_file() and each.read_bytes() for folder in folders for each in folder.rglob("*")}


@pytest.mark.parametrize(
    ("command", "writes"),
    [
        ("new deep/down/fresh", 8),
        ("new empty", 8),
        ("import a.tmx --into deep/fresh", 2),
        ("import a.tmx --into tollgate", 1),
        ("pack tollgate -o deep/down/a.zip", 1),
        ("mods install tollgate", 1),
    ],
)
def test_a_full_disk_leaves_nothing_half_made(cli, tmp_path, home, monkeypatch, command, writes):
    (tmp_path / "a.tmx").write_text(MAP, encoding="utf-8")
    (tmp_path / "empty").mkdir()
    before, rename = everything(tmp_path, home), os.replace
    for failing in range(writes):

        def replace(*paths, calls=count(), failing=failing):  # noqa: B008
            if next(calls) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            rename(*paths)

        monkeypatch.setattr(os, "replace", replace)
        assert "no space left" in cli(*command.split()).err
        assert everything(tmp_path, home) == before


def test_piped_output_is_utf8_whatever_the_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(
            sys, name, io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\n", write_through=True)
        )
    output.tolerate_any_console()
    output.say("é 森")
    output.complain("é 森")
    assert sys.stdout.buffer.getvalue() == sys.stderr.buffer.getvalue() == "é 森\n".encode()
