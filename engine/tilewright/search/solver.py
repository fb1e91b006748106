"""Searches a game for a win, through its real rules and scripts."""

import gc
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from time import monotonic
from typing import Any, Literal

from tilewright.errors import Problem
from tilewright.game import Game
from tilewright.rules import events
from tilewright.search.breadth import Breadth, Doubts, answers, moves_to_try
from tilewright.search.estimate import GoalEstimate
from tilewright.search.levels import Attempt
from tilewright.search.model.planner import Planner
from tilewright.search.position import Position, held_numbers, plain_walk
from tilewright.search.repeats import Repeats
from tilewright.view.stage import number_from

MEMORY_MB = 1024
# Measured with tracemalloc, and rounded up.
_BYTES_PER_POSITION = 800
_BYTES_PER_WRITE = 130
_STALENESS = 2
"""What each earlier visit to much the same position adds to a position's priority."""
_SHIFT = 8
"""The real search and the model take turns of this many steps, which gives the model most of the time."""
_MOST_ANSWERS = 20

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


@dataclass(frozen=True)
class Findings:
    """The keys of positions that searches with one aim have settled, so that the next need not."""

    hopeless: set[int] = field(default_factory=set)
    winnable: set[int] = field(default_factory=set)
    """Reaching one of these counts as a win."""


@dataclass(slots=True, eq=False)
class _Node:
    parent: "_Node | None"
    move: str
    writes: list[Any]
    """Flipping these goes from the parent to here, and flipping them again goes back."""
    depth: int
    turns: int
    position: Position
    is_goal: bool = False


def _has_won(game: Game) -> bool:
    return game.status == "won"


