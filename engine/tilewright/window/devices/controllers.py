"""pyglet's game controllers, as they come and go. Their buttons reach the App as keys."""

import logging
import re
from collections.abc import Callable
from functools import partial
from math import hypot
from pathlib import Path
from typing import Any

import pyglet

from tilewright.mods.text import Text, Verbatim
from tilewright.session.bindings import Key
from tilewright.session.buttons import PAD, Family
from tilewright.window.app import App
from tilewright.window.devices.steering import LET_GO, PUSHED, Steering
from tilewright.window.pane import NEVER
from tilewright.window.toolkit.geometry import Point

_BUTTONS = {
    **{"a": "A", "b": "B", "x": "X", "y": "Y", "back": "VIEW", "start": "START"},
    **{"leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT"},
    **{"leftstick": "L3", "rightstick": "R3"},
}
TRIGGER_PULLED, TRIGGER_LET_GO = 0.4, 0.2
"""Low, since pyglet reports only half the travel of some."""
POINTER_DEAD_ZONE = 0.25
POINTER_SPEED = 0.8
"""In screen widths a second, with the stick at its edge."""
ECHO_SECONDS = 0.3
"""Steam shows a controller twice, as itself and as its own copy. Another is heard only after this pause."""
_PLAYSTATION = re.compile(r"\bPS[2-5]\b|playstation|dualshock|dualsense|sony", re.IGNORECASE)

Run = Callable[[Callable[[App], object]], None]


def system_manager() -> Any:
    """None where the system offers no controllers."""
    # Asked first, since a manager that could not be made complains on standard error as it goes.
    needs = ("/dev/input", "/proc/bus/input/devices") if pyglet.compat_platform == "linux" else ()
    if not all(Path(path).exists() for path in needs):
        return None
    try:
        return pyglet.input.ControllerManager()
    except OSError as error:
        logging.getLogger("tilewright").info("No controllers: %s", error)
        return None


