import io
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

import tilewright.paths
from tilewright.cli import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees or touches the player's own files."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TILEWRIGHT_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shipped():
    """The shipped packs and the Toll Gate example."""
    return tilewright.load_content([tilewright.paths.packs_folder() / "mods" / "tollgate"])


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
