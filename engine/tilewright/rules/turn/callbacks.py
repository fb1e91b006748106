"""Timers and prompts: the two ways in which a script has itself called later."""

from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.hooks.ports import Refusal, RuleError
from tilewright.rules.play import Play
from tilewright.world.world import Prompt, Thing, Timer

MOST_OPTIONS = 9
MOST_PENDING = 10_000


def set_timer(play: Play, thing: Thing, turns: int, name: str, mod: str) -> None:
    world = play.world
    if turns < 1:
        raise RuleError(f"a timer needs at least 1 turn, not {turns}")
    if len(world.timers) >= MOST_PENDING:
        raise RuleError(f"there are already {MOST_PENDING:,} timers")
    timer = Timer(world.turn + play.in_turn + turns, thing.id, name, mod)
    world.journal.set(world, "timers", (*world.timers, timer))


def fire_timers(play: Play) -> None:
    """Those that are due, in the order in which they were set."""
    world = play.world
    for timer in world.timers:
        # A timer of a mod that is missing waits for it to come back.
        is_due = timer.due <= world.turn + 1 and timer.mod in play.catalog.mods
        if is_due and world.status == "playing" and timer in world.timers:
            index = world.timers.index(timer)
            world.journal.set(world, "timers", world.timers[:index] + world.timers[index + 1 :])
            _call_back(play, timer.thing, timer.mod, "onTimer", timer.name)


def open_prompt(play: Play, thing: Thing, text: Text, options: tuple[Text, ...], mod: str) -> None:
    world = play.world
    if not 1 <= len(options) <= MOST_OPTIONS:
        raise RuleError(f"a prompt needs from 1 to {MOST_OPTIONS} options, not {len(options)}")
    if len(world.prompts) >= MOST_PENDING:
        raise RuleError(f"there are already {MOST_PENDING:,} prompts")
    if world.status == "playing":
        world.journal.set(world, "prompts", (*world.prompts, Prompt(thing.id, mod, text, options)))
        play.emit(events.Asked(text))


def choose(play: Play, number: int) -> None:
    world = play.world
    if not world.prompts:
        raise Refusal("There is nothing to choose.")
    prompt = world.prompts[0]
    if not 1 <= number <= len(prompt.options):
        raise Refusal(Text.of("Choose from 1 to {count}.", count=len(prompt.options)))
    world.journal.set(world, "prompts", world.prompts[1:])
    _call_back(play, prompt.thing, prompt.mod, "onChoice", number)


def _call_back(play: Play, thing_id: int, mod: str, name: str, argument: object) -> None:
    """Prefers the asking mod's hook on the thing, then that mod's game hook, then anyone's."""
    thing = play.world.by_id(thing_id)
    if thing is not None:
        own = play.hooks.of(thing, name)
        hooks = [hook for hook in own if hook.mod == mod]
        hooks = hooks or [hook for hook in play.hooks.of_game.get(name, ()) if hook.mod == mod]
        play.hooks.run(hooks or own or play.hooks.of_game.get(name, ()), thing, argument)