class Controllers:
    def __init__(self, run: Run) -> None:
        """`run` calls what it is given with the App, and wakes the window."""
        self._run = run
        self._manager: Any = None
        """Held only so that it lives, and goes on reporting."""
        self._in_use: Any = None
        self._heard_at = -NEVER
        self._down: set[str] = set()
        self._stick, self._d_pad = Steering(is_stick=True), Steering(is_stick=False)
        self._push: Point | None = None
        """Of the right stick, beyond its dead zone."""
        self._pushed_at = 0.0

    def watch(self, manager: Any) -> None:
        self._manager = manager
        manager.push_handlers(on_connect=self._on_connect, on_disconnect=self._on_disconnect)
        for controller in manager.get_controllers():
            self._run(partial(self._open, controller))

    def _open(self, controller: Any, app: App) -> bool:
        try:
            controller.open()
        except (OSError, pyglet.input.DeviceException) as error:
            words = Text.of(
                "The controller {name} cannot be used: {why}",
                name=Verbatim(controller.name),
                why=Verbatim(error),
            )
            app.toast(words, is_bad=True)
            return False
        controller.remove_handlers(self)
        controller.push_handlers(self)
        return True

    def _on_connect(self, controller: Any) -> None:
        def greet(app: App) -> None:
            if self._open(controller, app):
                app.toast(Text("Controller connected."))

        self._run(greet)

    def _on_disconnect(self, controller: Any) -> None:
        def lose(app: App) -> None:
            if controller is self._in_use:
                self.let_go(app)
                if app.bindings.pad and (session := app.screens[0].played):
                    session.pilot.halt()
                self._in_use = None
                app.inputs.use_pad(None)
            app.toast(Text("Controller disconnected."))

        controller.remove_handlers(self)
        # Not now: on Linux its device may be waiting its turn to be read.
        pyglet.clock.schedule_once(lambda _: controller.close(), 0)
        self._run(lose)

    def let_go(self, app: App) -> None:
        app.inputs.put_pointer(None)
        for key in self._down:
            app.inputs.release_key(key)
        self._down, self._push = set(), None
        self._stick.let_go(app)
        self._d_pad.let_go(app)

    def _hear(self, controller: Any, is_deliberate: bool, effect: Callable[[App], object]) -> None:
        """The system reports a controller even to a window in the background."""

        def hear(app: App) -> None:
            if not app.is_focused:
                return
            if controller is not self._in_use:
                if not is_deliberate or app.now - self._heard_at < ECHO_SECONDS or self._is_busy:
                    return
                self._in_use = controller
            self._heard_at = app.now
            if is_deliberate:
                app.inputs.use_pad(_family_of(controller))
            effect(app)

        self._run(hear)

    @property
    def _is_busy(self) -> bool:
        return bool(self._down or self._push) or not (self._stick.is_centred and self._d_pad.is_centred)

    def on_button_press(self, controller: Any, button: str) -> None:
        if button in _BUTTONS:
            self._hear(controller, True, partial(self._press, PAD + _BUTTONS[button]))

    def on_button_release(self, controller: Any, button: str) -> None:
        if button in _BUTTONS:
            self._hear(controller, False, partial(self._release, PAD + _BUTTONS[button]))

    def _press(self, key: str, app: App) -> None:
        # A direction that came first goes first.
        self._d_pad.update(app)
        if key not in self._down and app.screens:
            self._down.add(key)
            app.inputs.press_key(key)

    def _release(self, key: str, app: App) -> None:
        if key in self._down:
            self._down.remove(key)
            app.inputs.release_key(key)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        is_down = PAD + _BUTTONS[trigger] in self._down
        if value >= TRIGGER_PULLED and not is_down:
            self.on_button_press(controller, trigger)
        elif value <= TRIGGER_LET_GO and is_down:
            self.on_button_release(controller, trigger)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        self._hear(controller, bool(vector.x or vector.y), partial(_steer, self._d_pad, vector))

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        """A stick at rest trembles, which must not wake the window."""
        travel = hypot(vector.x, vector.y)
        if stick == "leftstick" and (travel >= PUSHED or not self._stick.is_centred):
            self._hear(controller, travel >= LET_GO, partial(_steer, self._stick, vector))
        elif stick == "rightstick" and (travel > POINTER_DEAD_ZONE or self._push):
            self._hear(controller, travel > POINTER_DEAD_ZONE, partial(self._aim_pointer, vector))

    def _aim_pointer(self, vector: Any, app: App) -> None:
        travel = hypot(vector.x, vector.y)
        beyond = (min(1, travel) - POINTER_DEAD_ZONE) / (1 - POINTER_DEAD_ZONE)
        if not self._push:
            self._pushed_at = app.now
        # Squared, so that a light push is fine enough for a scrollbar.
        self._push = (vector.x * beyond**2 / travel, -vector.y * beyond**2 / travel) if beyond > 0 else None

    def update(self, app: App) -> float:
        """Returns the seconds until it wants calling again."""
        if not app.is_focused and self._is_busy:
            self.let_go(app)
        if self._push:
            distance = min(0.05, app.now - self._pushed_at) * POINTER_SPEED * app.bounds.width
            (x, y), self._pushed_at = app.inputs.pointer or app.inputs.pointer_home, app.now
            app.inputs.put_pointer((x + self._push[0] * distance, y + self._push[1] * distance))
        return min(self._stick.update(app), self._d_pad.update(app), 0 if self._push else NEVER)


def _steer(steering: Steering, vector: Any, app: App) -> None:
    has_diagonals = any(app.inputs.offer_for(Key(f"{PAD}UP_{side}")) for side in ("LEFT", "RIGHT"))
    steering.move(app, (vector.x, -vector.y), has_diagonals)


def _family_of(controller: Any) -> Family:
    return "playstation" if _PLAYSTATION.search(controller.name or "") else "xbox"