class Search:
    """Runs in slices. Between them the game is as it was, but no move may be made in it.

    `goal` stands in for winning, and so does winning an `attempt`.
    """

    def __init__(
        self,
        game: Game,
        *,
        shortest: bool = False,
        goal: Goal | None = None,
        attempt: Attempt | None = None,
        findings: Findings | None = None,
        memory_mb: float = MEMORY_MB,
    ) -> None:
        self._game, self._play = game, game.play
        self._shortest, self._memory_mb, self._shared = shortest, memory_mb, findings
        self._attempt = attempt if attempt and attempt.is_level else None
        self._goal: Goal = goal or ((lambda _: attempt.is_won()) if attempt else _has_won)
        self._here = self._root = _Node(None, "", [], 0, 0, Position(game.play, False))
        self._first_turn = game.turn
        self._with_turn = self._with_ids = False
        self._doubts = Doubts(game.play)
        self._ids_asked: set[int] = set()
        self._id_reads = game.content.scripts.id_reads()
        self._problems: dict[Problem, None] = {}
        self._planner = Planner.of(game.play, memory_mb / 2) if not shortest else None
        self._estimate = self._best_estimate()
        self._steps = self._searches()
        self.positions = 0
        self.solution: Solution | None = None
        self.most_promising: tuple[str, ...] = ()
        """The way to the position with the lowest estimate so far."""

    def _best_estimate(self) -> Callable[[], int | None]:
        play = self._play
        if "getEstimate" in play.hooks.of_game or not play.scenario.goals:
            return lambda: number_from(play, "getEstimate")
        return GoalEstimate(play, self._planner.chart if self._planner else None)

    def advance(self, seconds: float) -> Solution | None:
        deadline, play = monotonic() + seconds, self._play
        known_failures, was_collecting = len(play.failures), gc.isenabled()
        play.turn_was_read, play.ids_asked = False, self._ids_asked
        # Nearly all that a search makes, it keeps, so collecting once a slice is enough.
        gc.disable()
        try:
            with self._doubts.watch():
                self._run_until(deadline)
        finally:
            if was_collecting:
                gc.enable()
            self._note_failures(known_failures)
            del play.failures[known_failures:]
        return self.solution

    def _note_failures(self, first: int) -> None:
        self._problems.update(dict.fromkeys(failure.problem for failure in self._play.failures[first:]))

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
        if self._shared:
            self._findings.hopeless.update(self._fewest_turns)
        yield Solution("impossible", positions=self.positions)

    def _could_ids_matter(self) -> bool:
        """Whether a script has learnt an id, or asked for one that the key did not know to be held."""
        self._go_to(self._root)
        if self._game.content.scripts.id_reads() != self._id_reads:
            return True
        return not self._ids_asked <= held_numbers(self._play.world)

    def _begin(self) -> None:
        root = self._root
        self._go_to(root)
        root.position = Position(self._play, self._with_turn, self._with_ids)
        self._fewest_turns = {root.position.exact: 0}
        self._visits: Counter[int] = Counter()
        is_comparable = not (self._with_turn or self._with_ids)
        self._findings = self._shared if self._shared and is_comparable else Findings()
        root.is_goal = self._goal(self._game) or root.position.exact in self._findings.winnable
        is_over = self._game.status == "lost" or root.position.exact in self._findings.hopeless
        self._waiting: list[tuple[int, int, int, _Node]] = [] if is_over else [(0, 0, 0, root)]
        self._put_off: list[tuple[_Node, list[str]]] = []
        self._fatal: list[tuple[_Node, str, set[str | None]]] = []
        self._repeats = Repeats(self._play)
        self._repeats.are_trusted = not self._shortest
        self._lowest_estimate: int | None = None
        self._memory = 0

    def _search(self, breadth: Breadth) -> Iterator[Solution | None]:
        """Ends when all has been tried, or when a rule reads the turn and the keys prove too coarse."""
        self._begin()
        play, waiting, put_off, repeats = self._play, self._waiting, self._put_off, self._repeats
        steps = 0
        while waiting or put_off or self._fatal:
            failure_count, is_guessing, is_hasty = len(play.failures), False, False
            if put_off and not (waiting and repeats.are_trusted):
                node, moves = put_off.pop()
                self._go_to(node)
            elif not waiting:
                node, move, killers = self._fatal.pop()
                if self._attempt and killers <= self._attempt.final_killers:
                    continue
                moves = [move]
                self._go_to(node)
            else:
                is_hasty = self._attempt is not None and not self._shortest
                node = heappop(waiting)[-1]
                if node.is_goal:
                    yield self._win(node)
                if node.turns > self._fewest_turns[node.position.exact]:
                    continue
                self._go_to(node)
                play.slot_order_was_read = False
                moves = moves_to_try(play, breadth)
                if self._attempt and self._attempt.retry in moves:
                    moves.remove(self._attempt.retry)
                is_guessing = repeats.are_trusted and node.position.is_timeless
                if is_guessing and (later := repeats.among(moves, node.position, self._fewest_turns)):
                    put_off.append((node, later))
                    moves = [move for move in moves if move not in later]
            for move in moves:
                self._try(node, move, is_guessing, is_hasty)
            if play.turn_was_read and not self._with_turn:
                self._with_turn = True
                return
            if len(play.failures) > failure_count:
                self._note_failures(failure_count)
            is_full = self._memory > self._memory_mb * (1 << 20)
            yield self.given_up(f"the search filled its {self._memory_mb} MB") if is_full else None
            steps += 1
            if self._planner and not steps % _SHIFT:
                yield from self._consult(self._planner)

    def _win(self, end: _Node) -> Solution:
        node = end.parent
        while node:
            self._findings.winnable.add(node.position.exact)
            node = node.parent
        return Solution("won", _path(end), end.turns, self.positions, problems=tuple(self._problems))

    def _try(self, node: _Node, move: str, is_guessing: bool, is_hasty: bool) -> None:
        """From the node, where the world must be, and is again afterwards."""
        world, turn_was_read = self._play.world, self._play.turn_was_read
        self._play.death_is_final = is_hasty
        try:
            happened, writes = self._doubts.try_move(move)
        finally:
            self._play.death_is_final = False
        walked = None
        if writes is not None:
            walked = plain_walk(world, writes)
            if self._attempt and is_hasty and world.player.hp == 0:
                self._fatal.append((node, move, self._attempt.killers_in(happened)))
                world.journal.revert(writes)
            elif self._attempt and self._attempt.is_lost(happened):
                world.journal.revert(writes)
            elif child := self._queue(node, move, writes, walked):
                child.writes = world.journal.flip(writes)
                if child.is_goal:
                    # The game ends here, so it is no matter if its last words mention the turn.
                    self._play.turn_was_read = turn_was_read
            else:
                world.journal.revert(writes)
        elif isinstance(happened[-1], events.HookFailed):
            self._problems[happened[-1].problem] = None
        if is_guessing:
            self._repeats.note(move, walked, writes is None)

    def _queue(self, node: _Node, move: str, writes: list[Any], walked: int | None) -> _Node | None:
        """Where a move has just led, unless that is lost or known."""
        play, world = self._play, self._play.world
        turns, turn_was_read = world.turn - self._first_turn, play.turn_was_read
        child, is_goal, position = None, self._goal(self._game), node.position
        if not is_goal and world.status == "playing":
            position = position.after(play, writes, walked)
            known = self._fewest_turns.get(key := position.exact)
            is_new = (
                known is None or (self._shortest and turns < known)
            ) and key not in self._findings.hopeless
            is_goal = is_new and key in self._findings.winnable
            if is_new and not is_goal:
                child = _Node(node, move, writes, node.depth + 1, turns, position)
                self._fewest_turns[key] = turns
                self._memory += _BYTES_PER_POSITION + _BYTES_PER_WRITE * len(writes)
                priority = turns if self._shortest else self._priority(child)
                heappush(self._waiting, (priority, turns, self._count(), child))
        if is_goal:
            child = _Node(node, move, writes, node.depth + 1, turns, position, is_goal=True)
            heappush(self._waiting, (turns if self._shortest else -(1 << 62), -1, self._count(), child))
        play.turn_was_read, play.slot_order_was_read = turn_was_read, False
        return child

    def _priority(self, node: _Node) -> int:
        estimate, rough = self._estimate(), node.position.rough(self._play)
        if estimate is not None and (self._lowest_estimate is None or estimate < self._lowest_estimate):
            self._lowest_estimate, self.most_promising = estimate, _path(node)
        visits = self._visits.get(rough, 0)
        self._visits[rough] = visits + 1
        return (node.turns if estimate is None else estimate) + _STALENESS * visits

    def _count(self) -> int:
        self.positions += 1
        return self.positions

    def _consult(self, planner: Planner) -> Iterator[None]:
        """A plan is only ever a list of moves to try, so a wrong model costs time and nothing else."""
        for _ in range(_SHIFT):
            self._go_to(self._root)
            self.positions += planner.advance()
            if planner.plans:
                yield from self._follow(planner.plans.pop())
                return
            if planner.has_finished:
                self._planner = None
                return
            yield None

    def _follow(self, plan: list[str]) -> Iterator[None]:
        """If it goes wrong, the search may still go on from any position on the way."""
        play, node, moves, answered = self._play, self._root, plan[::-1], 0
        while moves or play.world.prompts:
            answered = answered + 1 if play.world.prompts else 0
            choices = answers(play.world.prompts[0]) if answered else [moves.pop()]
            if not choices or answered > _MOST_ANSWERS:
                return
            happened, writes = self._doubts.try_move(choices[0])
            play.turn_was_read = False
            if writes is None:
                return
            if self._attempt and self._attempt.is_lost(happened):
                play.world.journal.revert(writes)
                return
            turns = play.world.turn - self._first_turn
            node = self._here = self._queue(node, choices[0], writes, None) or _Node(
                node, choices[0], writes, node.depth + 1, turns, node.position.after(play, writes, None)
            )
            if play.world.status != "playing" or node.is_goal:
                return
            yield None
            self._go_to(node)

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
