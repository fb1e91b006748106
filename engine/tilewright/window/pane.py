"""What the App asks of whatever is on its stack. Points are in the interface's units."""

from typing import TYPE_CHECKING, Protocol

from tilewright.session.bindings import Key
from tilewright.session.commands import Offer
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Point
from tilewright.window.toolkit.ui import Ui

if TYPE_CHECKING:
    from tilewright.session.controller import Session

NEVER = float("inf")


class Pane:
    is_overlay = False
    """Whether the pane beneath still shows."""
    lists_commands = False
    """Whether it has commands that a controller has no buttons for."""

    @property
    def is_typing(self) -> bool:
        """While it is, a key that types a character is no command."""
        return False

    @property
    def ui(self) -> Ui:
        """As it is now painted."""
        raise NotImplementedError

    @property
    def middle(self) -> float:
        """The x on which passing messages are centred."""
        return self.ui.bounds.width // 2

    @property
    def played(self) -> "Session | None":
        """The game that it is the screen of."""
        return None

    @property
    def music(self) -> str | None:
        """Empty for silence. With None, that of the pane beneath plays, or else the title's."""
        return None

    def repaint(self) -> None: ...

    def beneath(self) -> list[Canvas]:
        """What moves behind the widgets. It is asked for on every frame that is drawn."""
        return []

    def update(self) -> float:
        """Called on the top pane as time passes. Returns the seconds until it wants calling again."""
        return NEVER

    def offers(self) -> list[Offer]:
        """The commands that it takes now. Of two with one key, the earlier has it."""
        return []

    def takes(self, key: Key) -> bool:
        """Asked of each press before the commands are. If so, it is no command."""
        return False

    def on_text(self, text: str) -> None:
        """A character was typed, or text was pasted."""

    def on_pointer(self, point: Point) -> None:
        """The mouse has moved, with or without a button held."""

    def on_press(self, point: Point, is_secondary: bool) -> None: ...

    def on_release(self, point: Point) -> None: ...

    def on_wheel(self, point: Point, steps: int) -> None: ...

    def on_shown(self) -> None:
        """It has come to the top."""

    def on_closed(self) -> None:
        """It has left the stack."""

    def allows_quitting(self) -> bool:
        """The window is being closed. A pane with unsaved work asks about it instead."""
        return True

    def secure(self) -> None:
        """The process may be ended without warning."""

    def rescue(self) -> str | None:
        """After an unexpected error, save what can be saved. Returns where it went."""
        return None


class Strip(Protocol):
    """What lies below every pane, as dev mode does."""

    height: int

    def update(self) -> float: ...

    def offers(self) -> list[Offer]: ...

    def paint(self, ui: Ui) -> None: ...
