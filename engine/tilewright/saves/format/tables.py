"""State tables and texts as JSON, and back, exactly.

A table with the keys 1 to n is a list, one with text keys is an object, and any other is
`{"$pairs": [[key, value], ...]}`. Keys are sorted, so equal tables give equal text.
"""

from math import isfinite
from typing import Any

from tilewright.mods.text import LONGEST_PHRASE, Text
from tilewright.saves.format.faults import Damage, quoted
from tilewright.world.fields import GREATEST_INTEGER, LEAST_INTEGER
from tilewright.world.state import State, Value, key_order

PAIRS = "$pairs"
DEEPEST_TABLE = 64


def encode_table(table: State) -> Any:
    try:
        keys = sorted(table)
    except TypeError:
        keys = sorted(table, key=key_order)
    values = [encode_table(value) if type(value := table[key]) is dict else value for key in keys]
    if not keys or (type(keys[0]) is str and PAIRS not in table):
        return dict(zip(keys, values, strict=True))
    if keys[0] == 1 and keys[-1] == len(keys):
        return values
    return {PAIRS: [list(pair) for pair in zip(keys, values, strict=True)]}


def decode_table(data: Any, *path: str | int) -> State:
    try:
        return _table(data, 1)
    except Damage as damage:
        raise damage.inside(*path) from None


def _table(data: Any, depth: int) -> State:
    if depth > DEEPEST_TABLE:
        raise Damage(f"tables are nested more than {DEEPEST_TABLE} deep")
    is_list = type(data) is list
    pairs = enumerate(data, 1) if is_list else _pairs(data[PAIRS]) if PAIRS in data else data.items()
    table: State = {}
    for key, value in pairs:
        try:
            # As in Lua, a key that is set to nothing is not there.
            if value is not None:
                table[key] = _value(value, depth)
        except Damage as damage:
            raise damage.inside(key - 1 if is_list else key) from None
    if not is_list and PAIRS in data and len(data) > 1:
        raise Damage(f'"{PAIRS}" must be the only key of its object')
    return table


def _value(value: Any, depth: int) -> Value:
    kind = type(value)
    if kind is dict or kind is list:
        return _table(value, depth + 1)
    if kind is int and not LEAST_INTEGER <= value <= GREATEST_INTEGER:
        raise Damage("this number does not fit in 64 bits")
    if kind is float and not isfinite(value):
        raise Damage("this number is not finite")
    scalar: Value = value
    return scalar


def _pairs(pairs: Any) -> list[Any]:
    if type(pairs) is not list or any(type(pair) is not list or len(pair) != 2 for pair in pairs):
        raise Damage("this must be a list of [key, value] pairs", PAIRS)
    for index, (key, _) in enumerate(pairs):
        if type(key) is not str and not (type(key) is int and LEAST_INTEGER <= key <= GREATEST_INTEGER):
            raise Damage(f"a key is text or a whole number of 64 bits, not {quoted(key)}", PAIRS, index)
    return pairs


def encode_phrase(text: Text) -> Any:
    if not text.values:
        return text.template
    values = {name: one if isinstance(one, str) else encode_phrase(one) for name, one in text.values}
    return {"text": text.template, "values": dict(sorted(values.items()))}


def decode_phrase(data: Any) -> Text:
    if isinstance(data, str):
        return Text(data)
    text = Text.of(data["text"], **{name: decode_phrase(one) for name, one in data["values"].items()})
    # Phrases inside phrases multiply, so a few lines could fill the memory.
    if (
        any(isinstance(value, Text) for _, value in text.values)
        and text.length_at_most() > 10 * LONGEST_PHRASE
    ):
        raise Damage("this text is too long once its values are filled in")
    return text
