"""Definitions of generated worlds."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, Strict, model_validator

from tilewright.mods.schema.fields import (
    LARGEST_SIDE,
    AreaName,
    BiomeName,
    Distance,
    EntityName,
    Flag,
    ItemName,
    LootName,
    MusicName,
    Named,
    Natural,
    Percent,
    Positive,
    Span,
    Table,
    TileName,
    Whole,
)
from tilewright.mods.schema.things import DifficultyRange, WeightedChoice

USUAL_SIZE = (15, 10)
SMALLEST_GENERATED_SIDE = 5
_LARGEST_COUNT = 100


def _is_small(span: tuple[int, int]) -> tuple[int, int]:
    if span[1] > _LARGEST_COUNT:
        raise ValueError(f"this can be at most {_LARGEST_COUNT}")
    return span


def _is_positive(span: tuple[int, int]) -> tuple[int, int]:
    if span[0] < 1:
        raise ValueError("this must be at least 1")
    return span


def _holds_origin(bounds: tuple[int, int]) -> tuple[int, int]:
    if not bounds[0] <= 0 <= bounds[1]:
        raise ValueError("a grid is entered at 0, 0, so its bounds go from 0 or less to 0 or more")
    return bounds


Few = Annotated[Span, AfterValidator(_is_small)]
Some = Annotated[Few, AfterValidator(_is_positive)]
Bounds = Annotated[tuple[Whole, Whole], AfterValidator(_holds_origin)]
SideLength = Annotated[int, Strict(), Field(ge=1, le=LARGEST_SIDE)]


def _name_for(key: str, model: type[Table]) -> BeforeValidator:
    """Lets a list hold a bare name in place of a table with only that key."""
    return BeforeValidator(
        lambda value: {key: value} if isinstance(value, str) else value, json_schema_input_type=str | model
    )


class Wall(Table):
    """One kind of obstacle."""

    tile: TileName = Field(description="An unwalkable tile.")
    weight: Positive = Field(1, description="Its share of the walls.")


class Sprinkling(DifficultyRange):
    """Something that some of a biome's areas have."""

    chance: Percent = Field(100, description="How often an area has any.")
    count: Few = Field((1, 1), description="How many, for each 150 squares: a number, or `[least, most]`.")


class Patch(Sprinkling):
    """Terrain that is laid over the ground. Ways are cut through it where they are needed."""

    tile: TileName = Field(description="What it is made of.")
    size: Some = Field((3, 6), description="Its squares: a number, or `[least, most]`.")
    shape: Literal["clump", "line", "scatter"] = Field(
        "clump", description="A `clump` is round, a `line` mostly straight, and a `scatter` a loose group."
    )
    fringe: TileName | None = Field(None, description="A tile that grows here and there around it.")


class Feature(Sprinkling):
    """One square that can be reached and is in nobody's way."""

    tile: TileName | None = Field(None, description="Its tile. By default, the ground stays.")
    entity: EntityName | None = Field(None, description="An entity that stands on it.")
    item: ItemName | None = Field(None, description="An item that lies on it, or in it if it is a container.")
    loot: LootName | None = Field(None, description="A table that is rolled for more items.")

    @model_validator(mode="after")
    def _is_something(self) -> Self:
        if not (self.tile or self.entity or self.item or self.loot):
            raise ValueError("a feature needs a `tile`, an `entity`, an `item` or `loot`")
        return self


class Template(WeightedChoice):
    """A small drawn area that is stamped into a generated one."""

    area: AreaName = Field(
        description="The drawing. Its spaces change nothing, and its `ground` tile becomes the biome's."
    )


class Foe(WeightedChoice):
    """One kind of enemy."""

    entity: EntityName = Field(description="The enemy.")
    cost: Positive = Field(1, description="What each takes from the area's budget.")
    limit: Positive = Field(4, description="The most in one area.")


class Band(WeightedChoice):
    """Enemies that are met together, with the terrain that they fight on."""

    enemies: Annotated[tuple[EntityName, ...], Field(min_length=1)] = Field(
        description="The first two always come, and the rest, in order, while the budget lasts."
    )
    patches: tuple[Patch, ...] = Field((), description="Laid around them, before the biome's own.")


class BiomeDef(Named):
    ground: TileName = Field("core:floor", description="The walkable tile that fills its areas.")
    walls: tuple[Annotated[Wall, _name_for("tile", Wall)], ...] = Field(
        (), description="What its rims and walls are made of. By default, the grid's `rim`."
    )
    path: TileName | None = Field(None, description="The tile of the trails that run from area to area.")
    layout: Literal["open", "caves", "rooms"] = Field(
        "open", description="`open` is a clearing, `caves` are hollowed out, and `rooms` have straight walls."
    )
    ragged: Percent = Field(25, description="How often the rim of an `open` area reaches a square inwards.")
    openings: Some = Field((1, 2), description="How many gaps a border has.")
    opening_width: Some = Field((2, 4), description="How wide each gap is.")
    sight: Distance | None = Field(None, description="Makes it dark: the player sees this many squares.")
    vision: Flag | None = Field(None, description="In place of the scenario's `vision`.")
    music: MusicName | None = Field(None, description="In place of the scenario's `music`.")
    patches: tuple[Patch, ...] = Field((), description="Its ponds, thickets and the like, laid in order.")
    features: tuple[Feature, ...] = Field((), description="Its chests, bushes and things lying about.")
    templates: tuple[Annotated[Template, _name_for("area", Template)], ...] = Field(
        (), description="Its set pieces. An area has at most one, and those not yet seen are preferred."
    )
    template_chance: Percent = Field(60, description="How often an area has a set piece.")
    enemies: tuple[Annotated[Foe, _name_for("entity", Foe)], ...] = Field(
        (), description="What its budget is spent on."
    )
    bands: tuple[Band, ...] = Field(
        (), description="An area has one, if any suits it, and those not yet met are preferred."
    )
    enemy_kinds: Some = Field((1, 2), description="How many kinds of enemy share an area.")
    budget: Whole = Field(1, description="What an area has to spend on enemies, before its difficulty.")
    budget_per_difficulty: Natural = Field(1, description="Added to `budget` for each point of difficulty.")


