"""Which files are scripts, and which keys of a script's table are hooks or mistakes."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from tilewright.errors import Problem, suggestion
from tilewright.mods.catalog import Catalog
from tilewright.rules.hooks.ports import HOOKS, Hook
from tilewright.scripting import blame, event_names

HOOK_NAMES = sorted({name for names in HOOKS.values() for name in names})
_LATER = {"status": ("onHit", "onDamaged", "onDeath")}
_LATER_NAMES = {"getDamage", "getSummary", "onStrike", "isOpaque"}
_FIRST_NAMES = set(HOOK_NAMES) - {"getDamage", "getSummary", "isAvailable", "getExcuse", "isOpaque"}
"""With the two above: hooks came to these kinds of script after mods had been written without them."""
# What is this near is refused, so the number may never fall.
# It is high enough that a helper such as `getStore` is not taken for `getScore`.
_NEAR_MISS = 0.88


def scripts_of(catalog: Catalog) -> dict[str, set[str]]:
    """Each script that exists, in load order, with the kinds of thing that it is attached to."""
    kinds: dict[str, set[str]] = {}
    for file, kind in _attachments(catalog):
        kinds.setdefault(file, set()).add(kind)
    files = (f"{mod.id}:{path}" for mod in catalog.mods.values() for path in sorted(mod.lua))
    return {file: kinds[file] for file in files if file in kinds}


def _attachments(catalog: Catalog) -> Iterator[tuple[str, str]]:
    for mod in catalog.mods.values():
        yield from ((file, "mod") for file in mod.scripts)
    for kind in HOOKS.keys() - {"mod"}:
        for definition in catalog.of_kind(kind).values():
            yield from ((file, kind) for file in getattr(definition, "script", ()))


def read_hooks(
    catalog: Catalog, file: str, kinds: set[str], keys: Iterable[Any]
) -> tuple[dict[str, Hook], list[Problem]]:
    """`keys` are as `main.inspect` describes them."""
    mod, _, path = file.partition(":")
    usable = {name for kind in kinds for name in HOOKS[kind]}
    first = {
        name for kind in kinds for name in HOOKS[kind] if name not in _LATER.get(kind, ())
    } - _LATER_NAMES
    keys = sorted(keys, key=lambda key: str(key.name))
    only_events, problems = _read_only_events(catalog, file, keys)
    hooks = {}
    for key in keys:
        name, is_function = key.name, key.hook is not None
        if name not in HOOK_NAMES and not _looks_like_hook(name, usable, is_function):
            continue
        # What loaded as a helper before a hook of that name, or a like one, existed must still load.
        is_mild = name not in _FIRST_NAMES and not _looks_like_hook(name, first, is_function)
        word = re.escape(name)
        line = key.line or blame.line_of(catalog, file, rf"\b{word}\b\W*=", rf"\b{word}\b")
        if name not in HOOK_NAMES:
            advice = suggestion(name, usable) or suggestion(name, HOOK_NAMES)
            advice = advice or f" The hooks here are {', '.join(sorted(usable))}."
            problems.append(
                blame.problem_at(
                    catalog, file, line, f"there is no hook '{name}'.{advice}", is_warning=is_mild
                )
            )
        elif not is_function:
            message = f"the hook '{name}' must be a function, not {key.what}."
            problems.append(blame.problem_at(catalog, file, line, message, is_warning=is_mild))
        else:
            hooks[name] = Hook(name, mod, path, line, key.hook, only_events)
            if name not in usable:
                owners = " or ".join(kind for kind, names in HOOKS.items() if name in names)
                message = (
                    f"'{name}' is never called: it is a hook of {owners} scripts, "
                    f"and this file is only used for {' and '.join(sorted(kinds))} definitions."
                )
                problems.append(blame.problem_at(catalog, file, line, message, is_warning=True))
    return hooks, problems


def _read_only_events(
    catalog: Catalog, file: str, keys: list[Any]
) -> tuple[frozenset[str] | None, list[Problem]]:
    key = next((key for key in keys if key.name == "onlyEvents"), None)
    if key is None:
        return None, []
    line = blame.line_of(catalog, file, r"\bonlyEvents\b")
    if key.lines is None:
        message = 'onlyEvents must be a list of the names of events, such as { "died" }.'
        return None, [blame.problem_at(catalog, file, line, message)]
    names = frozenset(key.lines.split("\n"))
    faults = (event_names.name_fault(catalog, file.partition(":")[0], name) for name in sorted(names))
    return names, [blame.problem_at(catalog, file, line, fault, is_warning=True) for fault in faults if fault]


def _looks_like_hook(name: str, usable: set[str], is_function: bool) -> bool:
    if re.match("on[A-Z]", name):
        return True
    plain = name.replace("_", "").lower()
    if not is_function or name.startswith("_"):
        return False
    if not plain.startswith(("on", "is", "get")):
        return False
    return bool(get_close_matches(plain, [hook.lower() for hook in usable], 1, _NEAR_MISS))
