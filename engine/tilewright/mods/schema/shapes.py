"""What the models' annotations say about raw TOML: where names, paths, lists and tables stand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator

from tilewright.mods.schema.fields import FileOf, NameOf

Form = Literal["plain", "name", "file", "free", "list", "row", "dict", "model", "union"]
"""`free` is any data, `list` has any length and `row` a fixed one."""

_RAW_TYPES: dict[Form, type] = {
    "name": str,
    "file": str,
    "list": list,
    "row": list,
    "dict": dict,
    "model": dict,
}


@dataclass(frozen=True, eq=False, slots=True)
class Shape:
    form: Form
    target: str = ""
    """The kind that a name names, or the suffix that a file has."""
    parts: tuple["Shape", ...] = ()
    """A list's element, a row's elements, a dict's key and value, or a union's members."""
    fields: dict[str, "Shape"] = field(default_factory=dict)
    choices: tuple[object, ...] = ()
    shorthands: tuple[Callable[[Any], Any], ...] = ()
    """Each turns a short way of writing the value into the long one."""
    is_inert: bool = False
    """Nothing in it needs qualifying or checking before validation."""
    misplaced: Mapping[str, str] = field(default_factory=dict)

    def spelt_out(self, value: Any) -> Any:
        for shorthand in self.shorthands:
            try:
                value = shorthand(value)
            except (ValueError, TypeError):
                # Validation runs it again, and reports the fault.
                break
        return value

    def member_for(self, value: object) -> "Shape":
        """The member of a union that a value was meant as. Any other shape is its own."""
        if self.form != "union":
            return self
        if any(value in member.choices for member in self.parts):
            return PLAIN
        fitting = [member for member in self.parts if isinstance(value, _RAW_TYPES.get(member.form, ()))]
        if isinstance(value, dict):
            fitting.sort(key=lambda member: member._misfits(value))
        return next(iter(fitting or [member for member in self.parts if member.shorthands]), PLAIN)

    def inside(self, part: str | int) -> "Shape":
        if self.form == "model":
            return self.fields.get(str(part), PLAIN)
        if self.form == "row":
            return self.parts[part] if isinstance(part, int) and part < len(self.parts) else PLAIN
        return self.parts[-1] if self.form in ("list", "dict") else PLAIN

    def _misfits(self, table: dict[str, Any]) -> int:
        if self.form != "model":
            return 0
        return sum(
            key not in self.fields
            or (bool(self.fields[key].choices) and value not in self.fields[key].choices)
            for key, value in table.items()
        )


PLAIN = Shape("plain", is_inert=True)
_model_shapes: dict[type[BaseModel], Shape] = {}


def shape_of_model(model: type[BaseModel]) -> Shape:
    if model not in _model_shapes:
        validators = model.__pydantic_decorators__.model_validators.values()
        shorthands = tuple(validator.func for validator in validators if validator.info.mode == "before")
        # Stored before it is filled, since a model may hold itself.
        shape = _model_shapes[model] = Shape(
            "model", shorthands=shorthands, misplaced=getattr(model, "misplaced", {})
        )
        for name, info in model.model_fields.items():
            shape.fields[info.alias or name] = _shape_of(info.rebuild_annotation())
    return _model_shapes[model]


def _shape_of(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation is Any:
        return Shape("free")
    if origin is Annotated:
        return _annotated(_shape_of(arguments[0]), arguments[1:])
    if origin is Literal:
        return Shape("plain", choices=arguments, is_inert=True)
    if origin in (Union, UnionType):
        members = [argument for argument in arguments if argument is not NoneType]
        return _shape_of(members[0]) if len(members) == 1 else _holding("union", members)
    if origin is tuple and arguments[-1] is not Ellipsis:
        return _holding("row", arguments)
    if origin in (dict, Mapping):
        return _holding("dict", arguments)
    if origin is not None and arguments:
        return _holding("list", arguments[:1])
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return shape_of_model(annotation)
    return PLAIN


def _holding(form: Form, annotations: Any) -> Shape:
    parts = tuple(map(_shape_of, annotations))
    return Shape(form, parts=parts, is_inert=all(part.is_inert for part in parts))


def _annotated(shape: Shape, marks: tuple[Any, ...]) -> Shape:
    for mark in marks:
        if isinstance(mark, NameOf):
            shape = Shape("name", mark.kind)
        elif isinstance(mark, FileOf):
            shape = Shape("file", mark.suffix)
        elif isinstance(mark, BeforeValidator):
            shorthand: Any = mark.func
            shape = replace(shape, shorthands=(shorthand, *shape.shorthands))
    return shape
