"""Translations: `locale/LANG.toml` maps English text to that language's."""

from collections.abc import Iterator

from tilewright.errors import Problem
from tilewright.mods.catalog import Catalog
from tilewright.mods.files.documents import Document
from tilewright.mods.placeholders import names_in, plain, plural_faults
from tilewright.mods.schema.faults import describe, quoted
from tilewright.mods.translator import TEXT

REWORDED = "reworded"
"""This file in `locale/` is no language. It maps English text to how that was worded before."""


def add_locale(catalog: Catalog, document: Document) -> list[Problem]:
    """Lay a file's translations over those of earlier mods. An empty one is not yet translated."""
    language = document.file[len("locale/") : -len(".toml")]
    if "/" in language:
        return [
            document.problem((), "a translation stands directly in locale/, as in locale/fr.toml. Move it.")
        ]
    if language == REWORDED:
        return list(_add_former_wordings(catalog, document))
    problems = []
    translations = catalog.locales.setdefault(language, {})
    for source, translation in document.table.items():
        forms = translation if isinstance(translation, dict) else {TEXT: translation}
        if fault := _fault_of(source, forms):
            problems.append(document.problem((source,), fault))
        elif forms[TEXT]:
            translations[source] = forms
            for message in _slips(source, forms, language):
                catalog.warnings.append(document.problem((source,), message, is_warning=True))
    return problems


def _fault_of(source: str, forms: dict[str, object]) -> str | None:
    if TEXT not in forms:
        return (
            f"the translation of {quoted(source)} must be text, or a table with `text`. Write "
            '"English text" = "translation", with any plural forms inside it, as in "{n|# coin|# coins}".'
        )
    for words in forms.values():
        if not isinstance(words, str):
            message = f"the translation of {quoted(source)} must be text, not {describe(words)}."
            return f'{message} Write "English text" = "translation".'
    return None


def _slips(source: str, forms: dict[str, str], language: str) -> Iterator[str]:
    for stray in sorted(names_in(forms[TEXT]) - names_in(source)):
        yield f"{{{stray}}} is not in the English text, so it will not be filled in. Leave it in English."
    for words in forms.values():
        yield from plural_faults(words, language)


def _add_former_wordings(catalog: Catalog, document: Document) -> Iterator[Problem]:
    for source, given in document.table.items():
        formers = given if isinstance(given, list) else [given]
        if all(isinstance(former, str) for former in formers):
            catalog.reworded.setdefault(plain(source), []).extend(map(plain, formers))
        else:
            message = f"the former wording of {quoted(source)} must be text or a list of texts"
            yield document.problem((source,), f'{message}. Write "New text" = "Old text".')
