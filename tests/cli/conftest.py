import io
import shutil
from typing import NamedTuple

import pytest
from tests.support import ROOT

from tilewright import paths
from tilewright.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(scope="session")
def few_packs(tmp_path_factory):
    """Core and one example, which load far more quickly than all that is shipped."""
    folder = tmp_path_factory.mktemp("packs")
    for part in ("content/core", "mods/tollgate"):
        shutil.copytree(ROOT / part, folder / part)
    return folder


@pytest.fixture
def cli(few_packs, tmp_path, monkeypatch, capsys):
    """Runs a command in this process, in an empty folder that holds a copy of the Toll Gate."""
    monkeypatch.setattr(paths, "packs_folder", lambda: few_packs)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    shutil.copytree(ROOT / "mods" / "tollgate", tmp_path / "tollgate")

    def run(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        with pytest.raises(SystemExit) as ending:
            main([str(argument) for argument in arguments])
        return Outcome(ending.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def road():
    """The files of a mod with a scenario, `road`, whose tile `x` runs the given script."""
    return lambda script, more="": {
        "x.lua": script,
        "road.toml": '[tile.x]\nscript = "x.lua"\n[scenario.road]\nstart = "road"\n'
        '[area.road]\nmap = "@x."\nlegend = { x = "x", "." = "core:floor", '
        f'"@" = {{ tile = "core:floor", player = true }} }}\n{more}',
    }
