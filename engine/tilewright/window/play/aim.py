"""Choosing the square for an aimed action."""

from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.rules.moves.notation import action_move
from tilewright.session.commands import Command, Commands, Offer
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME
from tilewright.session.menu_commands import Navigable, diagonal_offers, menu_offers
from tilewright.view.scene import ActionView


class Aim(Navigable):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.action: ActionView | None = None
        """What is being aimed, until the next move."""
        self.square: Square | None = None
        self.keyed: Square | None = None
        """Where the keys last put it. A large board follows this, and so stays still under the mouse."""

    @property
    def targets(self) -> tuple[Square, ...]:
        return (self.action and self.action.targets) or ()

    def begin(self, action: ActionView) -> None:
        """At the square that a hint gave; otherwise at the nearest, foes first."""
        pilot, name, self.action = self._session.pilot, action.look.type, action
        advised = [square for square in self.targets if action_move(name, square) == pilot.advice]
        self.square = (advised or self._session.hands.by_preference(self.targets))[0]
        pilot.halt()
        self._drop_warning()

    def forget(self) -> None:
        self.action = self.square = self.keyed = None

    def _drop_warning(self) -> None:
        self._session.pilot.doomed = None
        self._session.pilot.say(None)

    def point_at(self, square: Square | None) -> None:
        if square != self.square and square in self.targets:
            self.square = square
            self._drop_warning()

    def choose(self, square: Square) -> None:
        if square in self.targets:
            self.point_at(square)
            self.confirm()
        else:
            self._session.pilot.say(Text("Choose a highlighted square, or cancel."), "core:refused")

    def offers(self) -> list[Offer]:
        steps = [*diagonal_offers(self, self._session.scene.steps), *menu_offers(self)]
        return [*AIM.on(self), *steps, GAME["fire"].doing(self.confirm), GAME["target"].doing(self._next)]

    def _next(self) -> None:
        self.focus_next(1)

    def focus_next(self, step: int) -> None:
        if self.square:
            self.point_at(self.targets[(self.targets.index(self.square) + step) % len(self.targets)])
            self.keyed = self.square

    def navigate(self, dx: int, dy: int) -> None:
        """To the nearest target that way, those in line first."""
        x, y = self.square or (0, 0)
        ahead = {
            (along + 2 * abs((to_x - x) * dy - (to_y - y) * dx), (to_x, to_y))
            for to_x, to_y in self.targets
            if (along := (to_x - x) * dx + (to_y - y) * dy) > 0
        }
        if ahead:
            self.point_at(min(ahead)[1])
            self.keyed = self.square

    def confirm(self) -> None:
        if self.action and self.square:
            self._session.pilot.step(action_move(self.action.look.type, self.square))

    def back(self) -> None:
        if self.action:
            self.forget()
            self._drop_warning()


AIM: Commands[Aim] = Commands(
    "aim", Command("next", Text("Next target"), "", lambda aim: aim.focus_next(1), buttons="RT")
)
