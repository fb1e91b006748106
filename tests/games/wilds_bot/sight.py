"""One report, read into squares, stacks and routes."""

import heapq
from functools import cached_property

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
HAZARD_COST = 8


def gap(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def beside(square, move, distance=1):
    return square[0] + STEPS[move][0] * distance, square[1] + STEPS[move][1] * distance


def bare(name):
    return name.partition(":")[2]


class Sight:
    def __init__(self, report, rules):
        self.report, self.rules = report, rules
        self.area, self.player = area, player = report["area"], report["player"]
        self.place = area["grid"], area["x"], area["y"]
        self.me = player["x"], player["y"]
        self.hp, self.max_hp, self.statuses = player["hp"], player["max_hp"], player["statuses"]
        self.entities = {(one["x"], one["y"]): one for one in area["entities"]}
        self.foes = {at: one for at, one in self.entities.items() if rules.entity[one["type"]].hostile}
        self.marked = {(mark["x"], mark["y"]) for mark in report["marks"] if mark["danger"]}
        self.shielded = {(mark["x"], mark["y"]) for mark in report["marks"] if mark["glyph"] == "]"}
        self.links = {(link["x"], link["y"]): link["to"] for link in area["links"]}
        self.tiles = {(x, y): type for y, row in enumerate(area["tiles"]) for x, type in enumerate(row)}
        self.open = {(x, y) for y, row in enumerate(area["walkable"]) for x, walks in enumerate(row) if walks}
        self.pack = {slot: stack for slot, stack in enumerate(player["inventory"], 1) if stack}
        self.worn = {slot: rules.item[stack["type"]] for slot, stack in player["equipment"].items() if stack}

    @property
    def is_hungry(self):
        """Only with the example mod `hunger`."""
        bars = [entry for entry in self.report["hud"] if entry["label"] in ("Food", "Starving")]
        return any(bar["value"] <= bar["max"] // 4 for bar in bars)

    def slot_of(self, *names):
        """The slot of the first of these that is carried."""
        for name in names:
            for slot, stack in self.pack.items():
                if bare(stack["type"]) == name:
                    return slot
        return None

    def count(self, name):
        return sum(stack["count"] for stack in self.pack.values() if bare(stack["type"]) == name)

    def item(self, slot):
        return self.rules.item[self.pack[slot]["type"]]

    def holding(self, slot, move):
        return [move] if self.player["selected"] == slot else [f"select:{slot}", move]

    def is_free(self, square):
        return square in self.open and (square not in self.entities)

    def is_harmful(self, square):
        return self.rules.tile[self.tiles[square]].hazard and self.tiles[square] != "wilds:ice"

    def lets_shots_through(self, square):
        return square in self.open or (square in self.tiles and self.rules.tile[self.tiles[square]].low)

    def landing(self, square, move):
        """Where a step into a free square ends, after any slide."""
        square = beside(square, move)
        while self.tiles[square] == "wilds:ice" and self.is_free(beside(square, move)):
            square = beside(square, move)
        return square

    def _price_of_entering(self, square):
        """None if it cannot be done. Doors, and brambles for one who has a blade, take a turn more."""
        if square in self.open:
            if square in self.entities:
                return 6 if square in self.foes else None
            return 1 + HAZARD_COST * self.is_harmful(square)
        type = self.tiles.get(square)
        opens = (
            type == "core:door"
            or (type == "core:locked_door" and self.count("key"))
            or (type == "wilds:ember_gate" and self.count("ember_amber") and self.count("ember_jade"))
            or (type == "wilds:bramble" and self.blade and not self.is_on_rim(square))
        )
        return 2 if opens else None

    @cached_property
    def blade(self):
        return next((slot for slot in self.pack if "blade" in self.item(slot).tags), None)

    def is_on_rim(self, square):
        return any(beside(square, move) not in self.tiles for move in STEPS)

    @cached_property
    def routes(self):
        """For each square that can be reached, the cost and the first move."""
        found, waiting = {}, [(0, self.me, "wait")]
        while waiting:
            cost, square, first = heapq.heappop(waiting)
            if square in found:
                continue
            found[square] = cost, first
            if square in self.links and square != self.me:
                continue
            for move in STEPS:
                if beside(square, move) not in found and (
                    price := self._price_of_entering(beside(square, move))
                ):
                    heapq.heappush(
                        waiting, (cost + price, self.landing(square, move), first if cost else move)
                    )
        return found

    def route_into(self, square):
        """The cost and first move of walking onto a square or, if it is blocked, into it."""
        if square in self.routes and square != self.me:
            return self.routes[square]
        ways = []
        for move in STEPS:
            start = beside(square, move, -1)
            if start == self.me:
                return 1, move
            if start in self.routes and start not in self.links:
                ways.append((self.routes[start][0] + 1, self.routes[start][1]))
        return min(ways, default=None)
