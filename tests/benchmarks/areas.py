"""Times making and entering an area, early and late in one long walk.

Run: `uv run python -m tests.benchmarks.areas`
"""

import time
from statistics import median, quantiles

import tilewright
from tilewright.rules.space import travel

AREAS = 2000
TURN_EVERY = 40


def stand_at_edge(play, dx, dy):
    world, area = play.world, play.world.area
    xs = [area.width - 1] if dx > 0 else [0] if dx else range(area.width)
    ys = [area.height - 1] if dy else range(area.height)
    free = [(x, y) for x in xs for y in ys if area.entity_at(x, y) in (None, world.player)]
    world.move(world.player, *next(at for at in free if play.catalog.tile[area.tile_at(*at).type].walkable))


def crossing_times(game):
    """In milliseconds of processor time, along rows that wind southwards. No turn passes, so no foe acts."""
    play, times = game.play, []
    for number in range(AREAS):
        row, step = divmod(number, TURN_EVERY)
        direction = (0, 1) if step == 0 else (1 - 2 * (row % 2), 0)
        play.transact(stand_at_edge, *direction)
        began = time.process_time()
        play.transact(travel.cross_edge, *direction)
        times.append(1000 * (time.process_time() - began))
    assert len(play.world.areas) == AREAS + 1, "the walk was held up"
    return times


def main():
    times = crossing_times(tilewright.Game.new(tilewright.load_content(), "wilds:endless"))
    early, late = median(times[: AREAS // 10]), median(times[-AREAS // 10 :])
    print(
        f"{AREAS} areas: median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms"
    )
    print(f"the last tenth takes {late / early:.2f} times as long as the first")


if __name__ == "__main__":
    main()
