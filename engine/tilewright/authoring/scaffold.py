"""A new mod that plays, and passes a test, as it stands."""

from pathlib import Path
from typing import Any

import tomli_w

from tilewright.authoring import schemas
from tilewright.authoring.rollback import write_texts
from tilewright.authoring.titles import mod_id_for, title_of
from tilewright.errors import Error
from tilewright.files import reason_for
from tilewright.mods.files.manifests import API
from tilewright.mods.files.sources import MANIFEST

SCENARIO = "main"

_MAP = """\
#########
#@./..r>#
#.....###
#########
"""
_GOAL_SCRIPT = """\
---@type TileHooks
return {
  onWalkedOn = function(_, entity)
    if entity.isPlayer then
      game.win("You found the way out.")
    end
  end,
}
"""


def _content(title: str) -> dict[str, Any]:
    floor = "core:floor"
    legend = {
        "#": "core:wall",
        ".": floor,
        ">": "exit",
        "@": {"tile": floor, "player": True},
        "/": {"tile": floor, "item": "stick"},
        "r": {"tile": floor, "entity": "rat"},
    }
    return {
        "tile": {"exit": {"name": "Way out", "glyph": ">", "color": "#8fd16a", "script": "scripts/exit.lua"}},
        "item": {"stick": {"glyph": "/", "color": "#c8975a", "damage": 2}},
        "enemy": {"rat": {"glyph": "r", "color": "#d98a8a", "hp": 2, "damage": 1}},
        "area": {"room": {"map": _MAP, "legend": legend}},
        "scenario": {SCENARIO: {"name": title, "start": "room", "undo": True}},
        "test": {
            "the_way_out_wins": {
                "scenario": SCENARIO,
                "moves": " ".join(["right"] * 7),
                "expect": {"status": "won"},
            }
        },
    }


def first_manifest(folder: Path) -> dict[str, Any]:
    """Its id and name are made from the folder's."""
    name = folder.resolve().name
    mod = mod_id_for(name)
    return {"id": mod, "name": title_of(name) or mod, "version": "0.1.0", "api": API}


def create_mod(folder: Path) -> str:
    """Returns its id."""
    manifest, title = first_manifest(folder), title_of(folder.resolve().name)
    texts = {
        MANIFEST: f"#:schema {schemas.MANIFEST_SCHEMA}\n{tomli_w.dumps(manifest)}",
        "content.toml": f"#:schema {schemas.CONTENT_SCHEMA}\n"
        + tomli_w.dumps(_content(title), multiline_strings=True),
        "scripts/exit.lua": _GOAL_SCRIPT,
    }
    try:
        # Hidden files may stay, so that a fresh Git repository will do.
        if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
            raise Error(f"{folder} already exists. Name a new folder, or an empty one.")
        texts |= schemas.editor_files(folder)
    except OSError as error:
        raise Error(f"{folder} cannot be written to: {reason_for(error)}.") from None
    write_texts(folder, texts)
    return str(manifest["id"])
