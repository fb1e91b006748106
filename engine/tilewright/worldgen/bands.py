"""Choosing the band of enemies that an area holds, and the square that it gathers round."""

from typing import NamedTuple

from tilewright.coordinates import distance
from tilewright.mods.schema.worlds import Band, BiomeDef
from tilewright.rules.play import Play
from tilewright.world.dice import Dice
from tilewright.worldgen import novelty
from tilewright.worldgen.draft import Draft

_SPOTS_TRIED = 8


class Post(NamedTuple):
    band: Band
    centre: int


def choose(play: Play, biome: BiomeDef, difficulty: int, dice: Dice) -> Band | None:
    bands = [band for band in biome.bands if band.suits(difficulty)]
    if not bands:
        return None
    band = dice.weighted(bands, [band.weight * novelty.weight(play, _key(band)) for band in bands])
    novelty.note(play, _key(band))
    return band


def _key(band: Band) -> str:
    return f"met {' '.join(sorted(set(band.enemies)))}"


def post(draft: Draft, band: Band) -> Post:
    """On open ground, well away from the ways in, so that the player sees it before meeting it."""

    def merit(index: int) -> int:
        gaps = (distance(draft.square(index), draft.square(arrival)) for arrival in draft.arrivals)
        return 4 * min(gaps, default=0) + sum(map(draft.is_bare, draft.block(index, 2)))

    bare = [index for index in draft.inside if draft.is_bare(index)] or draft.inside
    return Post(band, max(draft.samples(bare, _SPOTS_TRIED), key=merit))
