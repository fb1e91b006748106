"""The order in which a move, and the turn that it may take, unfold."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tilewright.mods.schema.mechanics import ActionDef
from tilewright.mods.schema.things import NORMAL_SPEED
from tilewright.mods.text import Text
from tilewright.rules.ai import behaviours, intents
from tilewright.rules.combat import health, stats
from tilewright.rules.hooks.ports import Refusal
from tilewright.rules.moves import actions, deeds
from tilewright.rules.moves.notation import Move
from tilewright.rules.play import Play
from tilewright.rules.space import tiles, travel
from tilewright.rules.turn import callbacks, goals
from tilewright.world import bodies
from tilewright.world.area import Area
from tilewright.world.bodies import Spot
from tilewright.world.things import Entity

_FREE_DEEDS: dict[str, Callable[..., None]] = {
    "select": deeds.select,
    "swap": deeds.swap,
    "merge": deeds.merge,
}
_FORBIDDEN = {
    "wait": "You cannot stand still in this game.",
    "drop": "You cannot drop things in this game.",
    "use": "You cannot use things in this game.",
    "select": "You cannot change what you hold in this game.",
}


def make_move(play: Play, move: Move) -> None:
    world, verb = play.world, move.verb
    if verb in play.scenario.forbid:
        raise Refusal(Text.of(_FORBIDDEN[verb], move=verb))
    if verb == "step" and not world.prompts:
        if move.text not in play.compass.steps:
            raise Refusal("This game has no diagonal steps.")
        _take_turn(play, move)
    elif verb == "choose":
        _act_freely(play, partial(callbacks.choose, play, *move.numbers))
    elif verb == "cancel":
        callbacks.cancel(play)
    elif world.prompts:
        raise Refusal("Choose an answer first.")
    elif verb in _FREE_DEEDS:
        _FREE_DEEDS[verb](play, world.player, *move.numbers)
    elif verb == "do":
        _do(play, move)
    else:
        _take_turn(play, move)


def _do(play: Play, move: Move) -> None:
    action = actions.checked(play, move.name, move.numbers)
    if action.free:
        _act_freely(play, partial(_perform_freely, play, action, move))
    else:
        _take_turn(play, replace(move, name=action.id))


def _perform_freely(play: Play, action: ActionDef, move: Move) -> None:
    player = play.world.player
    area, x, y = player.area, player.x, player.y
    actions.perform(play, action, move.numbers)
    if player.x != x or player.y != y:
        _follow_link(play, area, x, y)


def _act_freely(play: Play, deed: Callable[[], None]) -> None:
    """It takes no turn, unless a script asks for one."""
    first_new_id, statuses = play.world.next_id, sorted(play.world.player.statuses)
    deed()
    if play.in_turn:
        _finish_turn(play, first_new_id, statuses)


def _take_turn(play: Play, move: Move) -> None:
    world, player = play.world, play.world.player
    play.in_turn = True
    first_new_id = world.next_id
    statuses = sorted(player.statuses) if player.statuses else None
    area, x, y = player.area, player.x, player.y

    if statuses and stats.is_stunned(play, player):
        play.narrate("You cannot act.")
    elif not ((player.intent and intents.strike(play, player)) or _act(play, player, move)):
        return
    if player.x != x or player.y != y:
        _follow_link(play, area, x, y)
    _finish_turn(play, first_new_id, statuses)


def _finish_turn(play: Play, first_new_id: int, statuses: list[str] | None) -> None:
    world = play.world
    if statuses:
        health.tick_statuses(play, world.player, statuses)

    _let_others_act(play, first_new_id)
    if world.timers:
        callbacks.fire_timers(play)
    if hooks := play.hooks.of_game.get("onTurnEnd"):
        play.hooks.run(hooks)
    if play.scenario.goals:
        goals.win_if_met(play)
    world.journal.set(world, "turn", world.turn + 1)
    if world.cooldowns:
        actions.end_cooldowns(play)


def _follow_link(play: Play, area: Area, x: int, y: int) -> None:
    """If the player, who has moved from that square, has come to one."""
    player = play.world.player
    if player.area is not area or play.world.status != "playing":
        return
    if player.is_plain:
        link = tiles.link_of(play, area, player.y * area.width + player.x)
    else:
        reached = bodies.ahead(Spot(x, y, player.size), (player.x - x, player.y - y))
        link = next(filter(None, (tiles.link_of(play, area, v * area.width + u) for u, v in reached)), None)
    if link:
        travel.follow_link(play, link, area.tile_at(x, y))


def _act(play: Play, player: Entity, move: Move) -> bool:
    """Returns whether the action takes the turn."""
    match move.verb:
        case "step":
            dx, dy = move.numbers
            return deeds.walk(play, player, dx, dy)
        case "use" if move.numbers:
            deeds.use_on(play, player, *move.numbers)
        case "use":
            deeds.use_on_self(play, player)
        case "drop":
            deeds.drop(play, player)
        case "unequip":
            deeds.unequip(play, player, move.name)
        case "do":
            actions.perform(play, play.catalog.action[move.name], move.numbers)
        case "take":
            deeds.take(play, player, *move.numbers)
    return True


def _let_others_act(play: Play, first_new_id: int) -> None:
    world, player = play.world, play.world.player
    area = player.area
    # Time is measured in the player's turns, so a faster player is a slower world.
    player_speed = stats.speed(play, player) or NORMAL_SPEED
    for entity in area.entities if play.actors is None else play.actors:
        if world.status != "playing" or player.area is not area or entity.id >= first_new_id:
            return
        if not entity.valid or entity.area is not area:
            continue
        speed = stats.speed(play, entity)
        if speed == player_speed and not entity.statuses:
            behaviours.act(play, entity)
        else:
            _act_at_own_pace(play, entity, speed * NORMAL_SPEED // player_speed)


def _act_at_own_pace(play: Play, entity: Entity, pace: int) -> None:
    if play.is_asleep(entity):
        return
    world, statuses = play.world, sorted(entity.statuses)
    actions_due, energy = divmod(entity.energy + pace, NORMAL_SPEED)
    world.set(entity, "energy", energy)
    for number in range(actions_due):
        is_able = entity.valid and entity.area is world.area and world.status == "playing"
        # An announced attack waits for the player's move, however quick the attacker is.
        if not is_able or stats.is_stunned(play, entity) or (number and entity.intent):
            break
        behaviours.act(play, entity)
    health.tick_statuses(play, entity, statuses)
