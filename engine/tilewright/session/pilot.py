"""The moves that are made or weighed for the player: long walks, real time, hints and dangers."""

from collections.abc import Iterator, Mapping
from math import inf
from time import perf_counter

from tilewright.coordinates import ALL_STEPS, ONE_SQUARE, Box, Square
from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.profile.settings import Settings
from tilewright.rules.moves.notation import parse_move
from tilewright.search import previews, routes
from tilewright.search.hints import Hint
from tilewright.session.hope import Hope
from tilewright.session.ports import Controller
from tilewright.view.scene import Scene

WALK_SECONDS = 0.11
_SPARE_STEPS = 4
THINKING_SECONDS = 0.012
"""Of each frame, while a hint is sought, or a step that nobody asked for is judged."""
WEIGHING_SECONDS = 0.004
"""Of each frame, while dangers are sought, and again to learn whether a win is left."""


def surprise(catalog: Catalog, before: Scene, after: Scene) -> Text | None:
    """With vision, a step is weighed by what was in sight, so it may turn out worse."""
    if not after.has_vision:
        return None
    known = {one.id for one in before.entities.so_far}
    if foes := [one for one in after.entities.near if one.is_hostile and one.id not in known]:
        return Text.of("You stop: {foe:a} comes into view.", foe=catalog.entity[foes[0].look.type].spoken)
    return Text("You stop: you are hurt.") if (after.player.hp or 0) < (before.player.hp or 0) else None


def _is_in_the_way(scene: Scene, x: int, y: int) -> bool:
    return Box.of(scene.area).holds(x, y) and (
        not scene.squares[y][x].is_walkable or any(one.is_solid for one in scene.entities_on(x, y))
    )


