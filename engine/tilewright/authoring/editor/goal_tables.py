"""Putting goals into the table of a scenario in an author's file."""

from collections.abc import Iterable, Sequence
from typing import Any

import tomlkit

from tilewright.authoring import toml_text
from tilewright.authoring.editor.map_tables import appended, inside
from tilewright.authoring.editor.text_files import edited
from tilewright.mods.files.syntax import decode_text, parse_toml
from tilewright.mods.schema.scenarios import PLAYER, GoalDef


def written_goals(goals: Iterable[GoalDef], mod: str) -> list[dict[str, str]]:
    """As `mod` would write them: its own names bare, unless that would make one mean the player."""
    tables = (goal.model_dump(exclude_defaults=True) for goal in goals)
    return [
        {
            key: name if name == f"{mod}:{PLAYER}" else name.removeprefix(f"{mod}:")
            for key, name in table.items()
        }
        for table in tables
    ]


def mods_named_by(goals: Iterable[GoalDef]) -> set[str]:
    names = (name for goal in goals for name in (goal.subject, goal.on or ""))
    return {name.partition(":")[0] for name in names if ":" in name}


def with_goals(original: bytes, file: str, path: Sequence[str], fields: dict[str, Any]) -> bytes:
    """`fields` holds `goals`. Its others are written only if the table is new. Raises LayoutError."""
    if not inside(parse_toml(decode_text(original)), path):
        return appended(original, file, toml_text.table_text(path, fields))

    def set_goals(document: tomlkit.TOMLDocument) -> None:
        table = inside(document, path)
        for change in ("append", "remove"):
            if [*table.get(change, ())] == ["goals"]:
                del table[change]
            elif "goals" in table.get(change, ()):
                del table[change]["goals"]
        table["goals"] = tomlkit.value(toml_text.value_text(fields["goals"]))

    return edited(original, set_goals, file)
