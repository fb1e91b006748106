"""Trying moves and taking them back, with no trace in the log, the errors or the recording."""

from collections.abc import Set
from functools import cache

from tilewright.rules import events
from tilewright.rules.moves import deeds
from tilewright.rules.moves.notation import Move, parse_move
from tilewright.rules.play import Outcome, Play
from tilewright.rules.turn import order
from tilewright.world.dice import Dice

SUBSTITUTES = 16


def try_move(play: Play, move: str) -> Outcome:
    parsed = parse_move(move)
    if parsed.verb == "step" and deeds.is_dead_end(play, *parsed.numbers):
        return Outcome([events.Refused(None, False)], None)
    return play.attempt(order.make_move, parsed)


def try_move_with_dice(play: Play, move: str, state: int, absent: Set[int] = frozenset()) -> Outcome:
    """With other dice than the game's, so that what the player is shown gives no future draw away.

    The things whose ids are `absent` take no turn, and their timers do not fire.
    """
    return play.attempt(_make_move_with_dice, parse_move(move), state, absent)


def _make_move_with_dice(play: Play, move: Move, state: int, absent: Set[int]) -> None:
    world = play.world
    world.journal.set(world.dice, "state", state)
    if absent:
        world.set(world.area, "entities", tuple(one for one in world.area.entities if one.id not in absent))
        world.journal.set(world, "timers", tuple(one for one in world.timers if one.thing not in absent))
    order.make_move(play, move)


def take_back(play: Play, *outcomes: Outcome) -> None:
    """Give them in the order in which they were made."""
    for outcome in reversed(outcomes):
        play.world.journal.revert(outcome.writes or [])


@cache
def substitute_dice() -> tuple[int, ...]:
    """States whose first draws are spread evenly, so that no common outcome of one draw is missed."""
    by_first_draw: dict[int, int] = {}
    state = 0
    while len(by_first_draw) < SUBSTITUTES:
        state += 1
        by_first_draw.setdefault(Dice(state).between(1, SUBSTITUTES), state)
    return tuple(by_first_draw.values())
