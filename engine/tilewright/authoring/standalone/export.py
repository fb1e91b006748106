"""A mod as a game of its own."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tilewright import content
from tilewright.authoring.archive import zipped
from tilewright.authoring.checks.findings import find_problems
from tilewright.authoring.checks.selection import Selection
from tilewright.authoring.standalone import bundle, freezer, licences
from tilewright.authoring.standalone.layout import laid_out
from tilewright.authoring.standalone.runtime import PROGRAM_SUFFIXES, Runtime, open_runtime
from tilewright.authoring.titles import file_stem
from tilewright.errors import ContentError, Error, Problem
from tilewright.mods.catalog import Catalog
from tilewright.mods.files.manifests import CORE, examine_manifest
from tilewright.mods.loader import ModRequest
from tilewright.view.marquee import marquee_of

_SYSTEM_NAMES = {"linux": "Linux", "windows": "Windows", "macos": "macOS"}


class Export(NamedTuple):
    program: str
    system: str
    mods: list[str]
    warnings: list[Problem]


def export(
    path: Path,
    destination: Path,
    runtime_path: Path | None,
    extra: Iterable[Path],
    tell: Callable[[str], object],
) -> Export:
    """`extra` are mods among which dependencies are looked for. `tell` is given news on the way."""
    bundle.refuse_if_taken(destination)
    runtime = _fitting_runtime(runtime_path, tell) if runtime_path else None
    selection = Selection.of([path], extra)
    (mod,) = selection.subjects
    warnings = _checked(selection)
    held = _held(selection)
    # The game will run without the other mods, whose presence may have hidden a fault.
    alone = replace(selection, requests=tuple(held.values()))
    warnings += _checked(alone)
    catalog = alone.load().catalog
    _refuse_if_unfit(catalog, mod, held.values(), destination)
    if absent := [other for other in catalog.mods[mod].optional if other not in held]:
        tell(f"Left out, since they are optional: {', '.join(absent)}.")

    # Numbered, since an id may be no name for a file, or differ from another only in letter case.
    files = {f"content/{n}-{each}.zip": zipped(held[each].path, each) for n, each in enumerate(catalog.mods)}
    notices = "".join(
        licences.of_mod(request.path)
        for each, request in reversed(held.items())
        # An exported game's zips count as shipped, but are not Tilewright's.
        if not request.is_shipped or (request.path.is_file() and each != CORE)
    )
    runtime = runtime or freezer.own_runtime(tell)
    bundle.write(laid_out(runtime, catalog, marquee_of(catalog, mod), files, notices), destination)
    system = runtime.inventory.system
    return Export(mod + PROGRAM_SUFFIXES[system][0], _SYSTEM_NAMES[system], list(catalog.mods), warnings)


def _fitting_runtime(path: Path, tell: Callable[[str], object]) -> Runtime:
    runtime, (version, engine) = open_runtime(path), freezer.own_edition()
    if runtime.inventory.version != version:
        raise Error(
            f"{path} is Tilewright {runtime.inventory.version}, but this is {version}, so the mod cannot be "
            "checked for it. Use the same version of both."
        )
    if runtime.inventory.engine != engine:
        tell(f"warning: {path} is another build of Tilewright {version}. Try the game before you share it.")
    return runtime


def _checked(selection: Selection) -> list[Problem]:
    """Returns the warnings."""
    findings = find_problems(selection)
    if findings.error_count:
        raise ContentError(findings.problems)
    return findings.problems


def _held(selection: Selection) -> dict[str, ModRequest]:
    """Core, the mod and what it requires. A mod that the player installed never replaces a built-in one."""
    built_in = set(map(content.mod_id, content.built_in_mods()))
    requests = [
        each
        for each in selection.requests
        if each.is_shipped or each.required or content.mod_id(each) not in built_in
    ]
    loaded = content.load_requests(requests, only=selection.subjects[0]).catalog.mods
    roots = {each: examine_manifest(each.path)[0].root for each in requests}
    return {mod.id: next(each for each in roots if roots[each] == mod.root) for mod in loaded.values()}


def _refuse_if_unfit(catalog: Catalog, mod: str, held: Iterable[ModRequest], destination: Path) -> None:
    if all(scenario.hidden for scenario in catalog.scenario.values()):
        raise Error(f"'{mod}' has nothing to play. Give it a [scenario.NAME], or make it depend on a game.")
    if file_stem(mod, "game") != mod:
        raise Error(f"Windows allows no program to be named '{mod}'. Give the mod another id.")
    for request in held:
        if destination.resolve().is_relative_to(request.path.resolve()):
            raise Error(
                f"{destination} would become a part of the mod {request.path}. Name a place outside it."
            )
