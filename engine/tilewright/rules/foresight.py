"""Makes a move with other dice than the game's, so that looking ahead gives no future draw away."""

from functools import cache

from tilewright.rules import turn
from tilewright.rules.moves import Move
from tilewright.rules.play import Play
from tilewright.world.chance import Dice

SUBSTITUTES = 16


@cache
def substitute_dice() -> tuple[int, ...]:
    """States whose first draws are spread evenly, so that no common outcome of one draw is missed."""
    by_first_draw: dict[int, int] = {}
    state = 0
    while len(by_first_draw) < SUBSTITUTES:
        state += 1
        by_first_draw.setdefault(Dice(state).between(1, SUBSTITUTES), state)
    return tuple(by_first_draw.values())


def make_move_with_dice(play: Play, move: Move, state: int) -> None:
    play.world.journal.set(play.world.dice, "state", state)
    turn.make_move(play, move)
