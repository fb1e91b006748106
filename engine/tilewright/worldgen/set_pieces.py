"""Choosing a set piece, and stamping it into a draft."""

from tilewright.mods.schema.areas import VOID, AreaDef, LegendEntry
from tilewright.mods.ways import Way, size_of
from tilewright.rules.play import Play
from tilewright.worldgen import links, novelty
from tilewright.worldgen.draft import Draft

_SPOTS_TRIED = 8


def choose_template(play: Play, draft: Draft, difficulty: int) -> AreaDef | None:
    drawings, weights = [], []
    for template in draft.biome.templates:
        drawn = play.catalog.area[template.area]
        fits = drawn.width <= draft.width - 2 and drawn.height <= draft.height - 2
        if fits and template.suits(difficulty) and links.can_all_lead_back(play, drawn):
            drawings.append(drawn)
            weights.append(template.weight * novelty.weight(play, f"stamped {drawn.id}"))
    return draft.dice.weighted(drawings, weights) if drawings else None


def note_use(play: Play, drawn: AreaDef) -> None:
    novelty.note(play, f"stamped {drawn.id}")


def stamp(draft: Draft, drawn: AreaDef) -> bool:
    """Returns whether there was a spot for it. Half of those that hold no wide entity are mirrored."""
    catalog = draft.catalog
    is_mirrored = draft.dice.percent(50) and all(
        size_of(catalog, one)[0] == 1 for one in drawn.legend.values()
    )
    squares = [
        (y * draft.width + (drawn.width - 1 - x if is_mirrored else x), entry)
        for y, row in enumerate(drawn.squares)
        for x, entry in enumerate(row)
        if entry.tile != VOID
    ]
    near_arrivals = {index for arrival in draft.arrivals for index in draft.block(arrival)}
    foes = [
        part
        for offset, entry in squares
        if _is_foe(draft, entry)
        for part in draft.body(offset, size_of(catalog, entry))
    ]
    for _ in range(_SPOTS_TRIED):
        x, y = _spot(draft, draft.width - drawn.width), _spot(draft, draft.height - drawn.height)
        corner = y * draft.width + x
        is_free = all(corner + offset not in draft.fixed for offset, _ in squares)
        if is_free and all(corner + offset not in near_arrivals for offset in foes):
            break
    else:
        return False
    ground = draft.biome.ground
    for offset, entry in squares:
        draft.place(
            corner + offset,
            entry.model_copy(update={"tile": ground}) if entry.tile == drawn.ground else entry,
        )
    # What stands on its outside, such as a door or a lever, is no use unless it can be walked up to.
    for offset, entry in squares:
        if draft.catalog.tile[entry.tile].script and draft.ways[corner + offset] is not Way.FREE:
            for beside in draft.around[corner + offset]:
                if beside not in draft.fixed:
                    draft.put(beside, ground)
    return True


def _is_foe(draft: Draft, entry: LegendEntry) -> bool:
    return entry.entity is not None and draft.catalog.entity[entry.entity].hostile


def _spot(draft: Draft, room: int) -> int:
    """Inside the rim, and with a way round it if there is room."""
    margin = 2 if room >= 4 else 1
    return draft.dice.between(margin, room - margin)
