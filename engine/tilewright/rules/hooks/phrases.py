"""Text as scripts give it: a string, or a table of `text` and `values`."""

from typing import Any

from tilewright.mods.text import COMMA, LONGEST_PHRASE, Text, named
from tilewright.rules.hooks.ports import Hook, RuleError
from tilewright.rules.space.aim import is_whole

_MOST_VALUES = 200
_DEEPEST = 6


def read_phrase(text: object, values: object = None, depth: int = 0) -> Text:
    """From text and its values, or a table that has both."""
    if isinstance(text, dict) and "text" in text:
        text, values = text["text"], text.get("values", values) or None
    if isinstance(text, bool) or not isinstance(text, str | int | float):
        raise RuleError("the text must be a string, or a table with 'text' and 'values'")
    if not isinstance(values, dict | None):
        raise RuleError("the values must be a table, such as { count = 3 }")
    given = sorted(_few(values or {}).items(), key=lambda pair: str(pair[0]))
    whole = Text.of(_scalar(text), **{str(name): _value(name, value, depth) for name, value in given})
    if whole.is_too_long:
        raise RuleError(f"this text is too long: the limit is {LONGEST_PHRASE:,} characters")
    return whole


def _few(table: dict[Any, Any]) -> dict[Any, Any]:
    if len(table) > _MOST_VALUES:
        raise RuleError(f"there are too many values: the limit is {_MOST_VALUES}")
    return table


def _scalar(value: str | float) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value) if is_whole(value) else value)


def _value(name: object, value: object, depth: int) -> str | Text:
    if isinstance(value, str | int | float):
        return _scalar(value)
    if depth >= _DEEPEST:
        raise RuleError(f"the value '{name}' is nested too deeply: the limit is {_DEEPEST}")
    table = dict(enumerate(value, 1)) if isinstance(value, list) else value
    if isinstance(table, dict):
        if isinstance(table.get("title"), str):
            noun = table.get("noun") or ()
            noun = [noun.get(1), noun.get(2)] if isinstance(noun, dict) else noun
            words = [each for each in (noun if isinstance(noun, list) else [noun]) if isinstance(each, str)]
            return named(table["title"], words, str(table.get("adjective", "")))
        if "text" in table:
            return read_phrase(table, None, depth + 1)
        numbers, between = range(1, len(_few(table).keys() - {"between"}) + 1), table.get("between", COMMA)
        if all(number in table for number in numbers) and isinstance(between, str):
            return Text.joined((_value(name, table[number], depth + 1) for number in numbers), between)
    raise RuleError(
        f"the value '{name}' must be text or a number, a phrase, or a list. For a thing's name, use its def"
    )


def given_by_hook(text: object, values: object = None) -> Text:
    try:
        return read_phrase(text, values)
    except RuleError as error:
        raise RuleError(f"gave a text that cannot be shown: {error}") from None


def read_text(_play: object, _hook: Hook, answer: object) -> Text | str:
    if not isinstance(answer, str | dict):
        raise RuleError("must return text or nil")
    return given_by_hook(answer).simplest
