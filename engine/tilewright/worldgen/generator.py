"""The stages that turn a biome into one area's draft."""

from tilewright.mods.schema.areas import AreaDef, LegendEntry
from tilewright.mods.schema.worlds import Band, BiomeDef, GridDef
from tilewright.mods.ways import Way
from tilewright.rules.play import Play
from tilewright.world.area import Grid
from tilewright.world.dice import Dice
from tilewright.worldgen import bands, landscape, passages, set_pieces, stock
from tilewright.worldgen.borders import Rim
from tilewright.worldgen.draft import Draft

_TEMPLATES_TRIED = 3


class Generator:
    """For one area. `landings` are the squares on which links arrive."""

    def __init__(
        self, play: Play, grid: Grid, definition: GridDef, biome: BiomeDef, rim: Rim, landings: list[int]
    ) -> None:
        self._play = play
        self._size = (grid.width, grid.height)
        self._definition = definition
        self._biome = biome
        self._rim = rim
        self._landings = landings

    def generate(self, difficulty: int, dice: Dice) -> tuple[Draft, AreaDef | None]:
        """With the set piece that it holds. One that would cut something off is given up for another."""
        band = bands.choose(self._play, self._biome, difficulty, dice)
        for _ in range(_TEMPLATES_TRIED if dice.percent(self._biome.template_chance) else 0):
            draft = self._begin(dice)
            template = set_pieces.choose_template(self._play, draft, difficulty)
            if template is None:
                break
            if set_pieces.stamp(draft, template) and self._complete(draft, difficulty, band):
                return draft, template
        draft = self._begin(dice)
        self._complete(draft, difficulty, band)
        return draft, None

    def _begin(self, dice: Dice) -> Draft:
        draft = Draft(self._play.catalog, self._biome, self._size, self._rim, self._definition.rim, dice)
        landscape.lay_out(draft)
        ground = self._biome.ground
        for landing in self._landings:
            for index in draft.block(landing):
                if index not in draft.fixed:
                    draft.place(index, LegendEntry.model_construct(tile=ground))
            draft.put(landing, self._definition.entrance or ground)
            draft.entries.pop(landing, None)
            draft.ways[landing] = Way.BARRED
            draft.arrivals.append(landing)
            draft.goals.append(landing)
        return draft

    def _complete(self, draft: Draft, difficulty: int, band: Band | None) -> bool:
        biomes = [self._play.catalog.biome[region.biome] for region in self._definition.biomes]
        post = bands.post(draft, band) if band else None
        if post:
            landscape.lay_patches(draft, post.band.patches, difficulty, near=post.centre)
        landscape.lay_patches(draft, self._biome.patches, difficulty)
        landscape.lay_trails(draft, {biome.path for biome in biomes if biome.path})
        is_joined = passages.connect(draft)
        passages.join_pockets(draft)
        landscape.seep_in(draft, {biome.ground for biome in biomes})
        stock.add_features(draft, difficulty)
        has_keys = stock.add_keys(draft)
        stock.add_enemies(draft, difficulty, post)
        return is_joined and has_keys
