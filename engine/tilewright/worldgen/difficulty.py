"""How difficult a new area is."""

from tilewright.mods.schema.worlds import GridDef
from tilewright.world.area import Grid, Parent, Place
from tilewright.world.dice import Dice
from tilewright.worldgen.atlas import number_in

BASE = "base difficulty"
"""The key, in a grid's plan, of the trend at 0, 0."""


def difficulty_of(
    grid: Grid, definition: GridDef | None, place: Place, parent: Parent | None, dice: Dice
) -> int:
    if definition is None:
        return parent.difficulty if parent else 1
    rule = definition.difficulty
    if parent is None:
        return rule.min

    def bounded(difficulty: int) -> int:
        return max(rule.min, min(rule.max, difficulty))

    trend = bounded(number_in(grid, BASE, rule.min) + (abs(place.x) + abs(place.y)) * rule.slope // 100)
    outcomes = [(bounded(parent.difficulty + step.change), step.weight) for step in rule.steps]
    # When no step gets within the slack, those that get nearest are taken.
    allowed = max(rule.slack, min(abs(outcome - trend) for outcome, _ in outcomes))
    near = [(outcome, weight) for outcome, weight in outcomes if abs(outcome - trend) <= allowed]
    return dice.weighted(
        [outcome for outcome, _ in near],
        [weight * (2 * allowed + 1 - abs(outcome - trend)) for outcome, weight in near],
    )
