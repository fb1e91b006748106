"""Settings, and key rebinding."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tilewright.mods.text import Text
from tilewright.session.bindings import Key
from tilewright.session.commands import Command
from tilewright.session.game_commands import GIVING_WAY, STEP_SIGNS, rebindable
from tilewright.session.menu_commands import PAUSE
from tilewright.window.app import App
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.geometry import Point, Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

_SWITCHES = {
    "fullscreen": Text("Fullscreen"),
    "reduced_motion": Text("Reduced motion"),
    "color_blind": Text("Colour-blind palette"),
    "danger_previews": Text("Mark dangerous squares"),
}


class SettingsScreen(Screen):
    is_overlay = True

    def paint(self, ui: Ui) -> None:
        app = self.app
        languages = sorted({"en", app.settings.language, *app.content.catalog.locales})
        painters: list[Callable[[Rect], None]] = [
            partial(self._stepper, ui, "volume", Text("Volume"), range(0, 101, 10), "{}%"),
            partial(self._stepper, ui, "music_volume", Text("Music"), range(0, 101, 10), "{}%"),
            partial(self._stepper, ui, "text_size", Text("Text size"), range(75, 201, 25), "{}%"),
            *(partial(self._switch, ui, name, words) for name, words in _SWITCHES.items()),
        ]
        if len(languages) > 1:
            painters.append(partial(self._stepper, ui, "language", Text("Language"), languages, "{}"))
        room = ui.dialog(Text("Settings"), 270, len(painters) * (BUTTON_HEIGHT + 3) + BUTTON_HEIGHT + 4)
        for index, row in ui.rows(
            "settings", room.cut_bottom(BUTTON_HEIGHT, 4)[1], len(painters), BUTTON_HEIGHT, 3
        ):
            painters[index](row)
        pages = [(page.title, partial(app.open, page(app))) for page in (KeysScreen, ButtonsScreen)]
        ui.buttons(room, [*pages, (Text("Back"), self.back)])

    def _switch(self, ui: Ui, name: str, words: Text, row: Rect) -> None:
        is_on = getattr(self.app.settings, name)

        def flip(_step: int = 0) -> None:
            self.app.change_settings(**{name: not is_on})

        ui.plate(row, ui.spot(name, row, flip, adjust=flip))
        box, rest = row.inset(6, 4).cut_right(11, 4)
        state, rest = rest.cut_right(40, 2)
        ui.label(rest, words)
        ui.label(state, Text("On") if is_on else Text("Off"), colors.GOLD if is_on else colors.SOFT, "right")
        ui.box(box, colors.INK, colors.SOFT)
        ui.label(box, "✓" if is_on else "", colors.GOLD, "centre")

    def _stepper(self, ui: Ui, name: str, words: Text, values: Sequence[Any], form: str, row: Rect) -> None:
        value = getattr(self.app.settings, name)

        def step(direction: int) -> None:
            beyond = [one for one in values if (one > value if direction > 0 else one < value)]
            if beyond:
                self.app.change_settings(**{name: beyond[0 if direction > 0 else -1]})
                self.app.audio.play("core:click")

        ui.plate(row, ui.spot(name, row, adjust=step) or ui.focus in ((name, -1), (name, 1)))
        control, rest = row.inset(2, 1).cut_right(84)
        ui.label(rest.inset(4, 0), words)
        ui.label(control, form.format(value), colors.GOLD, "centre")
        for direction, (place, _), arrow in (
            (-1, control.cut_left(20), "◀"),
            (1, control.cut_right(20), "▶"),
        ):
            is_hot = ui.spot(
                (name, direction), place, partial(step, direction), adjust=step, takes_focus=False
            )
            is_at_end = value == values[0 if direction < 0 else -1]
            ui.label(
                place, arrow, colors.FAINT if is_at_end else colors.GOLD if is_hot else colors.TEXT, "centre"
            )


class KeysScreen(Screen):
    is_overlay = True
    title = Text("Keys")
    request = Text("Press a key")
    setting = "keys"
    columns = 3

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._awaited: tuple[Command[Any], int] | None = None
        self._unnamed: str | None = None
        """The key just bound, if only the character that it types can name it."""

    def _await(self, command: Command[Any], place: int) -> None:
        self._awaited = command, place

    def takes(self, key: Key) -> bool:
        awaited, self._awaited = self._awaited, None
        self._unnamed = key.name if awaited and key.is_unnamed and not key.place else None
        if awaited:
            if not (key.has_control or self.app.bindings.find(key, PAUSE.on(self))):
                self.bind(*awaited, key)
            self.app.change_settings()
        return awaited is not None

    def bind(self, command: Command[Any], place: int, key: Key) -> None:
        if not key.is_button:
            self.app.bindings.bind(command, place, key)

    def commands(self) -> list[Command[Any]]:
        return [one for one in rebindable(self.app.content.catalog) if one.keys or not one.buttons]

    def names_of(self, command: Command[Any]) -> list[str]:
        return self.app.bindings.keys_of(command)

    def is_stranded(self, command: Command[Any]) -> bool:
        return not self.names_of(command)

    def on_text(self, text: str) -> None:
        if self._unnamed and text.strip():
            self.app.change_settings(key_labels={**self.app.settings.key_labels, self._unnamed: text.title()})
        self._unnamed = None

    def on_press(self, point: Point, is_secondary: bool) -> None:
        self._awaited = None
        self.repaint()
        super().on_press(point, is_secondary)

    def paint(self, ui: Ui) -> None:
        room = ui.dialog(self.title, 370, 270)
        commands = self.commands()
        firm = [one for one in commands if not one.is_action and one.name not in GIVING_WAY]
        taken = {self.app.bindings.key_label(key) for one in firm for key in self.names_of(one)}
        for index, row in ui.rows("keys", room.cut_bottom(BUTTON_HEIGHT, 6)[1], len(commands), 17):
            command, names = commands[index], self.names_of(commands[index])
            keys, caption = row.cut_right(230, 4)
            ui.label(caption, command.label, colors.RED if self.is_stranded(command) else colors.TEXT)
            for place, cell in enumerate(keys.columns(self.columns)):
                is_awaited = self._awaited is not None and (self._awaited[0].name, self._awaited[1]) == (
                    command.name,
                    place,
                )
                words: Words = self.app.bindings.key_label(names[place]) if place < len(names) else "–"
                if command.is_action and words in taken:
                    words = Text.of("{key} (in use)", key=words)
                press = partial(self._await, command, place)
                ui.button(
                    cell,
                    self.request if is_awaited else words,
                    press,
                    key=(command.name, place),
                    is_primary=is_awaited,
                )
        ui.buttons(
            room,
            [
                (Text("Reset all"), lambda: self.app.change_settings(**{self.setting: {}})),
                (Text("Back"), self.back),
            ],
        )


class ButtonsScreen(KeysScreen):
    title = Text("Controller")
    request = Text("Press a button")
    setting = "buttons"
    columns = 2

    def bind(self, command: Command[Any], place: int, key: Key) -> None:
        if key.is_button:
            self.app.bindings.buttons.bind(command, place, key.name)

    def commands(self) -> list[Command[Any]]:
        """The steps, which few would move, come after the others that have a button."""
        listed = rebindable(self.app.content.catalog)
        return sorted(listed, key=lambda one: (not one.buttons, one.name in STEP_SIGNS))

    def names_of(self, command: Command[Any]) -> list[str]:
        return self.app.bindings.buttons.of(command)

    def is_stranded(self, command: Command[Any]) -> bool:
        return bool(command.buttons) and not self.names_of(command)

    def prompts(self, ui: Ui) -> dict[str, Text]:
        return {} if self._awaited else super().prompts(ui)
