"""A game's options, as they are chosen before it starts."""

from functools import partial

from tilewright.errors import UsageError
from tilewright.mods.schema.mechanics import Choice, OptionDef
from tilewright.mods.text import Text
from tilewright.session.choices import OptionSet
from tilewright.view.sheet import value_text
from tilewright.window.app import App
from tilewright.window.dialogs import Entry
from tilewright.window.row_list import Row, RowList
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

ROW_HEIGHT = 17


class OptionBox(OptionSet):
    def __init__(self, app: App, scenario: str) -> None:
        super().__init__(
            app.content.catalog, app.records, scenario, app.chosen_options.setdefault(scenario, {})
        )
        self._app, self._scenario = app, scenario

    def _open(self, option: OptionDef) -> None:
        app, value = self._app, self.value_of(option)
        if self.locks(option):
            app.audio.play("core:refused")
        elif option.choices:
            app.open(ChoiceList(app, self, option))
        elif isinstance(value, bool):
            self.set(option, not value)
        else:
            app.open(NumberEntry(app, Text(option.title), str(value), partial(self._accept, option)))

    def _accept(self, option: OptionDef, text: str) -> None:
        if complaint := self.set_typed(option, text):
            raise UsageError(complaint)

    def about(self, name: str) -> list[tuple[Words, Color]]:
        option = self.offered[name]
        value, told = self.value_of(option), [option.description]
        told += [choice.description for choice in option.choices if choice.id == value]
        lines: list[tuple[Words, Color]] = [(lock, colors.GOLD) for lock in self.locks(option)]
        lines += [(Text(words), colors.TEXT) for words in told if words]
        standings = (self.standing(choice) for choice in option.choices if choice.id == value)
        lines += [(standing, colors.SKY) for standing in standings if standing]
        if locked := len(option.choices) - len(self.open_choices(option)):
            lines.append((self._locked(locked), colors.GOLD))
        return lines

    def _locked(self, count: int) -> Text:
        if self._app.bindings.pad:
            return Text.of(
                "{count|One choice is|# choices are} locked. {button} lists them all.",
                count=count,
                button=self._app.key_of("confirm"),
            )
        return Text.of(
            "{count|One choice is|# choices are} locked. Enter or a click lists them all.", count=count
        )

    def paint(self, ui: Ui, room: Rect, tip: str) -> None:
        """`tip` is for the row that has the focus."""
        options = list(self.offered.values())
        for index, row in ui.rows(f"options {self._scenario}", room, len(options), ROW_HEIGHT):
            self._paint_row(ui, row, options[index], tip)

    def _paint_row(self, ui: Ui, row: Rect, option: OptionDef, tip: str) -> None:
        value, step, is_locked = self.value_of(option), partial(self.step, option), bool(self.locks(option))
        is_focused = isinstance(ui.focus, tuple) and ui.focus[:2] == ("option", option.id)
        if is_locked:
            ui.box(row, colors.WELL, colors.SOFT if is_focused else colors.BUTTON)
        else:
            ui.plate(row, is_focused)
        control, name = row.inset(2, 1).cut_right(row.width * 0.55 // 1)
        is_whole = ui.label(name.inset(4, 0), Text(option.title), colors.FAINT if is_locked else colors.TEXT)
        shown = value_text(option, value)
        is_whole &= ui.label(
            control.inset(16, 0), shown, colors.FAINT if is_locked else colors.GOLD, "centre"
        )
        if not is_whole:
            tip = f"{ui.say(Text(option.title))}: {ui.say(shown)}\n{tip}".strip()
        ui.spot(("option", option.id), row, partial(self._open, option), adjust=step, tip=tip)
        if is_locked:
            ui.sprite(control.cut_right(16)[0], "core:ui_lock", colors.FAINT)
            return
        for way, (place, _), arrow in ((-1, control.cut_left(16), "◀"), (1, control.cut_right(16), "▶")):
            is_hot = ui.spot(
                ("option", option.id, way), place, partial(step, way), adjust=step, takes_focus=False
            )
            is_at_end = self.beside(option, way) == value
            ui.label(
                place, arrow, colors.FAINT if is_at_end else colors.GOLD if is_hot else colors.TEXT, "centre"
            )


class NumberEntry(Entry):
    """Of an option. It is a class of its own so that a reload can close it."""


class ChoiceList(RowList):
    """Every choice of an option, the locked ones too."""

    def __init__(self, app: App, box: OptionBox, option: OptionDef) -> None:
        super().__init__(app)
        self._box, self._option, self.heading = box, option, box.heading(option)
        self.rows = [self._row_of(choice) for choice in option.choices]
        self.cursor = [choice.id for choice in option.choices].index(str(box.value_of(option)))

    def _row_of(self, choice: Choice) -> Row:
        locks = self._box.locks(choice)
        told = [*locks, *([Text(choice.description)] if choice.description else [])]
        detail = "\n".join(words.render(self.app.translate) for words in told)
        note = Text("Locked") if locks else "✓" if choice.id == self._box.value_of(self._option) else ""
        if not locks and (standing := self._box.standing(choice)):
            note = standing
        return Row(Text(choice.title), detail, choice.sprite, not locks, note)

    def choose(self, number: int) -> None:
        self._box.set(self._option, self._option.choices[number - 1].id)
        self.close()
