"""Checks of arguments, beyond their types."""

from collections.abc import Collection

from tilewright.errors import suggestion
from tilewright.mods.schema.fields import LARGEST_NUMBER
from tilewright.mods.text import LONGEST_PHRASE, Text
from tilewright.rules.hooks.ports import RuleError
from tilewright.scripting import loose_ends
from tilewright.scripting.bridge import Bridge, with_lists
from tilewright.world.area import Area
from tilewright.world.things import Tile
from tilewright.world.world import Thing

_MOST_VALUES = 200


def within(name: str, value: int, least: int = 0, most: int = LARGEST_NUMBER) -> int:
    if not least <= value <= most:
        raise RuleError(f"'{name}' must be from {least:,} to {most:,}, not {value}")
    return value


def count_of(count: int | None) -> int:
    return 1 if count is None else within("count", count)


def one_of(name: str, value: str, options: Collection[str]) -> str:
    if value not in options:
        listed = ", ".join(f"'{option}'" for option in options)
        raise RuleError(f"'{name}' must be one of {listed}, not '{value}'.{suggestion(value, options)}")
    return value


def setting(bridge: Bridge, function: str, settings: object, name: str) -> bool:
    """Whether a function's only setting is on."""
    if not isinstance(settings, dict | None):
        # Such an argument to `ask` was once ignored, so it cannot be an error.
        bridge.warnings.add(f"the settings of {function} must be a table, such as {{ {name} = true }}.")
        return False
    for key in sorted(map(str, (settings or {}).keys() - {name})):
        bridge.warnings.add(f"{function} has no setting '{key}'. Its only one is '{name}'.")
    return (settings or {}).get(name, False) is not False


def present(thing: Thing) -> None:
    if not thing.valid:
        raise RuleError(f"this {thing.kind} has been removed. Test its 'valid' field first")


def square(area: Area, x: int, y: int) -> Tile:
    """One that is about to be acted on."""
    present(area)
    if not area.contains(x, y):
        raise RuleError(
            f"the square {x},{y} is off the board, which runs from 0,0 to {area.width - 1},{area.height - 1}"
        )
    return area.tile_at(x, y)


def phrase(bridge: Bridge, text: object, values: object = None) -> Text:
    """From text and its values, or a table that has both."""
    if isinstance(text, dict) and "text" in text:
        text, values = text["text"], text.get("values", values)
    if isinstance(text, bool) or not isinstance(text, str | int | float):
        raise RuleError("the text must be a string, or a table with 'text' and 'values'")
    if not isinstance(values, dict | None):
        raise RuleError("the values must be a table, such as { count = 3 }")
    if values and len(values) > _MOST_VALUES:
        raise RuleError(f"there are too many values: the limit is {_MOST_VALUES}")
    template = _shown("text", text)
    shown = sorted((str(name), _shown(name, value)) for name, value in values.items()) if values else []
    whole = Text(template, tuple(shown))
    if whole.is_too_long:
        raise RuleError(f"this text is too long: the limit is {LONGEST_PHRASE:,} characters")
    if "{" in template:
        for message in loose_ends.unfilled(template, dict(shown)):
            bridge.warnings.add(message)
    return whole


def _shown(name: object, value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str | int | float):
        raise RuleError(f"the value '{name}' must be text or a number. For a thing's name, use its def.title")
    return str(with_lists(value))
