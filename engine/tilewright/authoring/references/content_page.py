"""The reference of every TOML field, from the definition models."""

import re
from collections.abc import Iterable, Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from tilewright.authoring.references import markdown
from tilewright.authoring.toml_text import value_text
from tilewright.mods.files.manifests import Manifest
from tilewright.mods.schema import KINDS
from tilewright.mods.schema.fields import (
    LARGEST_NUMBER,
    Definition,
    Drawn,
    FileOf,
    Named,
    NameOf,
    Titled,
)
from tilewright.mods.schema.things import ThingDef

_INTRODUCTION = f"""\
Every table and field that a mod's TOML may hold. [Mods](mods.md) explains names, inheritance and patches, and
the [Lua reference](lua-reference.md) the scripts. Whole numbers are at most {LARGEST_NUMBER:,} either way."""
_SHARED: dict[type[BaseModel], str] = {
    Definition: "Common fields",
    Titled: "Names",
    Named: "Scripts",
    Drawn: "Looks",
    ThingDef: "Things on the board",
}
_PLAIN = {bool: "true or false", float: "number", Any: "anything"}


def content_page() -> str:
    return markdown.page("Content reference", "the definition models", _Page().blocks())


def _link(title: str) -> str:
    return f"[{title.lower()}](#{re.sub(r'[^a-z0-9_ -]', '', title.lower()).replace(' ', '-')})"


def _title(model: type[BaseModel]) -> str:
    title = re.sub(r"(?<=.)(?=[A-Z])", " ", model.__name__.removesuffix("Def")).capitalize()
    # A kind's heading would take the links that are meant for this one.
    return f"{title} entry" if title.lower() in KINDS else title


class _Page:
    def __init__(self) -> None:
        self._inner_tables: list[type[BaseModel]] = []

    def blocks(self) -> Iterator[str]:
        yield _INTRODUCTION
        yield from ("## mod.toml", self._fields(Manifest))
        yield "## Shared fields"
        for model, title in _SHARED.items():
            kinds = [f"`{kind}`" for kind, each in KINDS.items() if issubclass(each, model)]
            yield f"### {title}"
            yield "Of every kind." if len(kinds) == len(KINDS) else f"Of {', '.join(kinds)}."
            yield self._fields(model)
        yield "## Kinds"
        for kind, model in KINDS.items():
            yield f"### {kind}"
            shared = ", ".join(_link(title) for base, title in _SHARED.items() if issubclass(model, base))
            headers = f"`[{kind}.NAME]`" + (
                ", or `[enemy.NAME]` for a hostile one," if kind == "entity" else ""
            )
            yield f"{markdown.paragraph(model.__doc__)} {headers} has the {shared}, and these.".lstrip()
            yield self._fields(model)
        yield "## Inner tables"
        # The list grows while it is read, as these tables name others.
        for model in self._inner_tables:
            yield from (f"### {_title(model)}", markdown.paragraph(model.__doc__), self._fields(model))

    def _fields(self, model: type[BaseModel]) -> str:
        bases = [base for base in _SHARED if issubclass(model, base) and base is not model]
        told = {(name, info.description) for base in bases for name, info in base.model_fields.items()}
        rows = [
            (
                f"`{info.alias or name}`",
                self._type(info.annotation, info.metadata),
                _default(info),
                info.description or "",
            )
            for name, info in model.model_fields.items()
            if (name, info.description) not in told and not (name == "id" and issubclass(model, Definition))
        ]
        return markdown.table(("Field", "Type", "Default", "Meaning"), rows)

    def _type(self, annotation: Any, notes: Iterable[Any] = ()) -> str:
        origin, parts = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self._type(parts[0], [*notes, *parts[1:]])
        notes = [
            each for note in notes for each in (note.metadata if isinstance(note, FieldInfo) else [note])
        ]
        has_short_form = any(isinstance(note, BeforeValidator) for note in notes)
        if origin in (Union, UnionType):
            return ", or ".join(self._type(part, notes) for part in parts if part is not NoneType)
        if origin is Literal:
            return ", ".join(f"`{value_text(part)}`" for part in parts)
        if origin is dict:
            keys, values = self._type(parts[0]), self._type(parts[1])
            return "table" if (keys, values) == ("text", "anything") else f"table of {keys} to {values}"
        if origin is tuple and parts[-1] is not Ellipsis:
            listed = f"[{', '.join(map(self._type, parts))}]"
            return f"{listed}, or one for both" if has_short_form else listed
        if origin in (tuple, list):
            return f"list of {self._type(parts[0])}" + (", or just one" if has_short_form else "")
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            if annotation not in self._inner_tables:
                self._inner_tables.append(annotation)
            return _link(_title(annotation)) + (" or a name" if has_short_form else "")
        return (
            _number(notes) if annotation is int else _text(notes) if annotation is str else _PLAIN[annotation]
        )


def _bound(notes: list[Any], name: str) -> Any:
    return next((getattr(note, name) for note in notes if getattr(note, name, None) is not None), None)


def _number(notes: list[Any]) -> str:
    least, most = _bound(notes, "ge"), _bound(notes, "le")
    if least in (None, -LARGEST_NUMBER):
        return "whole number"
    return f"{least} or more" if most in (None, LARGEST_NUMBER) else f"{least} to {most}"


def _text(notes: list[Any]) -> str:
    for note in notes:
        if isinstance(note, NameOf):
            return " or ".join(map(_link, note.kind.split(" or "))) + " name"
        if isinstance(note, FileOf):
            return f"`{note.suffix}` path"
    if (_bound(notes, "pattern") or "").startswith("^#"):
        return "colour"
    return "character" if _bound(notes, "max_length") == 1 else "text"


def _default(info: FieldInfo) -> str:
    if info.is_required():
        return "required"
    value = info.get_default(call_default_factory=True)
    # The loader always supplies a glyph, so its "?" is never seen.
    if value is None or value in ("", "?", (), {}):
        return ""
    if isinstance(value, BaseModel):
        value = value.model_dump(by_alias=True, exclude_defaults=True)
        if not value:
            return ""
    return f"`{value_text(to_jsonable_python(value, by_alias=True, exclude_none=True))}`"
