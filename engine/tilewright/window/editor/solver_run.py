"""Asking the solver about a sketch, a slice at a time: first for any win, and then for the shortest."""

from tilewright.authoring.editor import trials
from tilewright.authoring.editor.level import Level
from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.search.solver import Solution

_SLICE_SECONDS = 0.03
_PATIENCE_SECONDS = 60
_SHORTENING_SECONDS = 30


class SolverRun:
    def __init__(self, level: Level, now: float) -> None:
        self.version = level.sketch.version
        """The sketch that the answer is about."""
        self._game = trials.trial_game(level)
        self.search = trials.search_for_win(self._game)
        self._deadline = now + _PATIENCE_SECONDS
        self.solution: Solution | None = None
        self.trail: list[Square] = []
        self.is_shortest = False
        self.is_running = not self._game.errors
        if self._game.errors:
            self.solution = Solution("unknown", problems=tuple(self._game.errors))

    def advance(self, now: float) -> None:
        found = self.search.advance(_SLICE_SECONDS)
        if found is None and now >= self._deadline:
            found = self.search.given_up(Text("no win was found in time").template)
        if found is None:
            return
        is_first, is_won = self.solution is None, found.result == "won"
        self.is_running, self.is_shortest = is_first and is_won, is_won and not is_first
        if self.solution is None or (is_won and found.turns < self.solution.turns):
            self.solution, self.trail = found, trials.trail_of(self._game, found.moves)
        if self.is_running:
            self._game.act("restart")
            self.search = trials.search_for_win(self._game, shortest=True)
            self._deadline = now + _SHORTENING_SECONDS
