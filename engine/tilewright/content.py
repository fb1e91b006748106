"""Finds the mods for a run, and loads their definitions and scripts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from tilewright import paths
from tilewright.errors import ContentError, Problem, UsageError
from tilewright.mods.catalog import Catalog
from tilewright.mods.files.manifests import CORE
from tilewright.mods.loader import ModRequest, load_catalog, read_manifest
from tilewright.profile.settings import Settings
from tilewright.scripting.runtime import LuaScripts


@dataclass(frozen=True)
class Content:
    """Loaded mods. Games can share one, on one thread at a time. Only `scenarios` is public."""

    catalog: Catalog
    scripts: LuaScripts
    requests: tuple[ModRequest, ...]

    @property
    def scenarios(self) -> list[str]:
        """Their full names."""
        return list(self.catalog.scenario)

    def reloaded(self) -> "Content":
        """The same mods, read again."""
        return load_requests(self.requests)

    def without(self, ids: Iterable[str]) -> "Content":
        """The same mods, read again, less these and all that require them."""
        unwanted = set(ids)
        if CORE in unwanted:
            raise UsageError(f"No game can be played without '{CORE}'.")
        unwanted |= {mod for mod in self.catalog.mods if unwanted & self.catalog.required_by(mod)}
        return load_requests([request for request in self.requests if mod_id(request) not in unwanted])


def load_content(mods: Iterable[str | PathLike[str]] = (), *, installed: bool = False) -> Content:
    """The built-in mods and these folders or zips; with `installed`, also the mods that the player has on."""
    if isinstance(mods, str | PathLike):
        mods = [mods]
    chosen = enabled_mods(Settings.load()) if installed else []
    return load_requests([*built_in_mods(), *chosen, *(ModRequest(Path(path)) for path in mods)])


def load_requests(requests: Sequence[ModRequest], only: str | None = None) -> Content:
    attempts: list[LuaScripts] = []

    def check_scripts(catalog: Catalog) -> list[Problem]:
        attempts[:] = [LuaScripts(catalog)]
        return attempts[0].problems

    catalog = load_catalog(requests, only=only, check_scripts=check_scripts)
    return Content(catalog, attempts[0], tuple(requests))


def built_in_mods() -> list[ModRequest]:
    """A game that has been edited and broken is left out, like any other mod, and the others still play."""
    folders = _mods_in(paths.shipped_folder() / "content")
    # An exported game holds only what it cannot do without.
    is_exported = paths.own_game() is not None
    return [ModRequest(each, required=is_exported or each.name == CORE, is_shipped=True) for each in folders]


def example_mods() -> list[ModRequest]:
    return [
        ModRequest(path, required=False, is_shipped=True)
        for path in _mods_in(paths.shipped_folder() / "mods")
    ]


def installed_mods() -> list[ModRequest]:
    return [ModRequest(path, required=False) for path in _mods_in(paths.installed_mods_folder())]


def mod_id(request: ModRequest) -> str:
    """Its file's name stands in where the manifest is broken."""
    try:
        return read_manifest(request.path).id
    except ContentError as error:
        return error.problems[0].mod or request.path.stem


def enabled_mods(settings: Settings) -> list[ModRequest]:
    candidates = [*(example_mods() if settings.mods else ()), *installed_mods()]
    return [request for request in candidates if settings.mods.get(mod_id(request), not request.is_shipped)]


def _mods_in(folder: Path) -> list[Path]:
    try:
        found = sorted(folder.iterdir())
    except OSError:
        return []
    return [
        path
        for path in found
        if not path.name.startswith((".", "__")) and (path.is_dir() or path.suffix.lower() == ".zip")
    ]
