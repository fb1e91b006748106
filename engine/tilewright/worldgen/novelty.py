"""How often a world has used each set piece and band, so that it can prefer those not yet seen."""

from tilewright.rules.play import Play
from tilewright.worldgen import atlas

_FRESH_WEIGHT = 10_000
_STALENESS = 20


def weight(play: Play, key: str) -> int:
    uses = atlas.number_in(play.world.grids[atlas.FIRST_GRID], key)
    return max(1, _FRESH_WEIGHT // (1 + _STALENESS * uses * uses))


def note(play: Play, key: str) -> None:
    first = play.world.grids[atlas.FIRST_GRID]
    play.world.journal.put(first.plan, key, atlas.number_in(first, key) + 1)
