"""Asking the solver about a sketch, a slice at a time."""

from tilewright.authoring.editor import trials
from tilewright.authoring.editor.level import Level
from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.search.solver import Solution

_SLICE_SECONDS = 0.03
_PATIENCE_SECONDS = 60


class SolverRun:
    def __init__(self, level: Level, now: float) -> None:
        self.rows = level.sketch.rows
        """The map that the answer is about."""
        self._game = trials.trial_game(level)
        self.search = trials.search_for_win(self._game)
        self._deadline = now + _PATIENCE_SECONDS
        self.solution: Solution | None = None
        self.trail: list[Square] = []
        if self._game.errors:
            self.solution = Solution("unknown", problems=tuple(self._game.errors))

    def advance(self, now: float) -> None:
        self.solution = self.search.advance(_SLICE_SECONDS)
        if self.solution is None and now >= self._deadline:
            self.solution = self.search.given_up(Text("no win was found in time").template)
        if self.solution:
            self.trail = trials.trail_of(self._game, self.solution.moves)
