"""Text in `data` that has the form of a full name, but names nothing. Loading leaves `data` alone."""

import re
from collections.abc import Iterator

from tilewright.errors import Problem, suggestion
from tilewright.mods.catalog import Catalog
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.schema import KINDS

# With no dot or slash, since a file or a Lua module is written with a colon too.
_FULL_NAME = re.compile(r"([\w-]+):[\w-]+")


def unknown_names_in_data(catalog: Catalog, mods: list[str]) -> list[Problem]:
    """Names in a mod that is absent are passed over."""
    known = {name for kind in KINDS for name in catalog.of_kind(kind)}
    problems = []
    for kind in KINDS:
        for name, definition in catalog.of_kind(kind).items():
            for keys, text in _texts(definition.data, ("data",)):
                found = _FULL_NAME.fullmatch(text)
                if found and found[1] in catalog.mods and text not in known:
                    message = f"nothing is called '{text}'.{suggestion(text, known)}"
                    problems.append(
                        catalog.origins.place(kind, name, *keys).problem(message, is_warning=True)
                    )
    # What is inherited is found once for each heir.
    return [problem for problem in dict.fromkeys(problems) if problem.mod in mods]


def _texts(value: object, keys: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    """Keys too, as in `needs = { "mod:wood" = 2 }`."""
    if isinstance(value, str):
        yield keys, value
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield (*keys, key), key
            yield from _texts(inner, (*keys, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _texts(inner, (*keys, index))
