"""Tilewright: turn-based tile games, defined in TOML and Lua. Only the names here are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tilewright.errors import ContentError, Error, Problem, SaveError, UsageError

if TYPE_CHECKING:
    from tilewright.content import Content, load_content
    from tilewright.game import Game
    from tilewright.rules.events import Event

__all__ = [
    "Content",
    "ContentError",
    "Error",
    "Event",
    "Game",
    "Problem",
    "SaveError",
    "UsageError",
    "load_content",
]

# Imported on first use, so that `tilewright --help` does not pay for the engine.
_HOMES = {"Content": "content", "load_content": "content", "Game": "game", "Event": "rules.events"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'tilewright' has no attribute {name!r}")
    return getattr(import_module(f"tilewright.{_HOMES[name]}"), name)
