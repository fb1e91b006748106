"""Searches a game for a win, through its real rules and scripts."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from time import monotonic
from typing import Any, Literal

from tilewright.errors import Problem
from tilewright.game import Game
from tilewright.rules import events
from tilewright.search.breadth import Breadth, Doubts, moves_to_try
from tilewright.search.position import Position
from tilewright.view.stage import number_from

MEMORY_MB = 1024
# Measured with tracemalloc, and rounded up.
_BYTES_PER_POSITION = 600
_BYTES_PER_WRITE = 130
_STALENESS = 2
"""What each earlier visit to much the same position adds to a position's priority."""

Goal = Callable[[Game], bool]


@dataclass(frozen=True)
class Solution:
    result: Literal["won", "impossible", "unknown"]
    moves: tuple[str, ...] = ()
    turns: int = 0
    positions: int = 0
    reason: str = ""
    """Why the result is unknown."""
    problems: tuple[Problem, ...] = ()


@dataclass(slots=True, eq=False)
class _Node:
    parent: "_Node | None"
    move: str
    writes: list[Any]
    """Flipping these goes from the parent to here, and flipping them again goes back."""
    depth: int
    turns: int
    key: bytes
    is_goal: bool = False


def _has_won(game: Game) -> bool:
    return game.status == "won"


