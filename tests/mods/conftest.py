import shutil

import pytest
from tests.support import ROOT

from tilewright import paths


@pytest.fixture
def command(run_command):
    """Runs a command in this process. It must succeed; returns what it printed."""

    def run(*arguments, stdin=b""):
        status, out, err = run_command(*arguments, stdin=stdin)
        assert status == 0, out + err
        return out

    return run


@pytest.fixture
def core_alone(tmp_path, monkeypatch):
    """Commands find no shipped game, so `check` does not play them all for a mod that has a script."""
    shutil.copytree(ROOT / "content" / "core", tmp_path / "packs" / "content" / "core")
    monkeypatch.setattr(paths, "packs_folder", lambda: tmp_path / "packs")
