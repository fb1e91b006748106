"""The stack of screens and all that they share. Time and input go in, and canvases come out."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tilewright.content import Content
from tilewright.errors import Error
from tilewright.profile.records import Records
from tilewright.profile.settings import Settings
from tilewright.window.audio import Audio
from tilewright.window.keys import Bindings
from tilewright.window.toolkit.art import Art
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Point, Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.screen import NEVER, Key, Screen
from tilewright.window.toolkit.toasts import Toast, paint_toasts
from tilewright.window.toolkit.ui import Ui

if TYPE_CHECKING:
    from tilewright.window.dev.mode import DevMode

USUAL_ROOM = (512, 320)
LEAST_ROOM = (426, 266)
"""In the interface's units. Every screen fits in this, which bounds the text size."""
REPEAT_DELAY = 0.24
REPEAT_INTERVAL = 0.11


def interface_scale(size: tuple[int, int], text_size: int) -> float:
    fitting = min(size[0] / USUAL_ROOM[0], size[1] / USUAL_ROOM[1])
    wanted = (int(fitting) if fitting >= 2 else max(1, fitting)) * text_size / 100
    scale = min(max(1, wanted), size[0] / LEAST_ROOM[0], size[1] / LEAST_ROOM[1])
    return max(0.25, int(scale * 4) / 4)


class App:
    def __init__(self, content: Content, size: tuple[int, int], *, dev: bool = False) -> None:
        self.dev = dev
        self.settings = Settings.load()
        self.records = Records.load()
        self.bindings = Bindings(self.settings)
        self.audio = Audio(content.catalog, self.settings)
        self.screens: list[Screen] = []
        self.toasts: list[Toast] = []
        self.now = 0.0
        """Seconds since it began."""
        self.is_focused = True
        self.needs_drawing = True
        self.held: Key | None = None
        self._repeat_at = NEVER
        self._next_frame_at = NEVER
        self.size = size
        """In screen pixels."""
        self.dev_mode: DevMode | None = None
        if dev:
            # It brings in every screen, which the title should not wait for.
            from tilewright.window.dev import mode

            self.dev_mode = mode.DevMode(self, content)
        self.use_content(content)

    def use_content(self, content: Content) -> None:
        self.content = content
        self.art = Art(content.catalog)
        self.audio.use(content.catalog)
        self.resize(self.size)

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        self.scale = interface_scale(size, self.settings.text_size)
        reserved = self.dev_mode.bar_height if self.dev_mode else 0
        self.bounds = Rect(0, 0, size[0] // self.scale, size[1] // self.scale - reserved)
        self.translate = self.content.catalog.translator(self.settings.language)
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
            self.toast(str(error), is_bad=True)
            return False
        return True

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._show_top()

    def close(self, screen: Screen) -> None:
        if screen in self.screens:
            self.screens.remove(screen)
            screen.on_closed()
            self._show_top()

    def switch_to(self, *screens: Screen) -> None:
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
        others = [toast for toast in self.toasts if toast.words != words]
        self.toasts = [*others[-1:], Toast(words, is_bad, self.now + (7 if is_bad else 2.5))]
        self.needs_drawing = True

    def press_key(self, name: str, has_shift: bool = False) -> None:
        key = Key(name, self.bindings.action_of(name), has_shift=has_shift)
        self.held, self._repeat_at = key, self.now + REPEAT_DELAY
        if key.action == "fullscreen" and not self.top.takes_every_key:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif not (self.dev_mode and self.dev_mode.on_key(key)):
            self.top.on_key(key)

    def release_key(self, name: str) -> None:
        if self.held and self.held.name == name:
            self.held = None

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def set_focused(self, is_focused: bool) -> None:
        self.is_focused, self.held, self.needs_drawing = is_focused, None, True

    def update(self, now: float) -> float:
        """Returns the seconds until it wants calling again."""
        self.now = now
        if self.held and self.screens and now >= self._repeat_at:
            self._repeat_at = now + REPEAT_INTERVAL
            self.top.on_key(self.held._replace(is_repeat=True))
        polling = self.dev_mode.update() if self.dev_mode and self.screens else NEVER
        delay = min(polling, self.top.update()) if self.screens else NEVER
        if any(toast.until <= now for toast in self.toasts):
            self.toasts, self.needs_drawing = [toast for toast in self.toasts if toast.until > now], True
        self.needs_drawing |= now >= self._next_frame_at
        moments = [self._repeat_at if self.held else NEVER, *(toast.until for toast in self.toasts)]
        return min(delay, min(moments) - now)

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
        if self.toasts and self.screens:
            ui = Ui(art, self.translate, self.scale, self.bounds, None, {})
            paint_toasts(ui, self.toasts, self.top)
            canvases.append(ui.canvas)
        return canvases
