"""Definitions of whole games, and of the tests that play them."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, Strict, model_validator

from tilewright.mods.schema.fields import (
    ActionName,
    AreaName,
    BadgeName,
    Definition,
    EntityName,
    Flag,
    GridName,
    ItemName,
    MusicName,
    Named,
    OptionName,
    Positive,
    ScenarioName,
    SpriteName,
    Table,
    ThingName,
    TileName,
    Whole,
)
from tilewright.mods.schema.media import SQUARE, SquarePixels

PLAYER = "player"


class GoalDef(Table):
    """One of `all`, `some` and `no`."""

    all: Literal["player"] | EntityName | None = Field(None, description="Each of these must be on the tile.")
    some: Literal["player"] | EntityName | None = Field(None, description="At least one must be on the tile.")
    on: TileName | None = Field(None, description="The tile, for `all` and `some`.")
    no: ThingName | None = Field(
        None, description="None may be left. Of items, only those on the ground count."
    )

    @property
    def subject(self) -> str:
        return self.all or self.some or self.no or ""

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if [self.all, self.some, self.no].count(None) != 2:
            raise ValueError(
                'a goal has exactly one of `all`, `some` and `no`, as in { all = "crate", on = "goal" }'
            )
        if self.no and self.on:
            raise ValueError("`no` means none anywhere, so it takes no `on`")
        if not self.no and not self.on:
            raise ValueError('this goal needs the tile to stand on, as in on = "goal"')
        return self


class Score(Table):
    """What front ends keep a best score of: the answer of `getScore`, else the turns taken."""

    label: str = Field("Turns", description="What the number counts.")
    best: Literal["lowest", "highest"] = Field(
        "lowest", description="A lowest score counts only after a win."
    )


class ScenarioDef(Named):
    start: AreaName = Field(description="The area that it starts in.")
    grid: GridName | None = Field(None, description="The grid of areas that lies around the start.")
    player: EntityName = Field("core:hero", description="The player's entity.")
    inventory: tuple[ItemName, ...] = Field(
        (), description="What the player starts with. List an item twice to give two."
    )
    goals: tuple[GoalDef, ...] = Field((), description="When all hold at the end of a turn, the game is won.")
    actions: tuple[ActionName, ...] = Field((), description="What the player can do throughout.")
    options: tuple[OptionName, ...] = Field((), description="What is chosen before it starts.")
    requires: tuple[BadgeName, ...] = Field((), description="Menus lock it until these are all earned.")
    undo: Flag | OptionName = Field(
        False, description="Whether turns can be taken back, or a true-or-false option that says so."
    )
    directions: Literal[4, 8] = Field(4, description="With 8, a diagonal is one step, for everyone.")
    forbid: tuple[Literal["wait", "drop", "use", "select"], ...] = Field(
        (), description="Moves that it refuses."
    )
    narrate: Flag = Field(
        False, description="Whether the log tells of attacks, deaths, statuses and pick-ups."
    )
    vision: Flag = Field(
        False, description="Whether opaque tiles block the player's sight, and what was seen is remembered."
    )
    hints: Flag = Field(False, description="Whether the hint key asks the solver.")
    danger_previews: Flag = Field(
        True, description="Whether squares where the player would be hurt may be marked."
    )
    confirm_death: Flag = Field(
        False, description="Whether front ends ask before a step that is certain death."
    )
    tick_ms: Positive | None = Field(None, description="Real time: front ends issue `wait` this often.")
    score: Score = Field(Score(), description="How runs are ranked.")
    square_pixels: SquarePixels = Field(
        SQUARE, description="Its art's pixels to a square. Other art is scaled to match."
    )
    retry: ActionName | None = Field(
        None, description="One of its actions. The restart key does it first, and restarts if pressed again."
    )
    pars: dict[AreaName, Positive] = Field(
        default_factory=dict, description="Its levels, each with the most turns that earn a star."
    )
    solver_par: Flag = Field(
        False,
        description="Whether it has a par: the turns of the solver's first win from the start.",
    )
    next: ScenarioName | None = Field(None, description="The game that a win leads on to.")
    music: MusicName | None = Field(None, description="What plays while it is played.")
    cover: SpriteName | None = Field(None, description="Its picture in the menu.")
    order: Whole = Field(0, description="Its place among its mod's scenarios in the menu.")
    hidden: Flag = Field(False, description="Left out of menus, as suits one that only tests play.")


class TestDef(Definition):
    scenario: ScenarioName = Field(description="The scenario to play.")
    seed: Annotated[int, Strict()] = Field(1, description="Its seed.")
    start: AreaName | None = Field(None, description="In place of the scenario's start.")
    inventory: tuple[ItemName, ...] | None = Field(None, description="In place of the scenario's inventory.")
    options: dict[OptionName, Flag | Whole | Annotated[str, Strict()]] = Field(
        default_factory=dict, description="In place of the options' defaults."
    )
    badges: tuple[BadgeName, ...] = Field((), description="What the player has earned before it.")
    moves: str = Field("", description="The moves to make.")
    expect: dict[str, Any] = Field(default_factory=dict, description="A part of the report that must match.")
    winnable: Flag | None = Field(
        None, description="Whether the solver must find, or rule out, a win after them."
    )
