"""The stack of screens and all that they share. Time and input go in, and canvases come out."""

import logging
from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import Any

from tilewright.content import Content
from tilewright.errors import Error
from tilewright.mods.schema.mechanics import OptionValue
from tilewright.mods.text import Text
from tilewright.profile.records import Records
from tilewright.profile.settings import Settings
from tilewright.session.bindings import Bindings, Key
from tilewright.session.buttons import POINTER, Family
from tilewright.session.commands import Command, Commands, Offer
from tilewright.session.game_commands import GAME
from tilewright.session.layouts import Cap, Layout
from tilewright.session.menu_commands import MENU, Navigable
from tilewright.window.audio.desk import Audio
from tilewright.window.directory import SCREENS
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
REPEAT_DELAY = 0.24
REPEAT_INTERVAL = 0.11
BADGE_SECONDS = 4
_NOWHERE = (-1e4, -1e4)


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
        self.held: Key | None = None
        self.pointer: Point | None = None
        """Where a controller's stick has put it, while it shows."""
        self._is_clicking = False
        self._down: set[str] = set()
        self._repeat_at = NEVER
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
        self.held = None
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

    def use_keyboard(self, caps: Mapping[str, Cap]) -> None:
        if caps and caps != self.bindings.layout.caps:
            self.bindings.layout = Layout(caps)
            self.repaint()

    def press_key(
        self, name: str, has_shift: bool = False, has_control: bool = False, place: str = ""
    ) -> None:
        key = Key(name, has_shift, has_control, place)
        if not key.is_button:
            self.use_pad(None)
        self._down.add(name)
        self.held, self._repeat_at = None if has_control else key, self.now + REPEAT_DELAY
        if self.top.takes(key):
            self._repeat_at = NEVER
        elif self.pointer and self.bindings.find(key, MENU.on(Navigable(), ["confirm"])):
            self.held, self._is_clicking = None, True
            self.top.on_press(self.pointer, False)
        else:
            self.put_pointer(None)
            if offer := self.offer_for(key):
                self.perform(offer, has_shift)

    def hold_key(self, name: str) -> None:
        """As if it had been down for a while: it does only what a held key may."""
        self._down.add(name)
        self.held, self._repeat_at = Key(name), self.now

    def use_pad(self, family: Family | None) -> None:
        """With None, the keyboard or the mouse was used."""
        if family != self.bindings.pad:
            self.bindings.pad = family
            self.put_pointer(None)
            self.repaint()

    def key_of(self, name: str) -> str:
        """The label of the key or button for one of `MENU`."""
        return self.bindings.label(MENU[name])

    @property
    def pointer_home(self) -> Point:
        ui = self.top.ui
        return next((spot.rect for spot in ui.hotspots if spot.key == ui.focus), self.bounds).centre

    def put_pointer(self, point: Point | None) -> None:
        """With None, it is put away, and lets go of what it was dragging."""
        if not self.screens or not (point or self.pointer):
            return
        if point:
            self.pointer = (
                min(max(0, point[0]), self.bounds.width - 1),
                min(max(0, point[1]), self.bounds.height - 1),
            )
            self.top.on_pointer(self.pointer)
        else:
            if self._is_clicking:
                self.top.on_press(_NOWHERE, True)
            self.pointer, self._is_clicking = None, False
            self.top.on_pointer(_NOWHERE)
        self.needs_drawing = True

    def offer_for(self, key: Key) -> Offer | None:
        if self.top.is_typing and key.types_text:
            return None
        return self.bindings.find(key, self.offers())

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

    def _repeat(self, key: Key) -> None:
        offer = self.offer_for(key)
        self._repeat_at = self.now + REPEAT_INTERVAL if offer and offer.repeats else NEVER
        if offer and self._repeat_at != NEVER:
            self.perform(offer, key.has_shift)

    def release_key(self, name: str) -> bool:
        """False for a name that never went down: a modifier renamed some key, so all are let go."""
        if (
            self._is_clicking
            and self.pointer
            and self.screens
            and name in self.bindings.buttons.of(MENU["confirm"])
        ):
            self._is_clicking = False
            self.top.on_release(self.pointer)
        is_known = name in self._down
        self._down = self._down - {name} if is_known else set()
        if self.held and self.held.name not in self._down:
            self.held = None
        return is_known

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def set_focused(self, is_focused: bool) -> None:
        self.is_focused, self.held, self.needs_drawing = is_focused, None, True
        self._down.clear()

    def update(self, now: float) -> float:
        """Returns the seconds until it wants calling again."""
        self.now = now
        if self.held and self.is_focused and self.screens and now >= self._repeat_at:
            self._repeat(self.held)
        polling = self.dev_mode.update() if self.dev_mode and self.screens else NEVER
        delay = min(polling, self.top.update()) if self.screens else NEVER
        self.audio.play_music(self._music() if self.is_focused else None)
        if any(toast.until <= now for toast in self.toasts):
            self.toasts, self.needs_drawing = [toast for toast in self.toasts if toast.until > now], True
        self.needs_drawing |= now >= self._next_frame_at
        moments = [self._repeat_at if self.held else NEVER, *(toast.until for toast in self.toasts)]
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
        if self.pointer:
            canvases.append(Canvas(art.atlas, self.scale))
            canvases[-1].text(POINTER, *self.pointer, colors.WHITE, canvases[-1].crisp(1.5), is_outlined=True)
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
