"""What may stand in braces: `{n}`, a name's form as in `{foe:the}`, and plurals: `{n|# coin|# coins}`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tilewright.mods import plurals

PLACEHOLDER = re.compile(r"\{(?P<name>\w+)(?::(?P<form>[^\W\d][\w-]*))?(?:\|(?P<choices>[^{}]*))?\}")
"""With `choices`, a `form` is the language whose rules choose among them."""
ENGLISH_FORMS = ("a", "the", "noun", "plural", "adjective")
_FIRST_WORD = re.compile(r"(?:^|[.!?]\s+|\n)[\"“]?$")
_BROKEN = re.compile(r"\{(\w+)(?::[\w-]+)?\|[^{}]*(?:\{|$)")


def names_in(template: str) -> set[str]:
    return {found["name"] for found in PLACEHOLDER.finditer(template)}


@lru_cache(maxsize=2048)
def plain(template: str) -> str:
    """Without its English grammar. Translations go by this, so adding grammar to a text keeps them."""

    def without_grammar(found: re.Match[str]) -> str:
        bare = f"{{{found['name']}}}"
        if found["choices"] is None:
            return bare if found["form"] in ENGLISH_FORMS else found[0]
        forms = plurals.general(found["choices"].split("|"))
        return forms[-1].replace("#", bare) if forms else found[0]

    return PLACEHOLDER.sub(without_grammar, template)


def starts_sentence(found: re.Match[str]) -> bool:
    return bool(_FIRST_WORD.search(found.string, max(0, found.start() - 4), found.start()))


def plural_faults(template: str, language: str = plurals.ENGLISH) -> Iterator[str]:
    for found in _BROKEN.finditer(template):
        yield (
            f"the plural forms of {{{found[1]}}} must end with }}, and hold no other braces. "
            f"Write # for the number, as in {{{found[1]}|# coin|# coins}}."
        )
    for found in PLACEHOLDER.finditer(template):
        if found["choices"] is None:
            continue
        own = found["form"] or language
        if not plurals.is_known(own):
            yield f"{found[0]} follows the English plural rules, since those of '{own}' are not known."
        elif not plurals.is_complete(found["choices"].split("|"), own):
            yield f"{found[0]} has the wrong number of forms. '{own}' has {plurals.described(own)}."
