"""The next move towards a win, worked out a slice at a time so that a front end never stalls."""

from time import thread_time

from tilewright.coordinates import Box
from tilewright.game import Game
from tilewright.rules.space import sight
from tilewright.rules.turn.foresight import take_back, try_move
from tilewright.search.levels import Attempt
from tilewright.search.routes import route_onwards
from tilewright.search.solver import Findings, Search, Solution

PATIENCE_SECONDS = 4
_MEMORY_MB = 256


class Hint:
    """`plan` is an earlier hint's, less the moves made since. If it still wins, the advice keeps to it."""

    def __init__(self, game: Game, plan: tuple[str, ...] = (), hopeless: set[int] | None = None) -> None:
        self._game = game
        self._asked_at = self._moment()
        attempt, findings = Attempt(game.play), None if hopeless is None else Findings(hopeless)
        self._search = Search(game, attempt=attempt, findings=findings, memory_mb=_MEMORY_MB)
        self._seconds_left: float = PATIENCE_SECONDS
        self.result: Solution | None = None
        self.plan: tuple[str, ...] = ()
        """The whole way to a win or, if the result is unknown, to the most promising position."""
        if is_partly_hidden(game):
            self.result = Solution("unknown", reason="the solver would use what the player cannot see")
            self.plan = () if game.play.world.prompts else tuple(route_onwards(game))
        elif plan and _wins(game, attempt, plan):
            self.result, self.plan = Solution("won", plan), plan

    def _moment(self) -> object:
        return self._game.play, self._game.moves

    @property
    def move(self) -> str | None:
        return self.plan[0] if self.plan else None

    def advance(self, seconds: float) -> Solution | None:
        if self.result is None and self._moment() != self._asked_at:
            self.result = self._search.given_up("the game has moved on")
        if self.result is None:
            began = thread_time()
            self.result = self._search.advance(seconds)
            self._seconds_left -= thread_time() - began
            if self.result is None and self._seconds_left <= 0:
                self.result = self._search.given_up("no win was found in time")
            if self.result:
                is_unknown = self.result.result == "unknown"
                self.plan = self._search.most_promising if is_unknown else self.result.moves
        return self.result


def is_partly_hidden(game: Game) -> bool:
    play, area = game.play, game.play.world.area
    return sight.has_vision(play, area) and 0 in sight.visible_to(play, play.world.player, Box.of(area))


def _wins(game: Game, attempt: Attempt, plan: tuple[str, ...]) -> bool:
    outcomes = []
    try:
        for move in plan:
            if game.status == "playing":
                outcomes.append(try_move(game.play, move))
                if attempt.is_lost(outcomes[-1].events):
                    return False
        return attempt.is_won() and all(outcome.writes is not None for outcome in outcomes)
    finally:
        take_back(game.play, *outcomes)
