"""Which form of a word a number takes. The rules are Unicode's (CLDR), as Babel ships them."""

import re
from collections.abc import Callable, Sequence
from functools import cache

ENGLISH = "en"
_NUMBER = re.compile(r"[+-]?(?P<whole>[0-9][0-9,]{0,30})(?P<fraction>\.[0-9]+)?")
_EXACT = re.compile(r"([0-9]{1,9})=(.*)", re.DOTALL)


@cache
def _rule(language: str) -> Callable[[int], int] | None:
    if language == ENGLISH:
        return lambda number: int(number != 1)
    # Only the table is used: Babel's 30 MB of locale data is never read, so a build can leave it out.
    from gettext import c2py

    from babel.messages.plurals import PLURALS

    base, _, region = language.replace("-", "_").partition("_")
    found = PLURALS.get(f"{base.lower()}_{region.upper()}") or PLURALS.get(base.lower())
    return c2py(found[1]) if found else None


def is_known(language: str) -> bool:
    return _rule(language) is not None


def _kind_of(number: int, language: str) -> int:
    rule = _rule(language)
    return rule(number) if rule else _kind_of(number, ENGLISH)


@cache
def _samples(language: str) -> dict[int, list[int]]:
    """Numbers for each form, in order. A form that only millions take is not asked for."""
    samples: dict[int, list[int]] = {}
    for number in range(200):
        samples.setdefault(_kind_of(number, language), []).append(number)
    return dict(sorted(samples.items()))


def described(language: str) -> str:
    """Such as `2 forms: for 1 | 0, 2, 3…`."""
    kinds = [", ".join(map(str, some[:3])) + "…" * (len(some) > 3) for some in _samples(language).values()]
    return f"{len(kinds)} forms: for {' | '.join(kinds)}" if len(kinds) > 1 else "1 form, for any number"


def is_number(value: str) -> bool:
    return bool(_NUMBER.fullmatch(value))


def general(forms: Sequence[str]) -> list[str]:
    """Without those for one exact number, such as `0=no coins`."""
    return [form for form in forms if not _EXACT.match(form)]


def is_complete(forms: Sequence[str], language: str) -> bool:
    return len(general(forms)) == len(_samples(language))


def choose(forms: Sequence[str], value: str, language: str) -> str | None:
    """None unless the value is a number. A fraction, or a number whose form is missing, takes the last."""
    found, usual = _NUMBER.fullmatch(value), general(forms)
    if not found or not usual:
        return None
    if (found["fraction"] or "").strip(".0"):
        return usual[-1]
    number = int(found["whole"].replace(",", ""))
    for exact in filter(None, map(_EXACT.match, forms)):
        if int(exact[1]) == number and value[0] != "-":
            return exact[2]
    return dict(zip(_samples(language), usual, strict=False)).get(_kind_of(number, language), usual[-1])
