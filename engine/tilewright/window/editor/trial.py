"""Playing a sketch. Every way out leads back to the editor, and nothing is saved or scored."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.session.bindings import Key
from tilewright.session.commands import Command, Commands, Effect, Offer
from tilewright.window.app import App
from tilewright.window.dialogs import Dialog
from tilewright.window.pane import NEVER
from tilewright.window.play.screen import PlayScreen
from tilewright.window.toolkit.geometry import Point

_SECONDS_A_MOVE = 0.25


class TrialScreen(PlayScreen):
    def __init__(self, app: App, game: Game, plan: Sequence[str] = ()) -> None:
        """It plays the moves of `plan` by itself, until a key or a click takes over."""
        super().__init__(app, game, "never")
        self._plan = deque(plan)
        self._next_move_at = app.now + 2 * _SECONDS_A_MOVE
        app.toast(Text("F5 or Esc returns to the editor."))

    def update(self) -> float:
        if self._plan and self.app.now >= self._next_move_at:
            moves = [self._plan.popleft()]
            # An answer goes with the move that asked for it, so that no panel waits for the player.
            while self._plan and self._plan[0].startswith(("choose:", "take:", "cancel")):
                moves.append(self._plan.popleft())
            self._next_move_at = self.app.now + _SECONDS_A_MOVE
            self.session.act(*moves)
        return min(super().update(), self._next_move_at - self.app.now if self._plan else NEVER)

    def open_container(self, x: int, y: int) -> None:
        if not self._plan:
            super().open_container(x, y)

    def on_press(self, point: Point, is_secondary: bool) -> None:
        self._plan.clear()
        super().on_press(point, is_secondary)

    def back(self) -> None:
        app = self.app
        app.toasts.clear()
        app.switch_to(*app.screens[: app.screens.index(self)])

    def reload(self) -> None:
        raise Error(Text("Save the level in the editor, which reads the mods again."))

    def takes(self, key: Key) -> bool:
        self._plan.clear()
        return super().takes(key)

    def offers(self) -> list[Offer]:
        return [*TRIAL.on(self), *super().offers()]

    def show_ending(self) -> None:
        self.app.open(_Ending(self))


class _Ending(Dialog):
    dimming = 0.25

    def __init__(self, trial: TrialScreen) -> None:
        scene, self._trial = trial.session.scene, trial
        is_won = scene.status == "won"
        paragraphs = [*filter(None, [scene.ending]), Text.of("Turns: {turns}", turns=scene.turn)]
        choices = [
            (Text("Play again"), partial(self._go_on, "restart")),
            (Text("Undo"), partial(self._go_on, "undo")),
        ]
        title = Text("You win!") if is_won else Text("Game over")
        super().__init__(trial.app, title, paragraphs, choices, is_bad=not is_won, way_out=Text("Editor"))
        self.focus = "Editor"

    def choose(self, action: Effect) -> None:
        # Closing first would show the finished game again, and with it a second ending.
        action()

    def _go_on(self, move: str) -> None:
        self._trial.session.act(move)
        self.close()

    def update(self) -> float:
        return self._trial.table.keep_up()

    def offers(self) -> list[Offer]:
        return [*TRIAL.on(self._trial), *super().offers()]

    def back(self) -> None:
        self._trial.back()


TRIAL: Commands[TrialScreen] = Commands("trial", Command("leave", Text("Editor"), "F5", TrialScreen.back))
