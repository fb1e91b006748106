"""Checks the generator's promises over many worlds: `uv run python -m tests.world_survey [SEEDS] [AREAS]`.

It judges by the reports and the definitions alone, and shares no code with the generator.
"""

import sys
from collections import Counter
from itertools import product

import tilewright
from tilewright.authoring.world_map import nearest_areas

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
SCENARIOS = ("wilds:adventure", "wilds:endless")


def place_of(area):
    return area["grid"], area["x"], area["y"]


def squares_of(area):
    return product(range(area["width"]), range(area["height"]))


def exits_of(area):
    return [
        (x, y)
        for x, y in squares_of(area)
        if area["walkable"][y][x] and (x in (0, area["width"] - 1) or y in (0, area["height"] - 1))
    ]


def border_faults(area, areas, is_whole):
    """In a whole world, a missing neighbour is a rim, which must be closed."""
    width, height = area["width"], area["height"]
    for (x, y), (dx, dy) in product(exits_of(area), STEPS):
        if 0 <= x + dx < width and 0 <= y + dy < height:
            continue
        other = areas.get((area["grid"], area["x"] + dx, area["y"] + dy))
        u, v = (x + dx) % width, (y + dy) % height
        if (
            is_whole
            if other is None
            else not other["walkable"][v][u] or other["tiles"][v][u] != area["tiles"][y][x]
        ):
            yield f"the edge tile {x},{y} has no partner"


def link_faults(area, areas, is_whole):
    for link in area["links"]:
        to = link["to"]
        other = areas.get((to["grid"], to["area_x"], to["area_y"]))
        back = {
            "grid": area["grid"],
            "area_x": area["x"],
            "area_y": area["y"],
            "x": link["x"],
            "y": link["y"],
        }
        if is_whole if other is None else {"x": to["x"], "y": to["y"], "to": back} not in other["links"]:
            yield f"the link at {link['x']},{link['y']} has no way back"
        if not area["walkable"][link["y"]][link["x"]]:
            yield f"the link at {link['x']},{link['y']} cannot be stepped on"


def reached_from(area, start, catalog, opened):
    """What can be stood on or walked up to, crossing no hazard, and only the walls that are `opened`."""
    stops = {(link["x"], link["y"]) for link in area["links"]}
    stops |= {(one["x"], one["y"]) for one in area["entities"] if not catalog.entity[one["type"]].hostile}
    reached, waiting = {start}, [start]
    while waiting:
        here = waiting.pop()
        for x, y in ((here[0] + dx, here[1] + dy) for dx, dy in STEPS):
            if 0 <= x < area["width"] and 0 <= y < area["height"] and (x, y) not in reached:
                reached.add((x, y))
                tile = catalog.tile[area["tiles"][y][x]]
                if (x, y) not in stops and (not tile.hazard if area["walkable"][y][x] else opened(tile)):
                    waiting.append((x, y))
    return reached


def reach_faults(area, catalog):
    links = [(link["x"], link["y"]) for link in area["links"]]
    exits = exits_of(area)
    if not exits + links:
        return
    tiles = {(x, y): catalog.tile[area["tiles"][y][x]] for x, y in squares_of(area)}
    start = (exits + links)[0]
    freely = reached_from(area, start, catalog, lambda tile: False)
    yield from (f"the exit {square} cannot be reached" for square in exits if square not in freely)

    keyless = reached_from(area, start, catalog, lambda tile: tile.opens and not tile.needs)
    found = Counter()
    for item in area["items"]:
        found[item["type"]] += item["count"] * ((item["x"], item["y"]) in keyless)
    for item in Counter(tile.needs for tile in tiles.values() if tile.needs) - found:
        yield f"a {item} is missing in front of its lock"

    finally_ = reached_from(
        area, start, catalog, lambda tile: (tile.opens or tile.needs) and not tile.container
    )
    goals = links + [(item["x"], item["y"]) for item in area["items"]]
    goals += [square for square, tile in tiles.items() if tile.container or tile.loot]
    yield from (
        f"{tiles[square].id} at {square} cannot be reached" for square in goals if square not in finally_
    )
    yield from (
        f"the lever at {square} cannot be reached first"
        for square, tile in tiles.items()
        if "lever" in tile.tags and square not in freely
    )


def ambush_faults(area, catalog):
    arrivals = exits_of(area) + [(link["x"], link["y"]) for link in area["links"]]
    for foe in area["entities"] if area["type"] is None else ():
        is_near = any(max(abs(foe["x"] - x), abs(foe["y"] - y)) < 2 for x, y in arrivals)
        if is_near and catalog.entity[foe["type"]].hostile:
            yield f"{foe['type']} stands by an arrival square"


def theme_faults(area, areas):
    if parent := area["parent"]:
        rise = area["difficulty"] - parent["difficulty"]
        theme = "green" if rise < 0 else {0: "blue", 1: "yellow", 2: "orange"}.get(rise, "red")
        if area["theme"] != theme or areas[place_of(parent)]["difficulty"] != parent["difficulty"]:
            yield f"the theme {area['theme']} does not follow from the parent"


def faults_of(reports, catalog, is_whole=False):
    areas = {place_of(area): area for area in reports}
    return [
        f"{place}: {fault}"
        for place, area in areas.items()
        for fault in (
            *border_faults(area, areas, is_whole),
            *link_faults(area, areas, is_whole),
            *reach_faults(area, catalog),
            *ambush_faults(area, catalog),
            *theme_faults(area, areas),
        )
    ]


def survey(content, scenario, seeds, count):
    """The faults, and how many areas have each theme."""
    faults, themes = [], Counter()
    for seed in seeds:
        game = tilewright.Game.new(content, scenario, seed)
        areas = nearest_areas(game, count)
        found = faults_of(areas, content.catalog, is_whole=len(areas) < count) + game.errors
        faults += [f"{scenario}, seed {seed}, {fault}" for fault in found]
        themes.update(area["theme"] for area in areas[1:])
    if themes["yellow"] + themes["orange"] + themes["red"] <= themes["green"]:
        faults.append(f"{scenario}: difficulty does not rise more often than it falls")
    return faults, themes


def main(seeds=200, count=100):
    content, is_sound = tilewright.load_content(), True
    for scenario in SCENARIOS:
        faults, themes = survey(content, scenario, range(1, seeds + 1), count)
        shares = ", ".join(f"{theme} {100 * n / themes.total():.0f}%" for theme, n in themes.most_common())
        print(
            *faults, f"{scenario}: {themes.total() + seeds} areas, {len(faults)} faults; {shares}", sep="\n"
        )
        is_sound = is_sound and not faults
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
