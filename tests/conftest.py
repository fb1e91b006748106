import io
import shutil
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from tests.support import ROOT

import tilewright.paths
from tilewright.cli import main
from tilewright.saves.store.autosave import Autosaver
from tilewright.window.toolkit import outlines

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees or touches the player's own files."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TILEWRIGHT_HOME", str(folder))
    autosavers, start = [], Autosaver.__init__

    def start_and_note(autosaver, *arguments, **named):
        start(autosaver, *arguments, **named)
        autosavers.append(autosaver)

    monkeypatch.setattr(Autosaver, "__init__", start_and_note)
    yield folder
    # A write that is still waiting would land in the next test's folder.
    for autosaver in autosavers:
        autosaver.finish_writes()


@pytest.fixture(autouse=True)
def installed_fonts(monkeypatch):
    """No test depends on the machine's fonts, or hears of a character that another test lacked."""
    paths = []
    monkeypatch.setattr(outlines, "installed_fonts", lambda: paths)
    outlines.take_missing()
    return paths


@pytest.fixture(scope="session")
def shipped():
    """The built-in mods and the Toll Gate example."""
    return tilewright.load_content([tilewright.paths.shipped_folder() / "mods" / "tollgate"])


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run_command(monkeypatch, capsys):
    """Runs `tilewright` with these arguments, in this process."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        with pytest.raises(SystemExit) as ending:
            main([str(argument) for argument in arguments])
        return Outcome(ending.value.code, *capsys.readouterr())

    return run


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
    shutil.copytree(ROOT / "content" / "core", tmp_path / "shipped" / "content" / "core")
    monkeypatch.setattr(tilewright.paths, "shipped_folder", lambda: tmp_path / "shipped")
