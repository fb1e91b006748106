"""A list to choose one row from, however long: a prompt's answers, the actions, an option's choices."""

from collections.abc import Sequence
from functools import partial
from heapq import nlargest
from typing import NamedTuple

from tilewright.mods.text import Text
from tilewright.session.commands import Offer
from tilewright.session.game_commands import numbered
from tilewright.view.scene import Look
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors, font
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Point, Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Scroller, Ui

_WIDEST = 320
_ICON = 16
_NUMBER = 12
_MEASURED = 12
"""Of the longest texts, so that a thousand rows cost what a dozen do."""


class Row(NamedTuple):
    text: Words
    detail: Words = ""
    icon: str | Look | None = None
    """A sprite's name, or a look."""
    is_enabled: bool = True
    note: Words = ""
    """A word or two at the row's end."""


class _Shape(NamedTuple):
    width: float
    row_height: int
    has_icons: bool
    detail_lines: int
    """With none, the details are short enough to stand in the rows."""


class RowList(Screen):
    """Subclasses set `heading` and `rows`, and give `choose`."""

    is_overlay = True
    heading: Words = ""
    rows: Sequence[Row] = ()
    way_out: Words = Text("Cancel")
    """The label of the button that does `back`. With none there is no button."""
    cursor = 0
    first_shown = 0
    _shape: tuple[object, _Shape] | None = None

    def choose(self, number: int) -> None:
        """The row is enabled. They are numbered from 1."""
        raise NotImplementedError

    def room(self) -> Rect:
        return self.app.bounds.inset(6)

    def place(self, width: float, height: float) -> Rect:
        return self.room().centred(width, height)

    def pick(self, number: int) -> None:
        if not self.hears():
            return
        self._go_to(number - 1)
        if self.rows[number - 1].is_enabled:
            self.choose(number)
        else:
            self.app.audio.play("core:refused")

    def _go_to(self, index: int) -> None:
        self.cursor = max(0, min(index, len(self.rows) - 1))
        self.focus = ("option", self.cursor + 1)
        if scroller := self.scrollers.get("rows"):
            scroller.reveal(self.cursor)

    def offers(self) -> list[Offer]:
        return [*numbered(len(self.rows), self.pick), *super().offers()]

    def settle_focus(self, ui: Ui) -> bool:
        if any(spot.key == self.focus for spot in ui.hotspots):
            return False
        self.focus = ("option", self.cursor + 1)
        return True

    def confirm(self) -> None:
        if self.focus == "way out":
            super().confirm()
        elif self.rows:
            self.pick(self.cursor + 1)

    def navigate(self, dx: int, dy: int) -> None:
        if dx:
            self.turn_page(dx)
        else:
            self.focus_next(dy)

    def focus_next(self, step: int) -> None:
        self._go_to((self.cursor + step) % max(1, len(self.rows)))
        self.app.audio.play("core:tick")

    def turn_page(self, step: int) -> None:
        scroller = self.ui.scrollers[-1]
        if scroller.count > scroller.shown:
            scroller.scroll(step * scroller.shown)
            self._go_to(self.cursor + step * scroller.shown)

    def go_to_end(self, step: int) -> None:
        self._go_to(step * len(self.rows))

    def on_pointer(self, point: Point) -> None:
        super().on_pointer(point)
        if self.is_focus_on("option"):
            self.cursor = self.focus[1] - 1

    def on_wheel(self, point: Point, steps: int) -> None:
        super().on_wheel(point, steps)
        self.on_pointer(point)

    def _shape_in(self, ui: Ui, width: float) -> _Shape:
        key = (width, self.app.translate)
        if self._shape is None or self._shape[0] != key:
            texts = nlargest(_MEASURED, (ui.say(row.text) for row in self.rows), key=len)
            details = nlargest(_MEASURED, (ui.say(row.detail) for row in self.rows if row.detail), key=len)
            has_icons, widest = (
                any(row.icon for row in self.rows),
                max(map(font.width_of, details), default=0),
            )
            are_short = widest <= width * 0.3 and not any(row.note for row in self.rows)
            across = width - 42 - has_icons * (_ICON + 3) - widest * are_short
            lines = min(3, max((len(font.wrap(text, across)) for text in texts), default=1))
            below = 0 if are_short else max((len(font.wrap(one, width - 10)) for one in details), default=0)
            self._shape = key, _Shape(width, max(8 + LINE * max(1, lines), 20 * has_icons), has_icons, below)
        return self._shape[1]

    def paint(self, ui: Ui) -> None:
        over = self.room()
        shape = self._shape_in(ui, min(_WIDEST, over.width - 20))
        above, pitch = len(ui.wrap(self.heading, shape.width - 8)) * LINE, shape.row_height + 2
        detail = (
            min(shape.detail_lines, int(over.height * 0.22 // LINE)) * LINE + 6 if shape.detail_lines else 0
        )
        below = (detail + 3) * bool(detail) + (BUTTON_HEIGHT + 3) * bool(self.way_out)
        most = int(over.height) - below - 24
        above = min(above, max(most // 3 // LINE * LINE, most - len(self.rows) * pitch))
        shown = max(1, min(len(self.rows), (most - above + 2) // pitch))
        whole = self.place(shape.width + 20, above + shown * pitch + below + 22)
        head, room = ui.panel(whole, colors.GOLD).inset(4, 4).cut_top(above, 6)
        ui.dialog_place = whole, head
        ui.document("question", head, [(self.heading, colors.TEXT)])
        listed, room = room.cut_top(shown * pitch - 2, 3)
        self._scroll_to_fit(listed, shown)
        is_told = True
        if detail:
            well, room = room.cut_top(detail, 3)
            ui.box(well, colors.WELL, colors.INK)
            is_told = ui.label(well.inset(5, 3), self.rows[self.cursor].detail, colors.SOFT)
        for index, place in ui.rows("rows", listed, len(self.rows), shape.row_height):
            self._paint_row(ui, place, index, shape, is_told)
        if self.way_out:
            button = room.centred(max(96, ui.width_of(self.way_out) + 40), BUTTON_HEIGHT)
            ui.button(button, self.way_out, self.back, key="way out", shortcut=self.app.key_of("back"))
        if len(self.rows) > shown and self.way_out:
            ui.label(room, f"{self.cursor + 1}/{len(self.rows)}", colors.FAINT, "right")

    def _scroll_to_fit(self, rect: Rect, shown: int) -> None:
        """At first the list goes to the cursor. After that the cursor stays among the rows in view."""
        is_new = "rows" not in self.scrollers
        scroller = self.scrollers.setdefault("rows", Scroller(rect, self.first_shown))
        is_resized, scroller.shown, scroller.count = scroller.shown != shown, shown, len(self.rows)
        scroller.scroll(0)
        if is_new or is_resized:
            scroller.reveal(self.cursor)
        self.first_shown = scroller.first
        self.cursor = max(scroller.first, min(self.cursor, scroller.first + shown - 1, len(self.rows) - 1))

    def _paint_row(self, ui: Ui, place: Rect, index: int, shape: _Shape, is_told: bool) -> None:
        row, is_current = self.rows[index], index == self.cursor and ui.focus != "way out"
        if row.is_enabled:
            ui.plate(place, is_current)
        else:
            ui.box(place, colors.WELL, colors.SOFT if is_current else colors.BUTTON)
        number, rest = place.inset(6, 2).cut_left(_NUMBER)
        key = font.shortened(self.row_key(index, is_current), _NUMBER)
        ui.label(number, key, colors.GOLD if row.is_enabled else colors.FAINT)
        if shape.has_icons:
            icon, rest = rest.cut_left(_ICON, 3)
            ui.icon(icon.centred(_ICON, _ICON), row.icon, colors.WHITE if row.is_enabled else colors.GREYED)
        if note := row.note or ("" if shape.detail_lines else row.detail):
            end, rest = rest.cut_right(min(ui.width_of(note), rest.width // 2), 4)
            ui.label(end, note, colors.SKY if row.is_enabled else colors.FAINT, "right")
        is_whole = ui.label(rest, row.text, colors.TEXT if row.is_enabled else colors.FAINT)
        unread = [
            ui.say(words) for words, is_read in ((row.text, is_whole), (row.detail, is_told)) if not is_read
        ]
        ui.spot(("option", index + 1), place, partial(self.pick, index + 1), tip="\n".join(unread))
