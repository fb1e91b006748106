"""What is settled before a game, and what it passes on: options and badges."""

from collections.abc import Iterable, Mapping

from tilewright.errors import UsageError, suggestion
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.mechanics import OptionDef, OptionValue
from tilewright.rules import events
from tilewright.rules.play import Play


def _offered(catalog: Catalog, scenario: str, name: object) -> OptionDef:
    offered = catalog.options_of(scenario)
    if name not in offered:
        listed = f"Its options are: {', '.join(offered)}." if offered else "It has none."
        raise UsageError(f"{scenario} has no option {name!r}.{suggestion(str(name), offered)} {listed}")
    return offered[name]


def checked_options(catalog: Catalog, scenario: str, chosen: Mapping[str, object]) -> dict[str, OptionValue]:
    """Every option that the scenario offers, with its value. Raises UsageError."""
    if not isinstance(chosen, Mapping):
        raise UsageError(f"The options are a dict, such as {{'mod:foes': 3}}, not {chosen!r}.")
    values = {name: option.default for name, option in catalog.options_of(scenario).items()}
    for name, value in chosen.items():
        option = _offered(catalog, scenario, name)
        if not isinstance(value, OptionValue) or not option.allows(value):
            raise UsageError(f"The option {name} must be {option.allowed}, not {value!r}.")
        values[name] = value
    return values


def parsed_options(catalog: Catalog, scenario: str, words: Iterable[str]) -> dict[str, OptionValue]:
    """From `NAME=VALUE`s. A value that does not fit is left for `checked_options` to refuse."""
    values: dict[str, OptionValue] = {}
    for word in words:
        name, has_value, text = (part.strip() for part in word.partition("="))
        option = _offered(catalog, scenario, name)
        if not has_value:
            raise UsageError(f"Write the option as {name}=VALUE, where VALUE is {option.allowed}.")
        is_number = text.isascii() and text.removeprefix("-").isdigit() and len(text) < 20
        typed = int(text) if is_number else {"true": True, "false": False}.get(text.lower(), text)
        values[name] = text if option.choices else typed
    return values


def checked_badges(catalog: Catalog, badges: Iterable[str]) -> frozenset[str]:
    """Raises UsageError."""
    if isinstance(badges, str) or not isinstance(badges, Iterable):
        raise UsageError(f"The badges are a list, such as ['mod:cured'], not {badges!r}.")
    for name in (names := list(badges)):
        if not isinstance(name, str) or name not in catalog.badge:
            listed = f" The badges are: {', '.join(catalog.badge) or 'none'}."
            raise UsageError(f"There is no badge {name!r}.{suggestion(str(name), catalog.badge) or listed}")
    return frozenset(names)


def option(play: Play, name: str) -> OptionValue:
    return play.world.options.get(name, play.catalog.option[name].default)


def options(play: Play) -> dict[str, OptionValue]:
    """Those that the game offers."""
    return {name: option(play, name) for name in play.catalog.options_of(play.world.scenario)}


def award(play: Play, badge: str) -> bool:
    """Returns whether it is new to the game."""
    world = play.world
    if is_new := badge not in world.badges:
        world.journal.set(world, "badges", world.badges | {badge})
        play.emit(events.Awarded(badge))
    return is_new
