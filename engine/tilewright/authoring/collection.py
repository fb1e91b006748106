"""The player's mods: listing, installing, removing, and turning on and off. Each function raises Error."""

import shutil
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from tilewright import content, paths
from tilewright.authoring.archive import packed
from tilewright.authoring.rollback import undone_on_failure
from tilewright.authoring.titles import file_stem
from tilewright.errors import Error, Problem, UsageError, suggestion
from tilewright.files import reason_for, unused_path, write_atomically
from tilewright.mods.files.manifests import examine_manifest
from tilewright.mods.loader import ModRequest
from tilewright.mods.merge.load_order import reachable
from tilewright.profile.settings import Settings

Source = Literal["shipped", "example", "installed"]


@dataclass(frozen=True)
class ModEntry:
    id: str
    name: str
    version: str
    description: str
    source: Source
    """Shipped packs are always on. Only installed mods can be removed."""
    path: Path
    is_on: bool
    requires: tuple[str, ...]
    problems: tuple[Problem, ...]
    """Why it does not load."""


class Installation(NamedTuple):
    mod: ModEntry
    kept: list[Path]
    """Where the versions that it replaces were moved."""
    turned_on: list[str]
    """Other mods, which it requires."""


def removed_mods_folder() -> Path:
    return paths.home_folder() / "removed-mods"


def list_mods(left_out: Mapping[str, Iterable[Problem]] | None = None) -> list[ModEntry]:
    """One entry for each id. Without a catalog's `left_out`, only manifests are looked at for problems."""
    chosen = Settings.load().mods
    sources: dict[Source, list[ModRequest]] = {
        "shipped": content.built_in_mods(),
        "example": content.example_mods(),
        "installed": content.installed_mods(),
    }
    entries = {}
    for source, requests in sources.items():
        for request in requests:
            _, _, manifest, problems = examine_manifest(request.path)
            entries[manifest.id] = ModEntry(
                id=manifest.id,
                name=manifest.name,
                version=manifest.version,
                description=manifest.description,
                source=source,
                path=request.path,
                is_on=source == "shipped" or chosen.get(manifest.id, source == "installed"),
                requires=tuple(manifest.depends),
                problems=tuple((left_out or {}).get(manifest.id, problems)),
            )
    return list(entries.values())


def install(path: Path) -> Installation:
    """Copies a folder or zip in, once it is known to load, and turns it on."""
    mod, data = packed(path)
    older = _copies_of(mod.id)
    destination = paths.installed_mods_folder() / f"{file_stem(mod.id, 'mod')}.zip"
    if destination.exists() and destination not in older:
        destination = unused_path(destination)
    kept: list[Path] = []

    def put_older_aside() -> None:
        for each in older:
            kept.append(aside := unused_path(removed_mods_folder() / each.name))
            aside.parent.mkdir(parents=True, exist_ok=True)
            # The file that is replaced stays until the instant that its successor takes its name.
            if each == destination and each.is_file():
                undo.callback(aside.unlink, missing_ok=True)
                shutil.copy2(each, aside)
            else:
                shutil.move(each, aside)
                undo.callback(shutil.move, aside, each)

    try:
        with ExitStack() as undo, undone_on_failure([destination]):
            write_atomically(destination, data, put_older_aside)
            turned_on = enable(mod.id)
            undo.pop_all()
    except OSError as error:
        raise Error(f"'{mod.id}' could not be installed: {reason_for(error)}.") from None
    return Installation(_find(mod.id, list_mods()), kept, turned_on)


def remove(mod: str) -> list[Path]:
    """Nothing is deleted. Returns where the mod was moved."""
    entry = _find(mod, list_mods())
    if entry.source != "installed":
        advice = " Turn it off instead." if entry.source == "example" else ""
        raise Error(f"'{mod}' comes with Tilewright, and cannot be removed.{advice}")
    kept = []
    try:
        removed_mods_folder().mkdir(parents=True, exist_ok=True)
        for path in _copies_of(mod):
            kept.append(unused_path(removed_mods_folder() / path.name))
            shutil.move(path, kept[-1])
    except OSError as error:
        raise Error(f"'{mod}' could not be removed: {reason_for(error)}.") from None
    settings = Settings.load()
    if settings.mods.pop(mod, None) is not None:
        settings.save()
    return kept


def enable(mod: str) -> list[str]:
    """Returns the mods that it requires and that were turned on with it."""
    entries = list_mods()
    _find(mod, entries)
    needed = reachable(mod, {entry.id: entry.requires for entry in entries})
    return _switch(mod, [entry.id for entry in entries if entry.id in needed and not entry.is_on], True)


def disable(mod: str) -> list[str]:
    """Returns the mods that require it and that were turned off with it."""
    entries = list_mods()
    if _find(mod, entries).source == "shipped":
        raise Error(f"'{mod}' is one of the built-in mods, which are always on.")
    links = {entry.id: entry.requires for entry in entries}
    # A built-in mod steps in for an installed mod with its id, so nothing that requires it is lost.
    has_stand_in = mod in map(content.mod_id, content.built_in_mods())
    affected = [
        entry.id
        for entry in entries
        if entry.is_on and (entry.id == mod or (not has_stand_in and mod in reachable(entry.id, links)))
    ]
    return _switch(mod, affected, False)


def _switch(mod: str, mods: list[str], is_on: bool) -> list[str]:
    if mods:
        settings = Settings.load()
        settings.mods |= dict.fromkeys(mods, is_on)
        settings.save()
    return [other for other in mods if other != mod]


def _find(mod: str, entries: list[ModEntry]) -> ModEntry:
    by_id = {entry.id: entry for entry in entries}
    if mod not in by_id:
        advice = suggestion(mod, by_id) or f" The mods are: {', '.join(by_id)}."
        raise UsageError(f"There is no mod {mod!r}.{advice}")
    return by_id[mod]


def _copies_of(mod: str) -> list[Path]:
    return [request.path for request in content.installed_mods() if content.mod_id(request) == mod]