class Pilot:
    def __init__(self, session: Controller, settings: Settings) -> None:
        self._session, self._settings = session, settings
        self._game, self._front = session.game, session.front
        self.notice: Text | None = None
        """A line for the player, until the next move."""
        self.advice: str | None = None
        """The move that a hint gave."""
        self.doomed: str | None = None
        """The fatal move that has been asked for once."""
        self._route: list[str] = []
        self._sought: int | None = None
        """The id of whoever the route leads to."""
        self._steps_left = 0
        """One who keeps away is not followed for ever."""
        self._step_at = self.tick_at = inf
        self.hope = Hope(session)
        self._hint: Hint | None = None
        self._plan: tuple[str, ...] = ()
        self._dangers: dict[Square, previews.Danger] = {}
        self._weighing: Iterator[None] | None = None
        self._weighed_revision: int | None = None
        self._judging: tuple[str, int, Iterator[bool | None]] | None = None
        """A step, the game's revision, and the trials that are still to be made."""
        self._is_undecided = False

    @property
    def shows_dangers(self) -> bool:
        return self._settings.danger_previews and self._game.definition.danger_previews

    @property
    def dangers(self) -> Mapping[Square, str]:
        """Empty until `weigh` has found them all."""
        is_ready = self._weighing is None and self._weighed_revision == self._game.revision
        player, found = self._session.scene.player, self._dangers if self.shows_dangers and is_ready else {}
        if player.size == ONE_SQUARE:
            return found
        return {
            at: danger
            for (x, y), danger in found.items()
            for at in player.ahead((x - player.x, y - player.y))
        }

    def weigh(self, seconds: float = WEIGHING_SECONDS) -> bool:
        """Seek dangers in slices, so that input never waits. Returns whether it has finished."""
        if self._weighed_revision != self._game.revision:
            self._weighed_revision, self._dangers = self._game.revision, {}
            self._weighing = previews.mark_dangers(self._game, self._dangers)
        if self._weighing and self.shows_dangers:
            deadline = perf_counter() + seconds
            if any(perf_counter() >= deadline for _ in self._weighing):
                return False
            self._weighing = None
        return True

    @property
    def is_clock_stopped(self) -> bool:
        return bool(self._game.definition.tick_ms) and self.tick_at == inf and self._game.status == "playing"

    @property
    def is_thinking(self) -> bool:
        return self._hint is not None

    @property
    def route(self) -> tuple[Square, ...]:
        player = self._session.scene.player
        squares = [(player.x, player.y)]
        for dx, dy in map(ALL_STEPS.__getitem__, self._route):
            squares.append((squares[-1][0] + dx, squares[-1][1] + dy))
        return tuple(squares[1:])

    def square_of(self, move: str) -> Square:
        """Where a move is aimed or leads. For most, that is the player's own square."""
        parsed, player = parse_move(move), self._session.scene.player
        if parsed.verb in ("use", "do") and parsed.numbers:
            return parsed.numbers[0], parsed.numbers[1]
        return player.ahead(ALL_STEPS.get(move, (0, 0)))[0]

    def after(self, move: str, took_turn: bool) -> None:
        self.notice = self.advice = self.doomed = self._hint = self._weighed_revision = None
        self.hope.after(move)
        self._plan = self._plan[1:] if self._plan[:1] == (move,) else ()
        if took_turn and (tick_ms := self._game.definition.tick_ms):
            self.tick_at = self._front.now + tick_ms / 1000
        if self._game.status != "playing" or self._session.scene.prompt:
            self.halt()

    def say(self, notice: Text | None, sound: str = "") -> None:
        self.notice = notice
        self._front.show_notice(sound)

    def halt(self) -> None:
        """Nothing more happens until the player does something."""
        self._route, self.tick_at = [], inf

    def stop_walking(self) -> None:
        self._route = []

    def is_safe(self, move: str) -> bool | None:
        """None if that takes longer than a frame can spare. Asked again, it goes on where it stopped."""
        game, deadline = self._game, perf_counter() + THINKING_SECONDS
        if self._judging is None or self._judging[:2] != (move, game.revision):
            self._judging = move, game.revision, previews.judge_safety(game, move)
        verdict = next(one for one in self._judging[2] if one is not None or perf_counter() >= deadline)
        self._is_undecided = verdict is None
        if verdict is not None:
            self._judging = None
        return verdict

    def step(self, move: str) -> None:
        """A move that the player asked for. One that is certain death must be asked for twice."""
        self._route = []
        is_asked = self._game.definition.confirm_death and self._settings.danger_previews
        if is_asked and self.doomed != move and previews.is_certain_death(self._game, move):
            self.doomed = move
            self.say(Text("That is certain death. Do it again if you mean it."), "core:warn")
        else:
            self._session.act(move)

    def walk_to(self, square: Square) -> None:
        """Whoever is there is followed, and walked into. A square off the board means leaving that way."""
        scene = self._session.scene
        is_on_board = Box.of(scene.area).holds(*square)
        route = (routes.route if is_on_board else routes.route_out)(self._game, *square)
        met = scene.entities.at(*square) if is_on_board else ()
        self._sought = next((one.id for one in met if not one.is_hostile), None)
        self._steps_left = 2 * len(route) + _SPARE_STEPS
        if len(route) == 1:
            self.step(route[0])
        elif route:
            self._route, self._step_at = route, self._front.now
        else:
            self.say(Text("There is no way there."))

    def ask_hint(self) -> None:
        self._hint, self.advice = Hint(self._game, self._plan, self.hope.findings.hopeless), None
        self.say(Text("Thinking…"))

    def think(self) -> None:
        hint = self._hint
        if hint is None or (solution := hint.advance(THINKING_SECONDS)) is None:
            return
        self._hint, self._plan, self.advice = None, hint.plan, hint.move
        if solution.result == "impossible":
            self.hope.give_up()
            self.say(None)
        elif hint.move is None:
            self.say(Text("No good move was found."))
        elif solution.result == "won":
            self.say(Text.of("Hint: {move}", move=hint.move))
        else:
            self.say(Text.of("No sure win was found. Perhaps: {move}", move=hint.move))

    def update(self) -> float:
        """Returns the seconds until it wants calling again."""
        now = self._front.now
        self.think()
        if self._route and now >= self._step_at:
            self._walk_on()
        # The clock waits for a verdict. Each tick would otherwise start the trials afresh.
        if self._is_undecided:
            self._is_undecided = False
            return 0
        if now >= self.tick_at:
            self.tick_at = inf
            self._session.act("wait")
        if self._hint:
            return 0
        return min(
            min(self._step_at if self._route else inf, self.tick_at) - now, self.hope.update(WEIGHING_SECONDS)
        )

    def _follow(self) -> None:
        self._steps_left -= 1
        for one in self._session.scene.entities.near:
            if one.id == self._sought and self._steps_left > 0 and not one.covers(*self.route[-1]):
                self._route = routes.route(self._game, one.x, one.y)

    def _walk_on(self) -> None:
        if (is_safe := self.is_safe(self._route[0])) is None:
            return
        move, self._step_at = self._route.pop(0), self._front.now + WALK_SECONDS
        if is_safe or (not self._route and previews.is_harmless_bump(self._game, move)):
            before = self._session.scene
            self._session.act(move)
            if self._route and (reason := surprise(self._game.play.catalog, before, self._session.scene)):
                self._route = []
                self.say(reason)
            elif self._route:
                self._follow()
            return
        scene = self._session.scene
        is_blocked = any(_is_in_the_way(scene, *square) for square in scene.player.ahead(ALL_STEPS[move]))
        was_last, self._route = not self._route, []
        if not is_blocked:
            self.say(Text("You stop: the next step is not safe."))
        else:
            self.say(None if was_last else Text("The way is blocked."))
