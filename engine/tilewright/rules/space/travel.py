"""Going from one area to another: over an edge, through a link, or by a script."""

from tilewright.coordinates import Direction, Square, footprint
from tilewright.rules import events
from tilewright.rules.combat import sides
from tilewright.rules.hooks.ports import Refusal, RuleError
from tilewright.rules.play import Play
from tilewright.rules.space import landings, movement, room
from tilewright.world.area import Area, Place
from tilewright.world.things import Entity, Link, Tile


def cross_edge(play: Play, dx: int, dy: int) -> None:
    player, left = play.world.player, play.world.area
    if play.hooks.tell_game("onEdge", dx, dy) or play.world.status != "playing" or player.area is not left:
        return
    via = _way_round(play, dx, dy) if dx and dy else left
    beyond = _beyond(play, dx, dy, via or left)
    if beyond is None:
        raise Refusal
    area, x, y = beyond
    if via is None or not landings.can_stand(play, area, x, y):
        raise Refusal("The way is blocked on the other side.")
    crossed = area.place.x - left.place.x, area.place.y - left.place.y
    transfer(play, player, area, *_landing(play, area, x, y), crossed)


def _beyond(play: Play, dx: int, dy: int, parent: Area) -> tuple[Area, int, int] | None:
    """Where a step would put the player, who is never in two areas at once."""
    player, left = play.world.player, play.world.area
    x, y, (across, down) = player.x + dx, player.y + dy, player.size
    east, south = (x + across > left.width) - (x < 0), (y + down > left.height) - (y < 0)
    area = play.maker.area_at(play, Place(left.place.grid, left.place.x + east, left.place.y + south), parent)
    if area is None:
        return None
    return (
        area,
        (x % area.width, 0, area.width - across)[east],
        (y % area.height, 0, area.height - down)[south],
    )


def _way_round(play: Play, dx: int, dy: int) -> Area | None:
    """For a diagonal step over an edge, the area of a walkable square that it passes. Its own comes first."""
    player, left = play.world.player, play.world.area
    ways = ((dx, 0), (0, dy))
    if any(landings.can_stand(play, left, player.x + u, player.y + v) for u, v in ways):
        return left
    places = (_beyond(play, *way, left) for way in ways)
    return next((place[0] for place in places if place and landings.can_stand(play, *place)), None)


def follow_link(play: Play, link: Link, origin: Tile) -> None:
    """`origin` is where the player stood before stepping onto the link."""
    world = play.world
    area = play.maker.area_at(play, Place(link.grid, link.area_x, link.area_y), world.area)
    if area is None or not area.contains(link.x, link.y):
        raise Refusal("It leads nowhere.")
    x, y = _landing(play, area, link.x, link.y)
    if area is not world.area:
        transfer(play, world.player, area, x, y, origin=origin)
    elif (x, y) != (world.player.x, world.player.y):
        movement.move(play, world.player, x, y)


def _landing(play: Play, area: Area, x: int, y: int) -> Square:
    square = landings.of_player(play, area, x, y)
    if square is None:
        raise Refusal("There is no room on the other side.")
    return square


def free_walled_in_player(play: Play) -> None:
    """A start may be drawn on an unwalkable tile, such as a bed, as long as a step leads off it."""
    player = play.world.player
    spot = player.area, player.x, player.y
    is_stuck = not landings.can_stand(play, *spot) and landings.is_walled_in(play, *spot)
    if is_stuck and (square := landings.of_player(play, *spot)):
        play.world.move(player, *square)


def transfer(
    play: Play,
    entity: Entity,
    area: Area,
    x: int,
    y: int,
    direction: Direction = (0, 0),
    origin: Tile | None = None,
) -> None:
    """To where it has room in another area."""
    left, before = entity.area, footprint(entity.area, entity)
    play.world.transfer(entity, area, x, y)
    after = footprint(area, entity)
    if entity is not play.world.player and len(area.entities) > 1:
        # Its id has decided when it acts among the others.
        play.ids_asked.update(other.id for other in area.entities)
    if entity.intent:
        play.world.set(entity, "intent", None)
    movement.leave(play, entity, left, before)
    if entity is play.world.player and entity.area is area:
        _bring(play, _followers(play, left))
        announce_entry(play, area, direction, origin or left.tile(before[0]))
    movement.arrive(play, entity, area, after)


def _followers(play: Play, area: Area) -> list[Entity]:
    return [
        entity
        for entity in area.entities
        if any(
            behaviour.kind == "follow" and behaviour.side in (None, sides.side_of(play, entity))
            for behaviour in play.catalog.entity[entity.type].behaviours
        )
        and not sides.is_hostile(play, entity)
    ]


def _bring(play: Play, followers: list[Entity]) -> None:
    """One for which there is no room stays behind."""
    for follower in followers:
        # The arrival of one may have sent the player on.
        area = play.world.area
        if follower.valid and follower.area is not area and (square := landings.of_follower(play, follower)):
            transfer(play, follower, area, *square)


def announce_entry(play: Play, area: Area, direction: Direction = (0, 0), origin: Tile | None = None) -> None:
    if not area.visited:
        play.world.set(area, "visited", True)
    play.emit(events.AreaEntered(area, *direction))
    play.hooks.tell_game("onAreaEntered", area, origin)


def load_area(play: Play, type: str) -> Area:
    world = play.world
    left, followers = world.area, _followers(play, world.area)
    world.set(left, "entities", tuple(entity for entity in left.entities if entity not in followers))
    area, x, y = play.maker.rebuild(play, left, type)
    player = world.player
    start = (
        (x, y) if player.is_plain and not area.entity_at(x, y) else room.start_for(play, player, area, x, y)
    )
    if start is None:
        raise RuleError(f"the area '{type}' has no room for the player")
    world.transfer(player, area, *start)
    # A level that starts over draws its own followers afresh.
    redrawn = {entity.type for entity in area.entities} if left.type == type else ()
    for follower in followers:
        is_redrawn = follower.type in redrawn and follower.side is None and follower.id > left.id
        if not is_redrawn and (square := landings.of_follower(play, follower)):
            world.transfer(follower, area, *square)
            continue
        world.retire(follower)
        if not is_redrawn:
            message = f"the area '{type}' has no room for the follower '{follower.type}', which is lost."
            play.warn(type.partition(":")[0], None, message)
    play.maker.finish(play, area)
    free_walled_in_player(play)
    announce_entry(play, area)
    return area
