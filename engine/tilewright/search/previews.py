"""Where the player would be hurt, found by trying the moves. It works for any mod's dangers."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tilewright.coordinates import STEPS
from tilewright.game import Game
from tilewright.rules import events
from tilewright.rules.turn.foresight import substitute_dice, take_back, try_move_with_dice

Danger = Literal["certain", "possible"]


class _Trial(NamedTuple):
    happened: bool
    attacked: bool
    bumped: bool
    hurt: bool
    fatal: bool
    has_drawn: bool


def _trial(game: Game, move: str, dice_state: int) -> _Trial:
    play, world = game.play, game.play.world
    player = world.player
    # Poison hurts wherever one steps, so it says nothing about a square.
    unavoidable = sum(play.catalog.status[status].damage for status in player.statuses)
    outcome = try_move_with_dice(play, move, dice_state)
    own = [event for event in outcome.events if getattr(event, "entity", None) is player]
    kinds = {type(event) for event in own}
    fatal = world.status == "lost" or events.Died in kinds
    damage = sum(event.amount for event in own if isinstance(event, events.Damaged))
    happened = outcome.writes is not None
    trial = _Trial(
        happened=happened,
        attacked=events.Attacked in kinds,
        bumped=events.Bumped in kinds,
        hurt=fatal or damage > unavoidable,
        fatal=fatal,
        has_drawn=happened and world.dice.state != dice_state,
    )
    take_back(play, outcome)
    return trial


def _trials(game: Game, move: str) -> Iterator[_Trial]:
    """One for each substitute draw, or just one if the turn draws nothing. Each is made when asked for."""
    for number, state in enumerate(substitute_dice() if game.status == "playing" else ()):
        yield (trial := _trial(game, move, state))
        if number == 0 and not trial.has_drawn:
            return


def mark_dangers(game: Game, marked: dict[tuple[int, int], Danger]) -> Iterator[None]:
    """Fills `marked` as `dangers` would, pausing between substitute draws. A move makes the rest useless."""
    player = game.play.world.player
    for move, (dx, dy) in {**STEPS, "wait": (0, 0)}.items():
        square, hurts = (player.x + dx, player.y + dy), set[bool]()
        for trial in _trials(game, move) if player.area.contains(*square) else ():
            # A swipe at a foe is an attack, and marking the foe's square would say nothing.
            if not trial.attacked:
                hurts.add(trial.hurt)
            if hurts == {True, False}:
                break
            if trial.has_drawn:
                yield
        if True in hurts:
            marked[square] = "possible" if False in hurts else "certain"


def dangers(game: Game) -> dict[tuple[int, int], Danger]:
    """For the squares next to the player, stepping there; for the player's own, waiting."""
    marked: dict[tuple[int, int], Danger] = {}
    for _ in mark_dangers(game, marked):
        pass
    return marked


def is_certain_death(game: Game, move: str) -> bool:
    return game.status == "playing" and all(trial.fatal for trial in _trials(game, move))


def is_safe(game: Game, move: str) -> bool:
    """Whether a held key or a long walk may make this step unasked: it goes through, and nothing hurts."""
    return game.status == "playing" and all(
        trial.happened and not (trial.hurt or trial.bumped) for trial in _trials(game, move)
    )
