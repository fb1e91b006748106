"""The shape of a save. These types validate a file, and produce the JSON Schema in `saves/`."""

from functools import cache
from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Field, TypeAdapter, with_config
from typing_extensions import TypeAliasType, TypedDict

from tilewright.mods.schema.fields import LARGEST_SIDE
from tilewright.mods.schema.things import EquipmentSlot
from tilewright.saves.format.tables import GREATEST_INTEGER, LEAST_INTEGER, PAIRS

LAST_ID = (1 << 31) - 1
"""A tile's id holds its area's in the upper half of 64 bits."""

Whole = Annotated[int, Field(ge=LEAST_INTEGER, le=GREATEST_INTEGER)]
Natural = Annotated[int, Field(ge=0, le=GREATEST_INTEGER)]
Positive = Annotated[int, Field(ge=1, le=GREATEST_INTEGER)]
Count = Annotated[int, Field(ge=0, le=1 << 53)]
"""Far enough below the limit of 64 bits that the rules can go on adding to it."""
Coordinate = Annotated[int, Field(ge=-(1 << 53), le=1 << 53)]
Id = Annotated[int, Field(ge=1, le=LAST_ID)]
SideLength = Annotated[int, Field(ge=1, le=LARGEST_SIDE)]
Name = Annotated[str, Field(pattern=r"^[^:\x00-\x1f]+:[^\x00-\x1f]+$")]
Symbol = Annotated[str, Field(min_length=1, max_length=1)]
Table = TypeAliasType("Table", dict[str, Any] | list[Any])
_exact = with_config(ConfigDict(strict=True, extra="forbid"))


@_exact
class Sentence(TypedDict):
    """A text in its English source form, with what fills its `{name}` placeholders."""

    text: str
    values: dict[str, str]


class Stateful(TypedDict, total=False):
    state: Table
    mod_states: dict[str, Table]


@_exact
class Item(Stateful):
    """A stack. Without an `id`, it is given a new one."""

    id: NotRequired[Id]
    type: Name
    count: NotRequired[Positive]


@_exact
class Intent(TypedDict):
    """An announced attack: the index of its behaviour, and the `[x, y]` of each square that it covers."""

    behaviour: Natural
    squares: Annotated[list[Annotated[list[Whole], Field(min_length=2, max_length=2)]], Field(min_length=1)]


@_exact
class Entity(Stateful):
    """Without an `id`, it is given a new one. `selected` counts from 1."""

    id: NotRequired[Id]
    type: Name
    x: Whole
    y: Whole
    hp: NotRequired[Natural | None]
    extra_hp: NotRequired[Whole]
    label: NotRequired[str]
    selected: NotRequired[Positive]
    inventory: NotRequired[list[Item | None]]
    equipment: NotRequired[dict[EquipmentSlot, Item | None]]
    statuses: NotRequired[dict[Name, Positive]]
    energy: NotRequired[Annotated[int, Field(ge=0, le=1000)]]
    intent: NotRequired[Intent]
    memory: NotRequired[dict[str, Whole]]


@_exact
class Link(TypedDict):
    """A square of an area that need not exist yet."""

    grid: str
    area_x: Coordinate
    area_y: Coordinate
    x: Whole
    y: Whole


@_exact
class Tile(Stateful):
    """A square that has more than a type. `items` lie on it, and `contents` in its container."""

    x: Whole
    y: Whole
    label: NotRequired[str]
    variation: NotRequired[str]
    link: NotRequired[Link]
    items: NotRequired[list[Item]]
    contents: NotRequired[list[Item]]


@_exact
class Parent(TypedDict):
    """The area from which another was first reached."""

    grid: str
    x: Coordinate
    y: Coordinate
    difficulty: Coordinate


