"""What dev mode shows: the strip below every screen, the banner for trouble, and the list of problems."""

from collections.abc import Mapping
from functools import partial

from tilewright.errors import Problem
from tilewright.mods.text import Text
from tilewright.session.commands import Effect, Offer
from tilewright.window.dev.status import DevStatus
from tilewright.window.mods.changes import located
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors, font
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

HEIGHT = 13
_BANNER_LINES = 7
_LAST_GOOD = Text("Not reloaded. The last good content stays in play.")
_Lines = list[tuple[Words, Color]]


def paint(ui: Ui, dev: DevStatus, offers: Mapping[str, Offer]) -> None:
    strip = Rect(0, ui.bounds.bottom, ui.bounds.width + 1, HEIGHT)
    ui.canvas.fill(strip._replace(height=HEIGHT + 1), colors.INK)
    danger = colors.danger_color(dev.app.settings.color_blind)
    badge, room = strip.cut_left(29, 3)
    ui.canvas.fill(badge._replace(height=HEIGHT + 1), danger if dev.errors else colors.GOLD)
    ui.label(badge.moved(0, 1), Text("DEV"), colors.INK, "centre")
    # The editor gives some of the same keys a meaning of its own.
    labels = {name: offer.command.label for name, offer in offers.items() if dev.is_active}
    if labels and (count := len(dev.errors) + len(dev.warnings)):
        labels["problems"] = Text.of("Problems: {count}", count=count)
    widths = [ui.width_of(words) + 28 for words in labels.values()]
    squeeze = min(1, room.width / max(1, sum(widths)))
    for (name, words), width in zip(labels.items(), widths, strict=True):
        key = dev.app.bindings.label(offers[name].command)
        action = partial(dev.app.perform, offers[name]) if offers[name].applies else None
        place, room = room.cut_left(width * squeeze // 1)
        tip = words if squeeze < 1 else ""
        if action and ui.spot(("dev", key), place, action, tip=tip, takes_focus=False):
            ui.canvas.fill(place, colors.FOCUS)
        cap, text = place.inset(4, 0).moved(0, 1).cut_left(12, 3)
        color = danger if name == "problems" and dev.errors else colors.TEXT
        ui.label(cap, key, colors.GOLD if action else colors.FAINT)
        ui.label(text, words, color if action else colors.FAINT)
    state = Text("Watching for saved files") if dev.is_active else Text("Reloading waits until this closes")
    if ui.width_of(state) + 10 <= room.width:
        ui.label(room.inset(5, 0).moved(0, 1), state, colors.FAINT, "right")
    if dev.is_uncovered():
        _paint_news(ui, dev, danger, offers)


def _paint_news(ui: Ui, dev: DevStatus, danger: Color, offers: Mapping[str, Offer]) -> None:
    unread = [problem for problem in dev.warnings if problem not in dev.seen]
    if problems := dev.errors or unread:
        color = danger if dev.errors else colors.GOLD
        head = _LAST_GOOD if dev.errors else Text("Warning")
        more = Text.of("F4: all {count}", count=len(problems)) if problems[1:] else Text("F4: details")
        lines: _Lines = [(located(problems[0]), colors.TEXT), *_excerpt(problems[0])[:1]]
        _paint_banner(ui, dev, (head, more), lines, color, offers["problems"].perform)
    elif dev.is_map_stale:
        _paint_banner(
            ui,
            dev,
            (Text("The map has changed."), Text("F6: restart to see it")),
            [],
            colors.SKY,
            offers["restart"].perform,
        )


def _excerpt(problem: Problem) -> _Lines:
    return [(f"  {line.expandtabs(2)}", colors.SKY) for line in problem.excerpt.splitlines()]


def _paint_banner(
    ui: Ui, dev: DevStatus, head: tuple[Words, Words], paragraphs: _Lines, color: Color, press: Effect
) -> None:
    """It takes no keys, so play goes on beside it."""
    play = dev.play.table if dev.play else None
    over = play.places.board if play else ui.bounds.inset(4).cut_right(ui.bounds.width * 0.58 // 1)[0]
    width = over.width if paragraphs else min(over.width, sum(map(ui.width_of, head)) + 24)
    lines = [(line, shade) for words, shade in paragraphs for line in ui.wrap(words, width - 12)]
    if len(lines) > _BANNER_LINES:
        lines[_BANNER_LINES - 1 :] = [("…", colors.TEXT)]
    hint_width = min(ui.width_of(head[1]), width // 2)
    head_height = LINE * max(
        len(ui.wrap(head[0], width - 20 - hint_width)), len(ui.wrap(head[1], hint_width))
    )
    height = head_height + len(lines) * LINE + 8
    is_low = play and play.place_of().bottom > over.bottom - height
    rect = (over.cut_top if is_low else over.cut_bottom)(height)[0].centred(width, height)
    is_hot = ui.spot(("dev", "banner"), rect, press, takes_focus=False)
    ui.box(rect, colors.WELL if is_hot else colors.INK, color)
    top, room = rect.inset(6, 4).cut_top(head_height)
    hint, top = top.cut_right(hint_width, 8)
    ui.label(top, head[0], color)
    ui.label(hint, head[1], colors.SOFT, "right")
    for line, shade in lines:
        row, room = room.cut_top(font.LINE)
        ui.label(row, line, shade)


class ProblemList(Screen):
    """It keeps up with the files while it is open."""

    is_overlay = True

    def __init__(self, dev: DevStatus) -> None:
        super().__init__(dev.app)
        self._dev = dev

    def paint(self, ui: Ui) -> None:
        dev, danger = self._dev, colors.danger_color(self.app.settings.color_blind)
        dev.seen.update(dev.warnings)
        lines: _Lines = [(_LAST_GOOD, colors.SOFT), ("", danger)] if dev.errors else []
        for problem in (*dev.errors, *dev.warnings):
            place = located(problem).removesuffix(problem.message)
            lines += [(place, colors.GOLD if problem.is_warning else danger)] * bool(place)
            lines += [(problem.message, colors.TEXT), *_excerpt(problem), ("", danger)]
        lines = lines[:-1] or [(Text("No problems. Save a mod's file, and it is reloaded."), colors.SOFT)]
        width = min(420, ui.bounds.width - 28)
        height = sum(max(1, len(ui.wrap(words, width - 8))) for words, _ in lines) * LINE + 30
        room = ui.dialog(Text("Problems"), width, height)
        ui.document("problems", ui.buttons(room, [(Text("Close"), self.back)]), lines)
