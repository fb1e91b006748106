"""An entity's turn: what it announced, its hook, the first behaviour that applies, or its `ai`."""

from tilewright.coordinates import Square
from tilewright.mods.schema.things import Behaviour, EntityDef
from tilewright.rules import events
from tilewright.rules.ai import gaits, intents, strikes
from tilewright.rules.combat import health, sides, stats
from tilewright.rules.play import Play
from tilewright.rules.space import lines, room
from tilewright.rules.things import creation, items
from tilewright.world import bodies
from tilewright.world.things import Entity, Intent


def act(play: Play, entity: Entity) -> None:
    if entity.intent and intents.strike(play, entity):
        return
    definition = play.catalog.entity[entity.type]
    if definition.script and (hooks := play.hooks.index[definition.script].get("onTurn")):
        acted = play.hooks.run(hooks, entity)
        world = play.world
        if acted or not entity.valid or entity.area is not world.area or world.status != "playing":
            return
    if definition.behaviours and _behave(play, entity, definition):
        return
    if definition.ai != "still":
        gaits.ROAMING[definition.ai](play, entity)


def _behave(play: Play, entity: Entity, definition: EntityDef) -> bool:
    world = play.world
    if (intent := entity.intent) and intent.name is None and intent.behaviour is not None:
        world.set(entity, "intent", None)
        if intent.behaviour < len(definition.behaviours):
            strikes.land(play, entity, definition.behaviours[intent.behaviour], intent.squares)
            return True
    resting = [key for key in entity.memory if key.startswith("cooldown_")]
    for key in resting:
        world.put(entity, entity.memory, key, entity.memory[key] - 1 or None)
    for index, behaviour in enumerate(definition.behaviours):
        key = f"cooldown_{index}"
        if (
            key not in resting
            and _applies(play, entity, behaviour)
            and _attempt(play, entity, behaviour, index)
        ):
            world.put(entity, entity.memory, key, behaviour.cooldown or None)
            return True
    return False


def _applies(play: Play, entity: Entity, behaviour: Behaviour) -> bool:
    if behaviour.side and behaviour.side != sides.side_of(play, entity):
        return False
    if behaviour.within is not None:
        other = play.world.player if behaviour.kind == "follow" else sides.quarry(play, entity)
        if other is None or bodies.gap(play.compass, entity, other) > behaviour.within:
            return False
    most = behaviour.below_hp_percent
    if most is not None and (entity.hp or 0) * 100 > most * (stats.max_hp(play, entity) or -1):
        return False
    return play.world.dice.percent(behaviour.chance)


def _attempt(play: Play, entity: Entity, behaviour: Behaviour, index: int) -> bool:
    match behaviour.kind:
        case "wait":
            return True
        case "keep_distance":
            return gaits.keep_distance(play, entity, behaviour.range)
        case "shoot" | "charge" | "slam":
            squares = strikes.aim(play, entity, behaviour)
            if squares and behaviour.warn:
                play.world.set(entity, "intent", Intent(index, squares))
                play.emit(events.Warned(entity, squares))
            elif squares:
                strikes.land(play, entity, behaviour, squares)
            return bool(squares)
        case "split":
            return _split(play, entity, behaviour)
        case "summon":
            return _summon(play, entity, behaviour) is not None
        case "steal":
            return _steal(play, entity)
        case "mend":
            return _mend(play, entity, behaviour)
        case kind if kind in gaits.ROAMING:
            return gaits.ROAMING[kind](play, entity)
    return _run_script(play, entity, behaviour, index)


def _run_script(play: Play, entity: Entity, behaviour: Behaviour, index: int) -> bool:
    hooks, before = play.hooks.index[play.catalog.behaviour[behaviour.kind].script], entity.intent
    acted = play.hooks.run(hooks.get("onAct", ()), entity, behaviour.fields)
    if entity.valid and (intent := entity.intent) and intent is not before:
        play.world.set(entity, "intent", intent._replace(behaviour=index))
    return acted or not entity.valid or entity.area is not play.world.area or play.world.status != "playing"


def _summon(play: Play, entity: Entity, behaviour: Behaviour) -> Entity | None:
    type, area = behaviour.entity or entity.type, entity.area
    places = _places_beside(play, entity, play.catalog.entity[type])
    if not places or sum(other.type == type for other in area.entities) >= behaviour.limit:
        return None
    child = creation.spawn(play, type, area, *play.world.dice.pick(places))
    if child and entity.side is not None:
        # What a tamed summoner calls up is tame too.
        sides.set_side(play, child, sides.side_of(play, entity))
    return child


def _places_beside(play: Play, entity: Entity, child: EntityDef) -> list[Square]:
    """Free ones, on ground that the entity itself could safely tread."""
    if entity.is_plain and child.is_plain:
        return [(entity.x + dx, entity.y + dy) for dx, dy in room.safe_directions(play, entity)]
    area, flies = entity.area, play.catalog.entity[entity.type].flies
    return [
        (spot.x, spot.y)
        for spot in bodies.spots_over(area, entity, child.size, margin=1)
        if not bodies.overlap(spot, entity)
        and lines.touches(play, entity, spot)
        and room.is_free(area, spot, is_solid=True)
        and room.has_footing(play, area, entity, *spot)
        and (flies or room.is_harmless(play.catalog, area, bodies.squares_of(spot)))
    ]


def _split(play: Play, entity: Entity, behaviour: Behaviour) -> bool:
    """Once for each time that it has been hurt. A twin takes half of its health."""
    world, hp = play.world, entity.hp or 0
    if not 1 < hp < entity.memory.get("split_at", stats.max_hp(play, entity) or 0):
        return False
    child = _summon(play, entity, behaviour)
    if child is None:
        return False
    if child.type == entity.type:
        world.set(child, "hp", hp // 2)
        world.put(child, child.memory, "split_at", child.hp)
        world.set(entity, "hp", hp - hp // 2)
    world.put(entity, entity.memory, "split_at", entity.hp)
    return True


def _steal(play: Play, thief: Entity) -> bool:
    """Take a stack that is not in its foe's hand, then run. It needs a free slot."""
    world, foe = play.world, sides.quarry(play, thief)
    if "has_stolen" in thief.memory:
        return gaits.flee(play, thief)
    if foe is None or not lines.touches(play, thief, foe) or None not in thief.inventory:
        return False
    loose = items.in_slot_order(play, foe, lambda item: item is not foe.in_hand)
    if not loose:
        return False
    prize = world.dice.pick(loose)
    if foe is world.player:
        play.narrate(
            "{thief:the} steals your {item:noun}!", thief=play.spoken(thief), item=play.spoken(prize)
        )
    world.put(thief, thief.memory, "has_stolen", 1)
    return items.collect(play, thief, prize, foe.area.tile_at(foe.x, foe.y))


def _mend(play: Play, healer: Entity, behaviour: Behaviour) -> bool:
    def wounds(entity: Entity) -> int:
        return (stats.max_hp(play, entity) or 0) - (entity.hp or 0)

    entities, side = play.catalog.entity, sides.side_of(play, healer)
    allies = [
        other
        for other in (*healer.area.entities, play.world.player)
        if other is not healer
        and sides.side_of(play, other) == side
        and bodies.gap(play.compass, healer, other) <= behaviour.range
        and wounds(other) > 0
    ]
    if allies:
        amount = entities[healer.type].damage if behaviour.damage is None else behaviour.damage
        health.heal(play, max(allies, key=wounds), amount)
    return bool(allies)
