"""The actions that mods define: which the player has, whether one can be done, and doing it."""

from functools import partial
from typing import NamedTuple

from tilewright.coordinates import Square
from tilewright.mods.schema.mechanics import ActionDef
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.combat import stats
from tilewright.rules.hooks import phrases
from tilewright.rules.hooks.ports import Refusal
from tilewright.rules.moves.notation import meant
from tilewright.rules.play import Play
from tilewright.rules.space import aim, sight


class Readiness(NamedTuple):
    obstacle: Text | None
    """Why it cannot be done now."""
    targets: list[Square] | None
    """None unless it is aimed."""


def held(play: Play) -> list[ActionDef]:
    """The scenario's, the mods', and those of statuses, equipment and the item in hand."""
    catalog, player = play.catalog, play.world.player
    if not catalog.action:
        return []
    names = [*play.scenario.actions, *(name for mod in catalog.mods.values() for name in mod.actions)]
    for status in sorted(player.statuses):
        names += catalog.status[status].actions
    for item in filter(None, (*stats.worn(player), player.in_hand)):
        names += catalog.item[item.type].actions
    return [catalog.action[name] for name in dict.fromkeys(names)]


def turns_to_wait(play: Play, action: ActionDef) -> int:
    return max(0, play.world.cooldowns.get(action.id, 0) - play.world.turn)


def set_cooldown(play: Play, action: str, turns: int) -> None:
    world = play.world
    world.put(None, world.cooldowns, action, world.turn + play.in_turn + turns if turns else None)


def readiness(play: Play, action: ActionDef) -> Readiness:
    player, ask = play.world.player, partial(play.hooks.ask_action, action.id)
    is_aimed = "getTargets" in play.hooks.index[action.script]

    def not_now(template: str, /, **values: object) -> Readiness:
        return Readiness(Text.of(template, **values), [] if is_aimed else None)

    if turns := turns_to_wait(play, action):
        return not_now("{action} will be ready in {turns|# turn|# turns}.", action=action.title, turns=turns)
    if stats.is_stunned(play, player):
        return not_now("You cannot act.")
    if not all(ask("isAvailable")):
        excuse = next(filter(None, ask("getExcuse", phrases.read_text)), None)
        if isinstance(excuse, Text):
            return not_now(excuse.template, **{"action": action.title, **dict(excuse.values)})
        return not_now(excuse or "{action} cannot be done now.", action=action.title)
    for chosen in ask("getTargets", aim.read_squares):
        if isinstance(chosen, list):
            on_board = {square for square in chosen if player.area.contains(*square)}
            targets = aim.in_reading_order(sight.without_hidden(play, player, on_board))
            if targets:
                return Readiness(None, targets)
            break
    return not_now("{action} has no target.", action=action.title) if is_aimed else Readiness(None, None)


def possible(play: Play) -> list[tuple[str, list[Square] | None]]:
    """Those that could be done now, by full name, each with its targets."""
    if play.world.status != "playing" or play.world.prompts:
        return []
    found = ((action.id, readiness(play, action)) for action in sorted(held(play), key=lambda one: one.id))
    return [(name, ready.targets) for name, ready in found if ready.obstacle is None]


def checked(play: Play, name: str, square: tuple[int, ...]) -> ActionDef:
    """Raises Refusal unless it can be done just so."""
    found = meant(name, [action.id for action in held(play)])
    if found is None:
        title = play.catalog.action[name].title if name in play.catalog.action else name
        raise Refusal(Text.of("You do not have the action {action}.", action=title), beep=True)
    action = play.catalog.action[found]
    obstacle, targets = readiness(play, action)
    if obstacle is None and targets is None and square:
        obstacle = Text.of("{action} is not aimed at a square.", action=action.title)
    elif obstacle is None and targets is not None and square not in targets:
        obstacle = Text.of("{action} needs one of its highlighted squares.", action=action.title)
    if obstacle:
        raise Refusal(obstacle, beep=True)
    return action


def perform(play: Play, action: ActionDef, square: tuple[int, ...]) -> None:
    world, (x, y) = play.world, square or (None, None)
    if action.cooldown:
        set_cooldown(play, action.id, action.cooldown)
    play.emit(events.Performed(world.player, action.id, x, y))
    if action.sound:
        play.events.append(events.Effect("sound", None, None, sound=action.sound))
    try:
        play.hooks.tell_action(action.id, "onPerform", world.player, x, y)
    except Refusal as refusal:
        refusal.beep = True
        raise


def end_cooldowns(play: Play) -> None:
    """Those that have run out are forgotten, or no position would ever come round again."""
    world = play.world
    for name in [name for name, turn in world.cooldowns.items() if turn <= world.turn]:
        world.put(None, world.cooldowns, name, None)
