"""Small screens that say or ask one thing."""

from collections.abc import Callable, Sequence
from functools import partial

from tilewright.errors import Error
from tilewright.mods.text import Text
from tilewright.session.commands import Command, Commands, Effect, Offer
from tilewright.window.app import App
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors, key_grid
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

Choice = tuple[Words, Effect]
LONGEST_ENTRY = 60


class Dialog(Screen):
    """A message with its choices, and a way out. It closes before a choice is acted on."""

    is_overlay = True

    def __init__(
        self,
        app: App,
        title: Words,
        paragraphs: Sequence[Words],
        choices: Sequence[Choice] = (),
        *,
        is_bad: bool = False,
        way_out: Text | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.paragraphs, self.choices, self.is_bad = title, paragraphs, choices, is_bad
        self.way_out = way_out or (Text("Cancel") if choices else Text("OK"))

    def paint(self, ui: Ui) -> None:
        widest = max((ui.width_of(words) + 10 for words in self.paragraphs), default=0)
        width = min(max(220, widest, 110 * len(self.choices) + 100), 390, ui.bounds.width - 28)
        lines = sum(max(1, len(ui.wrap(words, width - 8))) for words in self.paragraphs)
        height = lines * LINE + BUTTON_HEIGHT + 10
        room = ui.dialog(self.title, width, height, colors.RED if self.is_bad else colors.GOLD)
        choices = [(words, partial(self.choose, action)) for words, action in self.choices]
        room = ui.buttons(room, [*choices, (self.way_out, self.back)])
        ui.document("text", room, [(words, colors.TEXT) for words in self.paragraphs])

    def choose(self, action: Effect) -> None:
        self.close()
        action()


class Entry(Screen):
    """Asks for a line of text. If `accept` raises an Error, it is shown and the player may try again."""

    is_overlay = True
    is_typing = True

    def __init__(
        self, app: App, title: Words, text: str, accept: Callable[[str], object], longest: int = LONGEST_ENTRY
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._accept = title, text, accept
        self.complaint: Words = ""
        self._longest = longest
        self._is_untouched = True
        """The text on offer is replaced by the first thing typed."""
        self._is_shifted = False

    def offers(self) -> list[Offer]:
        return [*ENTRY.on(self), *super().offers()]

    def shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def paint(self, ui: Ui) -> None:
        grid = key_grid.HEIGHT if self.app.bindings.pad else 0
        room = ui.dialog(self.title, 260, 50 + grid + LINE * len(ui.wrap(self.complaint, 260)))
        label = self.app.bindings.label
        shortcuts = (label(ENTRY["done"]), self.app.key_of("back")) if grid else ()
        room = ui.buttons(room, [(Text("OK"), self.submit), (Text("Cancel"), self.back)], shortcuts)
        if grid:
            keys, room = room.cut_bottom(grid)
            wide: list[tuple[Text, str, Effect]] = [
                (one.command.label, label(one.command), one.perform)
                for one in ENTRY.on(self, ("shift", "space"))
            ]
            wide.append((Text("Erase"), self.app.key_of("erase"), partial(self.erase, -1)))
            key_grid.paint_key_grid(ui, keys, self._is_shifted, self.on_text, wide)
        line, room = room.cut_top(BUTTON_HEIGHT, 4)
        ui.field(line, self.text, is_selected=self._is_untouched)
        ui.paragraph(room, self.complaint, colors.RED)

    def submit(self) -> None:
        try:
            self._accept(self.text.strip())
        except Error as error:
            self.complaint = error.words
        else:
            self.close()

    def erase(self, step: int) -> None:
        if step:
            self.text, self._is_untouched = "" if self._is_untouched else self.text[:-1], False

    def navigate(self, dx: int, dy: int) -> None:
        self._is_untouched &= bool(self.app.bindings.pad)
        super().navigate(dx, dy)

    def on_text(self, text: str) -> None:
        if text.isprintable() and not (self._is_untouched and text == " "):
            self.text = (text if self._is_untouched else self.text + text)[: self._longest]
            self._is_untouched = False
            self.repaint()


ENTRY: Commands[Entry] = Commands(
    "entry",
    Command("shift", Text("Capitals"), "", Entry.shift, buttons="LT"),
    Command("space", Text("Space"), "", lambda entry: entry.on_text(" "), buttons="Y"),
    Command("done", Text("OK"), "", Entry.submit, buttons="START"),
)


class Menu(Screen):
    """A column of buttons. Subclasses give `entries`; one without an action is disabled."""

    is_overlay = True
    title: Words = ""

    def entries(self) -> list[tuple[Words, Effect | None]]:
        raise NotImplementedError

    def paint(self, ui: Ui) -> None:
        entries = self.entries()
        width = max(150, *(ui.width_of(words) + 24 for words, _ in entries))
        room = ui.dialog(self.title, width, len(entries) * (BUTTON_HEIGHT + 2) - 2)
        for index, row in ui.rows("entries", room, len(entries), BUTTON_HEIGHT):
            words, press = entries[index]
            # Rows that fill in one template would all have it as their key.
            key = ("entry", index) if isinstance(words, Text) and words.values else None
            ui.button(row, words, press, key=key, is_primary=index == 0)
