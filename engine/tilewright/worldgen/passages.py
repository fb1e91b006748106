"""Cutting ways through a draft, so that all of it can be reached."""

from collections.abc import Callable, Container
from heapq import heappop, heappush

from tilewright.mods.ways import Way
from tilewright.worldgen.draft import Draft

_SMALLEST_POCKET = 3


def cheapest_way(draft: Draft, start: int, ends: Container[int], cost: Callable[[int], int]) -> list[int]:
    """The squares from one of `ends` back to the start, or none. A square that costs 0 cannot be entered."""
    came_from = {start: start}
    waiting = [(0, start)]
    while waiting:
        spent, index = heappop(waiting)
        if index in ends:
            way = [index]
            while way[-1] != start:
                way.append(came_from[way[-1]])
            return way
        for beside in draft.around[index]:
            if beside not in came_from and (price := cost(beside)):
                came_from[beside] = index
                heappush(waiting, (spent + price, beside))
    return []


def hub_of(draft: Draft) -> int:
    """A free square on the near side of every gate."""
    for index in (*draft.exits, *(beside for goal in draft.arrivals for beside in draft.around[goal])):
        if draft.ways[index] is Way.FREE and len(draft.around[index]) > 2:
            return index
    middle = min(draft.inside, key=lambda index: (index in draft.fixed, draft.ways[index]))
    if draft.ways[middle] is not Way.FREE:
        draft.clear(middle)
    return middle


def connect(draft: Draft, exits_pass: Way = Way.FREE) -> bool:
    """Returns whether every exit and goal can now be reached. Goals may lie behind gates."""
    reached = draft.flood([hub_of(draft)], exits_pass)
    joined = [_dig(draft, index, reached, exits_pass) for index in draft.exits if index not in reached]
    draft.flood(list(reached), Way.GATE, reached)
    for index in draft.goals:
        parts = draft.bodies.get(index) or (index,)
        is_beside = draft.ways[index] is Way.BARRED and any(
            not reached.isdisjoint(draft.around[part]) for part in parts
        )
        if index not in reached and not is_beside:
            joined.append(any(_dig(draft, part, reached, Way.GATE) for part in parts))
    return all(joined)


def join_pockets(draft: Draft) -> None:
    """Open a way to each piece of ground that is cut off, or fill it in if it is tiny."""
    reached = draft.flood([hub_of(draft)], Way.GATE)
    given_up: set[int] = set()
    for index in draft.inside:
        if draft.ways[index] is Way.FREE and index not in reached and index not in given_up:
            pocket = draft.flood([index], Way.GATE)
            if len(pocket) < _SMALLEST_POCKET and draft.fixed.isdisjoint(pocket):
                for square in sorted(pocket):
                    draft.put(square, draft.wall())
            elif not _dig(draft, index, reached, Way.GATE):
                given_up |= pocket


def _dig(draft: Draft, start: int, reached: set[int], hardest: Way) -> bool:
    ways, fixed, dice = draft.ways, draft.fixed, draft.dice

    def cost(index: int) -> int:
        if ways[index] <= hardest:
            return 1
        # Uneven prices make tunnels wind.
        return 0 if index in fixed else dice.between(4, 6)

    way = cheapest_way(draft, start, reached, cost)
    for index in way[:-1]:
        if ways[index] > hardest:
            draft.clear(index)
    draft.flood(way, hardest, reached)
    return bool(way)
