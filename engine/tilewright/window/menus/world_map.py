"""The areas that the player has visited, and where the objectives lie."""

from functools import partial

from PIL import Image, ImageColor

from tilewright.mods.text import Text
from tilewright.session.commands import Offer
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME
from tilewright.view.scene import AreaView, HudEntry, MapArea
from tilewright.window.app import App
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.geometry import Point, Rect
from tilewright.window.toolkit.ui import Ui

_COMPASS = ("↖↑↗", "←◆→", "↙↓↘")
CELL = (48, 33)
PICTURE = (45, 30)


def difficulty_text(area: AreaView) -> str:
    return f"{area.difficulty} {area.theme.sign}"


def bearing(area: AreaView, entry: HudEntry) -> str:
    """An arrow towards an objective in the same grid."""
    if entry.place is None or entry.done or entry.place[0] != area.grid:
        return ""
    dx, dy = entry.place[1] - area.x, entry.place[2] - area.y
    return _COMPASS[(dy > 0) - (dy < 0) + 1][(dx > 0) - (dx < 0) + 1]


class MapScreen(Screen):
    is_overlay = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._scene, self._visited = session.scene, session.game.visited_areas()
        self._grids = list(dict.fromkeys(one.area.grid for one in self._visited))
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
        return [*super().offers(), GAME["map"].doing(self.back)]

    def paint(self, ui: Ui) -> None:
        goals = [entry for entry in self._scene.hud if entry.place and not entry.done][:3]
        below = 12 * (len(goals) + 1) + 28
        columns, rows = min(9, (ui.bounds.width - 32) // CELL[0]), (ui.bounds.height - 54 - below) // CELL[1]
        # An odd count each way keeps the chosen area in the middle.
        room = ui.dialog(
            Text("Map"),
            ((columns - 1) // 2 * 2 + 1) * CELL[0] + 4,
            ((rows - 1) // 2 * 2 + 1) * CELL[1] + 4 + below,
        )
        others = [(Text("Other places"), self._next_grid)] if len(self._grids) > 1 else []
        room = ui.buttons(room, [(Text("Back"), self.back), *others])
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
        reach_x, reach_y = int((room.width / CELL[0] - 1) // 2), int((room.height / CELL[1] - 1) // 2)
        middle = room.centred(*CELL)

        def cell_at(dx: int, dy: int) -> Rect:
            return middle.moved(dx * CELL[0], dy * CELL[1])

        for dy in range(-reach_y, reach_y + 1):
            for dx in range(-reach_x, reach_x + 1):
                place, cell = (self._centre[0] + dx, self._centre[1] + dy), cell_at(dx, dy)
                ui.spot(("cell", place), cell, partial(self._look_at, *place), takes_focus=False)
                if place in areas:
                    self._paint_area(ui, cell, areas[place], (dx, dy))
                else:
                    ui.canvas.fill(cell.inset(1), colors.WELL)
        ui.canvas.corners(middle.inset(-1), colors.WHITE, 6)
        for grid, x, y in (goal.place for goal in goals if goal.place):
            if grid == self._grid:
                dx, dy = x - self._centre[0], y - self._centre[1]
                near = (max(-reach_x, min(reach_x, dx)), max(-reach_y, min(reach_y, dy)))
                ui.sprite(cell_at(*near), "core:star")
                arrow = _COMPASS[(dy > near[1]) - (dy < near[1]) + 1][(dx > near[0]) - (dx < near[0]) + 1]
                ui.label(cell_at(*near).inset(5, 0), "" if near == (dx, dy) else arrow, colors.GOLD, "right")

    def _paint_area(self, ui: Ui, cell: Rect, visited: MapArea, key: Point) -> None:
        area, inner = visited.area, Rect(cell.x + 1, cell.y + 1, *PICTURE)
        shades = {code: bytes(ImageColor.getrgb(code)[:3]) for code in set(visited.colors)}
        picture = Image.frombytes(
            "RGB", (area.width, area.height), b"".join(map(shades.__getitem__, visited.colors))
        )
        region = ui.art.atlas.put(("map", key), picture.resize(PICTURE, Image.Resampling.NEAREST))
        ui.canvas.stretch(region, inner, (0.8, 0.8, 0.8, 1))
        theme = colors.theme_color(area.theme, self.app.settings.color_blind)
        ui.canvas.outline(inner.inset(-1), theme)

        def spot_of(x: int, y: int) -> Point:
            return inner.x + (x + 0.5) * inner.width // area.width, inner.y + (
                y + 0.5
            ) * inner.height // area.height

        for link in visited.links:
            ui.box(Rect(*spot_of(*link), 0, 0).inset(-2), colors.WHITE, colors.INK)
        ui.canvas.text(difficulty_text(area).replace(" ", ""), inner.x + 2, inner.y, theme, is_outlined=True)
        if area.id == self._scene.area.id:
            ui.look(cell.centred(16, 16).moved(0, 4), self._scene.player.look)
