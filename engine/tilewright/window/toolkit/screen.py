"""What every screen shares: painting, the focus, and the mouse and keys that move it."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple

from tilewright.window.toolkit import colors
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Point
from tilewright.window.toolkit.ui import Hotspot, Scroller, Ui

if TYPE_CHECKING:
    from tilewright.window.app import App

NEVER = float("inf")
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
CONFIRM_KEYS = ("ENTER", "NUM_ENTER", "SPACE")


class Key(NamedTuple):
    name: str
    action: str | None = None
    """What the player has bound it to."""
    is_repeat: bool = False
    has_shift: bool = False

    @property
    def direction(self) -> str | None:
        """The arrow keys always work in menus, whatever they are bound to."""
        return next((word for word in (self.name.lower(), self.action) if word in DIRECTIONS), None)


class Screen:
    """Subclasses give `paint`. Points are in the interface's units."""

    is_overlay = False
    """Whether the screen beneath still shows."""
    dimming = 0.6
    takes_every_key = False
    """Whether it also gets the keys that otherwise work on every screen."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: Hashable = None
        self.scrollers: dict[str, Scroller] = {}
        self._ui: Ui | None = None
        self._pressed: Hashable = None

    def paint(self, ui: Ui) -> None:
        raise NotImplementedError

    def beneath(self) -> list[Canvas]:
        """What moves behind the widgets. It is asked for on every frame that is drawn."""
        return []

    def update(self) -> float:
        """Called on the top screen as time passes. Returns the seconds until it wants calling again."""
        return NEVER

    def on_shown(self) -> None:
        """It has come to the top."""

    def on_closed(self) -> None:
        """It has left the stack."""

    def allows_quitting(self) -> bool:
        """The window is being closed. A screen with unsaved work asks about it instead."""
        return True

    def secure(self) -> None:
        """The process may be ended without warning."""

    def rescue(self) -> str | None:
        """After an unexpected error, save what can be saved. Returns where it went."""
        return None

    @property
    def middle(self) -> float:
        """The x on which passing messages are centred."""
        return self.app.bounds.width // 2

    def back(self) -> None:
        self.close()

    def close(self) -> None:
        self.app.close(self)

    def repaint(self) -> None:
        self._ui = None
        self.app.needs_drawing = True

    @property
    def ui(self) -> Ui:
        """As it is now painted."""
        if self._ui is None:
            ui = self._painted()
            if self.settle_focus(ui):
                ui = self._painted()
            self._ui = ui
        return self._ui

    def _painted(self) -> Ui:
        app, is_top = self.app, self is self.app.top
        ui = Ui(app.art, app.translate, app.scale, app.bounds, self.focus if is_top else None, self.scrollers)
        if self.is_overlay and self.dimming and is_top:
            ui.canvas.fill(app.bounds.inset(-2), colors.faded(colors.INK, self.dimming))
        # An icon that animated would have the whole screen painted again for each of its frames.
        time, app.art.time = app.art.time, None
        self.paint(ui)
        if is_top and app.dev_mode:
            app.dev_mode.paint(ui)
        app.art.time = time
        for spot in ui.hotspots:
            if spot.tip and spot.key == ui.focus:
                ui.tooltip(spot.rect, spot.tip)
        return ui

    def settle_focus(self, ui: Ui) -> bool:
        """Give the focus to the first widget if none has it. Returns whether it moved."""
        first = next((spot for spot in ui.hotspots if spot.takes_focus), None)
        if first is None or any(spot.key == self.focus for spot in ui.hotspots):
            return False
        self.focus = first.key
        return True

    def spot_at(self, point: Point) -> Hotspot | None:
        return next((spot for spot in reversed(self.ui.hotspots) if spot.rect.contains(point)), None)

    def set_focus(self, key: Hashable) -> None:
        if key != self.focus:
            self.focus = key
            self.repaint()

    def activate(self, spot: Hotspot) -> None:
        if spot.press:
            self.app.audio.play("core:click")
            spot.press()
            self.repaint()

    def on_key(self, key: Key) -> None:
        spots = self.ui.hotspots
        focused = next((spot for spot in spots if spot.key == self.focus), None)
        if key.direction:
            self._navigate(focused, *DIRECTIONS[key.direction])
        elif key.name in ("PAGEUP", "PAGEDOWN"):
            for scroller in self.ui.scrollers[-1:]:
                scroller.scroll(scroller.shown * (1 if key.name == "PAGEDOWN" else -1))
        elif key.name == "TAB" and (order := [spot for spot in spots if spot.takes_focus]):
            place = order.index(focused) if focused in order else 0
            self.focus = order[(place + (-1 if key.has_shift else 1)) % len(order)].key
        elif key.is_repeat:
            return
        elif key.name in CONFIRM_KEYS and focused:
            self.activate(focused)
        elif key.name == "ESCAPE":
            self.back()
        self.repaint()

    def _navigate(self, start: Hotspot | None, dx: int, dy: int) -> None:
        if start and start.adjust and dx:
            start.adjust(dx)
            return
        if start and start.row and dy:
            scroller, index = start.row
            if not scroller.first <= index + dy < scroller.first + scroller.shown and scroller.scroll(dy):
                self._ui = self._painted()
                start = Hotspot(None, start.rect.moved(0, -dy * start.rect.height), row=start.row)
        elif dy:
            rows = [spot.row[0] for spot in self.ui.hotspots if spot.row and spot.takes_focus]
            if any(scroller.scroll(dy) for scroller in self.ui.scrollers if scroller not in rows):
                return
        if start and (found := self._neighbour(start, dx, dy)):
            self.focus = found.key
            self.app.audio.play("core:tick")

    def _neighbour(self, start: Hotspot, dx: int, dy: int) -> Hotspot | None:
        """The nearest widget that way; up and down wrap round."""
        here = start.rect

        def distance(spot: Hotspot) -> tuple[bool, float]:
            there = spot.rect
            apart_x = max(there.x - here.right, here.x - there.right, 0)
            apart_y = max(there.y - here.bottom, here.y - there.bottom, 0)
            ahead = (there.centre[0] - here.centre[0]) * dx + (there.centre[1] - here.centre[1]) * dy
            is_ahead = ahead >= (here.width + there.width if dx else here.height + there.height) / 2 - 4
            if not is_ahead:
                return True, ahead + apart_x * 3
            leaves_list = start.row is not None and (spot.row is None or spot.row[0] is not start.row[0])
            return False, ahead + (apart_y if dx else apart_x) * 3 + (1000 if dy and leaves_list else 0)

        others = [spot for spot in self.ui.hotspots if spot.takes_focus and spot.key != self.focus]
        nearest = min(others, key=distance, default=None)
        return None if nearest and dx and distance(nearest)[0] else nearest

    def on_shortcut(self, key: Key) -> None:
        """A key was pressed with Ctrl or Cmd."""

    def on_text(self, text: str) -> None:
        """A character was typed."""

    def on_pointer(self, point: Point) -> None:
        """The mouse has moved, with or without a button held."""
        if spot := self.spot_at(point):
            self.set_focus(spot.key)

    def on_press(self, point: Point, is_secondary: bool) -> None:
        self.on_pointer(point)
        spot = self.spot_at(point)
        self._pressed = spot.key if spot and not is_secondary else None

    def on_release(self, point: Point) -> None:
        spot, pressed, self._pressed = self.spot_at(point), self._pressed, None
        if spot and spot.key == pressed:
            self.activate(spot)

    def on_wheel(self, point: Point, steps: int) -> None:
        scrollers = self.ui.scrollers
        for scroller in [one for one in scrollers if one.rect.contains(point)] or scrollers[-1:]:
            scroller.scroll(steps * max(1, scroller.shown // 6))
        self.repaint()
