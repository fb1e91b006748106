"""The character sheet: stats, the game's options, equipment, traits and timed statuses."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tilewright.mods.text import Text, as_text
from tilewright.session.commands import Offer
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME
from tilewright.view.scene import Look, Scene, StatusView
from tilewright.view.sheet import Figure
from tilewright.window.app import App
from tilewright.window.play.cards import item_card
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

_ROW = 18
_ABOUT = 3 * LINE + 6


class Line(NamedTuple):
    name: Words
    value: Words = ""
    icon: str | Look | None = None
    facts: Sequence[Text] = ()
    description: Text | str = ""
    color: Color = colors.GOLD
    """Of the value."""
    is_heading: bool = False


def _section(heading: Text, lines: Iterable[Line]) -> list[Line]:
    listed = list(lines)
    return [Line(heading, is_heading=True), *listed] if listed else []


def _figure(figure: Figure) -> Line:
    return Line(figure.name, figure.value, figure.sprite, (), figure.description)


def _slot(scene: Scene, name: str) -> Line:
    slot, item = scene.slots[name], scene.equipment[name]
    if item is None:
        return Line(Text(slot.name), "–", slot.sprite, (), slot.description, colors.FAINT)
    return Line(Text(slot.name), item_card(item).title, item.look, item.facts, item.look.description)


def _status(ui: Ui, status: StatusView) -> Line:
    look, facts = status.look, ", ".join(map(ui.say, status.facts))
    value = facts if status.turns is None else Text.of("Turns left: {turns}", turns=status.turns)
    return Line(Text(look.name), value, look, status.facts, look.description, colors.SKY)


class SheetScreen(Screen):
    is_overlay = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session
        self._columns: list[list[Line]] = []
        self._at = (0, 1)
        """The column and the line that is described."""

    def offers(self) -> list[Offer]:
        return [*super().offers(), GAME["sheet"].doing(self.back)]

    def confirm(self) -> None:
        self.back()

    def settle_focus(self, ui: Ui) -> bool:
        return False

    def _go_to(self, column: int, index: int) -> None:
        lines = self._columns[column]
        index = max(1, min(index, len(lines) - 1))
        self._at = column, index + lines[index].is_heading
        self.focus = ("line", self._at)
        for shown in (self._at[1] - 1, self._at[1]):
            self.scrollers[f"column {column}"].reveal(shown)

    def navigate(self, dx: int, dy: int) -> None:
        if self.ui.scrollers:
            column, index = (self._at[0] + dx) % len(self._columns), self._at[1] + dy
            is_over_heading = dy < 0 and self._columns[column][index].is_heading
            self._go_to(column, index - is_over_heading)

    def focus_next(self, step: int) -> None:
        self.navigate(step, 0)

    def turn_page(self, step: int) -> None:
        if scrollers := self.ui.scrollers:
            self._go_to(self._at[0], self._at[1] + step * scrollers[0].shown)

    def go_to_end(self, step: int) -> None:
        if self.ui.scrollers:
            self._go_to(self._at[0], step * len(self._columns[self._at[0]]))

    def _read(self, ui: Ui) -> list[list[Line]]:
        scene, sheet = self._session.scene, self._session.game.sheet()
        statuses = scene.player.statuses
        left = [
            *_section(Text("Stats"), map(_figure, sheet.stats)),
            *_section(Text("Options"), map(_figure, sheet.options)),
        ]
        right = [
            *_section(Text("Traits"), (_status(ui, one) for one in statuses if one.turns is None)),
            *_section(Text("Effects"), (_status(ui, one) for one in statuses if one.turns is not None)),
            *_section(Text("Equipment"), (_slot(scene, name) for name in scene.slots)),
        ]
        return [column for column in (left, right) if column]

    def paint(self, ui: Ui) -> None:
        player, self._columns = self._session.scene.player, self._read(ui)
        longest = max(map(len, self._columns), default=0)
        width = 440 if self._columns[1:] else 300
        foot, room = ui.dialog(Text(player.look.name), width, longest * _ROW + _ABOUT + 4).cut_bottom(
            _ABOUT, 4
        )
        portrait, foot = foot.cut_left(_ABOUT, 3)
        ui.box(portrait, colors.BUTTON, colors.INK)
        ui.look(portrait.inset(2), player.look)
        way_back, about = foot.cut_right(min(90, max(64, ui.width_of(Text("Back")) + 34)), 3)
        ui.button(
            way_back.cut_bottom(BUTTON_HEIGHT)[0], Text("Back"), self.back, shortcut=self.app.key_of("back")
        )
        column, index = self.focus[1] if self.is_focus_on("line") else self._at
        # A reload may have taken the line away.
        is_there = column < len(self._columns) and index < len(self._columns[column])
        self._at = (column, index) if is_there else (0, 1)
        line = self._columns[self._at[0]][self._at[1]] if self._columns else Line("")
        told = (
            ", ".join(map(ui.say, line.facts)),
            ui.say(as_text(line.description)) if line.description else "",
        )
        text = "\n".join(filter(None, told)) or ui.say(as_text(player.look.description))
        ui.box(about, colors.WELL, colors.INK)
        tip = "" if ui.label(about.inset(5, 3), text, colors.SOFT) else text
        for column, place in enumerate(room.columns(len(self._columns), 8) if self._columns else ()):
            lines = self._columns[column]
            for index, row in ui.rows(f"column {column}", place, len(lines), _ROW, gap=0):
                self._paint_line(ui, row, lines[index], (column, index), tip)

    def _paint_line(self, ui: Ui, row: Rect, line: Line, at: tuple[int, int], tip: str) -> None:
        if line.is_heading:
            ui.label(row.inset(2, 0), line.name, colors.GOLD)
            ui.canvas.fill((row.x, row.bottom - 2, row.width, 1), colors.BUTTON)
            return
        if at == self._at:
            ui.box(row, colors.BUTTON, colors.EDGE)
        icon, rest = row.inset(3, 1).cut_left(16, 3)
        ui.icon(icon, line.icon, colors.EDGE if line.color == colors.FAINT else colors.WHITE)
        spare = max(rest.width // 2, rest.width - ui.width_of(line.name) - 6)
        value, name = rest.cut_right(min(ui.width_of(line.value), spare), 4)
        is_whole = ui.label(name, line.name) & ui.label(value, line.value, line.color, "right")
        whole = "" if is_whole else f"{ui.say(line.name)}: {ui.say(line.value)}"
        ui.spot(("line", at), row, tip="\n".join(filter(None, (whole, tip))))
