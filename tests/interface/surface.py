"""Every public name, a line each. To record the new ones: `uv run python -m tests.interface.surface`."""

import re
import typing
from dataclasses import fields
from pathlib import Path

import typer
from pydantic import BaseModel

import tilewright
from tilewright.cli.app import app
from tilewright.content import built_in_mods, example_mods, load_requests
from tilewright.mods.files.manifests import Manifest
from tilewright.mods.schema import KINDS
from tilewright.profile.settings import Settings
from tilewright.rules import events
from tilewright.rules.hooks.ports import HOOKS
from tilewright.rules.moves.notation import SPELLINGS
from tilewright.scripting.stub import lua_stub
from tilewright.session.game_commands import GAME
from tilewright.window.app import WINDOW

RECORD = Path(__file__).with_name("recorded.txt")
FIXTURES = re.compile(r"(^|/)tests(/|\.toml$)")
"""The files in which a pack defines what only its own tests use."""
MEMBERS = {
    "Game": "new load act report save digest scenario seed turn status moves errors",
    "Content": "scenarios",
    "Event": "name",
    "Problem": "mod file line message",
}


def commands(command, path):
    yield f"command {path}"
    for parameter in command.params:
        yield from (f"option {path} {name}" for name in parameter.opts if name.startswith("-"))
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{path} {name}")


def toml_fields(annotation, path):
    if typing.get_origin(annotation) is typing.Literal:
        yield from (f"value {path} {value}" for value in typing.get_args(annotation))
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, info in annotation.model_fields.items():
            yield f"field {path}.{info.alias or name}"
            yield from toml_fields(info.annotation, f"{path}.{info.alias or name}")
    else:
        for inner in typing.get_args(annotation):
            yield from toml_fields(inner, path)


def lua_names():
    owner = ""
    for line in lua_stub().splitlines():
        if found := re.match(r"---@class (\w+)", line):
            owner = found[1]
        elif found := re.match(r"---@field (\w+)|function \w+[.:](\w+)", line):
            yield f"lua {owner}.{found[1] or found[2]}"
    yield from (f"hook {kind} {name}" for kind, names in HOOKS.items() for name in names)
    for event in vars(events).values():
        if isinstance(event, type) and events.Event in event.__bases__:
            yield f"event {event.__name__}"
            yield from (f"event {event.__name__}.{field.name}" for field in fields(event))


def report_keys(value, path):
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield f"{path}.{key}"
        yield from report_keys(inner, f"{path}.{key}")
    for inner in value if isinstance(value, list) else ():
        yield from report_keys(inner, path)


def shipped_names(content):
    yield from (f"mod {mod}" for mod in content.catalog.mods)
    for kind in KINDS.keys() - {"test"}:
        for name, definition in content.catalog.of_kind(kind).items():
            if not FIXTURES.search(content.catalog.origins.place(kind, name).file):
                yield f"{kind} {name}"
                yield from (f"tag {kind} {name} {tag}" for tag in definition.tags)
    for palette in content.catalog.palette.values():
        yield from (f"color {palette.id} {character}" for character in palette.colors)


def surface():
    content = load_requests([*built_in_mods(), *example_mods()])
    assert not content.catalog.left_out
    names = {*commands(typer.main.get_command(app), "tilewright"), *lua_names(), *shipped_names(content)}
    for kind, model in {**KINDS, "mod": Manifest, "settings": Settings}.items():
        names.update(toml_fields(model, kind))
    for scenario in ("tollgate:demo", "wilds:adventure", "david:trail"):
        names.update(report_keys(tilewright.Game.new(content, scenario).report(), "report "))
    names.update(f"key {command.name}" for command in (*GAME.values(), *WINDOW.values()) if not command.scope)
    names.update(f"move {move}" for move in SPELLINGS)
    names.update(f"export {name}" for name in tilewright.__all__ if hasattr(tilewright, name))
    for owner, members in MEMBERS.items():
        present = set(members.split()).intersection(dir(getattr(tilewright, owner)))
        names.update(f"export {owner}.{name}" for name in present)
    return names


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines()) if RECORD.exists() else set()


if __name__ == "__main__":
    RECORD.write_text(
        "".join(f"{line}\n" for line in sorted(recorded() | surface())), encoding="utf-8", newline="\n"
    )
