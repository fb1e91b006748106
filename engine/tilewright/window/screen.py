"""What every screen shares: painting, the focus, and the mouse and keys that move it."""

from collections.abc import Hashable
from typing import Any

from tilewright.mods.text import Text
from tilewright.session.commands import Offer
from tilewright.session.game_commands import GAME, SLOTS
from tilewright.session.menu_commands import DEAF_SECONDS, MENU, Navigable, menu_offers
from tilewright.window.app import App
from tilewright.window.pane import NEVER, Pane
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.geometry import Point
from tilewright.window.toolkit.ui import Hotspot, Scroller, Ui


class Screen(Pane, Navigable):
    """Subclasses give `paint`."""

    dimming = 0.6
    comes_unasked = False
    """If so, it takes no answer at first: that key or click was meant for the game."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.focus: Any = None
        self.scrollers: dict[str, Scroller] = {}
        self._ui: Ui | None = None
        self._pressed: Hashable = None
        self._gripped: tuple[Scroller, float] | None = None
        """The list whose scrollbar is held, and the height at which it was pressed."""
        self._deaf_until: float | None = None

    def paint(self, ui: Ui) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.close()

    def close(self) -> None:
        self.app.close(self)

    def repaint(self) -> None:
        self._ui = None
        self.app.needs_drawing = True

    @property
    def ui(self) -> Ui:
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
        if is_top and app.bindings.pad:
            ui.prompts([(app.key_of(name), words) for name, words in self.prompts(ui).items()])
        if is_top and app.dev_mode:
            app.dev_mode.paint(ui)
        app.art.time = time
        for spot in ui.hotspots:
            if spot.tip and spot.key == ui.focus:
                ui.tooltip(spot.rect, spot.tip)
        return ui

    def prompts(self, ui: Ui) -> dict[str, Text]:
        """What a controller's buttons do here, by their names in `MENU`."""
        is_long = any(scroller.count > scroller.shown for scroller in ui.scrollers)
        pages = {name: MENU[name].label for name in ("page_up", "page_down") if is_long}
        return {"confirm": Text("Choose"), **({"back": Text("Back")} if self.is_overlay else {}), **pages}

    def row_key(self, index: int, is_current: bool) -> str:
        """The label of what chooses that row of a `numbered` list."""
        key = self.app.bindings.label(GAME[SLOTS[index]]) if index < len(SLOTS) else ""
        return self.app.key_of("confirm") if is_current and self.app.bindings.pad else key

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

    def update(self) -> float:
        if self._deaf_until is None:
            # Not from when it was made: a slow turn may have used that time up.
            self._deaf_until = self.app.now + DEAF_SECONDS
        return NEVER

    def hears(self) -> bool:
        """An answer that comes too soon starts the wait again, so hammering a key gives none."""
        if self.comes_unasked and (self._deaf_until is None or self.app.now < self._deaf_until):
            self._deaf_until = self.app.now + DEAF_SECONDS
            return False
        return True

    def activate(self, spot: Hotspot) -> None:
        if spot.press:
            self.app.audio.play("core:click")
            spot.press()
            self.repaint()

    def offers(self) -> list[Offer]:
        # Whoever is passing turns has not stopped to read.
        unheard = [GAME["wait"].doing(self.hears)] if self.comes_unasked else []
        return [*unheard, *menu_offers(self)]

    @property
    def focused(self) -> Hotspot | None:
        return next((spot for spot in self.ui.hotspots if spot.key == self.focus), None)

    def is_focus_on(self, kind: str) -> bool:
        """Whether it is on one of the widgets whose keys are `(kind, ...)`."""
        return isinstance(self.focus, tuple) and self.focus[0] == kind

    def confirm(self) -> None:
        if (focused := self.focused) and self.hears():
            self.activate(focused)

    def turn_page(self, step: int) -> None:
        for scroller in self.ui.scrollers[-1:]:
            scroller.scroll(scroller.shown * step)

    def focus_next(self, step: int) -> None:
        if order := [spot.key for spot in self.ui.hotspots if spot.takes_focus]:
            self.focus = order[((order.index(self.focus) if self.focus in order else 0) + step) % len(order)]

    def navigate(self, dx: int, dy: int) -> None:
        start = self.focused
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

    def on_pointer(self, point: Point) -> None:
        if self._gripped and (self._pressed is None or abs(point[1] - self._gripped[1]) > 3):
            self._pressed = None
            self._gripped[0].drag_to(point[1])
            self.repaint()
        elif spot := self.spot_at(point):
            self.set_focus(spot.key)

    def on_press(self, point: Point, is_secondary: bool) -> None:
        self._gripped = None
        self.on_pointer(point)
        spot = self.spot_at(point)
        if spot and spot.scrolls and not is_secondary:
            self._gripped = spot.scrolls, point[1]
        self._pressed = spot.key if spot and not is_secondary else None

    def on_release(self, point: Point) -> None:
        spot, pressed, self._pressed = self.spot_at(point), self._pressed, None
        self._gripped = None
        if spot and spot.key == pressed:
            self.activate(spot)

    def on_wheel(self, point: Point, steps: int) -> None:
        scrollers = self.ui.scrollers
        for scroller in [one for one in scrollers if one.rect.contains(point)] or scrollers[-1:]:
            scroller.scroll(steps * max(1, scroller.shown // 6))
        self.repaint()


class MouseScreen(Screen):
    """One whose controls all have keys of their own, so that only the mouse gives the focus."""

    def prompts(self, ui: Ui) -> dict[str, Text]:
        return {}

    def settle_focus(self, ui: Ui) -> bool:
        return False

    def on_pointer(self, point: Point) -> None:
        spot = self.spot_at(point)
        self.set_focus(spot.key if spot else None)
