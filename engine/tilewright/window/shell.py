"""The Arcade window around an App. It sleeps until there is input, or a frame that differs from the last."""

import logging
import os
from collections.abc import Callable
from time import monotonic

import arcade
import pyglet
from pyglet.window import key, mouse

from tilewright.view.marquee import icon_picture, own_marquee
from tilewright.window import macos
from tilewright.window.app import App
from tilewright.window.devices.controllers import Controllers, system_manager
from tilewright.window.devices.keyboards import key_name, keyboard_of
from tilewright.window.drops import TakesDrops
from tilewright.window.menus.crash import show_crash
from tilewright.window.toolkit.damage import Damage
from tilewright.window.toolkit.geometry import Point
from tilewright.window.toolkit.renderer import Renderer

FRAME_SECONDS = 1 / 60
LONGEST_SLEEP = 1
CONTROLLERS_DELAY = 0.2
_RARELY = 1e6
"""Arcade's own timer draws every frame, so it is set never to fire."""
_SHORTCUT_MODIFIERS = key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND
_MODIFIER_KEYS = (
    key.LSHIFT,
    key.RSHIFT,
    key.LCTRL,
    key.RCTRL,
    key.LALT,
    key.RALT,
    key.LCOMMAND,
    key.RCOMMAND,
)


def starting_size() -> tuple[int, int]:
    screen = pyglet.display.get_display().get_default_screen()
    # Windows are sized in scaled units everywhere, but only macOS measures its screen in them.
    scale = 1 if pyglet.compat_platform == "darwin" else screen.get_scale()
    width, height = int(screen.width / scale), int(screen.height / scale)
    # A Steam Deck has no title bar or panel to leave room for.
    margin = 0 if os.environ.get("SteamDeck") == "1" else 80  # noqa: SIM112
    return (1280, 800) if width >= 1280 and height >= 800 + margin else (min(1024, width), min(640, height))


