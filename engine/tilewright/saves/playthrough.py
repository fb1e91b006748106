"""All of a game that a save holds."""

from collections import deque
from dataclasses import dataclass, field
from os import urandom
from zlib import crc32

from tilewright.mods.text import Text
from tilewright.rules.play import Play
from tilewright.saves.format.forms import Json, Use
from tilewright.world.world import World

LOG_LENGTH = 200


@dataclass(slots=True)
class Recording:
    """The moves of a game, kept for replays."""

    start: bytes | None = None
    """The save that the moves begin from, or None for the scenario's own start."""
    moves: list[str] = field(default_factory=list)
    checksums: list[int] = field(default_factory=list)
    """One for each move."""

    def truncate(self, length: int) -> None:
        del self.moves[length:], self.checksums[length:]


def checksum(play: Play) -> int:
    """Of a move that is about to be committed, so that a replay can tell where it diverges.

    Far cheaper than a digest, it covers the place and health of everyone in the area, the dice, new ids,
    the inventory and what scripts stored.
    """
    world, player = play.world, play.world.player
    total = world.dice.state % 65521 + world.next_id * 31 + player.area.id * 131 + len(world.status)
    for entity in (player, *player.area.entities):
        total = (total * 257 + entity.x + entity.y * 521 + (entity.hp or 0) * 7919) & 0xFFFFFFFF
    for item in filter(None, player.inventory):
        total += item.id * item.count
    trace = play.trace
    return (crc32(ascii(trace).encode(), total & 0xFFFFFFFF) if trace else total) % 0xFFFFFB


def new_game_id() -> str:
    return urandom(4).hex()


@dataclass(slots=True)
class Extras:
    """What front ends keep in a save. No rule reads it."""

    game_id: str = field(default_factory=new_game_id)
    """Tells this game from others of its scenario, through loads and restarts. It names the autosave."""
    play_seconds: float = 0.0
    thumbnail: bytes | None = None
    """A small PNG."""
    was_reloaded: bool = False
    """Whether the player has ever gone back to an earlier save in this run."""
    level_began: tuple[int, int] | None = None
    """In a game with pars: the id of the player's area, and the turn at which they came into it."""


@dataclass(slots=True)
class Playthrough:
    """A world, and what surrounds it that no rule reads: its log, its recording and how it was set up."""

    world: World
    log: deque[Text] = field(default_factory=lambda: deque(maxlen=LOG_LENGTH))
    recording: Recording = field(default_factory=Recording)
    skipped_hooks: frozenset[str] = frozenset()
    start: str | None = None
    inventory: tuple[str, ...] | None = None
    """With `start`, what a test or the editor chose in place of the scenario's. A restart uses them again."""
    badges: frozenset[str] = frozenset()
    """Those that the game began with, as its replay must."""
    absent_mods: dict[str, str] = field(default_factory=dict)
    """Versions whose state the world holds, but which are not loaded: the mod is missing, or older."""
    absent_definitions: dict[Use, Json] = field(default_factory=dict)
    """By kind and name, what the save remembered of definitions that are missing, to be saved again."""
    extras: Extras = field(default_factory=Extras)


@dataclass
class Saved:
    """A game as it was saved, not yet fitted to the mods that are loaded now."""

    playthrough: Playthrough
    mods: dict[str, str]
    bystanders: set[str] | None
    """Those of `mods` that had nothing to do with the game. Format 1 does not say."""
    uses: set[Use]
    definitions: dict[Use, Json]
    about: Json
    was_edited: bool
    was_migrated: bool
