"""Where to go when there is no fight: to the area's loot, into huts and caves, and on to the goal."""

from collections import Counter, deque

from tests.games.wilds_bot import gear
from tests.games.wilds_bot.ground import FAR, STEPS, beside
from tests.games.wilds_bot.sight import bare

from tilewright.rules.moves import deeds
from tilewright.view import stage
from tilewright.worldgen.atlas import FIRST_GRID

LONGEST_DETOUR, SHORT_DETOUR = 24, 4
TURNS_TO_LOOT = 120
LOW_OIL, OIL_FOR_A_CAVE = 25, 70
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}


def next_place(place, move):
    return (place[0], *beside(place[1:], move))


class Explorer:
    def __init__(self, pack):
        self.pack = pack
        self.exits = {}
        """For each place that it has seen, the directions in which it can be left."""
        self.tried = Counter()
        """How often it has walked into each thing."""
        self.turns_in = Counter()
        self.goal = self.read_at = None
        self.oil = FAR

    def look(self, sight):
        self.turns_in[sight.place] += 1
        if sight.place not in self.exits:
            self.exits[sight.place] = set(self._doors(sight))
        moment = sight.place, len(sight.pack), sight.play.world.turn // 8
        if moment != self.read_at:
            hud, self.read_at = stage.hud_of(sight.play), moment
            self.goal = next((entry.place for entry in hud if entry.place), None)
            self.oil = next((entry.value for entry in hud if "Lantern" in entry.label.render()), FAR) or 0

    def chore(self, sight):
        """What can be done where it stands."""
        for x, y, stacks in deeds.containers_in_reach(sight.play, sight.player):
            for number, stack in enumerate(stacks, 1):
                if gear.wants(sight, stack.type):
                    return self._make_room(sight, stack.type) or (f"take:{number}@{x},{y}",)
            self.tried[sight.place, (x, y)] = FAR
        return None

    def goals(self, sight):
        """The squares to walk onto or into next."""
        errands = [(self._cost(sight, {square}), square, limit) for square, limit in self._errands(sight)]
        near = [(cost, square) for cost, square, limit in errands if cost <= limit]
        return frozenset({min(near)[1]}) if near else self._way_on(sight)

    def walk(self, sight, move):
        """The moves that make this step, with whatever must come first."""
        ahead = beside(sight.me, move)
        type = sight.ground.tiles.get(ahead)
        if type == "wilds:bramble" and sight.blade:
            return sight.holding(sight.blade, move)
        if type and ahead not in sight.ground.costs:
            self.tried[sight.place, ahead] += 1 if "chest" in type else FAR
        elif type:
            for stack in sight.area.tile_at(*ahead).items:
                if gear.wants(sight, stack.type) and (room := self._make_room(sight, stack.type)):
                    return room
        return (move,)

    def _make_room(self, sight, type):
        if gear.has_room_for(sight, sight.rules.item[type]):
            return None
        return sight.holding(gear.least_wanted(sight)[1], "drop")

    def _cost(self, sight, goals):
        return sight.ground.distances(goals).get(sight.me, FAR)

    def _errands(self, sight):
        """Squares that are worth a visit, each with the longest walk that it is worth."""
        is_hurried = self.turns_in[sight.place] > TURNS_TO_LOOT
        limit = -1 if is_hurried else SHORT_DETOUR if self.oil < LOW_OIL else LONGEST_DETOUR
        for tile in list(sight.area.details.values()):
            for stack in tile.items:
                if (tile.x, tile.y) not in sight.ground.links and gear.wants(sight, stack.type):
                    yield (tile.x, tile.y), FAR - 1 if "quest" in sight.rules.item[stack.type].tags else limit
        wanted = {"wilds:beacon", "wilds:crate", "wilds:berry_bush", "wilds:shrine", "wilds:lever"}
        wanted |= {type for type in set(sight.area.tiles) if bare(type) == "chest"}
        wanted |= {"core:locked_chest", "wilds:locked_chest"} if sight.count("key") else set()
        wanted |= {"wilds:campfire", "wilds:fountain"} if sight.max_hp - sight.hp >= 4 else set()
        for square, type in sight.ground.tiles.items():
            if type == "wilds:beacon" and not sight.boss:
                yield square, FAR - 1
            elif type in wanted and self.tried[sight.place, square] < 3:
                yield square, limit
        for one in sight.bystanders:
            is_shop = one.type == "wilds:trader" and sight.count("coin") >= 5
            is_wanted = one.type == self.pack or is_shop or sight.has_tag(one, "encounter")
            if is_wanted and not self.tried[sight.place, (one.x, one.y)]:
                yield (one.x, one.y), limit

    def _way_on(self, sight):
        grid, links = sight.place[0], sight.ground.links
        is_fit = sight.hp * 10 >= sight.max_hp * 8 and self.oil >= OIL_FOR_A_CAVE
        is_lair = (sight.area.type or "").startswith("wilds:lair")
        for square, place in links.items():
            is_house = sight.ground.tiles[square] == "wilds:hut_door"
            is_wanted = (
                sight.place == self.goal if is_lair else place not in self.exits and (is_fit or is_house)
            )
            if is_wanted and self._cost(sight, {square}) < FAR:
                return frozenset({square})
        if grid == FIRST_GRID:
            return self._edge(
                sight, lambda place: place == self.goal if self.goal else place not in self.exits
            )
        is_deeper_worthwhile = sight.hp * 10 >= sight.max_hp * 7
        if is_deeper_worthwhile and (edge := self._edge(sight, lambda place: place not in self.exits)):
            return edge
        if sight.place != (grid, 0, 0):
            return self._edge(sight, lambda place: place == (grid, 0, 0))
        return frozenset(square for square, place in links.items() if place[0] == FIRST_GRID)

    def _doors(self, sight):
        costs = {move: self._cost(sight, sight.ground.beyond(move)) for move in STEPS}
        return sorted((move for move in STEPS if costs[move] < FAR), key=costs.get)

    def _edge(self, sight, is_goal):
        """Towards the nearest place that suits, supposing that places not yet seen are open on all sides."""
        waiting = deque((next_place(sight.place, move), move) for move in self._doors(sight))
        seen = {sight.place}
        while waiting and len(seen) < 200:
            place, first = waiting.popleft()
            if place in seen:
                continue
            seen.add(place)
            if is_goal(place):
                return sight.ground.beyond(first)
            for move in STEPS:
                beyond = next_place(place, move)
                if move in self.exits.get(place, STEPS) and OPPOSITE[move] in self.exits.get(beyond, STEPS):
                    waiting.append((beyond, first))
        return frozenset()
