"""What gives an editor completion: JSON Schemas for TOML, and the stub for lua-language-server."""

import json
from pathlib import Path
from typing import Any

import tomli_w
from pydantic.json_schema import models_json_schema

from tilewright.authoring.rollback import write_texts
from tilewright.errors import Error
from tilewright.mods.files.manifests import Manifest
from tilewright.mods.files.sources import MANIFEST
from tilewright.mods.schema import KINDS
from tilewright.scripting.stub import lua_stub

FOLDER = ".tilewright"
"""Hidden, so that it is neither loaded nor packed."""
CONTENT_SCHEMA = f"{FOLDER}/content.schema.json"
MANIFEST_SCHEMA = f"{FOLDER}/mod.schema.json"

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_CHANGES = {
    "append": {"type": "object", "description": "For each inherited list or table, what to add to it."},
    "remove": {"type": "object", "description": "For each inherited list or table, what to take out of it."},
}


def manifest_schema() -> dict[str, Any]:
    return {"$schema": _DIALECT, **Manifest.model_json_schema(), "title": "A Tilewright mod's manifest"}


def content_schema() -> dict[str, Any]:
    _, shared = models_json_schema([(model, "validation") for model in KINDS.values()])
    for model in KINDS.values():
        schema = shared["$defs"][model.__name__]
        schema["properties"] |= _CHANGES
        # Any field may be inherited, and a patch names only those that it changes.
        schema.pop("required", None)
    tables = {
        kind: {"type": "object", "additionalProperties": {"$ref": f"#/$defs/{model.__name__}"}}
        for kind, model in {**KINDS, "enemy": KINDS["entity"]}.items()
    }
    patch = {
        "type": "object",
        "description": 'Changes to the definitions of other mods: [patch.KIND."mod:name"].',
        "properties": tables,
        "additionalProperties": False,
    }
    return {
        "$schema": _DIALECT,
        "title": "Tilewright content",
        "type": "object",
        "properties": {**tables, "patch": patch},
        "additionalProperties": False,
        **shared,
    }


def _editor_settings() -> dict[str, str]:
    lua = {
        "runtime.version": "Lua 5.4",
        "workspace.library": [FOLDER],
        "runtime.builtin": dict.fromkeys(("io", "os", "debug"), "disable"),
    }
    rules = [
        {"include": [MANIFEST], "schema": {"path": MANIFEST_SCHEMA}},
        {
            "include": ["**/*.toml"],
            "exclude": [MANIFEST, "locale/**", ".*.toml", "stylua.toml", "selene.toml"],
            "schema": {"path": CONTENT_SCHEMA},
        },
    ]
    return {".luarc.json": _json(lua), ".taplo.toml": tomli_w.dumps({"rule": rules})}


def _json(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"


def editor_files(mod: Path) -> dict[str, str]:
    """Those in `FOLDER` are renewed. The editors' settings are the author's once they exist."""
    return {
        CONTENT_SCHEMA: _json(content_schema()),
        MANIFEST_SCHEMA: _json(manifest_schema()),
        f"{FOLDER}/api.d.lua": lua_stub(),
        **{name: text for name, text in _editor_settings().items() if not (mod / name).exists()},
    }


def write_editor_files(mod: Path) -> list[Path]:
    if not (mod / MANIFEST).is_file():
        raise Error(f"{mod} is not a mod's folder: it has no {MANIFEST}.")
    return write_texts(mod, editor_files(mod))
