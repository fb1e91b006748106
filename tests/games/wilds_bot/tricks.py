"""What each warden's description tells the player to do, which is too far ahead for a short search to find.

Each gives a function that says how many steps remain to be made, or None while plain fighting will do.
"""

from collections import deque

from tests.games.wilds_bot.ground import STEPS, beside, gap
from tests.games.wilds_bot.sight import bare, body

LOST = 20
LAMP, IDOL = 22, 40
"""As steps."""


def steps_left(sight, reach):
    boss = sight.boss
    if not boss or boss.statuses.get("wilds:stunned", 0) > (bare(boss.type) == "lamp_moth") * 2:
        return None
    trick = next((trick for name, trick in TRICKS.items() if boss.type.endswith(name)), None)
    return trick and trick(sight, boss, reach)


def _square(entity):
    return entity.x, entity.y


def _towards(sight, goals):
    distances = sight.ground.distances(goals)
    return lambda: distances.get(_square(sight.player), LOST)


def _things(sight, name):
    return [one for one in sight.bystanders if bare(one.type) == name]


def _lane(sight, start, move):
    while (start := beside(start, move)) in sight.ground.open:
        yield start


def _be_where_it_crashes(sight, tusk, reach):
    ground = sight.ground
    by_a_wall = _towards(
        sight, {at for at in ground.open if any(beside(at, way) not in ground.open for way in STEPS)}
    )

    def steps():
        me = _square(sight.player)
        if tusk.intent:
            return max(0, gap(me, tusk.intent.squares[-1]) - reach)
        return (
            max(0, gap(me, _square(tusk)) - reach) / (1 if "wilds:stunned" in tusk.statuses else 3)
            + by_a_wall()
        )

    return steps


def _snuff_the_lamps(sight, moth, reach):
    lamps = [lamp for lamp in _things(sight, "lamp") if lamp.state.get("lit")]
    if len(lamps) < (2 if sight.is_near(moth, reach + 1) else 1):
        return None
    to_a_lamp = _towards(sight, map(_square, lamps))
    return lambda: to_a_lamp() + LAMP * sum(bool(lamp.state.get("lit")) for lamp in lamps)


def _draw_the_curse(sight, mother, _reach):
    if not (idols := _things(sight, "idol")) or "wilds:warded" not in mother.statuses:
        return None
    axis, is_boiling = mother.state["curses"] % 2, mother.state.get("phase", 1) > 1

    def suits(square, idol):
        if is_boiling:
            return abs(square[0] - idol.x) == abs(square[1] - idol.y) == 1
        return square[axis] == _square(idol)[axis]

    safe = sight.ground.open - sight.ground.hazards
    doomed = mother.intent.squares if mother.intent else ()
    in_line = _towards(
        sight, {at for at in safe for idol in idols if _square(idol) not in doomed and suits(at, idol)}
    )

    def steps():
        marked = mother.intent.squares if mother.intent else ()
        return 2 * in_line() + IDOL * sum(idol.valid and _square(idol) not in marked for idol in idols)

    return steps


def _bowl_a_boulder(sight, giant, _reach):
    """With none lined up, it waits in one of the giant's lanes for the next."""
    posts, lanes = set(), set()
    boulders = set(map(_square, _things(sight, "boulder")))
    for start in body(giant):
        for move in STEPS:
            lane = [start, *_lane(sight, start, move)]
            if (end := beside(lane[-1], move)) in boulders and beside(end, move) in sight.ground.open:
                posts.add(beside(end, move))
            lanes.update(at for at in lane[:-1] if 3 <= min(gap(at, part) for part in body(giant)) <= 5)
    to_a_post = _towards(sight, posts or lanes)
    return lambda: to_a_post() * (3 if posts else 1)


def _steer_onto_thin_ice(sight, fetch, reach):
    ground, start = sight.ground, (sight.me, _square(fetch))
    came_from, waiting, ends = {start: None}, deque([(start, 0)]), []
    while waiting and len(came_from) < 500:
        (me, it), count = state = waiting.popleft()
        if ground.tiles[it] == "wilds:thin_ice":
            ends.append((count + 4 * max(0, gap(me, it) - reach - 1), state[0]))
            continue
        for move, (dx, dy) in STEPS.items():
            mine, its = beside(me, move), (it[0] - dx, it[1] - dy)
            after = mine, its if its in ground.open and its != mine else it
            if mine in ground.open and mine not in ground.hazards and mine != it and after not in came_from:
                came_from[after] = state[0]
                waiting.append((after, count + 1))
    if not ends:
        return None
    path = [min(ends)[1]]
    while came_from[path[-1]]:
        path.append(came_from[path[-1]])
    remaining = {state: count for count, state in enumerate(path)}

    def steps():
        if "wilds:stunned" in fetch.statuses:
            return max(0, gap(_square(sight.player), _square(fetch)) - reach)
        return 3 * remaining.get((_square(sight.player), _square(fetch)), len(path))

    return steps


TRICKS = {
    "tusk": _be_where_it_crashes,
    "moth": _snuff_the_lamps,
    "mother": _draw_the_curse,
    "giant": _bowl_a_boulder,
    "fetch": _steer_onto_thin_ice,
}
