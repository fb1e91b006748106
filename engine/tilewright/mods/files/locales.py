"""Translations: `locale/LANG.toml` maps English text to that language's."""

import re

from tilewright.errors import Problem
from tilewright.mods.catalog import Catalog
from tilewright.mods.files.documents import Document
from tilewright.mods.schema.faults import describe, quoted

_PLACEHOLDER = re.compile(r"\{\w+\}")


def add_locale(catalog: Catalog, document: Document) -> list[Problem]:
    """Lay a file's translations over those of earlier mods. An empty one is not yet translated."""
    language = document.file[len("locale/") : -len(".toml")]
    if "/" in language:
        return [
            document.problem((), "a translation stands directly in locale/, as in locale/fr.toml. Move it.")
        ]
    problems = []
    translations = catalog.locales.setdefault(language, {})
    for source, translation in document.table.items():
        if not isinstance(translation, str):
            message = f"the translation of {quoted(source)} must be text, not {describe(translation)}."
            problems.append(document.problem((source,), f'{message} Write "English text" = "translation".'))
        elif translation:
            translations[source] = translation
            for stray in sorted(set(_PLACEHOLDER.findall(translation)) - set(_PLACEHOLDER.findall(source))):
                message = (
                    f"{stray} is not in the English text, so it will not be filled in. Leave it in English."
                )
                catalog.warnings.append(document.problem((source,), message, is_warning=True))
    return problems
