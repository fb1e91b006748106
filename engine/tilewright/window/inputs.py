"""Keys and buttons on their way to commands: what is held, what repeats, and a controller's pointer."""

from collections.abc import Mapping
from typing import Protocol

from tilewright.session.bindings import Bindings, Key
from tilewright.session.buttons import Family
from tilewright.session.commands import Offer
from tilewright.session.layouts import Cap, Layout
from tilewright.session.menu_commands import MENU, Navigable
from tilewright.window.pane import NEVER, Pane
from tilewright.window.toolkit.geometry import Point, Rect

REPEAT_DELAY = 0.24
REPEAT_INTERVAL = 0.11
_NOWHERE = (-1e4, -1e4)


class Stack(Protocol):
    """What `Inputs` needs of the App."""

    bindings: Bindings
    screens: list[Pane]
    bounds: Rect
    now: float
    needs_drawing: bool

    @property
    def top(self) -> Pane: ...

    def repaint(self) -> None: ...

    def offers(self) -> list[Offer]: ...

    def perform(self, offer: Offer, is_backwards: bool = False) -> None: ...


class Inputs:
    def __init__(self, app: Stack) -> None:
        self._app = app
        self.held: Key | None = None
        self.pointer: Point | None = None
        """Where a controller's stick has put it, while it shows."""
        self._is_clicking = False
        self._down: set[str] = set()
        self._repeat_at = NEVER

    def use_keyboard(self, caps: Mapping[str, Cap]) -> None:
        if caps and caps != self._app.bindings.layout.caps:
            self._app.bindings.layout = Layout(caps)
            self._app.repaint()

    def press_key(
        self, name: str, has_shift: bool = False, has_control: bool = False, place: str = ""
    ) -> None:
        key = Key(name, has_shift, has_control, place)
        if not key.is_button:
            self.use_pad(None)
        self._down.add(name)
        self.held, self._repeat_at = None if has_control else key, self._app.now + REPEAT_DELAY
        if self._app.top.takes(key):
            self._repeat_at = NEVER
        elif self.pointer and self._app.bindings.find(key, MENU.on(Navigable(), ["confirm"])):
            self.held, self._is_clicking = None, True
            self._app.top.on_press(self.pointer, False)
        else:
            self.put_pointer(None)
            if offer := self.offer_for(key):
                self._app.perform(offer, has_shift)

    def hold_key(self, name: str) -> None:
        """As if it had been down for a while: it does only what a held key may."""
        self._down.add(name)
        self.held, self._repeat_at = Key(name), self._app.now

    def release_key(self, name: str) -> bool:
        """False for a name that never went down: a modifier renamed some key, so all are let go."""
        if (
            self._is_clicking
            and self.pointer
            and self._app.screens
            and name in self._app.bindings.buttons.of(MENU["confirm"])
        ):
            self._is_clicking = False
            self._app.top.on_release(self.pointer)
        is_known = name in self._down
        self._down = self._down - {name} if is_known else set()
        if self.held and self.held.name not in self._down:
            self.held = None
        return is_known

    def use_pad(self, family: Family | None) -> None:
        """With None, the keyboard or the mouse was used."""
        if family != self._app.bindings.pad:
            self._app.bindings.pad = family
            self.put_pointer(None)
            self._app.repaint()

    @property
    def pointer_home(self) -> Point:
        ui = self._app.top.ui
        return next((spot.rect for spot in ui.hotspots if spot.key == ui.focus), self._app.bounds).centre

    def put_pointer(self, point: Point | None) -> None:
        """With None, it is put away, and lets go of what it was dragging."""
        if not self._app.screens or not (point or self.pointer):
            return
        if point:
            self.pointer = (
                min(max(0, point[0]), self._app.bounds.width - 1),
                min(max(0, point[1]), self._app.bounds.height - 1),
            )
            self._app.top.on_pointer(self.pointer)
        else:
            if self._is_clicking:
                self._app.top.on_press(_NOWHERE, True)
            self.pointer, self._is_clicking = None, False
            self._app.top.on_pointer(_NOWHERE)
        self._app.needs_drawing = True

    def offer_for(self, key: Key) -> Offer | None:
        if self._app.top.is_typing and key.types_text:
            return None
        return self._app.bindings.find(key, self._app.offers())

    def stop_repeating(self) -> None:
        self.held = None

    def let_go(self) -> None:
        self.stop_repeating()
        self._down.clear()

    @property
    def next_repeat(self) -> float:
        return self._repeat_at if self.held else NEVER

    def repeat_if_due(self) -> None:
        if (key := self.held) is None or self._app.now < self._repeat_at:
            return
        offer = self.offer_for(key)
        if (repeats := offer.repeats if offer else False) is None:
            return
        self._repeat_at = self._app.now + REPEAT_INTERVAL if repeats else NEVER
        if offer and repeats:
            self._app.perform(offer, key.has_shift)
