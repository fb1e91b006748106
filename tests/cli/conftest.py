import shutil

import pytest
from tests.support import ROOT

from tilewright import paths


@pytest.fixture(scope="session")
def few_packs(tmp_path_factory):
    """Core and one example, which load far more quickly than all that is shipped."""
    folder = tmp_path_factory.mktemp("shipped")
    for part in ("content/core", "mods/tollgate"):
        shutil.copytree(ROOT / part, folder / part)
    return folder


@pytest.fixture
def cli(run_command, few_packs, tmp_path, monkeypatch):
    """Runs a command in this process, in an empty folder that holds a copy of the Toll Gate."""
    monkeypatch.setattr(paths, "shipped_folder", lambda: few_packs)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    shutil.copytree(ROOT / "mods" / "tollgate", tmp_path / "tollgate")

    return run_command


@pytest.fixture
def road():
    """The files of a mod with a scenario, `road`, whose tile `x` runs the given script."""
    return lambda script, more="": {
        "x.lua": script,
        "road.toml": '[tile.x]\nscript = "x.lua"\n[scenario.road]\nstart = "road"\n'
        '[area.road]\nmap = "@x."\nlegend = { x = "x", "." = "core:floor", '
        f'"@" = {{ tile = "core:floor", player = true }} }}\n{more}',
    }
