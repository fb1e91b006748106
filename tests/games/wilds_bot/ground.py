"""An area's squares as ways to walk, and how far each is from a goal."""

import heapq
from collections import defaultdict

from tilewright.rules.space import tiles

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
HAZARD_COST = 8
FAR = 99


def gap(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def beside(square, move):
    return square[0] + STEPS[move][0], square[1] + STEPS[move][1]


class Ground:
    """It holds for as long as the tiles, the `obstacles` and the tile types that the player `opens` do."""

    def __init__(self, play, obstacles, opens):
        area, player = play.world.area, play.world.player
        self.tiles, self.links, self.costs, self.open, self.hazards = {}, {}, {}, set(), set()
        for index, type in enumerate(area.tiles):
            square, tile = (index % area.width, index // area.width), area.details.get(index)
            self.tiles[square] = type
            if tile and tile.link:
                self.links[square] = tuple(tile.link[:3])
            if square in obstacles:
                continue
            if tiles.is_walkable(play, area, index, player):
                self.open.add(square)
                if play.catalog.tile[type].hazard and type != "wilds:ice":
                    self.hazards.add(square)
                self.costs[square] = 1 + HAZARD_COST * (square in self.hazards)
            elif type in opens and 0 < square[0] < area.width - 1 and 0 < square[1] < area.height - 1:
                self.costs[square] = 2
        self._ways_in = defaultdict(list)
        for square in self.costs:
            for move in STEPS:
                if (ahead := beside(square, move)) in self.costs:
                    self._ways_in[self.landing(square, move)].append((square, self.costs[ahead]))
        self._distances = {}

    def landing(self, square, move):
        """Where a step ends, after any slide."""
        square = beside(square, move)
        while self.tiles.get(square) == "wilds:ice" and beside(square, move) in self.open:
            square = beside(square, move)
        return square

    def beyond(self, move):
        """The squares just off one edge."""
        return frozenset(at for square in self.open if (at := beside(square, move)) not in self.tiles)

    def distances(self, goals):
        """For each square, the cost of walking onto the nearest goal or, if that is blocked, into it."""
        goals = frozenset(goals)
        if goals not in self._distances:
            self._distances[goals] = self._spread(goals)
        return self._distances[goals]

    def _spread(self, goals):
        found, waiting = {}, [(0, goal) for goal in goals]
        heapq.heapify(waiting)
        while waiting:
            cost, square = heapq.heappop(waiting)
            if square in found:
                continue
            found[square] = cost
            if square not in self.costs:
                ways = [(at, 1) for move in STEPS if (at := beside(square, move)) in self.costs]
            else:
                ways = self._ways_in[square] if not cost or square not in self.links else ()
            for start, price in ways:
                if start not in found:
                    heapq.heappush(waiting, (cost + price, start))
        return found

    def steps_towards(self, start, goals):
        """The steps from which a goal can be reached, each after its cost, the best first."""
        distances, steps = self.distances(goals), []
        for move in STEPS:
            ahead = beside(start, move)
            if ahead in goals:
                steps.append((0, move))
            elif ahead in self.costs and ahead not in self.links and self.landing(start, move) in distances:
                steps.append((distances[self.landing(start, move)] + self.costs[ahead], move))
        return sorted(steps)