class Shell(arcade.Window, TakesDrops):
    app: App | None = None
    _damage: Damage | None = None

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__(
            *size,
            "Tilewright",
            resizable=True,
            visible=False,
            antialiasing=False,
            update_rate=_RARELY,
            draw_rate=_RARELY,
        )
        self.set_minimum_size(640, 400)
        self.renderer = Renderer(self.ctx)
        self._damage = Damage() if self._keeps_frames() else None
        self.failure: Exception | None = None
        """An error that came while an earlier one was on show, and so closed the window."""
        self._began = monotonic()
        self._is_fullscreen_wanted = False
        self._wheel = 0.0
        self._keyboard = keyboard_of(self)
        self._layout_due = 0.0
        self._controllers = Controllers(self._guarded)

    def show(self, app: App) -> None:
        self.app = app
        if game := own_marquee(app.content.catalog):
            self.set_caption(" ".join(filter(str.isprintable, app.translate(game.name).split())))
        icon = icon_picture(app.content.catalog, game, 64)
        self.set_icon(pyglet.image.ImageData(64, 64, "RGBA", icon.tobytes(), pitch=-64 * 4))
        self.set_visible(True)
        self._wake(0)
        # After the first frame, which its imports would slow.
        pyglet.clock.schedule_once(lambda _: app.audio.turn_on(), FRAME_SECONDS)
        # Opening every input device takes a while, which the first frame should not wait for.
        pyglet.clock.schedule_once(self._find_controllers, CONTROLLERS_DELAY)

    def _find_controllers(self, _elapsed: float) -> None:
        if manager := system_manager():
            self._controllers.watch(manager)

    def _wake(self, delay: float) -> None:
        pyglet.clock.unschedule(self._tick)
        pyglet.clock.schedule_once(self._tick, delay)

    def _guarded(self, action: Callable[[App], object]) -> None:
        app = self.app
        if app is None or not app.screens:
            return
        app.now = monotonic() - self._began
        self._wake(0)
        try:
            action(app)
        except Exception as error:
            logging.getLogger("tilewright").exception("Unexpected error in the window")
            if not show_crash(app, error):
                self.failure, app.screens = error, []
        if not app.screens:
            pyglet.clock.unschedule(self._tick)
            pyglet.app.exit()

    def _tick(self, _elapsed: float) -> None:
        self._guarded(self.step)

    def step(self, app: App) -> None:
        # The switch may make a new window, which would miss the release of the key that asked for it.
        if app.settings.fullscreen != self._is_fullscreen_wanted and app.inputs.held is None:
            self._is_fullscreen_wanted = app.settings.fullscreen
            self.set_fullscreen(app.settings.fullscreen)
        size = self.get_framebuffer_size()
        if size != app.size and min(size) > 0:
            app.resize(size)
        if app.now >= self._layout_due and app.is_focused:
            # Not every system says when the layout changes, and the keys on show must follow it.
            self._layout_due = app.now + LONGEST_SLEEP
            app.inputs.use_keyboard(self._keyboard.caps())
        delay = min(self._controllers.update(app), app.update(app.now))
        if app.needs_drawing and app.screens:
            self.present(app)
        delay = min(max(min(delay, app.seconds_to_next_frame), FRAME_SECONDS), LONGEST_SLEEP)
        self._wake(max(0.001, delay - (monotonic() - self._began - app.now)))

    def present(self, app: App) -> None:
        self.switch_to()
        canvases = app.frame()
        part = self._damage.of(canvases, app.size) if self._damage else None
        self.renderer.draw(canvases, self.ctx.screen, app.size, part)
        self.flip()

    def _keeps_frames(self) -> bool:
        """Without a graphics card each pixel is costly, but a flip copies the frame and leaves it there."""
        if "llvmpipe" not in self.ctx.info.RENDERER:
            return False
        for shade in (1, 2):
            self.ctx.screen.clear(color=(shade, shade, shade, 255), viewport=(0, 0, 1, 1))
            self.flip()
            if self.ctx.screen.read(viewport=(0, 0, 1, 1))[0] != shade:
                return False
        return True

    def draw(self, dt: float) -> None:
        """pyglet calls this while a window is dragged on Windows, and would show a buffer that is stale."""

    def run_until_closed(self) -> None:
        macos.run_loop(FRAME_SECONDS, self._may_quit)

    def _may_quit(self) -> bool:
        self.on_close()
        return not (self.app and self.app.screens)

    def _point(self, app: App, x: float, y: float) -> Point:
        ratio = app.size[0] / max(1, self.width)
        return app.to_units((x * ratio, (self.height - y) * ratio))

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        place, name = self._keyboard.place(), self._name_of(symbol)
        if not name:
            return
        has_shift = bool(modifiers & key.MOD_SHIFT)
        self._guarded(lambda app: app.inputs.use_keyboard(self._keyboard.caps()))
        if symbol in _MODIFIER_KEYS:
            # The release of a held key may now come under another name or, with Cmd, not at all.
            self._guarded(lambda app: app.inputs.stop_repeating())
            if symbol in (key.LCOMMAND, key.RCOMMAND):
                # Cmd+Q may follow, which ends the process without a word.
                self._guarded(App.secure)
        elif not modifiers & _SHORTCUT_MODIFIERS:
            self._guarded(lambda app: app.inputs.press_key(name, has_shift, False, place))
        elif modifiers & (key.MOD_CTRL | key.MOD_COMMAND) and not modifiers & key.MOD_ALT:
            self._guarded(lambda app: app.inputs.press_key(name, has_shift, True, place))
            self._guarded(lambda app: self._paste(app, place))

    def _name_of(self, symbol: int | None) -> str:
        """On macOS a letter of another alphabet has no symbol."""
        return key_name(symbol) if symbol else self._keyboard.place()

    def _paste(self, app: App, place: str) -> None:
        if app.top.is_typing and place == app.bindings.layout.code("V"):
            app.top.on_text(self.get_clipboard_text().strip())

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if (
            self.app
            and symbol not in _MODIFIER_KEYS
            and not self.app.inputs.release_key(self._name_of(symbol))
        ):
            self._forget_keys()
        self._wake(0)

    def _forget_keys(self) -> None:
        """On X11 pyglet takes the next press of a key whose release it missed for a repeat, and drops it."""
        getattr(self, "pressed_keys", set()).clear()

    def on_text(self, text: str) -> None:
        self._guarded(lambda app: app.top.on_text(text))

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self._guarded(lambda app: app.make("dropped files", paths))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._guarded(lambda app: app.top.on_pointer(self._point(app, x, y)))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._guarded(lambda app: app.inputs.use_pad(None))
        self._guarded(lambda app: app.top.on_press(self._point(app, x, y), button != mouse.LEFT))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._guarded(lambda app: app.top.on_release(self._point(app, x, y)))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # A touchpad sends fractions of a notch.
        self._wheel -= scroll_y
        if steps := int(self._wheel):
            self._wheel -= steps
            self._guarded(lambda app: app.top.on_wheel(self._point(app, x, y), steps))

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_expose(self) -> None:
        if self._damage:
            self._damage.forget()
        self._guarded(lambda app: setattr(app, "needs_drawing", True))

    def on_activate(self) -> None:
        self._guarded(lambda app: app.set_focused(True))

    def on_deactivate(self) -> None:
        self._forget_keys()
        self._guarded(lambda app: app.set_focused(False))

    def on_close(self) -> None:
        self._guarded(App.ask_to_quit)