@_exact
class Area(Stateful):
    """One board. `palette` gives the tile type of each character in `rows`."""

    id: Id
    grid: str
    x: Coordinate
    y: Coordinate
    difficulty: Coordinate
    type: NotRequired[Name]
    biome: NotRequired[Name]
    ground: NotRequired[Name]
    parent: NotRequired[Parent]
    sight: NotRequired[Count]
    visited: NotRequired[bool]
    palette: dict[Symbol, Name]
    rows: Annotated[list[str], Field(min_length=1, max_length=LARGEST_SIDE)]
    tiles: NotRequired[list[Tile]]
    entities: NotRequired[list[Entity]]


@_exact
class Grid(TypedDict):
    """Areas that join at their edges. `plan` is what the generator has settled about those not yet made."""

    name: str
    width: SideLength
    height: SideLength
    type: NotRequired[Name]
    origin: NotRequired[Name]
    plan: NotRequired[Table]


@_exact
class Timer(TypedDict):
    """It fires in the turn numbered `due`."""

    due: Whole
    thing: Positive
    name: str
    mod: str


@_exact
class Prompt(TypedDict):
    """A question that waits for an answer."""

    thing: Positive
    mod: str
    text: str | Sentence
    options: Annotated[list[str | Sentence], Field(min_length=1, max_length=9)]


@_exact
class World(TypedDict):
    """All that the rules read. `area` is the id of the area that the player is in."""

    scenario: Name
    seed: int
    turn: Count
    status: Literal["playing", "won", "lost"]
    dice: Annotated[str, Field(pattern=r"^[0-9a-fA-F]{1,16}$")]
    next_id: Id
    area: Id
    player: Entity
    ending: NotRequired[str | Sentence]
    mod_states: NotRequired[dict[str, Table]]
    started_mods: NotRequired[list[str]]
    timers: NotRequired[list[Timer]]
    prompts: NotRequired[list[Prompt]]
    decks: NotRequired[dict[Name, list[Natural]]]
    grids: list[Grid]
    areas: list[Area]


@_exact
class Definition(TypedDict, total=False):
    """What a definition said when the game was saved. It shapes a placeholder, and shows what is new.

    `inverted` has the `[area id, x, y]` of each tile whose hook said the opposite of `walkable`.
    """

    state: Table
    walkable: bool
    inverted: list[Annotated[list[Natural], Field(min_length=3, max_length=3)]]
    low: bool
    hp: Positive
    slot: EquipmentSlot


@_exact
class About(TypedDict, total=False):
    """For menus. No rule reads it. `thumbnail` is a PNG in base 64."""

    title: str
    game_id: Annotated[str, Field(pattern=r"^[0-9a-z]{1,32}$")]
    saved_at: str
    play_seconds: Annotated[float, Field(ge=0, le=1e12)]
    was_reloaded: bool
    thumbnail: str


@_exact
class Recording(TypedDict):
    """`start` is a whole save that the moves begin from. Without it, they begin from the scenario's start."""

    moves: list[str]
    checksums: list[Natural]
    start: NotRequired[dict[str, Any]]


@with_config(ConfigDict(strict=True, extra="ignore", title="Tilewright save"))
class Save(TypedDict):
    """One game. `seal` and `digest` only reveal that a file was edited: it loads whatever they say."""

    format: Literal[1]
    seal: NotRequired[str]
    about: NotRequired[About]
    world: World
    digest: NotRequired[str]
    mods: dict[str, str]
    absent_mods: NotRequired[dict[str, str]]
    definitions: NotRequired[dict[Literal["tile", "item", "entity", "area"], dict[Name, Definition]]]
    skipped_hooks: NotRequired[list[str]]
    start: NotRequired[Name]
    inventory: NotRequired[list[Name]]
    log: NotRequired[list[str | Sentence]]
    recording: NotRequired[Recording]


@cache
def validator() -> TypeAdapter[Save]:
    return TypeAdapter(Save)


def json_schema() -> dict[str, Any]:
    schema = validator().json_schema()
    schema["$defs"]["Table"]["description"] = (
        "A script's table: a list for the keys 1 to n, an object for text keys, "
        f'else {{"{PAIRS}": [[key, value], ...]}}.'
    )
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
