"""How a Python function becomes part of the Lua API. Its annotations say which types Lua checks for."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, get_args

from tilewright.rules.hooks.lua_names import lua_name
from tilewright.rules.hooks.ports import RuleError
from tilewright.scripting.bridge import SCALARS, Bridge
from tilewright.scripting.state_tables import refuse_in_question
from tilewright.world.area import Area
from tilewright.world.things import Entity, Item, Tile

F = TypeVar("F", bound=Callable[..., object])
THING_KINDS = ("area", "tile", "entity", "item")
_TYPE_NAMES = {int: "integer", str: "text", object: "value", Area: "area", Tile: "tile"}
_TYPE_NAMES |= {Entity: "entity", Item: "item"}
_READ_COST, _CHANGE_COST = 100, 400


class Parameter(NamedTuple):
    name: str
    type: str
    is_optional: bool


@dataclass(frozen=True)
class Declared:
    run: Callable[..., object]
    changes: bool
    takes_names: bool
    is_slow: bool
    needs_game: bool

    @cached_property
    def parameters(self) -> list[Parameter]:
        """Without the bridge."""
        found = []
        for name, parameter in list(inspect.signature(self.run).parameters.items())[1:]:
            options = get_args(parameter.annotation) or (parameter.annotation,)
            types = [option for option in options if option is not type(None)]
            type_name = _TYPE_NAMES[types[0]] if len(types) == 1 else "thing"
            found.append(Parameter(lua_name(name), type_name, len(types) < len(options)))
        return found

    def for_lua(self, bridge: Bridge, owner: str, name: str) -> dict[str, object]:
        """What `calls.lua` binds."""
        label = f"{owner}{':' if owner in THING_KINDS else '.'}{name}"
        names = ", ".join(each.name for each in self.parameters if each.name != "self")
        return {
            "label": label,
            "run": self._runner(bridge, label),
            "parameters": [
                {"name": each.name, "type": each.type, "isOptional": each.is_optional}
                for each in self.parameters
            ],
            "cost": _CHANGE_COST if self.changes else _READ_COST,
            # A function that only reads may well be handed to a library's `map`, which passes more.
            "surplus": self.changes and f"this is {label}({names}), so any further argument is ignored.",
            "changes": self.changes,
            "isMethod": owner in THING_KINDS,
            "takesNames": self.takes_names,
            "isSlow": self.is_slow,
            "needsGame": self.needs_game,
        }

    def _runner(self, bridge: Bridge, label: str) -> Callable[..., object]:
        run, changes, count = self.run, self.changes, len(self.parameters)
        conversions = [
            (position, bridge.unpack if parameter.type == "value" else bridge.things.__getitem__)
            for position, parameter in enumerate(self.parameters)
            if parameter.type not in ("integer", "text")
        ]

        def called_from_lua(mod: str, *given: Any) -> object:
            arguments = [*given[:count]]
            bridge.mod = mod
            try:
                if changes and bridge.play.hooks.asking:
                    refuse_in_question(bridge, label)
                for position, convert in conversions:
                    if arguments[position] is not None:
                        arguments[position] = convert(arguments[position])
                result = run(bridge, *arguments)
                if bridge.reads is not None:
                    bridge.reads.note(run, (bridge, *arguments), mod, result)
                return result if type(result) in SCALARS else bridge.export(result)
            except RuleError as error:
                bridge.spoil_reads()
                message = str(error)
                return None, message if message.startswith(label) else f"{label}: {message}"

        return called_from_lua


FUNCTIONS: dict[str, dict[str, Declared]] = {owner: {} for owner in (*THING_KINDS, "game", "math")}
FIELDS: dict[str, dict[str, Callable[[Bridge, Any], object]]] = {
    owner: {} for owner in (*THING_KINDS, "game")
}
"""Each reads a field from a thing, or for `game`, from the id of the mod that asks."""


def function(
    *owners: str,
    name: str = "",
    changes: bool = False,
    takes_names: bool = False,
    is_slow: bool = False,
    needs_game: bool = True,
) -> Callable[[F], F]:
    """`changes` bars it from questions. A method that reads `bridge.mod` must say `takes_names`."""

    def declare(run: F) -> F:
        for owner in owners:
            declared = Declared(run, changes, takes_names, is_slow, needs_game)
            FUNCTIONS[owner][name or lua_name(run.__name__)] = declared
        return run

    return declare
