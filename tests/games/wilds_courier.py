"""Walks a run of The Wilds to its end by the goal on screen, with foes struck down for it.

It shows that a run can be finished, whatever the numbers are. How hard that is, is for the bots to say.
"""

from collections import Counter, deque

from tilewright.coordinates import STEPS

WAYS = {way: STEPS[way] for way in ("up", "down", "left", "right")}
CLEAR_THE_WAY = """
game.player:heal(99)
for _, foe in ipairs(game.area:entities()) do
    if foe.valid and foe.isHostile then foe:damage(999, game.player) end
end
"""
MAKE_ROOM = (
    "for _, item in ipairs(game.player:items()) do if not item:hasTag('quest') then item:remove() end end"
)
GATES = ("wilds:ember_gate", "wilds:beacon")


def answer(prompt):
    enabled = (number for number, row in enumerate(prompt["rows"], 1) if row["enabled"])
    is_prize = str(prompt["rows"][0]["id"]).startswith(("gift:", "perk:"))
    return "cancel" if prompt["cancel"] and not is_prize else f"choose:{next(enabled)}"


def first_step(report, goals, shunned=()):
    """Towards the nearest of the goals, which may be unwalkable or just off the board."""
    area, start = report["area"], (report["player"]["x"], report["player"]["y"])
    free = {(x, y) for y, row in enumerate(area["walkable"]) for x, walks in enumerate(row) if walks}
    free -= {(x, y) for x, y in free if area["tiles"][y][x] in shunned}
    free -= {(one["x"], one["y"]) for one in area["links"]}
    free -= {(one["x"], one["y"]) for one in area["entities"] if one["side"] != "player"}
    waiting = deque([(start, None)])
    while waiting:
        (x, y), first = waiting.popleft()
        for way, (dx, dy) in WAYS.items():
            square = x + dx, y + dy
            if square in goals:
                return first or way
            if square in free:
                free.remove(square)
                waiting.append((square, first or way))
    return None


def beyond(area, way):
    (dx, dy), height, width = WAYS[way], len(area["tiles"]), len(area["tiles"][0])
    squares = {(x, y) for x in range(width) for y in range(height)}
    return {(x + dx, y + dy) for x, y in squares} - squares


class Courier:
    def __init__(self, game):
        self.game, self.tried = game, Counter()

    def walk_until(self, is_there, most_moves=1500):
        for _ in range(most_moves):
            report = self.game.report()
            assert not report["errors"]
            if is_there(report):
                return report
            if report["prompt"]:
                self.game.act(answer(report["prompt"]))
            elif any(one["side"] == "monsters" for one in report["area"]["entities"]):
                self.game.run_snippet("wilds", CLEAR_THE_WAY)
                self.game.act("wait")
            else:
                self._step(report)
        raise AssertionError(f"lost in {report['area']['type'] or report['area']['biome']}: {report['hud']}")

    def finish(self):
        return self.walk_until(lambda report: report["status"] != "playing")

    def _step(self, report):
        player, area = report["player"], report["area"]
        if all(player["inventory"]):
            self.game.run_snippet("wilds", MAKE_ROOM)
        if player["hp"] < player["max_hp"]:
            self.game.run_snippet("wilds", "game.player:heal(99)")
        # Ice would carry it past its square, and back again.
        steps = (
            first_step(report, goals, ["wilds:ice"]) or first_step(report, goals)
            for goals in self._goals(report)
        )
        way = next(filter(None, steps), "wait")
        self.game.act(way)
        now = self.game.report()
        if (now["area"]["x"], now["area"]["y"]) != (area["x"], area["y"]):
            self.tried[area["grid"], area["x"], area["y"], way] += 1
        elif now["turn"] == report["turn"]:
            self.game.act("wait")

    def _goals(self, report):
        """Sets of squares, the most wanted first."""
        area, items = report["area"], self.game.content.catalog.item
        place = next((entry["place"] for entry in report["hud"] if entry.get("place")), None)
        yield {(one["x"], one["y"]) for one in area["items"] if "quest" in items[one["type"]].tags}
        dx, dy = (place["x"] - area["x"], place["y"] - area["y"]) if place else (1, 0)
        if area["grid"] != "overworld" or (dx, dy) == (0, 0):
            yield {(x, y) for y, row in enumerate(area["tiles"]) for x, t in enumerate(row) if t in GATES}
            yield {(link["x"], link["y"]) for link in area["links"]}

        def cost(way):
            again = self.tried[area["grid"], area["x"], area["y"], way]
            return abs(dx - WAYS[way][0]) + abs(dy - WAYS[way][1]) + 3 * again

        yield from (beyond(area, way) for way in sorted(WAYS, key=cost))
        # A link that it stands on is entered afresh from the next square.
        yield {(x, y) for y, row in enumerate(area["walkable"]) for x, walks in enumerate(row) if walks}
