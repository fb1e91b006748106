"""Where the player would be hurt, found by trying the moves. It works for any mod's dangers."""

from typing import Literal, NamedTuple

from tilewright.game import Game
from tilewright.rules import events
from tilewright.rules.foresight import substitute_dice, take_back, try_move_with_dice
from tilewright.rules.moves import STEPS

Danger = Literal["certain", "possible"]


class _Trial(NamedTuple):
    happened: bool
    attacked: bool
    bumped: bool
    hurt: bool
    fatal: bool


def _trials(game: Game, move: str) -> list[_Trial]:
    """One for each substitute draw, or just one if the turn draws nothing."""
    play, world = game.play, game.play.world
    player, trials = world.player, []
    # Poison hurts wherever one steps, so it says nothing about a square.
    unavoidable = sum(play.catalog.status[status].damage for status in player.statuses)
    for state in substitute_dice() if world.status == "playing" else ():
        outcome = try_move_with_dice(play, move, state)
        own = [event for event in outcome.events if getattr(event, "entity", None) is player]
        kinds = {type(event) for event in own}
        fatal = world.status == "lost" or events.Died in kinds
        damage = sum(event.amount for event in own if isinstance(event, events.Damaged))
        happened = outcome.writes is not None
        trials.append(
            _Trial(
                happened,
                events.Attacked in kinds,
                events.Bumped in kinds,
                fatal or damage > unavoidable,
                fatal,
            )
        )
        has_drawn = happened and world.dice.state != state
        take_back(play, outcome)
        if not has_drawn and len(trials) == 1:
            break
    return trials


def dangers(game: Game) -> dict[tuple[int, int], Danger]:
    """For the squares next to the player, stepping there; for the player's own, waiting."""
    player, marked = game.play.world.player, {}
    for move, (dx, dy) in {**STEPS, "wait": (0, 0)}.items():
        square = (player.x + dx, player.y + dy)
        if player.area.contains(*square):
            # A swipe at a foe is an attack, and marking the foe's square would say nothing.
            hurts = [trial.hurt for trial in _trials(game, move) if not trial.attacked]
            if any(hurts):
                danger: Danger = "certain" if all(hurts) else "possible"
                marked[square] = danger
    return marked


def is_certain_death(game: Game, move: str) -> bool:
    trials = _trials(game, move)
    return bool(trials) and all(trial.fatal for trial in trials)


def is_safe(game: Game, move: str) -> bool:
    """Whether a held key or a long walk may make this step unasked: it goes through, and nothing hurts."""
    trials = _trials(game, move)
    return bool(trials) and all(trial.happened and not (trial.hurt or trial.bumped) for trial in trials)
