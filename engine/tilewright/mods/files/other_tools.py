"""Telling a mod's TOML from that of other tools, which a repository keeps beside it."""

from difflib import get_close_matches
from functools import cache
from typing import Any

from tilewright.mods.schema import KINDS

NEVER_READ = frozenset({"stylua.toml", "selene.toml", "lux.toml", "taplo.toml"})
WELL_KNOWN = frozenset(
    f"{stem}.toml"
    for stem in "pyproject cargo ruff uv poetry pixi pdm hatch mise rustfmt clippy rust-toolchain typos "  # noqa: SIM905
    "_typos netlify wrangler bunfig reuse lychee wally aftman rokit foreman towncrier".split()
)
_HEADINGS = [*KINDS, "enemy", "patch"]
_MANIFEST_HEADINGS = ["depends", "optional", "conflicts"]


def is_content(name: str, table: dict[str, Any]) -> bool:
    """Or meant to be, however it is misspelt. The name alone never decides: a mod may have a `cargo.toml`."""
    if not table or any(heading in _HEADINGS and _holds_tables(table[heading]) for heading in table):
        return True
    if name in WELL_KNOWN:
        return any(_is_like(heading, _HEADINGS) and _defines(table[heading]) for heading in table)
    return (
        any(
            _is_like(heading, _HEADINGS + _MANIFEST_HEADINGS)
            for heading in table
            if _is_table(table[heading])
        )
        or _has_our_fields(table)
        or any(_has_our_fields(value) or _defines(value) for value in table.values())
    )


def _is_like(heading: str, ours: list[str]) -> bool:
    return bool(get_close_matches(heading[:100].lower(), ours, cutoff=0.7))


def _is_table(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(map(_is_table, value)))


def _holds_tables(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(each, dict) for each in value.values())


def _defines(value: object) -> bool:
    return isinstance(value, dict) and any(each == {} or _has_our_fields(each) for each in value.values())


def _has_our_fields(value: object) -> bool:
    if isinstance(value, list):
        return any(map(_has_our_fields, value))
    return isinstance(value, dict) and 2 * len(_fields() & value.keys()) > len(value)


@cache
def _fields() -> frozenset[str]:
    return frozenset(field for model in KINDS.values() for field in model.model_fields)
