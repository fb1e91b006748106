"""Mod folders and zips in, a validated catalog out."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from tilewright.errors import ContentError, Problem, UsageError, suggestion
from tilewright.files import is_same_file
from tilewright.mods.assembly import build
from tilewright.mods.catalog import Catalog
from tilewright.mods.files.manifests import CORE, Manifest, read_manifest
from tilewright.mods.files.packages import ModRequest, Package
from tilewright.mods.files.sources import MANIFEST
from tilewright.mods.merge.load_order import reachable

__all__ = ["Manifest", "ModRequest", "load_catalog", "read_manifest"]

_Culprit = tuple[Package, list[Problem]]


class _Attempt(NamedTuple):
    present: dict[str, Package]
    catalog: Catalog
    problems: list[Problem]


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading makes many objects and keeps them, so searching them for garbage only slows it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@collector_paused()
def load_catalog(
    requests: Sequence[ModRequest],
    *,
    only: str | None = None,
    check_scripts: Callable[[Catalog], list[Problem]] | None = None,
) -> Catalog:
    """Load mods, leaving out the broken ones that are not required. Raises ContentError for the rest.

    `only` keeps one mod, core and what the mod requires. `check_scripts` is also given catalogs that have
    problems, in which a definition may hold no more than its `id` and `script`.
    """
    candidates = [Package(request) for request in requests]
    left_out: dict[str, list[Problem]] = {}

    def attempt(packages: list[Package]) -> _Attempt:
        present, problems = _choose(packages)
        if only is not None:
            present = _narrow(present, only, left_out)
            problems = [problem for problem in problems if problem.mod in present]
        catalog, found = build(present, left_out)
        problems += found + (check_scripts(catalog) if check_scripts else [])
        catalog.warnings = _tidy(catalog.warnings + [each for each in problems if each.is_warning], catalog)
        return _Attempt(present, catalog, _tidy([each for each in problems if not each.is_warning], catalog))

    while (result := attempt(candidates)).problems:
        culprit = _broken_mod(result) or _spoiler(result, candidates, attempt, only)
        if culprit is None:
            # The cause may lie several dependencies away, so all that was left out is shown.
            lacks_a_mod = not _needed(result.present, only).isdisjoint(
                left_out.keys() - result.present.keys()
            )
            causes = [problem for reasons in left_out.values() for problem in reasons] if lacks_a_mod else []
            raise ContentError(causes + result.problems)
        package, reasons = culprit
        candidates = [each for each in candidates if not _is_same_mod(each, package)]
        left_out.setdefault(package.id, []).extend(reasons)
    result.catalog.left_out = left_out
    return result.catalog


def _is_same_mod(one: Package, other: Package) -> bool:
    return is_same_file(one.request.path, other.request.path)


def _choose(candidates: list[Package]) -> tuple[dict[str, Package], list[Problem]]:
    """One mod for each id."""
    present: dict[str, Package] = {}
    problems = []
    for package in candidates:
        earlier = present.get(package.id)
        if earlier is None:
            present[package.id] = package
        elif _is_same_mod(earlier, package):
            if package.request.required and not earlier.request.required:
                present[package.id] = package
        elif not earlier.is_explicit:
            present[package.id] = package
        elif package.is_explicit:
            message = (
                f"two mods have the id '{package.id}'; the other is {earlier.files.root}. Give only one."
            )
            problems += package.manifest_problems or [package.manifest_document.problem(("id",), message)]
    return present, problems


def _narrow(present: dict[str, Package], only: str, left_out: dict[str, list[Problem]]) -> dict[str, Package]:
    if only not in present:
        if only in left_out:
            raise ContentError(problem for reasons in left_out.values() for problem in reasons)
        raise UsageError(f"There is no mod '{only}'.{suggestion(only, present)}")
    kept = reachable(only, {mod: (CORE, *package.manifest.depends) for mod, package in present.items()})
    return {mod: package for mod, package in present.items() if mod in kept}


def _broken_mod(failed: _Attempt) -> _Culprit | None:
    """One mod that has problems and is not required. Only one, since that may cure the others."""
    reasons: dict[str, list[Problem]] = {}
    for problem in failed.problems:
        if problem.mod in failed.present and not failed.present[problem.mod].request.required:
            reasons.setdefault(problem.mod, []).append(problem)
    if not reasons:
        return None
    # A conflict or a missing dependency may go away with another mod; a fault in content stays.
    mod = min(reasons, key=lambda mod: all(problem.file == MANIFEST for problem in reasons[mod]))
    return failed.present[mod], reasons[mod]


def _spoiler(
    failed: _Attempt,
    candidates: list[Package],
    attempt: Callable[[list[Package]], _Attempt],
    only: str | None,
) -> _Culprit | None:
    """A mod that is sound in itself and not required, but without which the required ones load."""
    irreplaceable = _needed(failed.present, only) - {each.id for each in candidates if each.request.required}
    in_order = [failed.present[mod] for mod in failed.catalog.mods]
    suspects = [each for each in in_order if not each.request.required and each.id not in irreplaceable]
    if not suspects or attempt([each for each in candidates if each not in suspects]).problems:
        return None
    for count, suspect in enumerate(suspects, 1):
        if problems := attempt([each for each in candidates if each not in suspects[count:]]).problems:
            message = f"with this mod, '{problems[0].mod}' cannot be loaded: {problems[0]}"
            return suspect, [suspect.manifest_document.problem(("id",), message)]
    return None


def _needed(present: dict[str, Package], only: str | None) -> set[str]:
    """The required mods and all that they require, present or not."""
    links = {mod: (CORE, *package.manifest.depends) for mod, package in present.items()}
    wanted = [mod for mod, package in present.items() if package.request.required or mod == only]
    return {each for mod in wanted for each in reachable(mod, links)}


def _tidy(problems: list[Problem], catalog: Catalog) -> list[Problem]:
    """In reading order, and once each however many definitions inherit the fault."""
    position = {mod: index for index, mod in enumerate(catalog.mods)}
    return sorted(
        set(problems),
        key=lambda problem: (position.get(problem.mod, -1), problem.file, problem.line, problem.message),
    )
