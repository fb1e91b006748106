"""Damage, healing, death and statuses."""

from collections.abc import Iterable, Mapping
from functools import partial

from tilewright.mods.schema.things import StatusDef
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.combat import stats
from tilewright.rules.play import Play
from tilewright.rules.space import sight
from tilewright.rules.things import items, loot
from tilewright.world.things import FOR_GOOD, Entity
from tilewright.world.world import Thing

# Barrels that blow each other up nest one hook per barrel, and Lua's stack is not that deep.
_DEEPEST_DEATH = 24


def damage(
    play: Play, entity: Entity, amount: int, source: Thing | None = None, cause: Text | str = ""
) -> None:
    """Ignores armour. `cause` names what has no thing to blame, such as a status."""
    if not entity.hp or not entity.valid or amount <= 0 or play.is_asleep(entity):
        return
    play.world.set(entity, "hp", max(0, entity.hp - amount))
    play.emit(events.Damaged(entity, amount, source, entity.x, entity.y))
    play.hooks.tell_bearer(entity, "onDamaged", amount, source)
    if entity.hp == 0 and play.hooks.depth >= _DEEPEST_DEATH and entity is not play.world.player:
        play.hooks.deferred.append(partial(_die, play, entity, source, cause))
    else:
        _die(play, entity, source, cause)


def _die(play: Play, entity: Entity, source: Thing | None, cause: Text | str) -> None:
    """Does nothing if a hook has healed or removed it since its health ran out."""
    world = play.world
    if entity.hp != 0 or not entity.valid:
        return
    if entity is world.player:
        ending = _ending(play, source, cause)
        play.emit(events.Died(entity, source, entity.x, entity.y))
        if not play.death_is_final:
            play.hooks.tell_bearer(entity, "onDeath", source)
        if entity.hp == 0:
            play.end("lost", ending)
        return
    stacks = [item for item in (*entity.inventory, *stats.worn(entity)) if item]
    for item in stacks:
        items.detach(play, item)
    world.remove_entity(entity)
    if table := play.catalog.entity[entity.type].loot:
        prizes = loot.roll(play, table, entity.area.difficulty, world.dice)
        stacks += [items.new_item(play, type, count, entity) for type, count in prizes]
    if play.scenario.narrate and not sight.is_hidden(play, entity):
        play.narrate("{entity:the} dies.", entity=play.spoken(entity))
    items.let_fall(play, stacks, entity.area.tile_at(entity.x, entity.y))
    play.emit(events.Died(entity, source, entity.x, entity.y))
    play.hooks.tell_bearer(entity, "onDeath", source)


def _ending(play: Play, source: Thing | None, cause: Text | str) -> Text:
    if source is not None and source is not play.world.player and not cause:
        if isinstance(source, Entity) and (text := play.catalog.entity[source.type].kill_text):
            return Text(text)
        cause = play.spoken(source)
    return Text.of("Killed by {killer:a}.", killer=cause) if cause else Text("You die.")


def heal(play: Play, entity: Entity, amount: int) -> None:
    most = stats.max_hp(play, entity)
    if entity.valid and most is not None and entity.hp is not None and not play.is_asleep(entity):
        gained = min(amount, most - entity.hp)
        if gained > 0:
            play.world.set(entity, "hp", entity.hp + gained)
            play.emit(events.Healed(entity, gained, entity.x, entity.y))


def raise_max_hp(play: Play, entity: Entity, amount: int) -> None:
    play.world.set(entity, "extra_hp", entity.extra_hp + amount)
    stats.cap_health(play, entity)
    heal(play, entity, amount)


def add_status(play: Play, entity: Entity, status: str, turns: int) -> bool:
    catalog = play.catalog
    is_immune = status in catalog.entity[entity.type].immune or any(
        status in catalog.item[item.type].immune for item in entity.equipment.values()
    )
    if is_immune or not entity.valid or play.is_asleep(entity):
        return False
    had = entity.statuses.get(status, 0)
    play.world.put(entity, entity.statuses, status, max(had, turns))
    definition = catalog.status[status]
    if definition.stuns and entity.intent:
        play.world.set(entity, "intent", None)
    if not had:
        stats.cap_health(play, entity)
        if entity is play.world.player:
            play.narrate(_announcement(definition, turns), status=definition.spoken)
        play.emit(events.StatusGained(entity, status, turns))
        _tell_status(play, definition, "onGained", entity)
    return True


def _announcement(status: StatusDef, turns: int) -> str:
    if status.adjective:
        return "You are {status:adjective}."
    return "You gain {status:a}." if turns == FOR_GOOD else "You are affected by {status:a}."


def add_statuses(play: Play, entity: Entity, statuses: Mapping[str, int]) -> None:
    for status, turns in statuses.items():
        add_status(play, entity, status, turns)


def remove_status(play: Play, entity: Entity, status: str) -> None:
    if status in entity.statuses and entity.valid:
        play.world.put(entity, entity.statuses, status, None)
        stats.cap_health(play, entity)
        play.emit(events.StatusLost(entity, status))
        _tell_status(play, play.catalog.status[status], "onLost", entity)


def tick_statuses(play: Play, entity: Entity, statuses: Iterable[str]) -> None:
    """After its turn, for the statuses that it began the turn with: each lasts as many turns as it says."""
    for status in statuses:
        if status not in entity.statuses or not entity.valid or play.world.status != "playing":
            continue
        if play.is_asleep(entity) or ("status", status) in play.catalog.sleeping:
            continue
        definition = play.catalog.status[status]
        if definition.heal:
            heal(play, entity, definition.heal)
        if definition.damage:
            damage(play, entity, definition.damage, cause=definition.spoken)
        if definition.script and entity.valid:
            _tell_status(play, definition, "onTick", entity)
        turns = entity.statuses.get(status, 0)
        if 1 < turns < FOR_GOOD:
            play.world.put(entity, entity.statuses, status, turns - 1)
        elif turns <= 1:
            remove_status(play, entity, status)


def _tell_status(play: Play, definition: StatusDef, hook: str, entity: Entity) -> None:
    play.hooks.run(play.hooks.index[definition.script].get(hook, ()), entity)
