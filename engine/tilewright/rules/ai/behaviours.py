"""An entity's turn: what it announced, its hook, the first behaviour that applies, or its `ai`."""

from tilewright.coordinates import Square, block, gap, heading
from tilewright.mods.schema.things import Behaviour, EntityDef
from tilewright.rules import events
from tilewright.rules.ai import gaits, intents
from tilewright.rules.combat import attacks, health, sides, stats
from tilewright.rules.play import Play
from tilewright.rules.space import movement, tiles
from tilewright.rules.space.aim import shot
from tilewright.rules.things import creation, items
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
            _land(play, entity, definition.behaviours[intent.behaviour], intent.squares)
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
        if other is None or gap(entity, other) > behaviour.within:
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
            squares = _aim(play, entity, behaviour)
            if squares and behaviour.warn:
                play.world.set(entity, "intent", Intent(index, squares))
                play.emit(events.Warned(entity, squares))
            elif squares:
                _land(play, entity, behaviour, squares)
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


def _aim(play: Play, entity: Entity, behaviour: Behaviour) -> tuple[Square, ...]:
    """The squares that an attack would cover, or none if its foe is not among them."""
    foe = sides.quarry(play, entity)
    if foe is None:
        return ()
    if behaviour.kind == "slam":
        centre = foe if behaviour.aimed else entity
        if gap(entity, centre) > behaviour.range:
            return ()
        squares = block(entity.area, centre.x, centre.y, behaviour.radius)
        if (foe.x, foe.y) not in squares:
            return ()
    elif direction := gaits.line_to(play, entity, foe, behaviour.range):
        squares = shot(play, entity, direction, behaviour.range, pierces=True)
    else:
        return ()
    area = entity.area
    return tuple(
        (x, y)
        for x, y in squares
        if (x, y) != (entity.x, entity.y) and not tiles.stops_shots(play, area, y * area.width + x, entity)
    )


def _land(play: Play, entity: Entity, behaviour: Behaviour, squares: tuple[Square, ...]) -> None:
    """An attack hits whatever is there by now, friend or foe."""
    area, own = entity.area, attacks.blow_of(play, entity, None)
    damage = (
        own.damage if behaviour.damage is None else behaviour.damage + stats.stat(play, entity, "core:damage")
    )
    blow = attacks.Blow(damage, {**own.inflicts, **behaviour.inflicts}, behaviour.knockback)
    if behaviour.kind == "slam":
        aim = squares[len(squares) // 2] if behaviour.aimed else (entity.x, entity.y)
    else:
        direction = heading(entity.x, entity.y, *squares[0])
        if behaviour.kind == "charge":
            for _ in squares:
                is_running = entity.valid and entity.area is area and play.world.status == "playing"
                if not is_running or not movement.step(play, entity, *direction):
                    break
            ahead = (entity.x + direction[0], entity.y + direction[1])
            squares = (ahead,) if ahead in squares and entity.valid else ()
        else:
            squares = shot(play, entity, direction, len(squares))
        if not squares:
            return
        aim = squares[-1]
    play.emit(events.Attacked(entity, None, entity.x, entity.y, *aim, behaviour.projectile, squares))
    for victim in area.entities_on(squares):
        if victim is not entity:
            attacks.hit(play, entity, victim, blow)


def _summon(play: Play, entity: Entity, behaviour: Behaviour) -> Entity | None:
    type, area = behaviour.entity or entity.type, entity.area
    room = gaits.safe_directions(play, entity)
    if not room or sum(other.type == type for other in area.entities) >= behaviour.limit:
        return None
    dx, dy = play.world.dice.pick(room)
    child = creation.spawn(play, type, area, entity.x + dx, entity.y + dy)
    if child and entity.side is not None:
        # What a tamed summoner calls up is tame too.
        sides.set_side(play, child, sides.side_of(play, entity))
    return child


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
    if foe is None or gap(thief, foe) != 1 or None not in thief.inventory:
        return False
    loose = items.in_slot_order(play, foe, lambda item: item is not foe.in_hand)
    if not loose:
        return False
    prize = world.dice.pick(loose)
    if foe is world.player:
        play.narrate("{thief} steals your {item}!", thief=play.title(thief), item=play.title(prize))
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
        and gap(healer, other) <= behaviour.range
        and wounds(other) > 0
    ]
    if allies:
        amount = entities[healer.type].damage if behaviour.damage is None else behaviour.damage
        health.heal(play, max(allies, key=wounds), amount)
    return bool(allies)
