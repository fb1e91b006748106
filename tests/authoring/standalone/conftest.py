"""A runtime of a few bytes stands in for PyInstaller's. `.ci/download` and `.ci/wine` try real ones."""

import sys

import pytest
from tests.support import write_mod

from tilewright import paths
from tilewright.authoring.standalone import bundle, freezer, icons
from tilewright.authoring.standalone.runtime import NOTICES, PROGRAM_SUFFIXES, Inventory, Runtime
from tilewright.paths import shipped_folder

GAME = """
[area.room]
map = "@.."
legend = { "." = "core:floor", "@" = { tile = "core:floor", player = true } }
[scenario.main]
start = "room"
"""


@pytest.fixture(scope="session")
def small_runtime():
    version, engine = freezer.own_edition()

    def make(system="linux", **facts):
        files = {NOTICES: b"The runtime's terms.", "_internal/lib/python.so": b"library"}
        inventory = Inventory(
            **{"system": system, "version": version, "engine": engine, **facts}, files=[*files]
        )
        program = b"program" + (icons.blank_ico() if system == "windows" else b"")
        return Runtime(
            inventory, files, {suffix: program + suffix.encode() for suffix in PROGRAM_SUFFIXES[system]}
        )

    return make


@pytest.fixture
def download(tmp_path, small_runtime):
    def write(name="download", system="linux", **facts):
        bundle.write(small_runtime(system, **facts).bundle("tilewright"), tmp_path / name)
        return tmp_path / name

    return write


@pytest.fixture
def game_mod(tmp_path):
    def write(id="demo", files=(), manifest=""):
        return write_mod(tmp_path / "sources", {"game.toml": GAME, **dict(files)}, id, manifest)

    return write


@pytest.fixture
def become(tmp_path, monkeypatch):
    """From now on, commands run as the program in that folder would. Gives the folder of users' data."""

    def switch(folder):
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "executable", str(folder / "program"))
        monkeypatch.setattr(paths, "shipped_folder", shipped_folder)
        monkeypatch.setattr(paths, "user_data_path", lambda: tmp_path / "user")
        return tmp_path / "user"

    return switch


@pytest.fixture
def no_trial_play(monkeypatch):
    """It takes seconds for a real game."""
    monkeypatch.setattr("tilewright.authoring.checks.findings.trial_problems", lambda *_: [])
