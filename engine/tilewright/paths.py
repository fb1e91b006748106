"""Where the built-in mods and the player's own files are."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent

# What stands beside a program that needs no Python.
INTERNAL = "_internal"
OWN_GAME = f"{INTERNAL}/game.txt"
PORTABLE = "portable"


def program_folder() -> Path | None:
    """That of the download or of an exported game. None where Python runs Tilewright."""
    return Path(sys.executable).parent if getattr(sys, "frozen", False) else None


def own_game() -> str | None:
    """The id of the mod that this program was exported from."""
    folder = program_folder()
    return (
        (folder / OWN_GAME).read_text("utf-8").strip() if folder and (folder / OWN_GAME).is_file() else None
    )


def program_name() -> str:
    return own_game() or "tilewright"


def shipped_folder() -> Path:
    """The folder that holds `content` and `mods`: the program's, an installed package's, or the checkout."""
    bundled = _PACKAGE / "shipped"
    return program_folder() or (bundled if (bundled / "content").is_dir() else _PACKAGE.parents[1])


def data_folder_name(game: str | None) -> str:
    """Exported games stand together, since an id may well be the name of some other program's folder."""
    return f"tilewright-games/{game}" if game else "tilewright"


def home_folder() -> Path:
    """The player's data folder. It may not exist yet. An exported game never shares Tilewright's."""
    folder, game = program_folder(), own_game()
    if not game and (chosen := os.environ.get("TILEWRIGHT_HOME")):
        return Path(chosen).expanduser()
    if folder and (folder / PORTABLE).is_dir():
        return folder / PORTABLE
    return user_data_path() / data_folder_name(game)


def installed_mods_folder() -> Path:
    return home_folder() / "mods"


def saves_folder() -> Path:
    return home_folder() / "saves"


def settings_file() -> Path:
    return home_folder() / "settings.toml"


def log_file() -> Path:
    return home_folder() / "tilewright.log"
