"""A scenario's goals, as entries of the HUD."""

from tilewright.mods.schema.scenarios import PLAYER, GoalDef
from tilewright.mods.text import Text
from tilewright.rules.play import Play
from tilewright.rules.turn import goals
from tilewright.view.scene import HudEntry


def objective(play: Play, goal: GoalDef) -> HudEntry:
    catalog, name = play.catalog, goal.subject
    done, left = goals.progress(play, goal)
    if goal.on is None:
        thing = (catalog.entity.get(name) or catalog.item.get(name) or catalog.tile[name]).spoken
        label = Text("Leave no {thing:noun}: {n} to go") if left else Text("Leave no {thing:noun}")
        return HudEntry("objective", Text.of(label.template, n=left, thing=thing), done=not left)
    tile = catalog.tile[goal.on].spoken
    if name == PLAYER:
        return HudEntry("objective", Text.of("Stand on {tile:a}", tile=tile), done=not left)
    thing = catalog.entity[name].spoken
    if goal.some:
        return HudEntry(
            "objective", Text.of("Put any {thing:noun} on {tile:a}", thing=thing, tile=tile), done=not left
        )
    label = Text.of("Put every {thing:noun} on {tile:a}", thing=thing, tile=tile)
    return HudEntry("objective", label, done, done + left, done=not left)
