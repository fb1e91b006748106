"""The stack of screens and all that they share. Time and input go in, and canvases come out."""

import logging
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from tilewright.content import Content
from tilewright.errors import Error
from tilewright.mods.schema.mechanics import OptionValue
from tilewright.mods.text import Text
from tilewright.profile.records import Records
from tilewright.profile.settings import Settings
from tilewright.session.bindings import Bindings
from tilewright.session.buttons import POINTER
from tilewright.session.commands import Command, Commands, Offer
from tilewright.session.game_commands import GAME
from tilewright.session.menu_commands import MENU
from tilewright.window.audio.desk import Audio
from tilewright.window.directory import SCREENS
from tilewright.window.inputs import Inputs
from tilewright.window.pane import NEVER, Pane, Strip
from tilewright.window.toolkit import colors, outlines
from tilewright.window.toolkit.art import Art
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Point, Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.toasts import Toast, paint_toasts
from tilewright.window.toolkit.ui import Ui

USUAL_ROOM = (512, 320)
LEAST_ROOM = (426, 266)
"""In the interface's units. Every screen fits in this, which bounds the text size."""
BADGE_SECONDS = 4


def interface_scale(size: tuple[int, int], text_size: int) -> float:
    fitting = min(size[0] / USUAL_ROOM[0], size[1] / USUAL_ROOM[1])
    wanted = (int(fitting) if fitting >= 2 else max(1, fitting)) * text_size / 100
    scale = min(max(1, wanted), size[0] / LEAST_ROOM[0], size[1] / LEAST_ROOM[1])
    return max(0.25, int(scale * 4) / 4)


