"""Compares the `expect` of a test with a report."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from tilewright.errors import suggestion

KeyPath = tuple[str | int, ...]

_LIST_KEYS = ("has", "lacks", "length")
_INDEX = re.compile(r"-?[0-9]{1,9}")
_LONGEST_VALUE = 400


class Mismatch(NamedTuple):
    path: KeyPath
    """The way to it through `expect`."""
    message: str

    def __str__(self) -> str:
        steps = (f"[{key}]" if _INDEX.fullmatch(str(key)) else f".{key}" for key in self.path)
        return f"{''.join(steps).lstrip('.')}: {self.message}"


def mismatches(expect: dict[str, Any], report: dict[str, Any], mod: str) -> list[Mismatch]:
    """A bare name in `expect` may stand for `mod`'s own."""
    return list(_Matcher(mod).compare(expect, report, ()))


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."


def _differs(expected: object, actual: object, path: KeyPath) -> Mismatch:
    return Mismatch(path, f"expected {_shown(expected)}, but it is {_shown(actual)}.")


def _without_trailing_nulls(values: list[Any]) -> list[Any]:
    return values[: max((index + 1 for index, value in enumerate(values) if value is not None), default=0)]


class _Matcher:
    def __init__(self, mod: str) -> None:
        self._mod = mod

    def compare(self, expected: Any, actual: Any, path: KeyPath) -> Iterator[Mismatch]:
        if isinstance(expected, dict) and isinstance(actual, dict):
            yield from self._table(expected, actual, path)
        elif isinstance(expected, dict) and isinstance(actual, list):
            for key, wanted in expected.items():
                yield from self._about_list(key, wanted, actual, path)
        elif isinstance(expected, list) and isinstance(actual, list):
            yield from (self._log if path == ("log",) else self._list)(expected, actual, path)
        elif not self._is_same(expected, actual):
            yield _differs(expected, actual, path)

    def _is_same(self, expected: object, actual: object) -> bool:
        if isinstance(expected, bool) or isinstance(actual, bool):
            # TOML has no null, and Python would take true for 1.
            return expected is actual or (expected is False and actual is None)
        return expected == actual or (isinstance(expected, str) and f"{self._mod}:{expected}" == actual)

    def _matches(self, expected: object, actual: object) -> bool:
        return next(self.compare(expected, actual, ("",)), None) is None

    def _table(self, expected: dict[str, Any], actual: dict[str, Any], path: KeyPath) -> Iterator[Mismatch]:
        for key, wanted in expected.items():
            found = key if key in actual else f"{self._mod}:{key}"
            if found in actual:
                yield from self.compare(wanted, actual[found], (*path, key))
            elif key in _LIST_KEYS and path[-1:] == ("statuses",):
                yield from self._about_list(key, wanted, list(actual), path)
            else:
                advice = suggestion(key, actual) or f" It has: {', '.join(actual) or 'nothing'}."
                yield Mismatch((*path, key), f"the report has no such key here.{advice}")

    def _list(self, expected: list[Any], actual: list[Any], path: KeyPath) -> Iterator[Mismatch]:
        filled = _without_trailing_nulls(actual)
        if not len(filled) <= len(expected) <= len(actual):
            yield Mismatch(path, f"expected a list of {len(expected)}, {_shown(expected)}, "
                           f"but it is a list of {len(filled)}, {_shown(filled)}.")  # fmt: skip
            return
        for index, (wanted, found) in enumerate(zip(expected, actual, strict=False)):
            yield from self.compare(wanted, found, (*path, index))

    def _log(self, expected: list[Any], actual: list[Any], path: KeyPath) -> Iterator[Mismatch]:
        unread = iter(actual)
        for index, line in enumerate(expected):
            if line not in unread:
                where = "after the lines before it" if line in actual else "in the log"
                found = _shown(actual[-8:])
                yield Mismatch((*path, index), f"expected {_shown(line)} {where}, but it ends with {found}.")
                return

    def _about_list(self, key: str, wanted: Any, actual: list[Any], path: KeyPath) -> Iterator[Mismatch]:
        here = (*path, key)
        if key == "length":
            yield from self.compare(wanted, len(actual), here)
        elif key in ("has", "lacks"):
            for pattern in _patterns(wanted, actual):
                yield from self._search(pattern, actual, here, is_wanted=key == "has")
        elif not _INDEX.fullmatch(key):
            advice = suggestion(key, _LIST_KEYS) or " Use has, lacks, length or an index from 0."
            yield Mismatch(here, f"this is a list, which has no such key.{advice}")
        elif -len(actual) <= int(key) < len(actual):
            yield from self.compare(wanted, actual[int(key)], here)
        else:
            yield Mismatch(here, f"expected {_shown(wanted)}, but the list's length is {len(actual)}.")

    def _search(self, pattern: Any, actual: list[Any], path: KeyPath, is_wanted: bool) -> Iterator[Mismatch]:
        known = {key for element in actual if isinstance(element, dict) for key in element}
        # A misspelt key would otherwise make `lacks` pass for ever.
        for key in pattern if known and isinstance(pattern, dict) else ():
            if key not in known and (advice := suggestion(key, known)):
                yield Mismatch((*path, key), f"the report has no such key here.{advice}")
                return
        matching = [element for element in actual if self._matches(pattern, element)]
        if is_wanted and not matching:
            found = _shown(_without_trailing_nulls(actual))
            yield Mismatch(path, f"expected an element like {_shown(pattern)}, but the list is {found}.")
        elif matching and not is_wanted:
            yield Mismatch(
                path, f"expected nothing like {_shown(pattern)}, but there is {_shown(matching[0])}."
            )


def _patterns(wanted: Any, actual: list[Any]) -> list[Any]:
    """A list is several patterns, unless it is one element of a list of lists, such as `targets`."""
    if not isinstance(wanted, list):
        return [wanted]
    is_one = wanted and actual and isinstance(actual[0], list) and not isinstance(wanted[0], list | dict)
    return [wanted] if is_one else wanted
