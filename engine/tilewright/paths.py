"""Where the built-in mods and the player's own files are."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent


def shipped_folder() -> Path:
    """The folder that holds `content` and `mods`: inside an installed package, else the checkout."""
    bundled = _PACKAGE / "shipped"
    return bundled if (bundled / "content").is_dir() else _PACKAGE.parents[1]


def home_folder() -> Path:
    """The player's data folder. It may not exist yet."""
    chosen = os.environ.get("TILEWRIGHT_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("tilewright", appauthor=False)


def installed_mods_folder() -> Path:
    return home_folder() / "mods"


def saves_folder() -> Path:
    return home_folder() / "saves"


def settings_file() -> Path:
    return home_folder() / "settings.toml"


def log_file() -> Path:
    return home_folder() / "tilewright.log"
