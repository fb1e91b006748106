"""The map of the areas that have been visited."""

from collections.abc import Iterator, Sequence

from rich.text import Text as Line

from tilewright.mods.text import Text
from tilewright.terminal.words import Words
from tilewright.view.scene import MapArea, Scene

_REACH = (7, 8)
"""Areas shown on each side of the player's, across and down."""


def map_lines(scene: Scene, visited: Sequence[MapArea], words: Words) -> Iterator[Line]:
    here = scene.area
    known = {(each.area.x, each.area.y): each for each in visited if each.area.grid == here.grid}
    goals = [entry for entry in scene.hud if entry.place and not entry.done]
    marked = {entry.place[1:] for entry in goals if entry.place and entry.place[0] == here.grid}
    yield Line(f"{words(Text('Map'))}  {words(here.name)} ({here.x},{here.y})", "bold")
    xs, ys = (
        range(max(min(axis), centre - reach), min(max(axis), centre + reach) + 1)
        for axis, centre, reach in zip(
            zip((here.x, here.y), *known, *marked, strict=True), (here.x, here.y), _REACH, strict=True
        )
    )
    for y in ys:
        line = Line()
        for x in xs:
            area, is_here = known.get((x, y)), (x, y) == (here.x, here.y)
            sign = "@" if is_here else "!" if (x, y) in marked else ">" if area and area.links else " "
            cell = f"[{sign}{area.area.difficulty:>2}]" if area else f"  {sign.strip() or '.'}  "
            line.append(cell, "reverse" if is_here else "")
        yield line
    yield Line(words(Text("Numbers are difficulties. @ you, ! an objective, > a way elsewhere.")), "dim")
    for entry in goals:
        if entry.place:
            yield Line(
                f"! {words(entry.label)}"
                + " ({},{})".format(*entry.place[1:]) * (entry.place[0] == here.grid)
            )
    elsewhere: dict[str, list[MapArea]] = {}
    for each in visited:
        if each.area.grid != here.grid:
            elsewhere.setdefault(each.area.grid, []).append(each)
    for grid, areas in elsewhere.items():
        # `grid` is for translations of a former wording.
        yield Line(
            words(
                Text.of(
                    "{place}: {n|# area|# areas} visited", place=areas[0].area.name, grid=grid, n=len(areas)
                )
            )
        )
