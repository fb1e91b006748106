"""Timers and prompts: the two ways in which a script has itself called later."""

from collections.abc import Sequence
from functools import partial

from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.hooks.ports import Hook, Refusal, RuleError
from tilewright.rules.play import Play
from tilewright.world.world import MOST_OPTIONS, Prompt, Thing, Timer

MOST_PENDING = 10_000
_GONE = (
    "is gone. Call `after` on something that stays, such as game.area, and give the mod's script an onTimer"
)


def set_timer(play: Play, thing: Thing, turns: int, name: str, mod: str) -> None:
    world = play.world
    if turns < 1:
        raise RuleError(f"a timer needs at least 1 turn, not {turns}")
    if not thing.valid:
        _warn_of_lost_timer(play, thing, name, mod, _GONE)
        return
    if len(world.timers) >= MOST_PENDING:
        raise RuleError(f"there are already {MOST_PENDING:,} timers")
    timer = Timer(world.turn + play.in_turn + turns, thing.id, name, mod)
    world.journal.set(world, "timers", (*world.timers, timer))
    play.last_checks.append(partial(_check_timer, play, thing, thing.type, name, mod))


def _check_timer(play: Play, thing: Thing, type: str | None, name: str, mod: str) -> None:
    """Removing a thing is how its timers are cancelled, but nobody means that in the move that sets one."""
    is_level_reloaded = not thing.area.valid
    if (not thing.valid or thing.type != type) and not is_level_reloaded:
        _warn_of_lost_timer(play, thing, name, mod, _GONE)


def warn_of_lost_timers(play: Play, thing: Thing, cause: str) -> None:
    for timer in () if thing.valid else play.world.timers:
        if timer.thing == thing.id and timer.mod in play.catalog.mods:
            _warn_of_lost_timer(play, thing, timer.name, timer.mod, cause)


def _warn_of_lost_timer(play: Play, thing: Thing, name: str, mod: str, cause: str) -> None:
    hook = next(iter(_hooks_for(play, thing, mod, "onTimer")), None)
    play.warn(mod, hook, f"the timer '{name}' will never fire: its {thing.kind} {cause}.")


def fire_timers(play: Play) -> None:
    """Those that are due, in the order in which they were set."""
    world = play.world
    for timer in world.timers:
        # A timer of a mod that is missing waits for it to come back.
        is_due = timer.due <= world.turn + 1 and timer.mod in play.catalog.mods
        if is_due and world.status == "playing" and timer in world.timers:
            index = world.timers.index(timer)
            world.journal.set(world, "timers", world.timers[:index] + world.timers[index + 1 :])
            if thing := world.by_id(timer.thing):
                play.hooks.run(_hooks_for(play, thing, timer.mod, "onTimer"), thing, timer.name)


def open_prompt(play: Play, thing: Thing, prompt: Prompt) -> None:
    world = play.world
    if not 1 <= len(prompt.options) <= MOST_OPTIONS:
        raise RuleError(f"a prompt needs from 1 to {MOST_OPTIONS:,} options, not {len(prompt.options):,}")
    if prompt.rows and not prompt.cancel and not any(row.enabled for row in prompt.rows):
        raise RuleError("no row is enabled, so the player could never go on. Add { cancel = true }")
    if len(world.prompts) >= MOST_PENDING:
        raise RuleError(f"there are already {MOST_PENDING:,} prompts")
    if world.status == "playing":
        world.journal.set(world, "prompts", (*world.prompts, prompt))
        if not prompt.action:
            play.last_checks.append(partial(_check_prompt, play, prompt, thing))
        play.emit(events.Asked(prompt.text))


def asking_action(play: Play) -> str | None:
    """The action whose own hook is running, if it can hear an answer."""
    action, depth = play.hooks.performing or ("", -1)
    hears = depth == play.hooks.depth and "onChoice" in play.hooks.index[play.catalog.action[action].script]
    return action if hears else None


def cancel(play: Play) -> None:
    world = play.world
    if not world.prompts:
        raise Refusal("There is nothing to cancel.")
    if not world.prompts[0].cancel:
        raise Refusal("Choose an answer first.")
    world.journal.set(world, "prompts", world.prompts[1:])


def choose(play: Play, number: int) -> None:
    world = play.world
    if not world.prompts:
        raise Refusal("There is nothing to choose.")
    prompt = world.prompts[0]
    if not 1 <= number <= len(prompt.options):
        raise Refusal(Text.of("{count|Choose 1|Choose from 1 to #}.", count=len(prompt.options)))
    row = prompt.row(number - 1)
    if not row.enabled:
        raise Refusal("You cannot choose that.", beep=True)
    world.journal.set(world, "prompts", world.prompts[1:])
    answer = (number,) if row.id is None else (number, row.id)
    if prompt.action:
        play.hooks.tell_action(prompt.action, "onChoice", world.player, *answer)
    elif thing := world.by_id(prompt.thing):
        play.hooks.run(_hooks_for(play, thing, prompt.mod, "onChoice"), thing, *answer)
    else:
        _warn_of_lost_answer(play, prompt, None)


def _check_prompt(play: Play, prompt: Prompt, thing: Thing) -> None:
    if not thing.valid and prompt in play.world.prompts:
        _warn_of_lost_answer(play, prompt, next(iter(_hooks_for(play, thing, prompt.mod, "onChoice")), None))


def _warn_of_lost_answer(play: Play, prompt: Prompt, hook: Hook | None) -> None:
    message = (
        f"onChoice will never hear the answer to '{prompt.text.template}': what asked it is gone. "
        "Call `ask` on something that stays, such as game.area, and give the mod's script an onChoice."
    )
    if all(known.message != message for known in play.warnings):
        play.warn(prompt.mod, hook, message)


def _hooks_for(play: Play, thing: Thing, mod: str, name: str) -> Sequence[Hook]:
    """Prefers the asking mod's hook on the thing, then that mod's game hook, then anyone's."""
    own, of_game = play.hooks.of(thing, name), play.hooks.of_game.get(name, ())
    hooks = [hook for hook in own if hook.mod == mod] or [hook for hook in of_game if hook.mod == mod]
    return hooks or own or of_game