class App:
    def __init__(self, content: Content, size: tuple[int, int], *, dev: bool = False) -> None:
        self.settings = Settings.load()
        self.records = Records.load()
        self.bindings = Bindings(self.settings)
        self.audio = Audio(content.catalog, self.settings)
        self.screens: list[Pane] = []
        self.toasts: list[Toast] = []
        self.chosen_options: dict[str, dict[str, OptionValue]] = {}
        """What was last chosen on the games screen, by scenario."""
        self.font_notice: Text | None = None
        self.now = 0.0
        """Seconds since it began."""
        self.is_focused = True
        self.needs_drawing = True
        self.inputs = Inputs(self)
        self._next_frame_at = NEVER
        self.size = size
        """In screen pixels."""
        self.content = content
        self.art: Art
        self.dev_mode: Strip | None = self.make("dev") if dev else None
        self.use_content(content)

    def use_content(self, content: Content, *, is_for_one_game: bool = False) -> None:
        self.content = content
        if not is_for_one_game:
            self.usual_content = content
        self.art = Art(content.catalog, self.art.square_pixels) if self.screens else Art(content.catalog)
        self.audio.use(content.catalog)
        self.resize(self.size)

    def use_reloaded(self, content: Content) -> None:
        """For the game in play. If that was loaded without some mods, other games keep them."""
        is_for_one_game = self.content is not self.usual_content and content.requests == self.content.requests
        self.use_content(content, is_for_one_game=is_for_one_game)
        if is_for_one_game:
            self.attempt(self._reload_usual_content)

    def _reload_usual_content(self) -> None:
        self.usual_content = self.usual_content.reloaded()

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        self.scale = interface_scale(size, self.settings.text_size)
        reserved = self.dev_mode.height if self.dev_mode else 0
        self.bounds = Rect(0, 0, size[0] // self.scale, size[1] // self.scale - reserved)
        self.translate = self.bindings.translate = self.content.catalog.translator(self.settings.language)
        self.repaint()

    def change_settings(self, **values: object) -> None:
        for name, value in values.items():
            setattr(self.settings, name, value)
        self.resize(self.size)
        self.attempt(self.settings.save)

    def attempt(self, action: Callable[[], object]) -> bool:
        """Tell the player if it fails. Returns whether it worked."""
        try:
            action()
        except Error as error:
            self.toast(error.words, is_bad=True)
            return False
        return True

    @property
    def top(self) -> Pane:
        return self.screens[-1]

    def make(self, name: str, *arguments: object) -> Any:
        """One of `SCREENS`."""
        return resolve_name(f"{__package__}.{SCREENS[name]}")(self, *arguments)

    def go(self, name: str, *arguments: object) -> None:
        self.open(self.make(name, *arguments))

    def open(self, screen: Pane) -> None:
        self.screens.append(screen)
        self._show_top()

    def close(self, screen: Pane) -> None:
        if screen in self.screens:
            self.screens.remove(screen)
            screen.on_closed()
            self._show_top()

    def switch_to(self, *screens: Pane) -> None:
        """In place of the whole stack. With none, the window closes."""
        old, self.screens = self.screens, list(screens)
        for screen in reversed(old):
            if screen not in screens:
                screen.on_closed()
        self._show_top()

    def quit(self) -> None:
        self.switch_to()

    def ask_to_quit(self) -> None:
        if all(screen.allows_quitting() for screen in tuple(self.screens)):
            self.quit()

    def secure(self) -> None:
        for screen in self.screens:
            screen.secure()

    def _show_top(self) -> None:
        self.inputs.stop_repeating()
        self.repaint()
        if self.screens:
            self.top.on_shown()

    def repaint(self) -> None:
        for screen in self.screens:
            screen.repaint()

    def toast(self, words: Words, is_bad: bool = False) -> None:
        """A passing message. A bad one stays long enough to read."""
        badges = [toast for toast in self.toasts if toast.sprite]
        others = [toast for toast in self.toasts if toast.words != words and not toast.sprite]
        self.toasts = [*badges, *others[-1:], Toast(words, is_bad, self.now + (7 if is_bad else 2.5))]
        self.needs_drawing = True

    def toast_badge(self, words: Words, sprite: str) -> None:
        """Two are on show at a time, and the rest follow."""
        badges = [toast for toast in self.toasts if toast.sprite]
        since = max(self.now, badges[-2].until) if badges[1:] else self.now
        self.toasts.insert(len(badges), Toast(words, False, since + BADGE_SECONDS, sprite, since))
        self.needs_drawing = True

    def key_of(self, name: str) -> str:
        """The label of the key or button for one of `MENU`."""
        return self.bindings.label(MENU[name])

    def offers(self) -> list[Offer]:
        offers = [*WINDOW.on(self), *self.top.offers(), *(self.dev_mode.offers() if self.dev_mode else ())]
        if (session := self.screens[0].played) and all(screen.is_overlay for screen in self.screens[1:]):
            offers += GAME.on(session, ("quick_save", "quick_load"))
        return offers

    def perform(self, offer: Offer, is_backwards: bool = False) -> None:
        """For a key or a button."""
        screen = self.top
        self.attempt(lambda: offer.perform(is_backwards))
        screen.repaint()

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def set_focused(self, is_focused: bool) -> None:
        self.is_focused, self.needs_drawing = is_focused, True
        self.inputs.let_go()

    def update(self, now: float) -> float:
        """Returns the seconds until it wants calling again."""
        self.now = now
        if self.is_focused and self.screens:
            self.inputs.repeat_if_due()
        polling = self.dev_mode.update() if self.dev_mode and self.screens else NEVER
        delay = min(polling, self.top.update()) if self.screens else NEVER
        self.audio.play_music(self._music() if self.is_focused else None)
        if any(toast.until <= now for toast in self.toasts):
            self.toasts, self.needs_drawing = [toast for toast in self.toasts if toast.until > now], True
        self.needs_drawing |= now >= self._next_frame_at
        moments = [self.inputs.next_repeat, *(toast.until for toast in self.toasts)]
        return min(delay, min(moments) - now)

    def _music(self) -> str | None:
        for screen in reversed(self.screens):
            if screen.music is not None:
                return screen.music or None
        return self.content.catalog.title_music

    @property
    def seconds_to_next_frame(self) -> float:
        return self._next_frame_at - self.now

    def frame(self) -> list[Canvas]:
        """All that is to be seen now, bottom first."""
        art, self.needs_drawing = self.art, False
        art.time = self.now if self.is_focused and not self.settings.reduced_motion else None
        art.next_frame_at = NEVER
        first = max((index for index, screen in enumerate(self.screens) if not screen.is_overlay), default=0)
        canvases = []
        for screen in self.screens[first:]:
            if screen is self.top or not screen.is_overlay:
                canvases += [*screen.beneath(), screen.ui.canvas]
        self._next_frame_at = art.next_frame_at
        self._report_missing_characters()
        if self.screens and (toasts := [toast for toast in self.toasts if toast.since <= self.now]):
            ui = Ui(art, self.translate, self.scale, self.bounds, None, {})
            paint_toasts(ui, toasts, self.top.middle, self.top.ui)
            canvases.append(ui.canvas)
        if self.inputs.pointer:
            canvases.append(Canvas(art.atlas, self.scale))
            canvases[-1].text(
                POINTER, *self.inputs.pointer, colors.WHITE, canvases[-1].crisp(1.5), is_outlined=True
            )
        return canvases

    def _report_missing_characters(self) -> None:
        """All go to the log. The player is told once, since each new line may bring more."""
        if missing := outlines.take_missing():
            codes = [f"U+{ord(character):04X}" for character in missing]
            logging.getLogger(__name__).warning("No installed font has %s.", ", ".join(codes))
            if not self.font_notice:
                template = (
                    "No installed font has the character {code}, so it shows as a box. Install one that does."
                )
                self.font_notice = Text.of(template, code=codes[0])
                self.toast(self.font_notice, is_bad=True)


WINDOW: Commands[App] = Commands(
    "",
    Command(
        "fullscreen",
        Text("Fullscreen"),
        "F11",
        lambda app: app.change_settings(fullscreen=not app.settings.fullscreen),
    ),
    Command(
        "commands",
        Text("All commands"),
        "",
        lambda app: app.make("command list"),
        lambda app: app.top.lists_commands,
        buttons="VIEW",
    ),
)
