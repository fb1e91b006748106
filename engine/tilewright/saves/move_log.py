"""The moves of a game, kept for replays."""

from dataclasses import dataclass, field
from zlib import crc32

from tilewright.rules.play import Play


@dataclass(slots=True)
class Recording:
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
