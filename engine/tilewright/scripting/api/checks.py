"""Checks of arguments, beyond their types."""

from collections.abc import Collection

from tilewright.errors import suggestion
from tilewright.mods.schema.fields import LARGEST_NUMBER
from tilewright.mods.text import Text
from tilewright.rules.hooks import phrases
from tilewright.rules.hooks.ports import RuleError
from tilewright.scripting import loose_ends
from tilewright.scripting.bridge import Bridge
from tilewright.world.area import Area
from tilewright.world.things import Tile
from tilewright.world.world import Thing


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
    whole = phrases.read_phrase(text, values)
    for message in loose_ends.in_phrase(whole):
        bridge.warnings.add(message)
    return whole
