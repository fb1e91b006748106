"""Definitions of what a player can do, choose and earn, and of the numbers and slots that entities have."""

import re
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, Field, Strict, model_validator

from tilewright.mods.schema.fields import (
    AreaName,
    BadgeName,
    Color,
    Definition,
    Drawn,
    Flag,
    Named,
    Natural,
    SoundName,
    SpriteName,
    Table,
    Titled,
    Whole,
)

OptionValue = bool | int | str


def _one_key(key: str) -> str:
    if not re.fullmatch(r"\S|[A-Za-z][A-Za-z0-9_]+", key):
        raise ValueError('give one key, such as "B", "Space" or "F7", with no Ctrl or Shift')
    return key


class ActionDef(Drawn):
    """Something that the player can do, besides the built-in moves."""

    key: Annotated[str, AfterValidator(_one_key)] | None = Field(
        None,
        description="Its default key, such as `B` or `F7`. If that is taken, it is still in the menu.",
    )
    free: Flag = Field(False, description="Whether it takes no turn.")
    cooldown: Natural = Field(0, description="It is refused until this many more turns have been completed.")
    sound: SoundName | None = Field(None, description="Played when it is done.")


class EntryDef(Titled):
    """Data that the engine does nothing with, such as a recipe. Scripts list them with `game.defs`."""

    misplaced: ClassVar = {"*": " Fields of your own go under `data`, as in data.MOD.cost = 2."}

    sprite: SpriteName | None = Field(None, description="Its picture, for a script to show.")


class BadgeDef(Titled):
    """Something that a player earns for good. Its description says how."""

    sprite: SpriteName | None = Field(None, description="Its picture.")
    hidden: Flag = Field(False, description="Whether its name and description are secret until it is earned.")
    listed: Flag = Field(True, description="False leaves it off the page of badges, and unannounced.")


class Choice(Table):
    """One value of an option. Text alone stands for its `id`."""

    id: Annotated[str, Field(min_length=1)] = Field(description="What scripts read, and what people type.")
    name: str = Field("", description="The name that players see. By default, made from the id.")
    description: str = Field("", description="What players read about it.")
    sprite: SpriteName | None = Field(None, description="Its picture.")
    requires: tuple[BadgeName, ...] = Field((), description="Menus lock it until these are all earned.")
    area: AreaName | None = Field(
        None, description="The level that it stands for. Menus show its par, and reaching it unlocks it."
    )

    @property
    def title(self) -> str:
        return self.name or self.id.replace("_", " ").capitalize()


_ChoiceOrId = Annotated[
    Choice,
    BeforeValidator(
        lambda value: {"id": value} if isinstance(value, str) else value, json_schema_input_type=str | Choice
    ),
]


class OptionDef(Titled):
    """Something that is chosen before a game, and fixed for it."""

    default: Flag | Whole | Annotated[str, Strict()] = Field(
        description="True or false; a whole number, with `min` and `max`; or one of `choices`."
    )
    min: Whole | None = Field(None, description="The least number.")
    max: Whole | None = Field(None, description="The greatest number.")
    choices: tuple[_ChoiceOrId, ...] = Field((), description="The values that it may have.")
    suggested: str | None = Field(None, description="The choice that menus begin on, if not the default.")
    requires: tuple[BadgeName, ...] = Field(
        (), description="Menus keep it at its default until these are all earned."
    )

    def allows(self, value: Any) -> bool:
        if self.choices:
            return any(choice.id == value for choice in self.choices)
        if self.min is None or self.max is None:
            return isinstance(value, bool)
        return type(value) is int and self.min <= value <= self.max

    @property
    def allowed(self) -> str:
        """In words."""
        if self.choices:
            return "one of " + ", ".join(choice.id for choice in self.choices)
        return "true or false" if self.min is None else f"a whole number from {self.min} to {self.max}"

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        has_range, ids = (self.min, self.max) != (None, None), [choice.id for choice in self.choices]
        if has_range and self.choices:
            raise ValueError("an option has either `min` and `max` or `choices`, not both")
        if not ids and (has_range or type(self.default) is int) and None in (self.min, self.max):
            raise ValueError("an option that is a number needs both `min` and `max`")
        if isinstance(self.default, str) and not ids and not has_range:
            raise ValueError(
                "an option whose default is text needs `choices`. Write true or false without quotes"
            )
        if repeated := [id for id in ids if ids.count(id) > 1]:
            raise ValueError(f"the choice '{repeated[0]}' is listed twice")
        if self.suggested is not None and self.suggested not in ids:
            raise ValueError(f"`suggested` is '{self.suggested}', which is not one of its `choices`")
        return self


class StatDef(Titled):
    """A number that every entity has. Equipment and statuses add to it."""

    default: Whole = Field(0, description="What an entity has unless its `stats` say otherwise.")
    unit: str = Field("", description="Shown after the number, such as `%`.")
    sprite: SpriteName | None = Field(None, description="Its picture on the character sheet.")
    hidden: Flag = Field(False, description="Left off the character sheet, but not off items.")


class SlotDef(Titled):
    """A place to wear one thing."""

    sprite: SpriteName | None = Field(None, description="Shown while it is empty.")
    stacks: Flag = Field(False, description="Whether it holds a whole stack, which pick-ups add to.")


class BehaviourDef(Named):
    """A way to spend a turn, for any entity's `behaviours`. Its script has `onAct`."""


class ThemeDef(Definition):
    """The colour of areas that are so much harder than the area that led to them."""

    rise: Whole = Field(description="From this rise in difficulty up. The lowest also takes all below it.")
    color: Color = Field(description="Its colour.")
    safe_color: Color | None = Field(None, description="In place of that, in the colour-blind palette.")
    sign: str = Field("", description="Shown after the difficulty.")