class Search:
    """Runs in slices. Between them the game is as it was, but no move may be made in it."""

    def __init__(
        self, game: Game, *, shortest: bool = False, goal: Goal | None = None, memory_mb: int = MEMORY_MB
    ) -> None:
        self._game, self._play = game, game.play
        self._shortest, self._goal, self._memory_mb = shortest, goal or _has_won, memory_mb
        self._here = self._root = _Node(None, "", [], 0, 0, b"")
        self._with_turn = self._with_ids = False
        self._doubts = Doubts(game.play)
        self._ids_asked: set[int] = set()
        self._id_reads = game.content.scripts.id_reads()
        self._problems: dict[Problem, None] = {}
        self._steps = self._searches()
        self.positions = 0
        self.solution: Solution | None = None
        self.most_promising: tuple[str, ...] = ()
        """The way to the position with the lowest estimate so far."""

    def advance(self, seconds: float) -> Solution | None:
        deadline, play = monotonic() + seconds, self._play
        known_failures = len(play.failures)
        play.turn_was_read, play.ids_asked = False, self._ids_asked
        try:
            with self._doubts.watch():
                self._run_until(deadline)
        finally:
            self._problems.update(
                dict.fromkeys(failure.problem for failure in play.failures[known_failures:])
            )
            del play.failures[known_failures:]
        return self.solution

    def _run_until(self, deadline: float) -> None:
        try:
            while self.solution is None:
                self.solution = next(self._steps)
                if monotonic() >= deadline:
                    break
        finally:
            self._go_to(self._root)

    def given_up(self, reason: str) -> Solution:
        return Solution("unknown", positions=self.positions, reason=reason, problems=tuple(self._problems))

    def _searches(self) -> Iterator[Solution | None]:
        breadth = Breadth.EVERY_ACTION if self._shortest else Breadth.USUAL
        while True:
            with_turn = self._with_turn
            yield from self._search(breadth)
            if self._with_turn != with_turn:
                continue
            if breadth < self._doubts.needed:
                breadth = self._doubts.needed if breadth else Breadth.EVERY_ACTION
            elif not self._with_ids and self._could_ids_matter():
                self._with_ids = True
            else:
                break
        if self._problems:
            yield self.given_up("a script failed, so not every move could be tried")
        yield Solution("impossible", positions=self.positions)

    def _could_ids_matter(self) -> bool:
        """Whether a script has learnt an id, or asked for one that the key did not know to be held."""
        self._go_to(self._root)
        if self._game.content.scripts.id_reads() != self._id_reads:
            return True
        return not self._ids_asked <= Position(self._play, False).held_numbers

    def _search(self, breadth: Breadth) -> Iterator[Solution | None]:
        """Ends when all has been tried, or when a rule reads the turn and the keys prove too coarse."""
        game, play, root = self._game, self._play, self._root
        self._go_to(root)
        root.key, root.is_goal = Position(play, self._with_turn, self._with_ids).exact, self._goal(game)
        fewest_turns = {root.key: 0}
        visits: Counter[bytes] = Counter()
        waiting: list[tuple[int, int, int, _Node]] = [(0, 0, 0, root)] if game.status != "lost" else []
        lowest_estimate, memory, first_turn = None, 0, game.turn
        while waiting:
            node = heappop(waiting)[-1]
            if node.is_goal:
                yield Solution("won", _path(node), node.turns, self.positions, problems=tuple(self._problems))
            if node.turns > fewest_turns[node.key]:
                continue
            self._go_to(node)
            failure_count = len(play.failures)
            play.slot_order_was_read = False
            moves = moves_to_try(play, breadth)
            if self._needs_turn():
                return
            for move in moves:
                happened, writes = self._doubts.try_move(move)
                if writes is None:
                    if self._needs_turn():
                        return
                    if isinstance(happened[-1], events.HookFailed):
                        self._problems[happened[-1].problem] = None
                    continue
                child = _Node(node, move, writes, node.depth + 1, game.turn - first_turn, b"")
                self._here = child
                turn_was_read = play.turn_was_read
                child.is_goal = self._goal(game)
                if child.is_goal:
                    # The game ends here, so it is no matter if its last words mention the turn.
                    turn_was_read = False
                    heappush(
                        waiting, (child.turns if self._shortest else -(1 << 62), -1, self._count(), child)
                    )
                elif game.status == "playing":
                    position = Position(play, self._with_turn, self._with_ids)
                    known = fewest_turns.get(position.exact)
                    if known is None or (self._shortest and child.turns < known):
                        child.key, fewest_turns[position.exact] = position.exact, child.turns
                        memory += _BYTES_PER_POSITION + _BYTES_PER_WRITE * len(writes)
                        priority = child.turns
                        if not self._shortest:
                            estimate = number_from(play, "getEstimate")
                            if estimate is not None and (
                                lowest_estimate is None or estimate < lowest_estimate
                            ):
                                lowest_estimate, self.most_promising = estimate, _path(child)
                            priority = priority if estimate is None else estimate
                            priority += _STALENESS * visits[position.rough]
                            visits[position.rough] += 1
                        heappush(waiting, (priority, child.turns, self._count(), child))
                self._go_to(node)
                play.turn_was_read, play.slot_order_was_read = turn_was_read, False
                if self._needs_turn():
                    return
            self._problems.update(dict.fromkeys(failure.problem for failure in play.failures[failure_count:]))
            is_full = memory > self._memory_mb << 20
            yield self.given_up(f"the search filled its {self._memory_mb} MB") if is_full else None

    def _needs_turn(self) -> bool:
        """Whether a rule has just read the turn for the first time, so that the search must begin again."""
        is_first = self._play.turn_was_read and not self._with_turn
        self._with_turn |= is_first
        self._play.turn_was_read = False
        return is_first

    def _count(self) -> int:
        self.positions += 1
        return self.positions

    def _go_to(self, node: _Node) -> None:
        """Up to the nearest common ancestor, and down again."""
        flip, here, goal, descent = self._play.world.journal.flip, self._here, node, []
        while here is not goal:
            if here.depth >= goal.depth and here.parent:
                here.writes = flip(here.writes)
                here = here.parent
            elif goal.parent:
                descent.append(goal)
                goal = goal.parent
        for step in reversed(descent):
            step.writes = flip(step.writes)
        self._here = node


def _path(node: _Node) -> tuple[str, ...]:
    moves = []
    while node.parent:
        moves.append(node.move)
        node = node.parent
    return tuple(reversed(moves))


def solve(
    game: Game,
    seconds: float = 30,
    *,
    shortest: bool = False,
    goal: Goal | None = None,
    memory_mb: int = MEMORY_MB,
    on_progress: Callable[[int], None] | None = None,
) -> Solution:
    """From the game's present position, which is left as it was. `goal` stands in for winning."""
    search = Search(game, shortest=shortest, goal=goal, memory_mb=memory_mb)
    deadline = monotonic() + seconds
    while not search.advance(min(0.2, deadline - monotonic())) and monotonic() < deadline:
        if on_progress:
            on_progress(search.positions)
    return search.solution or search.given_up(f"the search used its {seconds:g} seconds")
