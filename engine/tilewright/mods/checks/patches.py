"""What patches do to mods that know nothing of them."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

from tilewright.errors import Problem
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.merge.clauses import Clause

Knowledge = Mapping[str, set[str]]
"""For each mod, itself and all that it depends on, directly or not."""


def overwrite_warnings(patches: list[Clause], knows: Knowledge) -> Iterator[Problem]:
    """A warning wherever a patch undoes one by a mod that it does not depend on."""
    written: dict[tuple[str, str], list[tuple[KeyPath, Clause, KeyPath]]] = {}
    for patch in patches:
        earlier = written.setdefault((patch.kind, patch.name), [])
        mod = patch.document.mod
        for keys, path, replaces in _writes(patch):
            undone = [each for each in earlier if replaces and each[0][: len(keys)] == keys]
            for _, other, other_path in undone:
                if other.document.mod not in knows[mod]:
                    place = other.document.place(other.path + other_path)
                    message = (
                        f"'{other.document.mod}' ({place.file}:{place.line}) and '{mod}' both change "
                        f"`{'.'.join(map(str, keys))}` of the {patch.kind} '{patch.name}'; '{mod}' loads "
                        "later and wins. To settle the order, list one under [optional] in the other."
                    )
                    yield patch.document.problem(patch.path + path, message, is_warning=True)
            if undone:
                earlier[:] = [each for each in earlier if each not in undone]
            earlier.append((keys, patch, path))


def _writes(patch: Clause) -> Iterator[tuple[KeyPath, KeyPath, bool]]:
    """What a patch touches, where it says so, and whether that replaces what was there."""
    for prefix, fields in (((), patch.fields), (("append",), patch.append)):
        for key, value in fields.items():
            touched: list[KeyPath] = [(key,)]
            if key == "data":
                touched = [(key, mod, field) for mod, own in value.items() for field in own]
            elif prefix and isinstance(value, dict):
                touched = [(key, inner) for inner in value]
            for keys in touched:
                yield keys, (*prefix, *keys), not prefix or len(keys) > 1


def blame_patches(
    problems: list[Problem],
    patches: list[Clause],
    knows: Knowledge,
    problems_with: Callable[[list[Clause]], list[Problem]],
) -> list[Problem]:
    """Move each problem that a stranger's patch brought about to that patch.

    It is found by composing again with fewer patches, so no check has to say which fields it read.
    """

    @cache
    def strangers_to(mod: str) -> list[Clause]:
        return [patch for patch in patches if patch.document.mod not in knows[mod]]

    @cache
    def problems_without(absent: frozenset[Clause]) -> frozenset[Problem]:
        return frozenset(problems_with([patch for patch in patches if patch not in absent]))

    def blamed(problem: Problem) -> Problem:
        strangers = strangers_to(problem.mod)
        if not strangers or problem in problems_without(frozenset(strangers)):
            return problem
        harmless, harmful = 0, len(strangers)
        while harmful - harmless > 1:
            middle = (harmless + harmful) // 2
            if problem in problems_without(frozenset(strangers[middle:])):
                harmful = middle
            else:
                harmless = middle
        patch = strangers[harmless]
        paths = [*((key,) for key in patch.fields), *(("append", key) for key in patch.append)]
        paths += [("remove", key) for key in patch.remove]
        message = f"this patch breaks '{problem.mod}' at {problem.file}:{problem.line}: {problem.message}"
        return patch.document.problem(patch.path + (paths[0] if len(paths) == 1 else ()), message)

    return [blamed(problem) for problem in problems]
