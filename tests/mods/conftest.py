import io
import shutil

import pytest
from tests.support import ROOT

from tilewright import paths
from tilewright.cli import main


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs a command in this process. It must succeed; returns what it printed."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        with pytest.raises(SystemExit) as ending:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert ending.value.code == 0, out + err
        return out

    return run


@pytest.fixture
def core_alone(tmp_path, monkeypatch):
    """Commands find no shipped game, so `check` does not play them all for a mod that has a script."""
    shutil.copytree(ROOT / "content" / "core", tmp_path / "packs" / "content" / "core")
    monkeypatch.setattr(paths, "packs_folder", lambda: tmp_path / "packs")
