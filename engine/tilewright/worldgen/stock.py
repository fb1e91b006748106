"""What is put into a draft once its ways are settled: features, keys and enemies."""

from collections import Counter

from tilewright.coordinates import ONE_SQUARE, Size, distance
from tilewright.mods.schema.areas import LegendEntry
from tilewright.mods.schema.worlds import Feature, Foe
from tilewright.mods.ways import Way, bars_the_way, size_of, way_past
from tilewright.worldgen.bands import Post
from tilewright.worldgen.draft import Draft
from tilewright.worldgen.landscape import how_many
from tilewright.worldgen.passages import hub_of

_SPOTS_TRIED = 12
_CORE_OF_A_BAND = 2


def _open_ground(draft: Draft) -> set[int]:
    """What can be reached with nothing opened and no harm taken."""
    return draft.flood([hub_of(draft)], Way.FREE)


def _vacant(draft: Draft, squares: set[int]) -> list[int]:
    """Of some squares, those inside the rim with nothing on them."""
    return [
        index
        for index in draft.inside
        if index in squares
        and index not in draft.filled
        and not ((entry := draft.entries.get(index)) and (entry.entity or entry.item or entry.loot))
    ]


def _add(draft: Draft, index: int, **fields: object) -> None:
    entry = draft.entries.get(index) or LegendEntry.model_construct(tile=draft.tiles[index])
    draft.place(index, entry.model_copy(update={"tile": draft.tiles[index], **fields}))


def add_features(draft: Draft, difficulty: int) -> None:
    near_arrivals = {index for arrival in draft.arrivals for index in draft.block(arrival)}
    spots = [index for index in sorted(_open_ground(draft) - near_arrivals) if draft.is_bare(index)]
    for feature in draft.biome.features:
        for _ in range(how_many(draft, feature, difficulty)):
            _add_feature(draft, feature, spots)


def _add_feature(draft: Draft, feature: Feature, spots: list[int]) -> None:
    entry = LegendEntry.model_construct(
        tile=feature.tile or draft.biome.ground, entity=feature.entity, item=feature.item, loot=feature.loot
    )
    blocks = way_past(draft.catalog, entry) is not Way.FREE
    size = size_of(draft.catalog, entry)
    if size != ONE_SQUARE:
        open = set(spots) - draft.fixed
        spots = [index for index in spots if (body := draft.body(index, size)) and open.issuperset(body)]
    for index in draft.samples(spots, _SPOTS_TRIED):
        barred = draft.body(index, size) if bars_the_way(draft.catalog, entry) else [index]
        if index not in draft.fixed and not (blocks and _parts_the_ground(draft, barred)):
            draft.place(index, entry)
            return


def _parts_the_ground(draft: Draft, squares: list[int]) -> bool:
    """It is enough that each is no thoroughfare once those before it are blocked."""
    ways, is_parted = [draft.ways[index] for index in squares], False
    for index in squares:
        is_parted = is_parted or _is_thoroughfare(draft, index)
        draft.ways[index] = Way.BARRED
    for index, way in zip(squares, ways, strict=True):
        draft.ways[index] = way
    return is_parted


def _is_thoroughfare(draft: Draft, index: int) -> bool:
    """Whether blocking it might part the squares around it, or hide something that stands beside it."""
    if any(
        (one in draft.entries or one in draft.filled) and draft.ways[one] is not Way.FREE
        for one in draft.around[index]
    ):
        return True
    if any(draft.ways[beside] is Way.GATE for beside in draft.around[index]):
        return True
    width = draft.width
    clockwise = (-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1)
    free = [draft.ways[index + step] is Way.FREE for step in clockwise]
    runs = sum(free[side] and not (free[side - 1] and free[side - 2]) for side in range(0, 8, 2))
    return runs > 1


def add_keys(draft: Draft) -> bool:
    """Leave what each lock `needs` in front of every lock. Returns whether there was room."""
    tiles = draft.catalog.tile
    needed = Counter(need for index in draft.inside if (need := tiles[draft.tiles[index]].needs))
    if not needed:
        return True
    ground = _open_ground(draft)
    for index, entry in draft.entries.items():
        if entry.item and entry.item in needed and index in ground:
            needed[entry.item] -= entry.count
    locks = [draft.square(index) for index in draft.inside if tiles[draft.tiles[index]].needs]

    def distance_from_locks(index: int) -> int:
        return min(distance(draft.square(index), lock) for lock in locks)

    for item in needed.elements():
        spots = _vacant(draft, ground)
        if not spots:
            return False
        _add(draft, max(draft.samples(spots, 3), key=distance_from_locks), item=item, count=1)
    return True


