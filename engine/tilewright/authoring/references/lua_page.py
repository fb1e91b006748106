"""The reference of every hook, function and event, from the API's stub and the event classes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tilewright.authoring.references import markdown
from tilewright.rules import events
from tilewright.rules.hooks.lua_names import EVENTS, HEARD_EVENTS, event_fields
from tilewright.scripting.stub import event_types, written_stub

_INTRODUCTION = """\
All that a script can see and do. A script returns a table of [hooks](#hooks), each of them optional.
The [tutorial](tutorial.md) comes first. `tilewright schemas MOD_PATH` gives an editor the same facts.

- In a type, `?` means that it may be nil.
- A *thing* is an area, a tile, an entity or an item. A *prompt* is a question or a menu that `ask` opens.
- "In place of `walkable`" means that the hook's answer, unless it is nil, replaces that TOML field."""


@dataclass
class _Class:
    name: str
    parent: str
    about: str
    fields: list[tuple[str, str, str]] = field(default_factory=list)
    functions: list[tuple[str, str, str]] = field(default_factory=list)


def lua_page() -> str:
    return markdown.page("Lua reference", "scripting/lua/api.d.lua and rules/events.py", _blocks())


def _blocks() -> Iterator[str]:
    classes, aliases = _parse(written_stub())
    yield _INTRODUCTION
    for title, is_hooks in (("Hooks", True), ("Objects", False)):
        yield f"## {title}"
        for each in classes:
            if each.name.endswith("Hooks") == is_hooks:
                yield from _class_blocks(each, is_hooks)
    yield from ("## Other types", markdown.table(("Name", "Type", "Meaning"), aliases))
    yield "## Events"
    yield "`Game.act` returns these in Python. `onEvent(name, data)` hears those marked as heard."
    yield "An editor offers the fields of them all, and after `---@cast data DiedEvent`, only that one's."
    yield markdown.table(("Name", "Heard", "Fields", "Notes"), _events())


def _class_blocks(told: _Class, is_hooks: bool) -> Iterator[str]:
    yield from (f"### {told.name}", told.about)
    if told.parent:
        yield f"Also has all of [{told.parent}](#{told.parent.lower()})."
    if is_hooks:
        yield markdown.table(("Hook", "Returns", "When, or what for"), (_hook(*row) for row in told.fields))
    else:
        rows = ((f"`{name}`", f"`{type}`", about) for name, type, about in told.fields)
        yield markdown.table(("Field", "Type", "Notes"), rows)
    yield markdown.table(("Function", "Returns", "What it does"), told.functions)


def _hook(name: str, type: str, about: str) -> tuple[str, str, str]:
    arguments, _, result = type.removeprefix("fun").rpartition(")")
    return f"`{name.rstrip('?')}{arguments})`", f"`{result.lstrip(': ')}`" if result else "", about


def _type_and_rest(text: str) -> tuple[str, str]:
    """A type ends at the first space outside brackets that does not follow a function's colon."""
    depth = 0
    for index, character in enumerate(text):
        depth += (character in "({<[") - (character in ")}>]")
        if character == " " and depth == 0 and text[index - 1] not in ":,":
            return text[:index], text[index + 1 :]
    return text, ""


def _parse(stub: str) -> tuple[list[_Class], list[tuple[str, str, str]]]:
    classes: list[_Class] = []
    aliases: list[tuple[str, str, str]] = []
    about: list[str] = []
    parameters: list[str] = []
    results: list[str] = []
    for line in stub.splitlines():
        tag, rest = found.groups() if (found := re.fullmatch(r"---@(\w+) ?(.*)", line)) else ("", "")
        name, _, typed = rest.partition(" ")
        type, note = _type_and_rest(rest if tag == "return" else typed)
        if tag == "class":
            classes.append(_Class(name.rstrip(":"), typed, " ".join(about)))
        elif tag == "alias":
            aliases.append((f"`{name}`", f"`{type}`", " ".join([*about, note]).strip()))
        elif tag == "field":
            classes[-1].fields.append((name, type, note))
        elif tag == "param":
            parameters.append(f"{name}: {type}")
            about += [f"`{name.rstrip('?')}`: {note}"] if note else []
        elif tag == "return":
            results.append(f"`{type}` {note.replace(' ', '. ', 1)}".strip())
        elif not tag and line.startswith("---"):
            about.append(line[3:].strip())
        elif function := re.match(r"function ([\w.:]+)", line):
            call = f"`{function[1][0].lower()}{function[1][1:]}({', '.join(parameters)})`"
            classes[-1].functions.append((call, ", ".join(results), " ".join(about)))
        if tag in ("class", "alias") or not line.startswith("---"):
            about, parameters, results = [], [], []
    return classes, aliases


def _events() -> Iterator[tuple[str, str, str, str]]:
    for name, event in EVENTS.items():
        # A dataclass without a docstring is given its signature for one.
        about = "" if (event.__doc__ or "").startswith(event.__name__ + "(") else event.__doc__
        is_heard = name in HEARD_EVENTS
        fields = map(": ".join, event_types(event).items()) if is_heard else event_fields(event)
        listed = ", ".join(f"`{each}`" for each in fields)
        yield f"`{name}`", "yes" * (is_heard or event is events.Emitted), listed, markdown.paragraph(about)
