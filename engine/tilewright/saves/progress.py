"""All of a game that a save holds."""

from collections import deque
from dataclasses import dataclass, field
from os import urandom
from typing import Any

from tilewright.mods.text import Text
from tilewright.saves.move_log import Recording
from tilewright.world.world import World

LOG_LENGTH = 200


@dataclass(slots=True)
class Extras:
    """What front ends keep in a save. No rule reads it."""

    game_id: str = field(default_factory=lambda: urandom(4).hex())
    """Tells this game from others of its scenario, through loads and restarts. It names the autosave."""
    play_seconds: float = 0.0
    thumbnail: bytes | None = None
    """A small PNG."""
    was_reloaded: bool = False
    """Whether the player has ever gone back to an earlier save in this run."""


@dataclass(slots=True)
class Progress:
    world: World
    log: deque[Text] = field(default_factory=lambda: deque(maxlen=LOG_LENGTH))
    recording: Recording = field(default_factory=Recording)
    skipped_hooks: frozenset[str] = frozenset()
    start: str | None = None
    inventory: tuple[str, ...] | None = None
    """With `start`, what a test or the editor chose in place of the scenario's. A restart uses them again."""
    absent_mods: dict[str, str] = field(default_factory=dict)
    """Versions whose state the world holds, but which are not loaded: the mod is missing, or older."""
    absent_definitions: dict[tuple[str, str], dict[str, Any]] = field(default_factory=dict)
    """By kind and name, what the save remembered of definitions that are missing, to be saved again."""
    extras: Extras = field(default_factory=Extras)
