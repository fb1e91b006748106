"""The shape of a save, which validates a file and produces the JSON Schema in `saves/`."""

from dataclasses import MISSING
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config
from pydantic_core import ErrorDetails
from typing_extensions import TypeAliasType, TypedDict

from tilewright.errors import suggestion
from tilewright.mods.schema.fields import LARGEST_SIDE, NameOf
from tilewright.mods.schema.things import CORE_SLOTS
from tilewright.mods.text import Text
from tilewright.saves.format.faults import Damage, quoted
from tilewright.saves.format.forms import STATE, Json
from tilewright.saves.format.tables import PAIRS
from tilewright.world.area import Area, Grid
from tilewright.world.fields import Coordinate, Id, Natural, Positive, lasting_fields
from tilewright.world.things import Entity, Item, Tile
from tilewright.world.world import World

Name = Annotated[str, Field(pattern=r"^[^:\x00-\x1f]+:[^\x00-\x1f]+$")]
Table = TypeAliasType("Table", dict[str, Any] | list[Any])
_exact = with_config(ConfigDict(strict=True, extra="forbid"))
_WANTED = {
    "int_type": "a whole number",
    "float_type": "a number",
    "string_type": "text",
    "bool_type": "true or false",
    "list_type": "a list",
    "dict_type": "an object",
    "greater_than_equal": "at least {ge}",
    "less_than_equal": "at most {le}",
    "literal_error": "{expected}",
    "string_too_short": "one character",
    "string_too_long": "one character",
}
_PATTERNS = {
    "slot": "a slot's name",
    "[key]": "a slot's name",
    "dice": "up to 16 hexadecimal digits",
    "game_id": "up to 32 small letters and digits",
}

_Slot = Annotated[str, Field(pattern=rf"^({'|'.join(CORE_SLOTS)}|[^:]+:.+)$")]
_BY_HAND: dict[Any, dict[str, Any]] = {
    Item: {"id": Id | None, "count": Positive | None},
    Entity: {
        "id": Id | None,
        "hp": NotRequired[Natural | None],
        "selected": Positive | None,
        "equipment": dict[_Slot, Item | None] | None,
    },
    Area: {
        "grid": str,
        "x": Coordinate,
        "y": Coordinate,
        "palette": dict[Annotated[str, Field(min_length=1, max_length=1)], Name],
        "rows": Annotated[list[str], Field(min_length=1, max_length=LARGEST_SIDE)],
        "tiles": list[Tile] | None,
        "entities": list[Entity] | None,
    },
    World: {
        "dice": Annotated[str, Field(pattern=r"^[0-9a-fA-F]{1,16}$")],
        "area": Id,
        "player": Entity,
        "grids": list[Grid],
        "areas": list[Area],
    },
}
"""The keys that are not as their class declares them. One that may be None may be left out."""


@_exact
class Sentence(TypedDict):
    """A text in its English source form, with what fills its `{name}` placeholders."""

    text: str
    values: dict[str, "str | Sentence"]


def shape_of(declared: Any) -> Any:
    """The JSON that stands for a declared type."""
    origin, inner = get_origin(declared), get_args(declared)
    if origin is Annotated:
        is_name = any(isinstance(trait, NameOf) for trait in inner)
        return Name if is_name else Annotated[(shape_of(inner[0]), *inner[1:])]
    if declared in (STATE, Text):
        return Table if declared == STATE else str | Sentence
    if origin in (list, tuple, frozenset):
        length = len(inner) if origin is tuple and ... not in inner else None
        return Annotated[list[shape_of(inner[0])], Field(min_length=length, max_length=length)]  # type: ignore[misc]
    if origin in (dict, Union, UnionType):
        return (dict if origin is dict else Union)[tuple(map(shape_of, inner))]
    return _object(declared) if hasattr(declared, "__match_args__") else declared


@cache
def _object(owner: Any) -> Any:
    keys = {one.name: (one.type, one.default) for one in lasting_fields(owner)}
    for name, declared in _BY_HAND.get(owner, {}).items():
        keys[name] = declared, None if NoneType in get_args(declared) else MISSING
    shapes = {}
    for name, (declared, default) in keys.items():
        if default is None and NoneType in get_args(declared):
            declared = Union[tuple(one for one in get_args(declared) if one is not NoneType)]  # noqa: UP007
        shapes[name] = shape_of(declared) if default is MISSING else NotRequired[shape_of(declared)]
    shape = TypedDict(owner.__name__, shapes)  # type: ignore[misc]
    shape.__doc__ = owner.__doc__
    return _exact(shape)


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
    slot: _Slot


