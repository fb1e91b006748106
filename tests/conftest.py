import pytest
from hypothesis import HealthCheck, settings

import tilewright.paths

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
