"""The moves that are made or weighed for the player: held keys, long walks, real time, hints and dangers."""

from collections.abc import Iterator, Mapping
from time import perf_counter
from typing import TYPE_CHECKING

from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.rules.moves.notation import STEPS, parse_move
from tilewright.search import previews, routes
from tilewright.search.hints import Hint
from tilewright.window.toolkit.screen import NEVER

if TYPE_CHECKING:
    from tilewright.window.play.screen import PlayScreen

WALK_SECONDS = 0.11
SETTLING_SECONDS = 0.13
THINKING_SECONDS = 0.012
"""Of each frame, while a hint is sought."""
WEIGHING_SECONDS = 0.006
"""Of each frame, while dangers are sought."""
_ADVICE = {
    "up": Text("Hint: go up."),
    "down": Text("Hint: go down."),
    "left": Text("Hint: go left."),
    "right": Text("Hint: go right."),
    "wait": Text("Hint: wait a turn."),
}


class Pilot:
    def __init__(self, play: "PlayScreen") -> None:
        self._play, self._app, self._game = play, play.app, play.session.game
        self.notice: Text | None = None
        """A line for the player, until the next move."""
        self.hinted: Square | None = None
        self.doomed: str | None = None
        """The fatal move that has been asked for once."""
        self._route: list[str] = []
        self._step_at = self._tick_at = NEVER
        self._hint: Hint | None = None
        self._settled_at = self._app.now
        self._plan: tuple[str, ...] = ()
        self._dangers: dict[Square, previews.Danger] = {}
        self._weighing: Iterator[None] | None = None
        self._weighed_revision: int | None = None

    @property
    def shows_dangers(self) -> bool:
        return self._app.settings.danger_previews and self._game.definition.danger_previews

    @property
    def dangers(self) -> Mapping[Square, str]:
        is_ready = self._weighing is None and self._weighed_revision == self._game.revision
        return self._dangers if self.shows_dangers and is_ready else {}

    def weigh(self, seconds: float = WEIGHING_SECONDS) -> float:
        """Seek dangers in slices, so that input never waits. Returns the seconds until the next is due."""
        if self._weighed_revision != self._game.revision:
            self._weighed_revision, self._dangers = self._game.revision, {}
            self._weighing = previews.mark_dangers(self._game, self._dangers)
        if self._weighing is None or not self.shows_dangers:
            return NEVER
        if self._app.now < self._settled_at:
            return self._settled_at - self._app.now
        deadline = perf_counter() + seconds
        if any(perf_counter() >= deadline for _ in self._weighing):
            return 0
        self._weighing = None
        self._app.needs_drawing |= bool(self._dangers)
        return NEVER

    @property
    def is_clock_stopped(self) -> bool:
        return (
            bool(self._game.definition.tick_ms) and self._tick_at == NEVER and self._game.status == "playing"
        )

    @property
    def route(self) -> tuple[Square, ...]:
        squares = [(self._play.scene.player.x, self._play.scene.player.y)]
        for move in self._route:
            squares.append((squares[-1][0] + STEPS[move][0], squares[-1][1] + STEPS[move][1]))
        return tuple(squares[1:])

    def beside_player(self, move: str) -> Square:
        (dx, dy), player = STEPS.get(move, (0, 0)), self._play.scene.player
        return player.x + dx, player.y + dy

    def after(self, move: str, took_turn: bool) -> None:
        self.notice = self.hinted = self.doomed = self._hint = self._weighed_revision = None
        self._plan = self._plan[1:] if self._plan[:1] == (move,) else ()
        is_animated = took_turn and not self._app.settings.reduced_motion
        self._settled_at = self._app.now + SETTLING_SECONDS * is_animated
        if took_turn and (tick_ms := self._game.definition.tick_ms):
            self._tick_at = self._app.now + tick_ms / 1000

    def halt(self) -> None:
        """Nothing more happens until the player does something."""
        self._route, self._tick_at, self._app.held = [], NEVER, None

    def stop_walking(self) -> None:
        self._route = []

    def step(self, move: str, is_repeat: bool = False) -> None:
        """A step or a wait that the player asked for."""
        self._route = []
        if is_repeat and not previews.is_safe(self._game, move):
            self._app.held = None
        elif (
            self._game.definition.confirm_death
            and self._app.settings.danger_previews
            and self.doomed != move
            and previews.is_certain_death(self._game, move)
        ):
            self.doomed, self.notice = move, Text("That is certain death. Do it again if you mean it.")
            self._app.held = None
            self._app.audio.play("core:warn")
        else:
            self._play.act(move)

    def walk_to(self, square: Square) -> None:
        route = routes.route(self._game, *square)
        if len(route) == 1:
            self.step(route[0])
        elif route:
            self._route, self._step_at = route, self._app.now
        else:
            self.notice = Text("There is no way there.")

    def ask_hint(self) -> None:
        self._hint, self.notice = Hint(self._game, self._plan), Text("Thinking…")

    def update(self) -> float:
        now = self._app.now
        if self._hint and self._hint.advance(THINKING_SECONDS):
            self._give_hint(self._hint)
        if self._route and now >= self._step_at:
            self._walk_on()
        if self._tick_at != NEVER and not self._app.is_focused:
            self.halt()
            self._play.repaint()
        if now >= self._tick_at:
            self._tick_at = NEVER
            self._play.act("wait")
        return 0 if self._hint else min(self._step_at if self._route else NEVER, self._tick_at) - now

    def _walk_on(self) -> None:
        move, self._step_at = self._route.pop(0), self._app.now + WALK_SECONDS
        if previews.is_safe(self._game, move):
            self._play.act(move)
            return
        scene, (x, y) = self._play.scene, self.beside_player(move)
        is_blocked = not scene.squares[y][x].is_walkable or any(
            (one.x, one.y) == (x, y) for one in scene.entities
        )
        if self._route or not is_blocked:
            self.notice = (
                Text("The way is blocked.") if is_blocked else Text("You stop: the next step is not safe.")
            )
        self._route = []
        self._play.repaint()

    def _give_hint(self, hint: Hint) -> None:
        self._hint, self._plan, move = None, hint.plan, hint.move
        if move is None:
            is_lost = hint.result is not None and hint.result.result == "impossible"
            self.notice = (
                Text("There is no way to win from here.") if is_lost else Text("No good move was found.")
            )
        else:
            parsed = parse_move(move)
            self.notice = _ADVICE.get(move) or Text.of("Hint: {move}", move=move)
            is_aimed = parsed.verb == "use" and parsed.numbers
            self.hinted = (parsed.numbers[0], parsed.numbers[1]) if is_aimed else self.beside_player(move)
        self._play.repaint()
