"""Which way a chaser steps."""

from tilewright.coordinates import ONE_SQUARE
from tilewright.rules.play import Play
from tilewright.rules.space import lines, room
from tilewright.rules.space.paths import DistanceMap, Terrain, terrain_for, walkability
from tilewright.world import bodies
from tilewright.world.bodies import Spot
from tilewright.world.things import Entity

# A map of distances pays only when it is shared. Up to this many entities, a flood for each is quicker.
MOST_FOR_FLOODS = 4
# `isWalkable` may answer each chaser differently, and change with each step. Only a crowd shares its answers.
MOST_ASKED_SINGLY = 12


def steps_toward(play: Play, chaser: Entity, goal: Entity) -> list[int]:
    """The free squares next to a plain entity that begin a shortest path to another, without diagonals.

    Others that move are ignored at first, since they are likely to be gone by then; only when they are in
    the way does it look for a path around everyone. It crosses hazards only where nothing else leads.
    """
    area, occupants = chaser.area, chaser.area.occupants
    for is_careful in (True, False):
        terrain = terrain_for(play, area, chaser, is_careful)
        search = (
            _by_flood if len(area.entities) <= MOST_FOR_FLOODS and not terrain.is_scripted else _by_shared_map
        )
        if best := search(play, chaser, goal, terrain, False):
            if occupants.keys().isdisjoint(best):
                return best
            return [square for square in best if square not in occupants] or [
                square for square in search(play, chaser, goal, terrain, True) if square not in occupants
            ]
        if not terrain.avoids_something:
            break
    return []


def any_step_toward(play: Play, chaser: Entity, goal: Entity) -> Spot | None:
    """By the same rules, for any two entities and any steps: where the straightest such step leads."""
    area = chaser.area
    for is_careful in (True, False):
        terrain = terrain_for(play, area, chaser, is_careful)
        for around_everyone in (False, True):
            best = _map_to_reach(play, chaser, goal, terrain, around_everyone).downhill(
                chaser.y * area.width + chaser.x
            )
            spots = (Spot(index % area.width, index // area.width, chaser.size) for index in best)
            if free := [spot for spot in spots if room.is_free_for(chaser, area, spot.x, spot.y)]:
                return min(free, key=lambda spot: bodies.crow_flight(spot, goal))
            if around_everyone:
                return None
            if not best:
                break
        if not terrain.avoids_something:
            break
    return None


def _map_to_reach(
    play: Play, chaser: Entity, goal: Entity, terrain: Terrain, around_everyone: bool
) -> DistanceMap:
    """Steps to the places from which it touches the goal."""
    area, definitions = chaser.area, play.catalog.entity
    # A large one steps onto its own squares, so it cannot share a map on which those are walls.
    is_own = chaser.size != ONE_SQUARE and (around_everyone or definitions[chaser.type].stays_put)
    walker = chaser.id if is_own else terrain.is_scripted and chaser.type
    key = (terrain, goal.id, goal.x, goal.y, around_everyone, chaser.solid, walker)
    distances = play.brief_maps.get(key)
    if distances is None or (terrain.is_scripted and len(area.entities) <= MOST_ASKED_SINGLY):
        others = [
            other
            for other in ((*area.entities, play.world.player) if chaser.solid else ())
            if other.solid and other.area is area and not (is_own and other is chaser)
            if around_everyone or other is goal or definitions[other.type].stays_put
        ]
        walls = {
            spot.y * area.width + spot.x
            for one in others
            for spot in bodies.spots_over(area, one, chaser.size)
        }
        is_walkable = walkability(play, area, chaser)
        origins = [
            index
            for spot in bodies.spots_over(area, goal, chaser.size, margin=1)
            if (index := spot.y * area.width + spot.x) not in walls
            and terrain.admits(index, is_walkable)
            and lines.touches(play, chaser, goal, standing=spot)
        ]
        distances = play.brief_maps[key] = DistanceMap(terrain, origins, is_walkable, walls)
    return distances


def _walls(play: Play, goal: Entity, around_everyone: bool) -> list[int]:
    definitions = play.catalog.entity
    return [
        index
        for index, other in goal.area.occupants.items()
        if (around_everyone or definitions[other.type].stays_put) and other is not goal
    ]


def _by_shared_map(
    play: Play, chaser: Entity, goal: Entity, terrain: Terrain, around_everyone: bool
) -> list[int]:
    area = chaser.area
    origin = goal.y * area.width + goal.x
    key = (terrain, origin, around_everyone, chaser.type if terrain.is_scripted else None)
    distances = play.brief_maps.get(key)
    if distances is None or (terrain.is_scripted and len(area.entities) <= MOST_ASKED_SINGLY):
        walls = _walls(play, goal, around_everyone)
        distances = play.brief_maps[key] = DistanceMap(
            terrain, (origin,), walkability(play, area, chaser), walls
        )
    return distances.downhill(chaser.y * area.width + chaser.x)


def _by_flood(play: Play, chaser: Entity, goal: Entity, terrain: Terrain, around_everyone: bool) -> list[int]:
    area = chaser.area
    # The flood stops short of the chaser's own square, so one that is alone has nothing to go around.
    walls = _walls(play, goal, around_everyone) if len(area.entities) > 1 else ()
    start = chaser.y * area.width + chaser.x
    return terrain.open_bits.first_steps(start, goal.y * area.width + goal.x, walls)
