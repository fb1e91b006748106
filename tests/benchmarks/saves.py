"""Saving and loading a generated world of many areas, as multiples of the `json` module alone. No disk."""

import gc
import json
import statistics
import sys
import time
import tracemalloc
from itertools import count

import tilewright
from tilewright.world.area import Place

SIZES = (100, 1000)
RUNS = 7


def spiral():
    x = y = 0
    for leg in count():
        dx, dy = ((1, 0), (0, 1), (-1, 0), (0, -1))[leg % 4]
        for _ in range(leg // 2 + 1):
            x, y = x + dx, y + dy
            yield x, y


def explored(content, scenario, size):
    game = tilewright.Game.new(content, scenario)
    world = game.play.world
    last = world.area
    for x, y in spiral():
        if len(world.areas) >= size:
            break
        place = Place(last.place.grid, x, y)
        game.play.transact(game.play.maker.area_at, place, last)
        last = world.areas[place]
        last.visited = True
    return game


def full_save(game):
    world = game.play.world
    for holder in (*world.areas.values(), *world.grids.values()):
        holder.snapshot = None
    return game.capture().render()


def after_a_turn(game):
    """What an autosave takes from a frame."""
    game.play.world.area.snapshot = None
    return game.capture()


def milliseconds(work):
    gc.collect()
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def peak_megabytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def measure(content, scenario, size):
    game = explored(content, scenario, size)
    data = full_save(game)
    plain = json.loads(data)
    compact = json.dumps(plain, separators=(",", ":"))
    works = {
        "json.dumps": lambda: json.dumps(plain, separators=(",", ":")),
        "full save": lambda: full_save(game),
        "json.loads": lambda: json.loads(compact),
        "load": lambda: tilewright.Game.from_bytes(content, data),
        "autosave, in the frame": lambda: after_a_turn(game),
        "autosave, on its thread": game.capture().render,
    }
    runs = [[milliseconds(work) for work in works.values()] for _ in range(RUNS)]
    figures = {f"{name} (ms)": statistics.median(run[n] for run in runs) for n, name in enumerate(works)}
    figures["file (MB)"] = len(data) / 1e6
    figures["full save (peak MB)"] = peak_megabytes(works["full save"])
    figures["load (peak MB)"] = peak_megabytes(works["load"])
    figures["full save / json.dumps"] = figures["full save (ms)"] / figures["json.dumps (ms)"]
    figures["load / json.loads"] = figures["load (ms)"] / figures["json.loads (ms)"]
    return figures


def main(*mods):
    content = tilewright.load_content(mods)
    scenario = next(one.id for one in content.catalog.scenario.values() if is_endless(content, one))
    small, large = (measure(content, scenario, size) for size in SIZES)
    print(f"{scenario:30}{SIZES[0]:>8}{SIZES[1]:>8}  growth")
    for name in small:
        print(f"{name:30}{small[name]:8.2f}{large[name]:8.2f}{large[name] / max(small[name], 1e-9):8.1f}")


def is_endless(content, scenario):
    grid = content.catalog.grid.get(scenario.grid)
    return grid and grid.biomes and grid.rows is None and grid.columns is None and not scenario.hidden


if __name__ == "__main__":
    main(*sys.argv[1:])