@_exact
class About(TypedDict, total=False):
    """For menus. No rule reads it. `thumbnail` is a PNG in base 64."""

    title: str
    game_id: Annotated[str, Field(pattern=r"^[0-9a-z]{1,32}$")]
    saved_at: str
    play_seconds: Annotated[float, Field(ge=0, le=1e12)]
    was_reloaded: bool
    level_began: Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=2, max_length=2)]
    thumbnail: str


@_exact
class Moves(TypedDict):
    """`start` is a whole save that the moves begin from. Without it, they begin from the scenario's start."""

    moves: list[str]
    checksums: list[Natural]
    start: NotRequired[dict[str, Any]]


@cache
def _validator() -> TypeAdapter[Any]:
    """Building it takes longer than most commands that never read a save."""

    @with_config(ConfigDict(strict=True, extra="ignore", title="Tilewright save"))
    class Save(TypedDict):
        """One game. `seal` and `digest` only reveal that a file was edited: it loads whatever they say."""

        format: Literal[2]
        seal: NotRequired[str]
        about: NotRequired[About]
        world: shape_of(World)  # type: ignore[valid-type]
        digest: NotRequired[str]
        mods: dict[str, str]
        bystanders: NotRequired[list[str]]
        absent_mods: NotRequired[dict[str, str]]
        definitions: NotRequired[dict[Literal["tile", "item", "entity", "area"], dict[Name, Definition]]]
        skipped_hooks: NotRequired[list[str]]
        start: NotRequired[Name]
        inventory: NotRequired[list[Name]]
        badges: NotRequired[list[Name]]
        music: NotRequired[Name]
        log: NotRequired[list[str | Sentence]]
        recording: NotRequired[Moves]

    return TypeAdapter(Save)


def json_schema() -> dict[str, Any]:
    schema = _validator().json_schema()
    schema["$defs"]["Table"]["description"] = (
        "A script's table: a list for the keys 1 to n, an object for text keys, "
        f'else {{"{PAIRS}": [[key, value], ...]}}.'
    )
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def validated(data: Json) -> Json:
    """Raises Damage."""
    try:
        _validator().validate_python(data)
    except ValidationError as error:
        places = [fault["loc"] for fault in error.errors()]
        spoilt = {place[1:2] for place in places if place[:1] == ("about",)}
        if not spoilt:
            raise _damage_from(error, data) from None
        # It only labels the save in menus, so a fault in it does not cost the game.
        about = (
            {} if () in spoilt else {key: one for key, one in data["about"].items() if (key,) not in spoilt}
        )
        return validated({**data, "about": about})
    return data


def _damage_from(error: ValidationError, data: Any) -> Damage:
    faults = error.errors(include_url=False)
    first = _path_in(data, faults[0])
    # A union fails once for each of its choices, and a misspelt key is also a missing one.
    related = [fault for fault in faults[:20] if _path_in(data, fault)[: len(first)] == first]
    fault = max(related, key=lambda one: (len(_path_in(data, one)), one["type"] == "extra_forbidden"))
    return Damage(_cause(fault), *_path_in(data, fault))


def _path_in(data: Any, fault: ErrorDetails) -> list[str | int]:
    """Without the steps that pydantic adds for unions and keys."""
    path = []
    for step in fault["loc"]:
        if (isinstance(data, dict) and step in data) or (isinstance(data, list) and isinstance(step, int)):
            path.append(step)
            data = data[step]  # type: ignore[index]
    return path


def _cause(fault: ErrorDetails) -> str:
    kind, last, context = fault["type"], str(fault["loc"][-1]), fault.get("ctx", {})
    if kind == "missing":
        return f"{quoted(last)} is missing"
    if kind == "extra_forbidden":
        shapes = json_schema()["$defs"].values()
        advice = suggestion(last, {key for shape in shapes for key in shape.get("properties", ())} - {last})
        return f"a save has no such key here{'.' if advice else ''}{advice}"
    if kind == "too_short":
        return f"this list needs at least {context['min_length']}, and has {context['actual_length']}"
    if kind == "too_long":
        return f"this list has room for at most {context['max_length']}"
    if kind == "string_pattern_mismatch":
        wanted = _PATTERNS.get(last, 'a full name, such as "core:floor"')
    elif kind in _WANTED:
        wanted = _WANTED[kind].format(**context)
    else:
        return fault["msg"][0].lower() + fault["msg"][1:]
    return f"this must be {wanted}, not {quoted(fault['input'])}"
