"""Where the player can walk without changing anything. All such walks count as one step of a plan."""

from collections.abc import Iterator
from functools import partial

from tilewright.coordinates import Compass, indexes_beside
from tilewright.search.model.facts import Fact, indexes
from tilewright.search.model.rehearsal import Rehearsal, Rule


class Floor:
    def __init__(self, rehearsal: Rehearsal, compass: Compass, width: int, height: int) -> None:
        self._rehearsal = rehearsal
        self._around = partial(indexes_beside, width, height)
        self._directions = compass.directions
        self._offsets = {move: dy * width + dx for move, (dx, dy) in compass.steps.items()}
        self._plain = dict.fromkeys(self._offsets, 0)
        """For each step, the squares from which it only walks one square."""
        self._forwards: list[tuple[int, int]] = []
        self._backwards: list[tuple[int, int]] = []
        self.known = 0
        self.eventful = 0
        """The squares from which some step does more than that."""
        self.events: dict[int, list[Rule]] = {}
        self._beside: dict[int, int] = {}
        self._contacts: dict[Fact, dict[int, list[Rule]]] = {}

    def survey(self, start: int) -> Iterator[None]:
        """Learns the steps from every square that this one leads to on the bare board."""
        waiting = [start]
        for square in waiting:
            if self.known >> square & 1:
                continue
            self.known |= 1 << square
            for rule in self._rehearsal.steps_from(square):
                if rule.end == square + self._offsets[rule.move] and not rule.toggles:
                    self._plain[rule.move] |= 1 << square
                elif rule.toggles or rule.end not in (-1, square):
                    self.eventful |= 1 << square
                    self.events.setdefault(square, []).append(rule)
                waiting += [rule.end] if rule.end >= 0 else []
            yield None
        shifts = [(self._plain[move], offset) for move, offset in self._offsets.items()]
        self._forwards = [(squares, offset) for squares, offset in shifts if offset > 0]
        self._backwards = [(squares, -offset) for squares, offset in shifts if offset < 0]

    def reach(self, start: int, occupied: int) -> int:
        reached, before, free = 1 << start, 0, ~occupied
        while reached != before:
            before = reached
            for squares, offset in self._forwards:
                reached |= (reached & squares) << offset & free
            for squares, offset in self._backwards:
                reached |= (reached & squares) >> offset & free
        return reached

    def contacts(self, fact: Fact, reach: int) -> list[Rule]:
        """From those of these squares that are beside it."""
        if fact.square not in self._beside:
            self._beside[fact.square] = sum(
                1 << square for square in self._around(fact.square, self._directions)
            )
        near = reach & self._beside[fact.square]
        known = self._contacts.setdefault(fact, {})
        if near not in known:
            if near.bit_count() == 1:
                known[near] = self._rehearsal.contacts(fact, near.bit_length() - 1)
            else:
                known[near] = [rule for square in indexes(near) for rule in self.contacts(fact, 1 << square)]
        return known[near]

    def walk(self, start: int, ends: int, occupied: int) -> list[str]:
        """The shortest to any of the ends, one of which must be in reach."""
        ways, waiting = {start: list[str]()}, [start]
        for square in waiting:
            if ends >> square & 1:
                break
            for move, offset in self._offsets.items():
                following = square + offset
                if (
                    self._plain[move] >> square & 1
                    and following not in ways
                    and not occupied >> following & 1
                ):
                    ways[following] = [*ways[square], move]
                    waiting.append(following)
        return ways[square]
