"""Plays the dungeon from its reports: fetches the floor's prize, fights what is near, and goes down."""

from collections import deque

STEPS = {
    **{(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"},
    **{(-1, -1): "up-left", (1, -1): "up-right", (-1, 1): "down-left", (1, 1): "down-right"},
}
WORTH_FETCHING = ("dungeon:sword", "dungeon:mail", "dungeon:potion")


def squares_of(area, tile):
    return {(x, y) for y, row in enumerate(area["tiles"]) for x, name in enumerate(row) if name == tile}


def first_steps(area, start, avoided=()):
    """For each square that can be reached, nearest first, the move that begins the way. Doors are opened."""
    walls, found, queue = squares_of(area, "core:wall"), {start: "wait"}, deque([start])
    while queue:
        x, y = here = queue.popleft()
        for (dx, dy), move in STEPS.items():
            there = (x + dx, y + dy)
            is_squeeze = dx and dy and not (area["walkable"][y][x + dx] or area["walkable"][y + dy][x])
            if not (there in found or there in walls or there in avoided or is_squeeze):
                found[there] = move if here == start else found[here]
                queue.append(there)
    return found


def _body(foe):
    across = range(2 if foe["type"] == "dungeon:dragon" else 1)
    return [(foe["x"] + dx, foe["y"] + dy) for dx in across for dy in across]


def _moves(report, dodges):
    player, area = report["player"], report["area"]
    x, y = here = (player["x"], player["y"])
    slots = {stack["type"]: f"select:{n}" for n, stack in enumerate(player["inventory"], 1) if stack}
    weapon = slots.get("dungeon:sword", slots["dungeon:dagger"])
    foes = {square for foe in area["entities"] if foe["hp"] for square in _body(foe)}
    danger = {(mark["x"], mark["y"]) for mark in report["marks"] if mark["danger"] and dodges}
    if here in danger:
        ways = [
            (min(max(abs(fx - x - dx), abs(fy - y - dy)) for fx, fy in foes), move)
            for (dx, dy), move in STEPS.items()
            if area["walkable"][y + dy][x + dx] and (x + dx, y + dy) not in danger | foes
        ]
        if ways:
            return [min(ways)[1]]
    if "dungeon:potion" in slots and player["hp"] <= 5:
        return [slots["dungeon:potion"], "use"]
    if "dungeon:mail" in slots:
        return [slots["dungeon:mail"], "use"]
    stairs = squares_of(area, "dungeon:stairs")
    near = {(fx, fy) for fx, fy in foes if max(abs(fx - x), abs(fy - y)) == 1}
    wanted = {(item["x"], item["y"]) for item in area["items"] if item["type"] in WORTH_FETCHING} - stairs
    goals = near or wanted or stairs or foes
    ways = first_steps(area, here, (danger - foes) | (stairs - goals))
    return [weapon, next((move for square, move in ways.items() if square in goals), "wait")]


def crawl(game, dodges=True, turns=800):
    for _ in range(turns):
        if game.status == "playing":
            for move in _moves(game.report(), dodges):
                game.act(move)
    return game.report()
