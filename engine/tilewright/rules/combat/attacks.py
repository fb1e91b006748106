"""Attacks. They have no dice."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tilewright.coordinates import Direction, Square, block
from tilewright.mods.schema.fields import LARGEST_NUMBER
from tilewright.rules import events
from tilewright.rules.combat import health, sides, stats
from tilewright.rules.hooks.ports import Hook, RuleError
from tilewright.rules.play import Play
from tilewright.rules.space import aim, lines, movement, room, sight
from tilewright.rules.things import items
from tilewright.world import bodies
from tilewright.world.bodies import Spot
from tilewright.world.things import Entity, Item
from tilewright.world.world import Thing

LUNGE_FACTOR = 2
COLLISION_DAMAGE = 1


class Blow(NamedTuple):
    damage: int
    inflicts: Mapping[str, int]
    knockback: int = 0
    weapons: tuple[Item, ...] = ()
    """The items whose `onHit` hears of it, besides what is worn."""


def blow_of(play: Play, attacker: Entity, weapon: Item | None) -> Blow:
    own = play.catalog.entity[attacker.type]
    extra = stats.stat(play, attacker, "core:damage")
    if weapon is None:
        return Blow(own.damage + extra, own.inflicts)
    definition = play.catalog.item[weapon.type]
    damage = (own.damage if definition.damage is None else definition.damage) + extra
    inflicts = {**own.inflicts, **definition.inflicts}
    ammo = aim.ammo_for(play, attacker, weapon)
    if ammo is None:
        return Blow(damage, inflicts, definition.knockback, (weapon,))
    shot = play.catalog.item[ammo.type]
    knockback = definition.knockback + shot.knockback
    return Blow(damage + (shot.damage or 0), {**inflicts, **shot.inflicts}, knockback, (weapon, ammo))


def hit(play: Play, attacker: Entity, victim: Entity, blow: Blow, origin: Square | None = None) -> None:
    """`origin` is what a knockback pushes away from: by default, the attacker."""
    world, area = play.world, victim.area
    if not victim.valid or not victim.hp or world.status != "playing" or play.is_asleep(victim):
        return
    amount = _asked_damage(play, max(1, blow.damage - stats.armour(play, victim)), attacker, victim, blow)
    if play.scenario.narrate:
        _narrate_hit(play, attacker, victim, amount)
    health.damage(play, victim, amount, attacker)
    # A hook may have sent the victim elsewhere, or rebuilt the area around it.
    if victim.valid and victim.hp and victim.area is area:
        health.add_statuses(play, victim, blow.inflicts)
        if blow.knockback:
            direction = play.compass.heading(*bodies.offset(Spot(*origin) if origin else attacker, victim))
            push(play, victim, direction, blow.knockback, attacker)
    for item in _gear(attacker, blow):
        play.hooks.tell(item, "onHit", attacker, victim, amount)
    if attacker.valid:
        play.hooks.tell_bearer(attacker, "onHit", victim, amount)


def _gear(attacker: Entity, blow: Blow) -> list[Item]:
    """Ammo counts only when it is shot."""
    if not attacker.equipment:
        return [*blow.weapons]
    ammo = attacker.equipment.get("ammo")
    return [*blow.weapons, *(item for item in stats.worn(attacker) if item is not ammo)]


def _asked_damage(play: Play, amount: int, attacker: Entity, victim: Entity, blow: Blow) -> int:
    hooks = play.hooks
    asked: list[Hook] = []
    for entity, gear in ((attacker, _gear(attacker, blow)), (victim, stats.worn(victim))):
        for item in gear:
            asked += hooks.of(item, "getDamage")
        if entity.statuses:
            asked += hooks.of_statuses(entity, "getDamage")
    weapon = blow.weapons[0] if blow.weapons else None
    for hook in (*asked, *hooks.of_game.get("getDamage", ())):
        answer = hooks.ask_one(hook, (amount, attacker, victim, weapon), _read_damage)
        amount = amount if answer is None or answer is False else answer
    return amount


def _read_damage(_play: Play, _hook: Hook, answer: Any) -> int:
    """Less than nothing is nothing, so that a shield can simply subtract."""
    if not aim.is_whole(answer) or answer > LARGEST_NUMBER:
        raise RuleError(
            f"must return nil or a whole number up to {LARGEST_NUMBER:,}. To halve one, write amount // 2"
        )
    return max(0, int(answer))


def _narrate_hit(play: Play, attacker: Entity, victim: Entity, amount: int) -> None:
    player = play.world.player
    if not play.scenario.narrate or sight.is_hidden(play, victim):
        return
    if not amount:
        template = "The blow does you no harm." if victim is player else "The blow does {victim:the} no harm."
        play.narrate(template, victim=play.spoken(victim))
        return
    if sight.is_hidden(play, attacker):
        template = (
            "Something hits you for {amount}." if victim is player else "{victim:the} is hit for {amount}."
        )
        play.narrate(template, victim=play.spoken(victim), amount=amount)
        return
    if victim is player:
        template = (
            "You are caught for {amount}." if attacker is player else "{attacker:the} hits you for {amount}."
        )
    else:
        template = (
            "You hit {victim:the} for {amount}."
            if attacker is player
            else "{attacker:the} hits {victim:the} for {amount}."
        )
    play.narrate(template, attacker=play.spoken(attacker), victim=play.spoken(victim), amount=amount)


def push(play: Play, entity: Entity, direction: Direction, squares: int, source: Thing | None) -> None:
    area = entity.area
    if play.catalog.entity[entity.type].steady:
        return
    for _ in range(squares if any(direction) else 0):
        if not entity.valid or entity.area is not area or play.world.status != "playing":
            return
        if not room.can_step(play, entity, *direction):
            play.emit(
                events.Bumped(
                    entity, *(room.obstacles(play, entity, direction) or bodies.ahead(entity, direction))[0]
                )
            )
            health.damage(play, entity, COLLISION_DAMAGE, source)
            return
        movement.move(play, entity, entity.x + direction[0], entity.y + direction[1])


def attack(play: Play, attacker: Entity, victim: Entity, damage: int | None = None) -> None:
    """Hits this one victim, whatever the weapon's shape. With `damage`, no weapon has a part in it."""
    weapon = attacker.in_hand if damage is None else None
    square = bodies.nearest_square(victim, attacker.x, attacker.y)
    play.emit(
        events.Attacked(attacker, weapon, *bodies.nearest_square(attacker, *square), *square, None, (square,))
    )
    if damage is None:
        hit(play, attacker, victim, blow_of(play, attacker, weapon))
    else:
        hit(play, attacker, victim, Blow(damage + stats.stat(play, attacker, "core:damage"), {}))


