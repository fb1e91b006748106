"""Mod folders and zips in, a validated catalog out."""

from collections.abc import Callable, Sequence

from tilewright.content.building import build
from tilewright.content.catalog import Catalog
from tilewright.content.manifests import CORE, Manifest, read_manifest
from tilewright.content.ordering import reachable
from tilewright.content.packages import ModRequest, Package
from tilewright.errors import ContentError, Problem, UsageError, suggestion

__all__ = ["Manifest", "ModRequest", "load_catalog", "read_manifest"]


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
    while True:
        present, problems = _choose(candidates)
        if only is not None:
            present = _narrow(present, only, left_out)
            problems = [problem for problem in problems if problem.mod in present]
        catalog, found = build(present, left_out)
        found += check_scripts(catalog) if check_scripts else []
        catalog.warnings += [problem for problem in found if problem.is_warning]
        problems = _tidy(problems + [problem for problem in found if not problem.is_warning], catalog)
        if not problems:
            catalog.warnings = _tidy(catalog.warnings, catalog)
            catalog.left_out = left_out
            return catalog
        culprits = _dispensable(present, candidates, problems)
        if not culprits:
            needed = {mod for package in present.values() for mod in package.manifest.depends}
            causes = [
                problem for mod in left_out if mod in needed - set(present) for problem in left_out[mod]
            ]
            raise ContentError(causes + problems)
        for mod, reasons in culprits.items():
            candidates.remove(present[mod])
            left_out.setdefault(mod, []).extend(reasons)


def _choose(candidates: list[Package]) -> tuple[dict[str, Package], list[Problem]]:
    """One mod for each id."""
    present: dict[str, Package] = {}
    problems = []
    for package in candidates:
        earlier = present.get(package.id)
        if earlier is None:
            present[package.id] = package
        elif earlier.request.path.resolve() == package.request.path.resolve():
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


def _dispensable(
    present: dict[str, Package], candidates: list[Package], problems: list[Problem]
) -> dict[str, list[Problem]]:
    """The mods to leave out before trying again, with the reasons."""
    culprits: dict[str, list[Problem]] = {}
    for problem in problems:
        if problem.mod in present and not present[problem.mod].request.required:
            culprits.setdefault(problem.mod, []).append(problem)
    if culprits:
        return culprits
    # An installed copy of a shipped mod may lack what others name. Then the shipped one comes back.
    required = {package.id for package in candidates if package.request.required}
    first = problems[0]
    message = f"with this copy in place of the shipped mod, '{first.mod}' cannot load: {first}"
    return {
        mod: [package.manifest_document.problem(("id",), message)]
        for mod, package in present.items()
        if mod in required and not package.request.required
    }


def _tidy(problems: list[Problem], catalog: Catalog) -> list[Problem]:
    """In reading order, and once each however many definitions inherit the fault."""
    position = {mod: index for index, mod in enumerate(catalog.mods)}
    return sorted(
        set(problems),
        key=lambda problem: (position.get(problem.mod, -1), problem.file, problem.line, problem.message),
    )
