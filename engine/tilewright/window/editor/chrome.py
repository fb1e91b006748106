"""The bars and panels around the map."""

from collections.abc import Mapping
from functools import partial

from tilewright.mods.text import Text
from tilewright.session.commands import Effect, Offer
from tilewright.window.editor import picture
from tilewright.window.editor.icons import draw_icon
from tilewright.window.editor.words import TOOLS, more_about, names_on, par_of, verdict
from tilewright.window.editor.workbench import Regions, Workbench
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui


def paint_chrome(ui: Ui, bench: Workbench, offers: Mapping[str, Offer], leave: Effect) -> None:
    regions = Regions.of(ui.bounds)
    _paint_head(ui, regions.head, bench, {**offers, "close": offers["close"].command.doing(leave)})
    brush, palette = ui.panel(regions.palette).cut_bottom(2 * LINE, 2)
    rule, palette = palette.cut_bottom(5)
    bench.palette.paint(ui, palette)
    ui.rule(rule)
    _paint_brush(ui, brush, bench)
    _paint_tools(ui, regions.tools, bench, offers)
    _paint_status(ui, ui.panel(regions.status), bench)


def _paint_head(ui: Ui, rect: Rect, bench: Workbench, offers: Mapping[str, Offer]) -> None:
    level = bench.level
    ui.canvas.fill(rect._replace(width=rect.width + 1), colors.WELL)
    ui.canvas.fill((0, rect.bottom - 1, rect.width + 1, 1), colors.EDGE)
    rest = rect.inset(2)
    needs_saving = level.is_changed or not level.exists
    for name, words in (
        ("close", Text("Close")),
        ("save", Text("Save")),
        ("solve", Text("Watch") if bench.plan else Text("Solve")),
        ("play", Text("Play")),
    ):
        key, press = bench.app.bindings.label(offers[name].command), partial(bench.app.perform, offers[name])
        place, rest = rest.cut_right(min(ui.width_of(words), 50) + ui.width_of(key) + 20, 3)
        ui.button(place, words, press, shortcut=key, is_primary=name == "save" and needs_saving, align="left")
    title = ui.say(Text(level.area.title)) + (" *" if needs_saving else "")
    place, rest = rest.inset(4, 0).cut_left(min(ui.width_of(title) + 1, rest.width - 8), 8)
    ui.label(place, title, colors.GOLD)
    if par := par_of(bench.scenario.pars.get(level.name), bench.solving):
        place, rest = rest.cut_left(min(ui.width_of(par) + 1, rest.width), 8)
        ui.label(place, par, colors.GREEN)
    facts = f"{level.name}  {level.sketch.width}x{level.sketch.height}"
    if ui.width_of(facts) <= rest.width:
        ui.label(rest, facts, colors.FAINT)


def _paint_brush(ui: Ui, rect: Rect, bench: Workbench) -> None:
    brush = bench.toolbox.brush
    look = picture.look_of(ui.art, *picture.top_of(brush))
    sample, rest = rect.cut_left(rect.height, 3)
    ui.canvas.fill(sample.centred(20, 20), colors.WELL)
    ui.look(sample.centred(16, 16), look)
    name, kind = rest.cut_top(LINE)
    ui.label(name, Text(look.name))
    ui.label(kind, Text("A whole square") if brush.kind == "square" else look.type, colors.FAINT)


def _paint_tools(ui: Ui, rect: Rect, bench: Workbench, offers: Mapping[str, Offer]) -> None:
    sketch, side = bench.level.sketch, BUTTON_HEIGHT + 1
    idle = {"undo": not sketch.can_undo, "redo": not sketch.can_redo}
    for name in (*TOOLS, "undo", "redo", "help", "details", "goals", "resize"):
        rect = rect.cut_left(6)[1] if name == "undo" else rect
        place, rect = (rect.cut_left if name in TOOLS or name in idle else rect.cut_right)(side, 1)
        command, press = offers[name].command, partial(bench.app.perform, offers[name])
        tip = f"{ui.say(command.label)} ({bench.app.bindings.label(command)})"
        is_pointed_at = ui.spot(name, place, None if idle.get(name) else press, tip=tip, takes_focus=False)
        if idle.get(name):
            ui.box(place, colors.PANEL, colors.INK)
        else:
            ui.plate(place, is_pointed_at, colors.ACCENT if name == bench.toolbox.tool else colors.BUTTON)
        draw_icon(ui.canvas, name, place, colors.EDGE if idle.get(name) else colors.TEXT)


def _paint_status(ui: Ui, rect: Rect, bench: Workbench) -> None:
    level, solving, cursor = bench.level, bench.solving, bench.cursor
    _, name, advice = TOOLS[bench.toolbox.tool]
    lines: tuple[Words, Words]
    lines, color = (name, advice), colors.TEXT
    entry = level.sketch.at(cursor) if cursor and level.sketch.contains(cursor) else None
    if solving and solving.solution and not (entry and more_about(entry, level.area.mod)):
        headline, more, color = verdict(solving.solution)
        lines = headline, more
    elif solving and not solving.solution:
        lines = (
            Text.of("Solving: {count|# position|# positions}", count=f"{solving.search.positions:,}"),
            Text("Esc stops it."),
        )
    elif cursor and entry:
        names = ", ".join(map(ui.say, names_on(ui.art.catalog, entry)))
        if (owner := bench.toolbox.bodies.owner_of(cursor)) != cursor:
            names = f"{ui.say(names_on(ui.art.catalog, level.sketch.at(owner))[0])}, {names}"
        if bench.toolbox.lacks_room(cursor):
            advice = Text("There is no room for it here.")
        lines = f"{cursor[0]},{cursor[1]}  {names}", more_about(entry, level.area.mod) or advice
    first, second = rect.cut_top(LINE)
    ui.label(first, lines[0], color)
    is_data = isinstance(lines[1], str)
    if not ui.label(second, lines[1], colors.SKY if is_data else colors.FAINT):
        ui.spot("status", rect, tip=lines[1], takes_focus=False)
