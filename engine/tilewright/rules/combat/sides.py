"""Who is against whom."""

from tilewright.coordinates import gap
from tilewright.rules import events
from tilewright.rules.play import Play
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
    own, theirs = side_of(play, entity), side_of(play, other)
    return theirs is not None and theirs != (own or side_of(play, play.world.player) or PLAYER)


def is_hostile(play: Play, entity: Entity) -> bool:
    """Towards the player."""
    return is_foe(play, play.world.player, entity)


def is_with_player(play: Play, entity: Entity) -> bool:
    side = side_of(play, entity)
    return side is not None and side == side_of(play, play.world.player)


def quarry(play: Play, entity: Entity) -> Entity | None:
    """What its behaviours aim at: the nearest foe, the player winning a tie. With no side, the player."""
    player, area, side = play.world.player, entity.area, side_of(play, entity)
    others = _outsiders(play, area.entities) if side == MONSTERS else area.entities if side else []
    is_after_player = player.area is area and (side is None or side_of(play, player) not in (None, side))
    if not others:
        return player if is_after_player and entity is not player else None
    foes = [player] * is_after_player
    foes += [one for one in others if side_of(play, one) not in (None, side) and not play.is_asleep(one)]
    return min(foes, key=lambda foe: gap(entity, foe), default=None)


def _outsiders(play: Play, entities: tuple[Entity, ...]) -> list[Entity]:
    """Kept, or each of a crowd of monsters would look through all the others."""
    if play.outsiders[0] is not entities:
        play.outsiders = entities, [one for one in entities if side_of(play, one) not in (None, MONSTERS)]
    return play.outsiders[1]
