"""The words in which the world's classes declare their fields.

A field lasts unless it is `Derived`. Its type alone decides how it is saved, checked, loaded, digested,
renamed by aliases and told apart by the solver. See "Adding a lasting field" in docs/save-format.md.
"""

from dataclasses import MISSING, fields, is_dataclass
from enum import Enum, auto
from typing import Annotated, Any, NamedTuple, TypeVar, get_type_hints

from pydantic import Field

from tilewright.mods.schema.fields import LARGEST_SIDE

T = TypeVar("T")
LEAST_INTEGER, GREATEST_INTEGER = -(1 << 63), (1 << 63) - 1


class Trait(Enum):
    DERIVED = auto()
    BY_HAND = auto()
    ALWAYS = auto()
    OUTSIDE_KEY = auto()
    TURN = auto()
    THING_ID = auto()


Derived = Annotated[T, Trait.DERIVED]
"""It follows from the rest, and is not saved."""
ByHand = Annotated[T, Trait.BY_HAND]
"""Part of the world's frame. The encoder, the decoder, the schema and the solver's key each spell it out."""
Always = Annotated[T, Trait.ALWAYS]
"""Written even while it has its default, and required in a file."""
OutsideKey = Annotated[T, Trait.OUTSIDE_KEY]
"""Positions that differ only in this are one to the solver."""

Whole = Annotated[int, Field(ge=LEAST_INTEGER, le=GREATEST_INTEGER)]
Real = Annotated[float, Field(allow_inf_nan=False)]
Natural = Annotated[int, Field(ge=0, le=GREATEST_INTEGER)]
Positive = Annotated[int, Field(ge=1, le=GREATEST_INTEGER)]
Count = Annotated[int, Field(ge=0, le=1 << 53)]
"""Far enough below the limit of 64 bits that the rules can go on adding to it."""
Coordinate = Annotated[int, Field(ge=-(1 << 53), le=1 << 53)]
SideLength = Annotated[int, Field(ge=1, le=LARGEST_SIDE)]
Id = Annotated[int, Field(ge=1, le=(1 << 31) - 1), Trait.OUTSIDE_KEY]
"""A thing's own. A tile's id holds its area's in the upper half of 64 bits."""
ThingId = Annotated[Positive, Trait.THING_ID]
"""Another thing's."""
Turn = Annotated[Whole, Trait.TURN]
"""A turn's number. The solver counts it from the present turn."""


class LastingField(NamedTuple):
    name: str
    type: Any
    default: Any
    """What it has when a file leaves it out, or MISSING if no file may."""
    traits: tuple[object, ...]


def lasting_fields(owner: Any) -> list[LastingField]:
    """Of a dataclass or a NamedTuple, in the order in which they are saved. Those by hand are left out."""
    # Neither name can be looked up: one would close a circle of imports, and the other names itself.
    types = get_type_hints(owner, localns={"Area": Any, "Value": Any}, include_extras=True)
    if is_dataclass(owner):
        defaults = {
            one.name: one.default if one.default_factory is MISSING else one.default_factory()
            for one in fields(owner)
        }
    else:
        defaults = {name: owner._field_defaults.get(name, MISSING) for name in owner._fields}
    return [
        LastingField(name, types[name], MISSING if Trait.ALWAYS in traits else default, traits)
        for name, default in defaults.items()
        if Trait.DERIVED not in (traits := getattr(types[name], "__metadata__", ()))
        and Trait.BY_HAND not in traits
    ]
