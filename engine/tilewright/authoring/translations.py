"""Writes the template for a translation, and brings an existing one up to date."""

import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from tilewright.authoring.checks.selection import Selection
from tilewright.authoring.phrases import engine_phrases, mod_phrases
from tilewright.errors import Error, UsageError
from tilewright.files import reason_for, write_atomically
from tilewright.mods import plurals
from tilewright.mods.catalog import Catalog
from tilewright.mods.files.locales import REWORDED
from tilewright.mods.files.syntax import decode_text, parse_toml
from tilewright.mods.placeholders import names_in, plain
from tilewright.mods.text import COMMA

_LANGUAGE = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,31}")
_HEADER = "# Put each translation between the empty quotes. Leave {placeholders} in English.\n"
_PLURALS = "# A word after a number can have forms, as in {n|# coin|# coins}. This language has "


class LocaleFile(NamedTuple):
    path: Path
    added: int
    untranslated: int


def _header(language: str) -> str:
    return f"{_HEADER}{_PLURALS}{plurals.described(language)}\n" if plurals.is_known(language) else _HEADER


def _is_worded(phrase: str) -> bool:
    return phrase == COMMA or bool(re.search(r"[^\W\d]", phrase))


def _carried_over(catalog: Catalog, known: dict[str, Any], source: str) -> str:
    """The translation of a former wording, if it can stand as it is."""
    for former in catalog.reworded.get(source, ()):
        if isinstance(found := known.get(former), str) and found and names_in(found) <= names_in(source):
            return found
    return ""


def _line(key: str, source: str, translation: str) -> str:
    has_plurals = key != source and "|" in source
    return f"# In English: {' '.join(source.split())}\n" * has_plurals + tomli_w.dumps({key: translation})


def write_template(
    folder: Path, language: str, *, everything: bool = False, extra: Iterable[Path] = ()
) -> LocaleFile:
    """Adds an empty line to `locale/LANG.toml` for each text that it lacks. Nothing in it is changed."""
    if not _LANGUAGE.fullmatch(language) or language == REWORDED:
        raise UsageError(f"{language!r} is not a language's code. Use one such as fr or pt-BR.")
    if folder.is_file():
        raise Error(f"{folder} is a file. A translation is written into a mod's folder.")
    selection = Selection.of([folder], extra)
    own = selection.subjects[0]
    catalog = (selection.load() if everything else selection.load_alone(own)).catalog
    groups: dict[str, Iterable[str]] = {"Tilewright": chain([COMMA], engine_phrases())} if everything else {}
    groups |= {
        f"The mod {mod}": mod_phrases(catalog, mod) for mod in catalog.mods if everything or mod == own
    }
    path = folder / "locale" / f"{language}.toml"
    try:
        text = decode_text(path.read_bytes()) if path.exists() else _header(language)
        known = parse_toml(text)
        count_before = len(known)
        for title, phrases in groups.items():
            sources = {plain(each): each for each in phrases if each not in known and _is_worded(each)}
            fresh = {key: _carried_over(catalog, known, key) for key in sources if key not in known}
            if fresh:
                lines = (_line(key, sources[key], translation) for key, translation in fresh.items())
                text = f"{text.rstrip()}\n\n# {title}\n{''.join(lines)}"
                known |= fresh
        if len(known) > count_before:
            write_atomically(path, text.encode())
    except OSError as error:
        raise Error(f"{path} cannot be written: {reason_for(error)}.") from None
    return LocaleFile(path, len(known) - count_before, sum(not each for each in known.values()))
