"""Whether the game can still be won and, if not, how far back it last could be."""

from tilewright.game import Game
from tilewright.rules.turn.foresight import take_back, try_move
from tilewright.search.hints import is_partly_hidden
from tilewright.search.levels import Attempt
from tilewright.search.solver import Findings, Search

_GLANCE_MB = 0.1
"""Where dice are rolled, no position comes round again, and only an end that is very near can be proved."""


class Prospects:
    """Worked out in slices, between which no move may be made. Memory bounds it, and so no clock decides."""

    def __init__(self, game: Game, findings: Findings, memory_mb: float) -> None:
        self._game, self._findings, self._memory_mb = game, findings, memory_mb
        self._area = game.play.world.area
        self._search: Search | None = None
        self._turns = 0
        """How far back it is looking."""
        self.is_hopeless = False
        self.way_back = 0
        """How many undos lead to the last position that is not proved hopeless. 0 if none do."""
        self.is_settled = game.status != "playing" or is_partly_hidden(game)

    def rule_out(self) -> None:
        """The position that it is looking at cannot be won."""
        self.is_hopeless, self._search = True, None
        self._turns += 1
        self.is_settled = self._turns > self._game.undo_depth

    def advance(self, seconds: float) -> None:
        if self.is_settled:
            return
        with self._game.rewound(self._turns):
            play = self._game.play
            if self._search is None:
                attempt = Attempt(play)
                if attempt.is_level and not self._area.valid:
                    self.is_settled = True
                    return
                memory_mb = _GLANCE_MB if self._rolls_dice() else self._memory_mb
                self._search = Search(
                    self._game, attempt=attempt, findings=self._findings, memory_mb=memory_mb
                )
            solution = self._search.advance(seconds)
        if solution and solution.result == "impossible":
            self.rule_out()
        elif solution:
            self.way_back, self.is_settled, self._search = self._turns, True, None

    def _rolls_dice(self) -> bool:
        play, states = self._game.play, set()
        for move in ("wait", *play.compass.steps):
            outcome = try_move(play, move)
            states |= {play.world.dice.state} if self._area is play.world.area else set()
            take_back(play, outcome)
        return bool(states - {play.world.dice.state})
