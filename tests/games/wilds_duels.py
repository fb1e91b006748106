"""Fights each warden by reflex, then with its trick: `uv run python -m tests.games.wilds_duels [SEEDS]`.

The reflex is: eat when low, step off red, else attack, else approach. Each trick adds one thought to it.
Both see only what a player sees, and have the same plain gear, with no calling and no perks.
"""

import sys
from collections import deque
from itertools import count, takewhile

import tilewright
from tilewright.coordinates import STEPS

WAYS = {way: STEPS[way] for way in ("up", "down", "left", "right")}
GEAR = ["wilds:sword", "wilds:leather_coat", "wilds:bread", "wilds:bread"]
MOST_TURNS = 250


def step(square, way, times=1):
    return square[0] + WAYS[way][0] * times, square[1] + WAYS[way][1] * times


def gap(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def place(thing):
    return thing["x"], thing["y"]


class Board:
    def __init__(self, game):
        report, self.catalog = game.report(), game.content.catalog
        area, self.player = report["area"], report["player"]
        self.turn = report["turn"]
        self.me, self.things = place(self.player), area["entities"]
        self.tiles = {(x, y): tile for y, row in enumerate(area["tiles"]) for x, tile in enumerate(row)}
        self.floor = {(x, y) for x, y in self.tiles if area["walkable"][y][x]}
        self.taken = {square for one in self.things for square in self.body(one)}
        self.free = {at for at in self.floor - self.taken if not self.catalog.tile[self.tiles[at]].hazard}
        self.red = {place(mark) for mark in report["marks"] if mark["danger"]}
        self.foes = [one for one in self.things if one["side"] == "monsters"]
        self.warden = next(
            (one for one in self.foes if "boss" in self.catalog.entity[one["type"]].tags), None
        )
        self.servants = [one for one in self.foes if one is not self.warden]
        # What a player learns by looking at things.
        seen = {(one.x, one.y): one for one in game.scene().entities}
        self.glyphs = {square: one.look.glyph for square, one in seen.items()}
        statuses = seen[place(self.warden)].statuses if self.warden else ()
        self.advice = seen[place(self.warden)].look.description if self.warden else ""
        self.statuses = {one.look.name.lower(): one.turns for one in statuses}

    def body(self, thing):
        width, height = self.catalog.entity[thing["type"]].size
        return {(thing["x"] + x, thing["y"] + y) for x in range(width) for y in range(height)}

    def all(self, name):
        return [place(one) for one in self.things if one["type"] == f"wilds:{name}"]

    def safe_ways(self):
        return [way for way in WAYS if step(self.me, way) in self.free - self.red]

    def route(self, goals):
        """The first step and the length of the shortest walk to one of them, which does not begin on red."""
        if self.me in goals:
            return "wait", 0
        waiting = deque((step(self.me, way), way, 1) for way in self.safe_ways())
        reached = {self.me, *(square for square, _, _ in waiting)}
        while waiting:
            square, first, length = waiting.popleft()
            if square in goals:
                return first, length
            for beside in (step(square, way) for way in WAYS):
                if beside in self.free and beside not in reached:
                    reached.add(beside)
                    waiting.append((beside, first, length + 1))
        return None, 99

    def go(self, goals):
        return self.route(set(goals) - ({self.me} & self.red))[0]

    def beside(self, squares):
        return {step(square, way) for square in squares for way in WAYS}

    def bump(self, squares):
        ways = (way for way in WAYS if step(self.me, way) in squares)
        return None if self.me in self.red else next(ways, None)

    def hit(self, foes):
        return next(filter(None, (self.bump(self.body(foe)) for foe in foes)), None)

    def close_in(self, foes):
        return self.hit(foes) or self.go(self.beside(square for foe in foes for square in self.body(foe)))

    def dodge(self):
        return next(iter(self.safe_ways()), None) if self.me in self.red else None

    def eat(self):
        slots = [n for n, item in enumerate(self.player["inventory"], 1) if item and "bread" in item["type"]]
        is_time = slots and self.player["hp"] <= 10 and self.me not in self.red
        return f"select:{slots[0]} use select:1" if is_time else None


def reflex(board):
    return board.hit([board.warden, *board.servants]) or board.close_in(board.foes)


def opening(board):
    """Strike a stunned warden, if it can be reached in time."""
    _, length = board.route(board.beside(board.body(board.warden)))
    return board.close_in([board.warden]) if length < board.statuses.get("stunned", 0) else None


def bait_into_a_wall(board):
    """Be in line with Old Tusk only where a wall is close behind, so that the crash leaves it in reach."""
    tusk, ends, wasted = place(board.warden), set(), set()
    for way in WAYS:
        line = list(takewhile(board.floor.__contains__, (step(tusk, way, n) for n in count(1))))
        ends.update(line[-2:])
        wasted.update(line[:-2])
    if board.me in board.red:
        ways = board.safe_ways()
        return max(ways, key=lambda way: len(board.beside([step(board.me, way)]) & board.free), default=None)
    if move := opening(board) or board.hit(board.servants):
        return move
    if not board.statuses.get("stunned"):
        board.red |= wasted
    # It mirrors whoever keeps shuffling, so now and then it is left to line up.
    return None if board.turn % 7 >= 5 else board.go(ends) or board.go(board.beside(ends))


def draw_the_curse(board):
    """Stand where the curse will cross an idol."""
    idols = board.all("idol")
    if not idols:
        return board.hit([board.warden, *board.servants]) or board.close_in([board.warden])
    if board.me in board.red:
        return board.dodge()
    corners = {(x + dx, y + dy) for x, y in idols for dx in (-1, 1) for dy in (-1, 1)}
    axis = 1 if "your row" in board.advice else 0
    lines = {at for at in board.free if any(at[axis] == idol[axis] for idol in idols)}
    return board.hit(board.servants) or board.go(corners if "every other" in board.advice else lines)


def snuff_the_lamps(board):
    """Leave the moth alone until at most one lamp feeds her."""
    lit = [lamp for lamp in board.all("lamp") if board.glyphs[lamp] == "Y"]
    if len(lit) > 1 or (lit and board.warden["hp"] > 12 and not board.hit([board.warden])):
        return board.bump(lit) or board.hit(board.servants) or board.go(board.beside(lit))
    return board.hit([board.warden, *board.servants]) or board.close_in([board.warden])


def steer_onto_thin_ice(board):
    """Find steps whose opposites walk the Fetch onto thin ice, ending near it."""
    if board.statuses.get("stunned"):
        return board.hit([board.warden, *board.servants]) or board.close_in([board.warden])
    start = board.me, place(board.warden)
    waiting, reached, plans = deque([(start, None, 0)]), {start}, []
    while waiting:
        (me, fetch), first, length = waiting.popleft()
        for way in WAYS if first else board.safe_ways():
            mine, its = step(me, way), step(fetch, way, -1)
            if mine == fetch or mine not in board.free | {start[1]}:
                continue
            its = its if its in board.floor and its != mine else fetch
            if board.tiles[its] == "wilds:thin_ice":
                plans.append((length + 3 * gap(mine, its), first or way))
            elif (mine, its) not in reached and length < 12:
                reached.add((mine, its))
                waiting.append(((mine, its), first or way, length + 1))
    return board.hit(board.servants) or (min(plans)[1] if plans else None)


def bowl_the_boulders(board):
    """Get behind a boulder that is in line with the giant; with none, wait for a throw in line with it."""
    if move := opening(board):
        return move
    body, stands = board.body(board.warden), {}
    for boulder in board.all("boulder"):
        for way in WAYS:
            path = (step(boulder, way, n) for n in range(1, 16))
            if next(at for at in path if at not in board.floor - board.taken or at == board.me) in body:
                stands[step(boulder, way, -1)] = way
    if board.me in stands and board.me not in board.red:
        return stands[board.me]
    reaches = {at: min(gap(at, part) for part in body) for at in board.free}
    if board.me in board.red:
        return max(board.safe_ways(), key=lambda way: reaches[step(board.me, way)], default=None)
    lanes = [at for at in board.free if reaches[at] == 3 and any(at[0] == x or at[1] == y for x, y in body)]
    board.free -= {(x + dx, y + dy) for x, y in body for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    return board.hit(board.servants) or board.go(stands) or board.go(lanes)


TRICKS = {
    "arena_boar": bait_into_a_wall,
    "arena_moth": snuff_the_lamps,
    "arena_fetch": steer_onto_thin_ice,
    "arena_witch": draw_the_curse,
    "arena_giant": bowl_the_boulders,
}


def duel(content, arena, policy, seed, watch=None):
    """The game, once the warden or the player has fallen, or time is up."""
    game = tilewright.Game.new(content, "wilds:trial", seed, start=f"wilds:{arena}", inventory=GEAR)
    # An arena is the same on every seed, so the seed also picks a first step.
    moves = f"select:2 use select:1 {['left', 'right', 'up', 'wait'][seed % 4]}"
    for _ in range(MOST_TURNS):
        for move in moves.split():
            game.act(move)
        if watch:
            watch(game, moves)
        board = Board(game)
        if game.status != "playing" or not board.warden:
            break
        moves = board.eat() or policy(board) or board.dodge() or "wait"
    assert not game.errors, game.errors[0]
    return game


def is_won(game):
    return game.status == "playing" and not Board(game).warden


def main(seeds="20", *arenas):
    content, seeds = tilewright.load_content(), int(seeds)
    for arena in arenas or TRICKS:
        for policy in (reflex, TRICKS[arena]):
            games = [duel(content, arena, policy, seed) for seed in range(1, seeds + 1)]
            wins, deaths = sum(map(is_won, games)), sum(game.status == "lost" for game in games)
            turns = sorted(game.turn for game in games)[seeds // 2]
            print(f"{arena}, {policy.__name__}: {wins} won, {deaths} dead of {seeds}; median {turns} turns")


if __name__ == "__main__":
    main(*sys.argv[1:])
