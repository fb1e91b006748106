"""Who is against whom."""

from tilewright.rules import events
from tilewright.rules.play import Play
from tilewright.world.bodies import gap
from tilewright.world.things import Entity

PLAYER, MONSTERS = "player", "monsters"


def side_of(play: Play, entity: Entity) -> str | None:
    if entity.side is not None:
        return entity.side or None
    definition = play.catalog.entity[entity.type]
    return definition.side or (
        PLAYER if entity is play.world.player else MONSTERS if definition.hostile else None
    )


def set_side(play: Play, entity: Entity, side: str | None) -> None:
    """An attack that it had announced was meant for its old foes, and is dropped."""
    world, area = play.world, entity.area
    if entity.valid and side != side_of(play, entity):
        world.set(entity, "side", side or "")
        world.set(entity, "intent", None)
        # A new tuple, so that `play.outsiders` is worked out again, and again after an undo.
        world.set(area, "entities", (*area.entities,))
        play.emit(events.SideChanged(entity, side))


def is_foe(play: Play, entity: Entity, other: Entity) -> bool:
    """One with no side is nobody's foe. Its own blows land on whatever is against the player."""
    theirs = side_of(play, other)
    return theirs is not None and theirs != (
        side_of(play, entity) or side_of(play, play.world.player) or PLAYER
    )


def is_hostile(play: Play, entity: Entity) -> bool:
    """Towards the player."""
    return is_foe(play, play.world.player, entity)


def is_with_player(play: Play, entity: Entity) -> bool:
    side = side_of(play, entity)
    return side is not None and side == side_of(play, play.world.player)


def quarry(play: Play, entity: Entity) -> Entity | None:
    """What its behaviours aim at: the nearest foe, the player winning a tie. With no side, the player."""
    player, area = play.world.player, entity.area
    if area.entities is not play.crowd:
        # Kept, or each of a crowd of monsters would look through all the others.
        play.crowd = area.entities
        play.outsiders = [one for one in area.entities if side_of(play, one) not in (None, MONSTERS)]
    is_usual = not play.outsiders and player.side is None and not play.catalog.entity[player.type].side
    if is_usual and player.area is area and entity is not player:
        return player
    side = side_of(play, entity)
    if side is None:
        return player if player.area is area and entity is not player else None
    others = (player, *(play.outsiders if side == MONSTERS else area.entities))
    foes = [
        one
        for one in others
        if side_of(play, one) not in (None, side) and one.area is area and not play.is_asleep(one)
    ]
    return min(foes, key=lambda foe: gap(play.compass, entity, foe), default=None)
