"""Which mods can be loaded together, and in what order."""

from collections.abc import Iterator, Mapping

from tilewright.errors import Problem, suggestion
from tilewright.mods.files.manifests import CORE, version_range
from tilewright.mods.files.packages import Package


def dependencies_of(package: Package, present: Mapping[str, Package]) -> tuple[str, ...]:
    """The mods that it may name and that load before it."""
    wanted = dict.fromkeys((CORE, *package.manifest.depends, *package.manifest.optional))
    return tuple(mod for mod in wanted if mod in present and mod != package.id)


def reachable(start: str, links: Mapping[str, tuple[str, ...]]) -> set[str]:
    """A mod, and all that it leads to."""
    found, pending = {start}, [start]
    while pending:
        fresh = set(links.get(pending.pop(), ())) - found
        found |= fresh
        pending += fresh
    return found


def load_order(present: Mapping[str, Package]) -> tuple[list[Package], list[Problem]]:
    """Each mod after those it depends on, and otherwise by id. Mods in a cycle are reported, but kept."""
    waiting = {mod: set(dependencies_of(present[mod], present)) for mod in sorted(present)}
    order: list[Package] = []
    problems: list[Problem] = []
    while waiting:
        mod = next((mod for mod, needs in waiting.items() if not needs), None)
        if mod is None:
            cycle = _cycle(waiting)
            problems.append(_cycle_problem(cycle, present))
            waiting[cycle[0]].remove(cycle[1])
            continue
        order.append(present[mod])
        del waiting[mod]
        for needs in waiting.values():
            needs.discard(mod)
    return order, problems


def _cycle(waiting: dict[str, set[str]]) -> list[str]:
    trail = [next(iter(waiting))]
    while (following := min(waiting[trail[-1]])) not in trail:
        trail.append(following)
    return trail[trail.index(following) :]


def _cycle_problem(cycle: list[str], present: Mapping[str, Package]) -> Problem:
    first = min(range(len(cycle)), key=lambda index: present[cycle[index]].request.required)
    cycle = cycle[first:] + cycle[:first]
    package = present[cycle[0]]
    table = "depends" if cycle[1] in package.manifest.depends else "optional"
    return package.manifest_document.problem(
        (table, cycle[1]),
        f"these mods depend on each other in a cycle: {' -> '.join([*cycle, cycle[0]])}. Remove one link.",
    )


def relation_problems(
    package: Package, present: Mapping[str, Package], left_out: Mapping[str, list[Problem]]
) -> Iterator[Problem]:
    """Missing dependencies, wrong versions and conflicts."""
    manifest, document = package.manifest, package.manifest_document
    relations = {"depends": manifest.depends, "optional": manifest.optional, "conflicts": manifest.conflicts}
    for table, ranges in relations.items():
        for mod, versions in ranges.items():
            other = present.get(mod)
            if other is package:
                yield document.problem((table, mod), f"a mod cannot list itself under [{table}]. Remove it.")
            elif other is not None:
                yield from _clash(package, other, table, versions)
            elif table == "depends" and mod in left_out:
                yield document.problem(
                    (table, mod), f"'{package.id}' needs '{mod}', which could not be loaded."
                )
            elif table == "depends":
                advice = (
                    suggestion(mod, set(present) - {package.id}) or " Install it, turn it on, or use --mod."
                )
                message = f"'{package.id}' needs the mod '{mod}', which is missing.{advice}"
                yield document.problem((table, mod), message)


def _clash(package: Package, other: Package, table: str, versions: str) -> Iterator[Problem]:
    version = other.manifest.version
    if other.manifest_problems or version_range(versions).contains(version) != (table == "conflicts"):
        return
    if table == "conflicts":
        message = f"'{package.id}' conflicts with '{other.id}' {version}. Turn one of them off."
    else:
        message = (
            f"'{package.id}' needs version {versions} of '{other.id}', but this is {version}. "
            "Update one of them."
        )
    # A mod that merely happens to be installed gives way to one that was asked for.
    if table != "depends" and package.request.required and not other.request.required:
        yield other.manifest_document.problem(("id",), message)
    else:
        yield package.manifest_document.problem((table, other.id), message)