def add_enemies(draft: Draft, difficulty: int, post: Post | None) -> None:
    biome, dice = draft.biome, draft.dice
    present = Counter(
        entry.entity
        for entry in draft.entries.values()
        if entry.entity and draft.catalog.entity[entry.entity].hostile
    )
    budget = (biome.budget + biome.budget_per_difficulty * difficulty) * draft.scale
    if post:
        _add_band(draft, post, _stray(draft, difficulty, budget), present, budget)
    budget -= _cost(draft, present)
    choices = [foe for foe in biome.enemies if foe.suits(difficulty) and foe.cost <= budget]
    kinds = [foe for foe in choices if foe.entity in present]
    for _ in range(dice.between(*biome.enemy_kinds) - len(present)):
        if others := [foe for foe in choices if all(foe.entity != kind.entity for kind in kinds)]:
            kinds.append(dice.weighted(others, [foe.weight for foe in others]))
    spots = _lurking_spots(draft)

    def is_affordable(foe: Foe) -> bool:
        return foe.cost <= budget and present[foe.entity] < foe.limit * draft.scale

    while spots and (affordable := [foe for foe in kinds if is_affordable(foe)]):
        foe = min(affordable, key=lambda foe: present[foe.entity])
        spot = _take_spot(draft, spots, draft.catalog.entity[foe.entity].size)
        if spot is None:
            kinds.remove(foe)
            continue
        _add(draft, spot, entity=foe.entity)
        present[foe.entity] += 1
        budget -= foe.cost


def _cost(draft: Draft, enemies: Counter[str]) -> int:
    costs = {foe.entity: foe.cost for foe in draft.biome.enemies}
    return sum(costs.get(entity, 1) * count for entity, count in enemies.items())


def _stray(draft: Draft, difficulty: int, budget: int) -> list[str]:
    """By its weight, an enemy that is in no band, such as a patch adds. Bands would leave it no budget."""
    banded = {entity for band in draft.biome.bands for entity in band.enemies}
    choices = [foe for foe in draft.biome.enemies if foe.suits(difficulty) and foe.cost <= budget]
    if all(foe.entity in banded for foe in choices):
        return []
    entity = draft.dice.weighted(choices, [foe.weight for foe in choices]).entity
    return [] if entity in banded else [entity]


def _add_band(draft: Draft, post: Post, stray: list[str], present: Counter[str], budget: int) -> None:
    """Those that a set piece has brought count as its members."""
    centre, brought = draft.square(post.centre), present.copy()
    spots = sorted(_lurking_spots(draft), key=lambda index: -distance(draft.square(index), centre))
    for number, entity in enumerate((*stray, *post.band.enemies), -len(stray)):
        if brought[entity]:
            brought[entity] -= 1
        elif spots and (number < _CORE_OF_A_BAND or _cost(draft, present + Counter([entity])) <= budget):
            spot = _take_spot(draft, spots, draft.catalog.entity[entity].size)
            if spot is not None:
                _add(draft, spot, entity=entity)
                present[entity] += 1


def _take_spot(draft: Draft, spots: list[int], size: Size) -> int | None:
    """The top left of the safest place that has room for this size."""
    if size == ONE_SQUARE:
        return spots.pop()
    ranks = {index: rank for rank, index in enumerate(spots)}
    places = [
        body for index in spots if (body := draft.body(index, size)) and all(part in ranks for part in body)
    ]
    if not places:
        return None
    best = max(places, key=lambda body: min(ranks[part] for part in body))
    spots[:] = [index for index in spots if index not in best]
    return best[0]


def _lurking_spots(draft: Draft) -> list[int]:
    """Where enemies may start: never beside an arrival square. The safest come last, and are used first."""
    beside = {index for arrival in draft.arrivals for index in draft.block(arrival)}
    near = {further for index in beside for further in draft.around[index]}
    spots = [
        index
        for index in _vacant(draft, _open_ground(draft) - beside)
        # An entry's state and label would pass from its tile to an entity put there.
        if not ((entry := draft.entries.get(index)) and (entry.state or entry.label))
    ]
    return sorted(draft.dice.shuffled(spots), key=lambda index: index not in near)