class Region(Table):
    """A biome's part of a grid. Distances count the borders crossed from 0, 0."""

    biome: BiomeName = Field(description="The biome.")
    weight: Positive = Field(1, description="Its share of the directions.")
    min_distance: Natural = Field(0, description="Only this far out, or farther.")
    max_distance: Natural | None = Field(None, description="Only this far out, or nearer.")

    def reaches(self, distance: int) -> bool:
        return self.min_distance <= distance and (self.max_distance is None or distance <= self.max_distance)

    @model_validator(mode="after")
    def _lies_somewhere(self) -> Self:
        if not self.reaches(self.min_distance):
            raise ValueError("`max_distance` is less than `min_distance`, so this biome lies nowhere")
        return self


class Placement(Table):
    """A drawn area that is part of a grid."""

    area: AreaName = Field(description="The area. It must be of the grid's size.")
    at: tuple[Whole, Whole] | None = Field(None, description="Its place, as `[x, y]`.")
    distance: Some | None = Field(
        None, description="In place of `at`: how many borders from 0, 0 it lies, in any direction."
    )
    biome: BiomeName | None = Field(None, description="With `distance`, the biome that it prefers to lie in.")
    lot: str | None = Field(
        None, description="With `distance`: of those that share this word, the seed picks one to place."
    )

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if (self.at is None) == (self.distance is None):
            raise ValueError("a placed area needs either `at` or `distance`, and not both")
        if self.lot is not None and self.distance is None:
            raise ValueError("an area that is drawn by `lot` needs a `distance` in place of `at`")
        return self


class Step(Table):
    """One way in which an area's difficulty may differ from its parent's."""

    change: Whole = Field(description="Added to the parent's difficulty.")
    weight: Positive = Field(1, description="Its share of the draws.")


_USUAL_STEPS = tuple(
    Step.model_construct(change=change, weight=weight)
    for change, weight in ((-2, 1), (-1, 3), (0, 5), (1, 8), (2, 4), (3, 3))
)


class Difficulty(Table):
    """An area's difficulty is its parent's plus a step, drawn from those that keep it near the trend."""

    steps: Annotated[tuple[Step, ...], Field(min_length=1)] = Field(
        _USUAL_STEPS, description="By default from -2 to 3, and most often 1."
    )
    min: Whole = Field(1, description="The lowest difficulty, and that of the start.")
    max: Whole = Field(20, description="The highest difficulty.")
    slope: Natural = Field(100, description="How much the trend rises over 100 areas, going outwards.")
    slack: Natural = Field(2, description="How far from the trend a step may land.")

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.min > self.max:
            raise ValueError(f"`min` ({self.min}) is above `max` ({self.max})")
        return self


class GridDef(Named):
    biomes: tuple[Annotated[Region, _name_for("biome", Region)], ...] = Field(
        (), description="What its areas are generated from. With none, it holds only its `placed` areas."
    )
    belt: Positive = Field(6, description="Biomes change places after this many areas, going outwards.")
    columns: Bounds | None = Field(None, description="`[first, last]` x of its areas. By default, endless.")
    rows: Bounds | None = Field(None, description="`[first, last]` y of its areas. By default, endless.")
    size: tuple[SideLength, SideLength] | None = Field(
        None, description="`[width, height]` of its areas. By default that of a drawn one, else `[15, 10]`."
    )
    placed: tuple[Placement, ...] = Field((), description="Its drawn areas.")
    rim: TileName = Field("core:wall", description="What closes a border where no biome has `walls`.")
    entrance: TileName | None = Field(
        None, description="The tile that a link to this grid arrives on, if the area at 0, 0 is generated."
    )
    difficulty: Difficulty = Field(Difficulty.model_construct(), description="How difficulty changes.")

    def contains(self, x: int, y: int) -> bool:
        return (self.columns is None or self.columns[0] <= x <= self.columns[1]) and (
            self.rows is None or self.rows[0] <= y <= self.rows[1]
        )

    def sharing_a_lot(self, area: str) -> list[str]:
        lots = {each.lot for each in self.placed if each.area == area} - {None}
        return [each.area for each in self.placed if each.lot in lots]

    def places_at(self, distance: tuple[int, int]) -> list[tuple[int, int]]:
        least, most = distance
        return [
            (x, y)
            for y in range(-most, most + 1)
            for x in range(abs(y) - most, most - abs(y) + 1)
            if abs(x) + abs(y) >= least and self.contains(x, y)
        ]

    @property
    def origin(self) -> str | None:
        """The drawn area at 0, 0."""
        return next((placement.area for placement in self.placed if placement.at == (0, 0)), None)
