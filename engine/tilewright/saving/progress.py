"""All of a game that a save holds."""

from collections import deque
from dataclasses import dataclass, field

from tilewright.content.text import Text
from tilewright.saving.recording import Recording
from tilewright.world.world import World

LOG_LENGTH = 200


@dataclass(slots=True)
class Progress:
    world: World
    log: deque[Text] = field(default_factory=lambda: deque(maxlen=LOG_LENGTH))
    recording: Recording = field(default_factory=Recording)
    skipped_hooks: frozenset[str] = frozenset()
    start: str | None = None
    inventory: tuple[str, ...] | None = None
    """With `start`, what a test or the editor chose in place of the scenario's. A restart uses them again."""
