"""Searches the model, best first, for moves that would meet the goals."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Any, Self

from tilewright.rules.play import Play
from tilewright.search.model.chart import Chart
from tilewright.search.model.facts import indexes
from tilewright.search.model.floor import Floor
from tilewright.search.model.rehearsal import Rehearsal, Rule

_MOST_SQUARES = 64 * 64
_MOST_ENTITIES = 200
_BYTES_PER_POSITION = 500
_GREED = 4
"""How much more a move still to make counts than one that is made."""

_Node = tuple[int, int, int, int, int, int, Rule | None, Any]
"""Priority, number, moves made, the state, its squares, the player's square, the last rule, the parent."""


class Planner:
    def __init__(self, play: Play, memory_mb: float) -> None:
        area = play.world.area
        self._rehearsal = Rehearsal(play)
        self._facts = self._rehearsal.facts
        self._floor = Floor(self._rehearsal, play.compass, area.width, area.height)
        self.chart = Chart(self._facts, self._floor)
        self._most_positions = memory_mb * (1 << 20) / _BYTES_PER_POSITION
        self._steps = self._work()
        self.plans: list[list[str]] = []
        self.has_finished = False

    @classmethod
    def of(cls, play: Play, memory_mb: float) -> Self | None:
        """None where a model could not help."""
        world, area = play.world, play.world.area
        is_small = len(area.tiles) <= _MOST_SQUARES and len(area.entities) <= _MOST_ENTITIES
        suits = play.scenario.goals and is_small and world.player.is_plain and world.status == "playing"
        return cls(play, memory_mb) if suits else None

    def advance(self) -> int:
        """About a millisecond's work. Returns how many positions it has looked at."""
        return next(self._steps, None) or 0

    def _work(self) -> Iterator[int | None]:
        state = self._rehearsal.first_state
        yield from self._floor.survey(self._rehearsal.first_square)
        yield from self.chart.survey(state)
        if self._estimate(state, self._facts.squares_of(state), True) is not None:
            yield from self._search(is_strict=True, stride=24)
        # Pieces may help one another, which the chart cannot know. That is seldom so, and gets less time.
        yield from self._search(is_strict=False, stride=6)
        self.has_finished = True

    def _estimate(self, state: int, occupied: int, is_strict: bool) -> int | None:
        """None if it looks hopeless, unless it is to give everything a try."""
        chart = self.chart
        if is_strict and state & chart.dead_ends:
            return None
        present = self._facts.within(state)
        if is_strict and chart.is_jammed(present):
            return None
        distance, is_whole = chart.distance(present)
        if is_strict and not is_whole and not chart.can_house(present):
            return None
        return distance + self._facts.left(state, occupied)

    def _search(self, *, is_strict: bool, stride: int) -> Iterator[int | None]:
        rehearsal, facts, floor = self._rehearsal, self._facts, self._floor
        first = rehearsal.first_state
        waiting: list[_Node] = [(0, 0, 0, first, facts.squares_of(first), rehearsal.first_square, None, None)]
        estimates: dict[int, int | None] = {}
        covered: dict[int, int] = {}
        """For each state, the squares from which its moves have been tried."""
        count = steps = 0
        while waiting and count < self._most_positions:
            node = heappop(waiting)
            _, _, made, state, occupied, square, _, _ = node
            if covered.get(state, 0) >> square & 1:
                continue
            if not floor.known >> square & 1 and not occupied >> square & 1:
                yield from floor.survey(square)
            reach, rules = self._choices(state, occupied, square)
            covered[state] = covered.get(state, 0) | reach
            if reach & facts.exits and not facts.left(state, occupied):
                self.plans.append(self._moves_to(node))
                yield None
                return
            for rule in rules:
                if rule.swept & occupied:
                    rule = rehearsal.rule_in(rule, state, occupied)
                after, filled = state ^ rule.toggles, occupied ^ rule.flips
                if rule.end < 0 or covered.get(after, 0) >> rule.end & 1:
                    continue
                if after not in estimates:
                    estimates[after] = self._estimate(after, filled, is_strict)
                if (estimate := estimates[after]) is not None:
                    count += 1
                    priority = made + _GREED * estimate
                    heappush(waiting, (priority, -count, made + 1, after, filled, rule.end, rule, node))
            steps += 1
            if not steps % stride:
                yield stride

    def _choices(self, state: int, occupied: int, square: int) -> tuple[int, list[Rule]]:
        """Where the player can walk, and what else they can do from there."""
        floor = self._floor
        if occupied >> square & 1:
            return 1 << square, self._rehearsal.steps_from(square)
        reach = floor.reach(square, occupied)
        rules = [rule for start in indexes(reach & floor.eventful) for rule in floor.events[start]]
        for fact in self._facts.within(state):
            rules += floor.contacts(fact, reach)
        return reach, rules

    def _moves_to(self, node: _Node) -> list[str]:
        moves: list[str] = []
        ends = self._facts.exits
        while True:
            *_, occupied, square, rule, parent = node
            moves[:0] = self._floor.walk(square, ends, occupied)
            if rule is None:
                return moves
            moves.insert(0, rule.move)
            node, ends = parent, 1 << rule.start