def attack_square(play: Play, attacker: Entity, weapon: Item, x: int, y: int) -> None:
    """Hits whatever the weapon's shape, blast and ammo reach, and spends the shot."""
    area, definition = attacker.area, play.catalog.item[weapon.type]
    blow = blow_of(play, attacker, weapon)
    ammo = aim.ammo_for(play, attacker, weapon)
    shot = play.catalog.item[ammo.type] if ammo else definition
    squares: tuple[Square, ...] = ((x, y),)
    if definition.shape == "pierce":
        squares = (
            lines.line_towards(play, attacker, x, y, aim.reach(play, attacker, weapon)).squares or squares
        )
    elif definition.shape == "sweep":
        squares = tuple(dict.fromkeys((*squares, *bodies.block_around(area, attacker, 1))))
    elif definition.shape == "lunge" and _lunge(play, attacker, x, y):
        blow = blow._replace(damage=blow.damage * LUNGE_FACTOR)
    victims = [other for other in area.entities_on(squares) if sides.is_foe(play, attacker, other)]
    if definition.shape in ("line", "lunge"):
        del victims[1:]
    if radius := max(definition.blast, shot.blast):
        blasted = block(area, x, y, radius)
        squares = tuple(dict.fromkeys((*squares, *blasted)))
        victims = list(dict.fromkeys((*victims, *area.entities_on(blasted))))

    projectile = (
        shot.projectile or definition.projectile or (definition.sprite if definition.thrown else None)
    )
    play.emit(
        events.Attacked(attacker, weapon, *bodies.nearest_square(attacker, x, y), x, y, projectile, squares)
    )
    for victim in victims:
        is_beside_blast = radius and not bodies.covers(victim, x, y)
        hit(play, attacker, victim, blow, (x, y) if is_beside_blast else None)
    spend_shot(play, attacker, weapon, ammo)


def spend_shot(play: Play, user: Entity, weapon: Item, ammo: Item | None) -> None:
    if ammo:
        items.use_up(play, ammo)
        if not ammo.valid and user is play.world.player:
            play.narrate("That was your last {item:noun}.", item=play.spoken(ammo))
    elif play.catalog.item[weapon.type].thrown:
        items.use_up(play, weapon)


def _lunge(play: Play, attacker: Entity, x: int, y: int) -> bool:
    """Returns whether it had a run-up and has reached the victim."""
    standing = attacker.area.entities_on([(x, y)])
    victim = next(
        (one for one in standing if sides.is_foe(play, attacker, one)), standing[0] if standing else None
    )
    run_up = bodies.gap(play.compass, attacker, victim) - 1 if victim else 0
    if victim is None or run_up < 1:
        return False
    way = lines.line_towards(play, attacker, x, y, bodies.gap(play.compass, attacker, Spot(x, y))).way
    for _ in range(run_up):
        if not attacker.valid or not movement.step(play, attacker, *way):
            break
    return bodies.gap(play.compass, attacker, victim) == 1
