"""How each piece could travel if it were alone: how far it is from home, and where it would be stuck."""

from collections import defaultdict
from collections.abc import Iterator

from tilewright.search.model.facts import Fact, Facts
from tilewright.search.model.floor import Floor

ASTRAY = 12
"""What a piece with no home left counts as, in moves."""
_GONE = 0
"""The home of a piece that vanishes. Any number can share it."""

Homes = list[tuple[int, int]]
"""Nearest first: how many moves away each is, and its square as a bit."""


class Chart:
    """A piece's homes are the places that it can get to where it leaves the goals least unmet."""

    def __init__(self, facts: Facts, floor: Floor) -> None:
        self._facts, self._floor = facts, floor
        self._ways: dict[Fact | None, list[tuple[Fact | None, int, int]]] = {None: []}
        """What a piece can become, the change in weight, and the other squares that must be free for it."""
        self.homes: dict[Fact, Homes] = {}
        """A piece that has no bearing on the goals has no entry, and one that is stuck has an empty one."""
        self.by_place: dict[tuple[str, int], Homes] = {}
        """The same, by type and square."""
        self._needs: dict[Fact, list[int]] = {}
        self.dead_ends = 0

    def survey(self, state: int) -> Iterator[None]:
        homes: dict[Fact | None, None] = {}
        for piece in self._facts.within(state):
            weights: dict[Fact | None, int] = {piece: 0}
            waiting: list[Fact | None] = [piece]
            for fact in waiting:
                if fact and fact not in self._ways:
                    self._ways[fact] = self._ways_from(fact)
                    yield None
                for following, change, _ in self._ways[fact]:
                    if following not in weights:
                        weights[following] = weights[fact] + change
                        waiting.append(following)
            least = min(weights.values())
            if least < max(weights.values()):
                homes |= {fact: None for fact, weight in weights.items() if weight == least}
                self.homes |= {fact: [] for fact in weights if fact}
        yield from self._measure([*homes])

    def _ways_from(self, fact: Fact) -> list[tuple[Fact | None, int, int]]:
        ways: list[tuple[Fact | None, int, int]] = []
        for rule in self._floor.contacts(fact, self._floor.known) if fact.content.pieces else ():
            if rule.toggles & fact.bit:
                made = self._facts.within(rule.toggles ^ fact.bit)
                following = max(made, key=lambda one: len(one.content.pieces), default=None)
                change = sum(one.weight for one in made) - fact.weight
                ways.append(
                    (following, change, 1 << rule.start | (1 << following.square if following else 0))
                )
        return ways

    def _measure(self, homes: list[Fact | None]) -> Iterator[None]:
        sources = defaultdict(list)
        for fact, ways in self._ways.items():
            for following, _, _ in ways if fact in self.homes else ():
                sources[following].append(fact)
        for home in homes:
            distances, waiting = {home: 0}, [home]
            for fact in waiting:
                if fact:
                    self.homes[fact].append((distances[fact], 1 << home.square if home else _GONE))
                for source in sources[fact]:
                    if source not in distances:
                        distances[source] = distances[fact] + 1
                        waiting.append(source)
            yield None
        for fact, found in self.homes.items():
            found.sort()
            self.dead_ends |= 0 if found else fact.bit
            self.by_place |= {(type, fact.square): found for type in fact.content.pieces}
        for fact, ways in self._ways.items():
            if fact and fact.content.pieces:
                usable = [needs for after, _, needs in ways if not (after and after.bit & self.dead_ends)]
                self._needs[fact] = [needs & ~(1 << fact.square) for needs in usable]

    def distance(self, present: list[Fact]) -> tuple[int, bool]:
        """Of the pieces from homes of their own, nearest first, and whether each got one that way."""
        total, taken, is_whole = 0, 0, True
        for homes in sorted([self.homes[fact] for fact in present if fact in self.homes]):
            for distance, home in homes:
                if not home & taken:
                    total, taken = total + distance, taken | home
                    break
            else:
                total, is_whole = total + ASTRAY, False
        return total, is_whole

    def can_house(self, present: list[Fact]) -> bool:
        """Whether there is any way to give each piece a home of its own."""
        tenants: dict[int, Fact] = {}

        def house(fact: Fact, tried: set[int]) -> bool:
            for _, home in self.homes[fact]:
                if home not in tried:
                    tried.add(home)
                    if home == _GONE or home not in tenants or house(tenants[home], tried):
                        tenants[home] = fact
                        return True
            return False

        return all(house(fact, set()) for fact in present if fact in self.homes)

    def is_jammed(self, present: list[Fact]) -> bool:
        """Whether some pieces block one another for good, and one of them is not at home."""
        stuck = [fact for fact in present if fact in self._needs]
        while True:
            squares = 0
            for fact in stuck:
                squares |= 1 << fact.square
            still = []
            for fact in stuck:
                for needs in self._needs[fact]:
                    if not needs & squares:
                        break
                else:
                    still.append(fact)
            if len(still) == len(stuck):
                return any(self.homes.get(fact) and self.homes[fact][0][0] for fact in stuck)
            stuck = still
