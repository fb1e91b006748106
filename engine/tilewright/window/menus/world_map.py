"""The areas that the player has visited, and where the objectives lie."""

from functools import partial
from itertools import product

from PIL import Image, ImageColor

from tilewright.coordinates import Box
from tilewright.mods.text import Text
from tilewright.session.commands import Offer
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME
from tilewright.session.menu_commands import MENU
from tilewright.view.scene import AreaView, HudEntry, MapArea
from tilewright.window.app import App
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.geometry import Point, Rect
from tilewright.window.toolkit.ui import Ui

_COMPASS = ("↖↑↗", "←◆→", "↙↓↘")
_CELLS = ((48, 33), (39, 27), (30, 21), (24, 17), (18, 13))
"""The largest is used at which all that is known fits."""


def difficulty_text(area: AreaView) -> str:
    return f"{area.difficulty} {area.theme.sign}"


def _arrow(dx: int, dy: int) -> str:
    return _COMPASS[(dy > 0) - (dy < 0) + 1][(dx > 0) - (dx < 0) + 1]


def bearing(area: AreaView, entry: HudEntry) -> str:
    """An arrow towards an objective in the same grid."""
    if entry.place is None or entry.done or entry.place[0] != area.grid:
        return ""
    return _arrow(entry.place[1] - area.x, entry.place[2] - area.y)


def _span(known: range, count: int, chosen: int) -> range:
    """That many places around those that are known, moved as far as it takes to hold the chosen one."""
    start = known.start - (count - len(known)) // 2 if len(known) <= count else chosen - count // 2
    start = max(chosen - count + 1, min(start, chosen))
    return range(start, start + count)


class MapScreen(Screen):
    is_overlay = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._scene, self._visited = session.scene, session.game.visited_areas()
        self._grids = list(dict.fromkeys(one.area.grid for one in self._visited))
        self._start = self._visited[0].area if self._visited else self._scene.area
        self._grid, self._centre = self._scene.area.grid, (self._scene.area.x, self._scene.area.y)

    def _next_grid(self) -> None:
        self._grid = self._grids[(self._grids.index(self._grid) + 1) % len(self._grids)]
        areas = [self._scene.area, *(one.area for one in reversed(self._visited))]
        self._centre = next((area.x, area.y) for area in areas if area.grid == self._grid)

    def _look_at(self, x: int, y: int) -> None:
        self._centre = (x, y)
        self.repaint()

    def navigate(self, dx: int, dy: int) -> None:
        self._look_at(self._centre[0] + dx, self._centre[1] + dy)

    def offers(self) -> list[Offer]:
        # The d-pad moves over the map, so it cannot reach that button.
        other = [MENU["next"].doing(self._next_grid)] if self.app.bindings.pad and self._grids[1:] else []
        return [*other, *super().offers(), GAME["map"].doing(self.back)]

    def paint(self, ui: Ui) -> None:
        goals = [entry for entry in self._scene.hud if entry.place and not entry.done][:3]
        room = ui.dialog(Text("Map"), min(440, ui.bounds.width - 28), min(340, ui.bounds.height - 50))
        others = [(Text("Other places"), self._next_grid)] if len(self._grids) > 1 else []
        shortcuts = [self.app.key_of("back"), self.app.key_of("next")] if self.app.bindings.pad else []
        room = ui.buttons(room, [(Text("Back"), self.back), *others], shortcuts)
        legend, room = room.cut_bottom(12 * (len(goals) + 1), 3)
        areas = {(one.area.x, one.area.y): one for one in self._visited if one.area.grid == self._grid}
        line, legend = legend.cut_top(12)
        if here := areas.get(self._centre):
            danger = Text.of("Danger {difficulty}", difficulty=difficulty_text(here.area))
            ui.label(line, f"{ui.say(Text(here.area.name))}   {ui.say(danger)}".strip())
        else:
            ui.label(line, Text("Unexplored"), colors.FAINT)
        for goal in goals:
            line, legend = legend.cut_top(12)
            ui.label(line, f"★ {ui.say(goal.label)} {bearing(self._scene.area, goal)}", colors.GOLD)
        ui.box(room, colors.INK, colors.EDGE)
        self._paint_cells(ui, room.inset(2), areas, goals)

    def _paint_cells(
        self, ui: Ui, room: Rect, areas: dict[tuple[int, int], MapArea], goals: list[HudEntry]
    ) -> None:
        stars = [goal.place[1:] for goal in goals if goal.place and goal.place[0] == self._grid]
        flags = [(self._start.x, self._start.y)] if self._start.grid == self._grid else []
        known = Box.holding([*areas, *stars])
        across, down = next(
            (
                one
                for one in _CELLS
                if len(known.columns) * one[0] <= room.width and len(known.rows) * one[1] <= room.height
            ),
            _CELLS[-1],
        )
        columns = _span(known.columns, int(room.width // across), self._centre[0])
        rows = _span(known.rows, int(room.height // down), self._centre[1])
        whole = room.centred(len(columns) * across, len(rows) * down)

        def cell_at(x: int, y: int) -> Rect:
            return Rect(
                whole.x + (x - columns.start) * across, whole.y + (y - rows.start) * down, across, down
            )

        for place in product(columns, rows):
            cell = cell_at(*place)
            ui.spot(("cell", place), cell, partial(self._look_at, *place), takes_focus=False)
            if place in areas:
                self._paint_area(ui, cell, areas[place], (place[0] - columns.start, place[1] - rows.start))
            else:
                ui.canvas.fill(cell.inset(1), colors.WELL)
        for sprite, places in (("core:flag", flags), ("core:star", stars)):
            for x, y in places:
                near = (max(columns[0], min(columns[-1], x)), max(rows[0], min(rows[-1], y)))
                arrow = _arrow(x - near[0], y - near[1])
                ui.sprite(cell_at(*near).centred(16, 16), sprite)
                if near != (x, y):
                    ui.label(cell_at(*near), arrow, colors.GOLD, "right", is_outlined=True)
        if (here := self._scene.area).grid == self._grid and here.x in columns and here.y in rows:
            ui.look(
                cell_at(here.x, here.y).cut_right(across * 0.75)[0].centred(16, 16), self._scene.player.look
            )
        ui.canvas.corners(cell_at(*self._centre).inset(-1), colors.WHITE, 6)

    def _paint_area(self, ui: Ui, cell: Rect, visited: MapArea, key: Point) -> None:
        size = int(cell.width) - 3, int(cell.height) - 3
        area, inner = visited.area, Rect(cell.x + 1, cell.y + 1, *size)
        shades = {code: bytes(ImageColor.getrgb(code)[:3]) for code in set(visited.colors)}
        picture = Image.frombytes(
            "RGB", (area.width, area.height), b"".join(map(shades.__getitem__, visited.colors))
        )
        region = ui.art.atlas.put(("map", key, size), picture.resize(size, Image.Resampling.NEAREST))
        ui.canvas.stretch(region, inner, (0.8, 0.8, 0.8, 1))
        theme = colors.theme_color(area.theme, self.app.settings.color_blind)
        ui.canvas.outline(inner.inset(-1), theme)

        def spot_of(x: int, y: int) -> Point:
            left, top = (x + 0.5) * inner.width // area.width, (y + 0.5) * inner.height // area.height
            return inner.x + left, inner.y + top

        for link in visited.links:
            ui.box(Rect(*spot_of(*link), 0, 0).inset(-2), colors.WHITE, colors.INK)
        if cell.width >= _CELLS[2][0]:
            ui.canvas.text(
                difficulty_text(area).replace(" ", ""), inner.x + 2, inner.y, theme, is_outlined=True
            )
