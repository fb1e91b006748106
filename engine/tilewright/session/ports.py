"""What the controller asks of the window or the terminal, and what its parts ask of it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

from tilewright.errors import Error
from tilewright.mods.schema.mechanics import BadgeDef
from tilewright.mods.text import Text
from tilewright.rules.events import Event

if TYPE_CHECKING:
    from tilewright.content import Content
    from tilewright.game import Game
    from tilewright.view.scene import ActionView, Scene

Page = Literal["actions", "help", "journal", "log", "look", "map", "pack", "sheet"]


class FrontEnd(Protocol):
    @property
    def now(self) -> float:
        """In seconds."""

    def show(self, happened: Sequence[Event], move: str = "") -> None:
        """The game has changed, by this move and any that went with it."""

    def use_content(self, content: "Content") -> None:
        """The game goes on under other mods."""

    def show_notice(self, sound: str = "") -> None:
        """The pilot has a new notice."""

    def tell(self, words: Text | str, is_bad: bool = False) -> None:
        """A passing message."""

    def report(self, title: Text, error: Error) -> None:
        """A failure that the player must not miss."""

    def thumbnail(self, scene: "Scene") -> bytes | None:
        """A PNG for the save, if it can draw one."""

    def open(self, page: Page) -> None: ...

    def fire(self) -> None:
        """Use the selected item on the target that the player aims at."""

    def aim(self, step: int) -> None:
        """At the next target, or the one before."""

    def aim_action(self, action: "ActionView") -> None:
        """Let the player choose one of its targets, and then pass its move to `Pilot.step`."""

    def show_badge(self, badge: BadgeDef) -> None:
        """The player has earned it for the first time."""

    def ask_to_restart(self) -> None: ...

    def load(self, path: Path) -> None:
        """Play that save in place of this game."""


class Controller(Protocol):
    """What the parts of a Session need of it."""

    game: "Game"
    scene: "Scene"
    front: FrontEnd

    def act(self, *moves: str, then: str = "") -> None: ...
