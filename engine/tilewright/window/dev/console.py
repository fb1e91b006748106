"""Runs a line of Lua in the game, as one of its mods."""

from dataclasses import dataclass, field
from functools import partial

from tilewright.errors import ContentError, Error, Problem
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.window.mods.changes import located
from tilewright.window.play.tabletop import Tabletop
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors, font
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

KEPT_LINES = 200
LONGEST_SOURCE = 4000
_WELCOME = Text("Try game.player.hp or game.player:heal(5).  ↑ ↓: history.  Tab: next mod.")


@dataclass
class Transcript:
    """What outlasts one opening of the console."""

    lines: list[tuple[Words, Color]] = field(default_factory=lambda: [(_WELCOME, colors.FAINT)])
    history: list[str] = field(default_factory=list)
    mod: str = ""


class Console(Screen):
    is_overlay = True
    dimming = 0
    is_typing = True

    def __init__(self, table: Tabletop, transcript: Transcript) -> None:
        super().__init__(table.app)
        self._table, self._transcript = table, transcript
        self.text, self.caret = "", 0
        self._recalled, self._unsent = len(transcript.history), ""

    @property
    def mod(self) -> str:
        game = self._table.session.game
        return (
            self._transcript.mod if self._transcript.mod in game.content.catalog.mods else game.definition.mod
        )

    def focus_next(self, step: int = 1) -> None:
        mods = list(self._table.session.game.content.catalog.mods)
        self._transcript.mod = mods[(mods.index(self.mod) + step) % len(mods)]

    def confirm(self) -> None:
        source, transcript = self.text.strip(), self._transcript
        if not source:
            return
        transcript.history = [*(line for line in transcript.history[-KEPT_LINES:] if line != source), source]
        self._recalled, self._unsent = len(transcript.history), ""
        self._set("")
        transcript.lines = [
            *transcript.lines[-KEPT_LINES:],
            (f"> {source}", colors.SKY),
            *self._answer(source),
        ]
        self.scrollers.clear()

    def _answer(self, source: str) -> list[tuple[Words, Color]]:
        try:
            happened = self._table.session.run_lua(self.mod, source)
        except ContentError as error:
            return [_complaint(problem) for problem in error.problems]
        except Error as error:
            return [(str(error), colors.RED)]
        lines: list[tuple[Words, Color]] = []
        for event in happened:
            if isinstance(event, events.HookFailed):
                lines.append(_complaint(event.problem))
            elif isinstance(event, events.Said | events.Refused) and event.text:
                lines.append((event.text, colors.TEXT))
        return lines

    def _set(self, text: str) -> None:
        self.text, self.caret = text, len(text)

    def _recall(self, step: int) -> None:
        history = self._transcript.history
        if self._recalled == len(history):
            self._unsent = self.text
        self._recalled = max(0, min(self._recalled + step, len(history)))
        self._set([*history, self._unsent][self._recalled])

    def navigate(self, dx: int, dy: int) -> None:
        if dy:
            self._recall(dy)
        self.caret = max(0, min(self.caret + dx, len(self.text)))

    def go_to_end(self, step: int) -> None:
        self.caret = 0 if step < 0 else len(self.text)

    def erase(self, step: int) -> None:
        if (place := self.caret + step) >= 0:
            self.text, self.caret = self.text[:place] + self.text[place + 1 :], place

    def on_text(self, text: str) -> None:
        """Several lines, pasted, keep their breaks: a comment must end where it did."""
        if len(text) > 1:
            text = "\n".join(text.expandtabs(2).splitlines())
        elif not text.isprintable():
            return
        text = text[: LONGEST_SOURCE - len(self.text)]
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)
        self.repaint()

    def update(self) -> float:
        return self._table.keep_up()

    def settle_focus(self, ui: Ui) -> bool:
        return False

    def paint(self, ui: Ui) -> None:
        height = ui.bounds.height * 0.4 // 1
        # At whichever end leaves the player in view.
        is_low = self._table.place_of().centre[1] > ui.bounds.height / 2
        room = ui.panel(
            (ui.bounds.inset(2).cut_top if is_low else ui.bounds.inset(2).cut_bottom)(height)[0], colors.SKY
        )
        row, room = room.cut_bottom(17, 3)
        lines = [
            (line, color)
            for words, color in self._transcript.lines
            for line in ui.wrap(words, room.width - 8)
        ]
        for index, place in ui.rows("lines", room, len(lines), font.LINE, gap=0, reveal=len(lines) - 1):
            ui.label(place, *lines[index])
        chooser, row = row.cut_left(min(110, ui.width_of(self.mod + " ▼") + 14), 2)
        ui.button(chooser, font.shortened(self.mod, 84) + " ▼", self.focus_next, key="mod")
        for words, action in (
            (Text("Close"), self.back),
            (Text("Run"), self.confirm),
            ("↑", partial(self._recall, -1)),
        ):
            place, row = row.cut_right(min(70, ui.width_of(words) + 12), 2)
            ui.button(place, words, action)
        self._paint_line(ui, row)

    def _paint_line(self, ui: Ui, rect: Rect) -> None:
        ui.box(rect, colors.INK, colors.SOFT)
        inner, text = rect.inset(5, 0), self.text.replace("\n", "·")
        start, used = self.caret, 0
        while start and used + font.advance(text[start - 1]) < inner.width - 12:
            start, used = start - 1, used + font.advance(text[start - 1])
        ui.label(inner, font.shortened(text[start:], inner.width))
        ui.canvas.fill((inner.x + used - 1, rect.centre[1] // 1 - 5, 1, 10), colors.GOLD)


def _complaint(problem: Problem) -> tuple[Words, Color]:
    """The console's one line needs no pointing to."""
    return located(problem) if problem.file.lower().endswith(".lua") else problem.message, colors.RED
