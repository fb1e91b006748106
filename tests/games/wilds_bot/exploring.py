"""What to do when there is no fight: loot the area, look into huts and caves, and head for the goal."""

from collections import deque

from tests.games.wilds_bot import gear
from tests.games.wilds_bot.sight import STEPS, bare, beside, gap

KITS = ("wilds:guard_pack", "wilds:hunter_pack", "wilds:firebrand_pack")
LONGEST_DETOUR = 30
TURNS_TO_LOOT = 150


def next_place(place, move):
    return (place[0], *beside(place[1:], move))


def place_of(link):
    return link["grid"], link["area_x"], link["area_y"]


class Explorer:
    def __init__(self, kit):
        self.kit = kit
        self.exits = {}
        """For each place that it has seen, the directions in which it can be left."""
        self.entrances = {}
        """For each grid, the place where it came in."""
        self.tried = set()
        """Places and squares of things that it has used, or has given up on."""
        self.home = None

    def look(self, sight):
        self.home = self.home or sight.place[0]
        self.entrances.setdefault(sight.place[0], sight.place)
        if sight.place not in self.exits:
            self.exits[sight.place] = {
                move for move in STEPS for square in sight.open if beside(square, move) not in sight.tiles
            }

    def moves(self, sight, turns_here):
        goal = next(
            (tuple(entry["place"].values()) for entry in sight.report["hud"] if "place" in entry), None
        )
        return (
            gear.tidy(sight)
            or self._take_from_containers(sight)
            or self._run_errand(sight, is_hurried=turns_here > TURNS_TO_LOOT)
            or self._go_on(sight, goal)
        )

    def _take_from_containers(self, sight):
        for container in sight.report["containers"]:
            for number, stack in enumerate(container["items"], 1):
                if gear.wants(sight, stack["type"]):
                    return self._make_room(sight, stack["type"]) or [
                        f"take:{number}@{container['x']},{container['y']}"
                    ]
            self.tried.add((sight.place, container["x"], container["y"]))
        return None

    def _make_room(self, sight, type):
        if gear.has_room_for(sight, sight.rules.item[type]):
            return None
        return sight.holding(gear.least_wanted(sight)[1], "drop")

    def _errands(self, sight, is_hurried):
        """Squares worth walking onto or into, each with the item that lies there, if that is the reason."""
        wounds = sight.max_hp - sight.hp
        for item in sight.area["items"]:
            if gear.wants(sight, item["type"]) and (not is_hurried or "ember" in item["type"]):
                yield (item["x"], item["y"]), item["type"]
        wanted = {"beacon"}
        if not is_hurried:
            wanted |= {"chest", "crate", "berry_bush", "shrine", "lever"}
            wanted |= {"locked_chest"} if sight.count("key") else set()
            wanted |= {"campfire", "fountain"} if wounds >= 5 else set()
        for square, type in sight.tiles.items():
            if bare(type) in wanted and (sight.place, *square) not in self.tried:
                yield square, None
        for square, entity in sight.entities.items():
            has_business = entity["type"] == "wilds:trader" and sight.count("coin") >= 5
            if entity["type"] == self.kit or (has_business and self._visit(sight) not in self.tried):
                yield square, None

    def _visit(self, sight):
        return sight.place, "trader", sight.count("ember_amber") + sight.count("ember_jade")

    def _run_errand(self, sight, is_hurried):
        errands = []
        for square, type in self._errands(sight, is_hurried):
            route = sight.routes.get(square) if type else sight.route_into(square)
            if route and square not in sight.links and (route[0] <= LONGEST_DETOUR or sight.area["type"]):
                errands.append((route, square, type or ""))
        if not errands:
            return None
        (_, move), square, type = min(errands)
        if square == sight.me:
            return step_aside(sight)
        if beside(sight.me, move) == square:
            if type:
                return self._make_room(sight, type) or [move]
            if square in sight.entities:
                self.tried.add(self._visit(sight))
            elif "chest" not in sight.tiles[square]:
                self.tried.add((sight.place, *square))
        return walk(sight, move)

    def _go_on(self, sight, goal):
        grid, is_fit = sight.place[0], sight.hp * 10 >= sight.max_hp * 7
        is_lair = (sight.area["type"] or "").startswith("wilds:lair")
        for square, link in sight.links.items():
            is_new = place_of(link) not in self.exits
            is_house = sight.tiles[square] == "wilds:hut_door"
            is_wanted = sight.place == goal if is_lair else is_new and (is_fit or is_house)
            if is_wanted and square in sight.routes:
                return enter(sight, square)
        if grid == self.home:
            return self._cross(sight, lambda place: place == goal if goal else self._is_further(sight, place))
        if is_fit and (moves := self._cross(sight, lambda place: place not in self.exits)):
            return moves
        if sight.place != self.entrances[grid]:
            return self._cross(sight, lambda place: place == self.entrances[grid])
        way_out = [at for at, link in sight.links.items() if link["grid"] == self.home and at in sight.routes]
        return enter(sight, way_out[0]) if way_out else None

    def _is_further(self, sight, place):
        return place not in self.exits and gap(place[1:], (0, 0)) > gap(sight.place[1:], (0, 0))

    def _cross(self, sight, is_goal):
        """Towards the nearest place that suits, supposing that places not yet seen are open on all sides."""
        doors = {}
        for square, (cost, _) in sight.routes.items():
            for move in STEPS:
                if beside(square, move) not in sight.tiles:
                    doors[move] = min(doors.get(move, (cost, square)), (cost, square))
        waiting = deque((next_place(sight.place, move), move) for move in sorted(doors, key=doors.get))
        seen = {sight.place}
        while waiting and len(seen) < 200:
            place, first = waiting.popleft()
            if place in seen:
                continue
            seen.add(place)
            if is_goal(place):
                square = doors[first][1]
                return [first] if square == sight.me else walk(sight, sight.routes[square][1])
            for move in STEPS:
                beyond, back = next_place(place, move), list(STEPS)[list(STEPS).index(move) ^ 1]
                if move in self.exits.get(place, STEPS) and back in self.exits.get(beyond, STEPS):
                    waiting.append((beyond, first))
        return None


def walk(sight, move):
    is_bramble = sight.tiles.get(beside(sight.me, move)) == "wilds:bramble"
    return sight.holding(sight.blade, move) if is_bramble else [move]


def step_aside(sight):
    squares = {move: beside(sight.me, move) for move in STEPS}
    free = [move for move, square in squares.items() if sight.is_free(square)]
    return sorted(free, key=lambda move: sight.is_harmful(squares[move]))[:1]


def enter(sight, square):
    return step_aside(sight) if square == sight.me else walk(sight, sight.routes[square][1])
