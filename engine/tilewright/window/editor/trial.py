"""Playing a sketch. Every way out leads back to the editor, and nothing is saved or scored."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from tilewright.coordinates import Square
from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.window.play.screen import PlayScreen
from tilewright.window.play.session import Session
from tilewright.window.screens.dialogs import Dialog
from tilewright.window.toolkit.geometry import Point
from tilewright.window.toolkit.screen import NEVER, Key
from tilewright.window.toolkit.ui import Action

if TYPE_CHECKING:
    from tilewright.window.app import App

_SECONDS_A_MOVE = 0.25


class TrialScreen(PlayScreen):
    def __init__(self, app: "App", game: Game, plan: Sequence[str] = ()) -> None:
        """It plays the moves of `plan` by itself, until a key or a click takes over."""
        super().__init__(app, Session(app, game, is_kept=False))
        self._plan = deque(plan)
        self._next_move_at = app.now + 2 * _SECONDS_A_MOVE
        app.toast(Text("F5 or Esc returns to the editor."))

    def update(self) -> float:
        if self._plan and self.app.now >= self._next_move_at:
            moves = [self._plan.popleft()]
            # An answer goes with the move that asked for it, so that no panel waits for the player.
            while self._plan and self._plan[0].startswith(("choose:", "take:")):
                moves.append(self._plan.popleft())
            self._next_move_at = self.app.now + _SECONDS_A_MOVE
            self.act(*moves)
        return min(super().update(), self._next_move_at - self.app.now if self._plan else NEVER)

    def open_container(self, square: Square) -> None:
        if not self._plan:
            super().open_container(square)

    def on_press(self, point: Point, is_secondary: bool) -> None:
        self._plan.clear()
        super().on_press(point, is_secondary)

    def pause(self) -> None:
        app = self.app
        app.toasts.clear()
        app.switch_to(*app.screens[: app.screens.index(self)])

    def reload(self) -> None:
        raise Error("Save the level in the editor, which reads the mods again.")

    def allows(self, action: str) -> bool:
        return action not in ("quick_save", "quick_load") and super().allows(action)

    def on_key(self, key: Key) -> None:
        self._plan.clear()
        if key.name == "F5" and not key.is_repeat:
            self.pause()
        else:
            super().on_key(key)

    def show_ending(self) -> None:
        self.app.open(_Ending(self))


class _Ending(Dialog):
    dimming = 0.25

    def __init__(self, trial: TrialScreen) -> None:
        scene, self._trial = trial.scene, trial
        is_won = scene.status == "won"
        paragraphs = [*filter(None, [scene.ending]), Text.of("Turns: {turns}", turns=scene.turn)]
        choices = [
            (Text("Play again"), partial(self._go_on, "restart")),
            (Text("Undo"), partial(self._go_on, "undo")),
        ]
        title = Text("You win!") if is_won else Text("Game over")
        super().__init__(trial.app, title, paragraphs, choices, is_bad=not is_won, way_out=Text("Editor"))
        self.focus = "Editor"

    def choose(self, action: Action) -> None:
        # Closing first would show the finished game again, and with it a second ending.
        action()

    def _go_on(self, move: str) -> None:
        self._trial.act(move)
        self.close()

    def update(self) -> float:
        return self._trial.keep_up()

    def on_key(self, key: Key) -> None:
        if key.name == "F5":
            self.back()
        elif not key.is_repeat:
            super().on_key(key)

    def back(self) -> None:
        self._trial.pause()
