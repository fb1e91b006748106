"""The bars and panels around the map."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tilewright.mods.text import Text
from tilewright.window.editor import picture
from tilewright.window.editor.icons import draw_icon
from tilewright.window.editor.palette_panel import CELL
from tilewright.window.editor.words import TOOLS, more_about, names_on, verdict
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Action, Ui

if TYPE_CHECKING:
    from tilewright.window.editor.screen import EditorScreen


class Regions(NamedTuple):
    head: Rect
    palette: Rect
    tools: Rect
    board: Rect
    status: Rect

    @classmethod
    def of(cls, bounds: Rect) -> "Regions":
        head, rest = bounds.cut_top(BUTTON_HEIGHT + 4, 1)
        palette, rest = rest.inset(2, 0).cut_bottom(2)[1].cut_left(max(5, bounds.width // 100) * CELL + 20, 3)
        tools, rest = rest.cut_top(BUTTON_HEIGHT, 1)
        status, board = rest.cut_bottom(2 * LINE + 10, 1)
        return cls(head, palette, tools, board, status)


def paint_chrome(ui: Ui, editor: "EditorScreen") -> None:
    regions = Regions.of(ui.bounds)
    _paint_head(ui, regions.head, editor)
    brush, palette = ui.panel(regions.palette).cut_bottom(2 * LINE, 2)
    rule, palette = palette.cut_bottom(5)
    editor.palette.paint(ui, palette)
    ui.rule(rule)
    _paint_brush(ui, brush, editor)
    _paint_tools(ui, regions.tools, editor)
    _paint_status(ui, ui.panel(regions.status), editor)


def _paint_head(ui: Ui, rect: Rect, editor: "EditorScreen") -> None:
    level = editor.level
    ui.canvas.fill(rect._replace(width=rect.width + 1), colors.WELL)
    ui.canvas.fill((0, rect.bottom - 1, rect.width + 1, 1), colors.EDGE)
    rest = rect.inset(2)
    needs_saving = level.is_changed or not level.exists
    for words, key, press, is_primary in (
        (Text("Close"), "Esc", editor.leave, False),
        (Text("Save"), "S", editor.save, needs_saving),
        (Text("Watch") if editor.plan else Text("Solve"), "F6", editor.solve, False),
        (Text("Play"), "F5", editor.play, False),
    ):
        place, rest = rest.cut_right(min(ui.width_of(words), 50) + ui.width_of(key) + 20, 3)
        ui.button(place, words, press, shortcut=key, is_primary=is_primary, align="left")
    title = ui.say(Text(level.area.title)) + (" *" if needs_saving else "")
    place, rest = rest.inset(4, 0).cut_left(min(ui.width_of(title) + 1, rest.width - 8), 8)
    ui.label(place, title, colors.GOLD)
    facts = f"{level.name}  {level.sketch.width}x{level.sketch.height}"
    if ui.width_of(facts) <= rest.width:
        ui.label(rest, facts, colors.FAINT)


def _paint_brush(ui: Ui, rect: Rect, editor: "EditorScreen") -> None:
    brush = editor.toolbox.brush
    look = picture.look_of(ui.art, *picture.top_of(brush))
    sample, rest = rect.cut_left(rect.height, 3)
    ui.canvas.fill(sample.centred(20, 20), colors.WELL)
    ui.look(sample.centred(16, 16), look)
    name, kind = rest.cut_top(LINE)
    ui.label(name, Text(look.name))
    ui.label(kind, Text("A whole square") if brush.kind == "square" else look.type, colors.FAINT)


def _paint_tools(ui: Ui, rect: Rect, editor: "EditorScreen") -> None:
    sketch, toolbox = editor.level.sketch, editor.toolbox
    side = BUTTON_HEIGHT + 1
    for tool, (key, name, _) in TOOLS.items():
        place, rect = rect.cut_left(side, 1)
        _icon_button(ui, place, tool, name, key, partial(editor.take_tool, tool), toolbox.tool == tool)
    rect = rect.cut_left(6)[1]
    for icon, name, key, press in (
        ("undo", Text("Undo"), "Z", editor.undo if sketch.can_undo else None),
        ("redo", Text("Redo"), "Y", editor.redo if sketch.can_redo else None),
    ):
        place, rect = rect.cut_left(side, 1)
        _icon_button(ui, place, icon, name, key, press)
    for icon, name, key, press in (
        ("help", Text("Keys"), "F1", editor.show_keys),
        ("details", Text("Details"), "D", editor.show_details),
        ("resize", Text("Resize"), "T", editor.resize),
    ):
        place, rect = rect.cut_right(side, 1)
        _icon_button(ui, place, icon, name, key, press)


def _icon_button(
    ui: Ui, rect: Rect, icon: str, name: Text, key: str, press: Action | None, is_chosen: bool = False
) -> None:
    is_pointed_at = ui.spot(icon, rect, press, tip=f"{ui.say(name)} ({key})", takes_focus=False)
    if press:
        ui.plate(rect, is_pointed_at, colors.ACCENT if is_chosen else colors.BUTTON)
    else:
        ui.box(rect, colors.PANEL, colors.INK)
    draw_icon(ui.canvas, icon, rect, colors.TEXT if press else colors.EDGE)


def _paint_status(ui: Ui, rect: Rect, editor: "EditorScreen") -> None:
    level, solving, cursor = editor.level, editor.solving, editor.cursor
    _, name, advice = TOOLS[editor.toolbox.tool]
    lines: tuple[Words, Words]
    lines, color = (name, advice), colors.TEXT
    entry = level.sketch.at(cursor) if cursor and level.sketch.contains(cursor) else None
    if solving and solving.solution and not (entry and more_about(entry, level.area.mod)):
        headline, more, color = verdict(solving.solution)
        lines = headline, more
    elif solving and not solving.solution:
        lines = (
            Text.of("Solving: {count} positions", count=f"{solving.search.positions:,}"),
            Text("Esc stops it."),
        )
    elif cursor and entry:
        names = ", ".join(map(ui.say, names_on(ui.art.catalog, entry)))
        lines = f"{cursor[0]},{cursor[1]}  {names}", more_about(entry, level.area.mod) or advice
    first, second = rect.cut_top(LINE)
    ui.label(first, lines[0], color)
    is_data = isinstance(lines[1], str)
    if not ui.label(second, lines[1], colors.SKY if is_data else colors.FAINT):
        ui.spot("status", rect, tip=lines[1], takes_focus=False)
