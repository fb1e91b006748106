"""Where the player would be hurt, found by trying the moves. It works for any mod's dangers."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tilewright.coordinates import footprint
from tilewright.game import Game
from tilewright.mods.schema.things import StatusDef
from tilewright.rules import events
from tilewright.rules.combat import health, sides
from tilewright.rules.play import Play
from tilewright.rules.turn.foresight import substitute_dice, take_back, try_move_with_dice
from tilewright.search.knowledge import Knowledge

Danger = Literal["certain", "possible"]
_MOST_TICKS = 20


class _Trial(NamedTuple):
    happened: bool
    attacked: bool
    bumped: bool
    hurt: bool
    fatal: bool
    has_drawn: bool
    caught: bool
    went_far: bool


def _trial(game: Game, move: str, dice_state: int, looks_further: bool, known: Knowledge) -> _Trial:
    """Most of a crowd is left standing, unless that turns out to be too hopeful."""
    play = game.play
    if known.actors is not None:
        calls, play.actors = play.hooks.call_count, known.actors
        try:
            trial = _tried(game, move, dice_state, looks_further, known)
        finally:
            play.actors = None
        if play.hooks.call_count == calls and not trial.went_far:
            return trial
        known.actors = None
    return _tried(game, move, dice_state, looks_further, known)


def _tried(game: Game, move: str, dice_state: int, looks_further: bool, known: Knowledge) -> _Trial:
    play, world = game.play, game.play.world
    player = world.player
    # Poison hurts wherever one steps, so it says nothing about a square.
    unavoidable = sum(play.catalog.status[status].damage for status in player.statuses)
    area, x, y = start = _spot(play)
    statuses = dict(player.statuses)
    outcome = try_move_with_dice(play, move, dice_state, known.absent)
    own = [event for event in outcome.events if getattr(event, "entity", None) is player]
    kinds = {type(event) for event in own}
    ends_in_sight = known.shows(player.area, player.x, player.y)
    harms = [one for one in own if isinstance(one, events.Damaged | events.Died)]
    foreseen = [one for one in harms if ends_in_sight and known.foresees(one)]
    fatal = (world.status == "lost" or events.Died in kinds) and ends_in_sight and foreseen == harms
    damage = sum(event.amount for event in foreseen if isinstance(event, events.Damaged))
    happened = outcome.writes is not None
    has_stepped = _spot(play) != start and world.status == "playing" and ends_in_sight
    trial = _Trial(
        happened=happened,
        attacked=events.Attacked in kinds,
        bumped=events.Bumped in kinds,
        hurt=fatal or damage > unavoidable,
        fatal=fatal,
        has_drawn=happened and world.dice.state != dice_state,
        caught=looks_further and has_stepped and _is_caught(play, move, dice_state, statuses, known),
        went_far=player.area is not area or max(abs(player.x - x), abs(player.y - y)) > 1,
    )
    take_back(play, outcome)
    return trial


def _trials(
    game: Game, move: str, known: Knowledge | None = None, *, looks_further: bool = False
) -> Iterator[_Trial]:
    """One for each substitute draw, or just one if the turn draws nothing. Each is made when asked for."""
    known = known or Knowledge(game.play)
    for number, state in enumerate(substitute_dice() if game.status == "playing" else ()):
        yield (trial := _trial(game, move, state, looks_further, known))
        if number == 0 and not trial.has_drawn:
            return


def mark_dangers(game: Game, marked: dict[tuple[int, int], Danger]) -> Iterator[None]:
    """Fills `marked` as `dangers` would, pausing after each trial. A move makes the rest useless."""
    player, known = game.play.world.player, Knowledge(game.play)
    for move, (dx, dy) in {**game.play.compass.steps, "wait": (0, 0)}.items():
        square, hurts = (player.x + dx, player.y + dy), set[bool]()
        for trial in _trials(game, move, known) if player.area.contains(*square) else ():
            # A swipe at a foe is an attack, and marking the foe's square would say nothing.
            if not trial.attacked:
                hurts.add(trial.hurt)
            yield
            if hurts == {True, False} or (trial.attacked and _is_plain_swipe(game.play, *square)):
                break
        if True in hurts:
            marked[square] = "possible" if False in hurts else "certain"


def _is_plain_swipe(play: Play, x: int, y: int) -> bool:
    """Whether no script comes before the blow at that square, so that other dice would not prevent it."""
    player, area, hooks_of = play.world.player, play.world.area, play.hooks.of
    foe, weapon = area.entity_at(x, y), player.in_hand
    if foe is None or not player.is_plain or player.intent or area.sharers:
        return False
    is_scripted = hooks_of(foe, "onBump") or hooks_of(foe, "onInteraction")
    is_scripted = is_scripted or hooks_of(area.tile_at(x, y), "onInteraction")
    return sides.is_hostile(play, foe) and not (is_scripted or (weapon and hooks_of(weapon, "onUse")))


def dangers(game: Game) -> dict[tuple[int, int], Danger]:
    """For the squares next to the player, stepping there; for the player's own, waiting."""
    marked: dict[tuple[int, int], Danger] = {}
    for _ in mark_dangers(game, marked):
        pass
    return marked


def is_certain_death(game: Game, move: str) -> bool:
    return game.status == "playing" and all(trial.fatal for trial in _trials(game, move))


def is_harmless(game: Game, move: str) -> bool:
    """Unlike a safe step, it may bump into something or be refused."""
    return not any(trial.hurt for trial in _trials(game, move))


def is_refused(game: Game, move: str) -> bool:
    return not any(trial.happened for trial in _trials(game, move))


def is_safe(game: Game, move: str) -> bool:
    """Whether a held key or a long walk may make this step unasked: it goes through, and does no harm."""
    return next(verdict for verdict in judge_safety(game, move) if verdict is not None)


def judge_safety(game: Game, move: str) -> Iterator[bool | None]:
    """None between trials, and at last the answer of `is_safe`. A move makes the rest useless."""
    for trial in _trials(game, move, looks_further=True):
        if not trial.happened or trial.hurt or trial.bumped or trial.caught:
            yield False
            return
        if trial.has_drawn:
            yield None
    yield game.status == "playing"


def is_harmless_bump(game: Game, move: str) -> bool:
    """Whether a long walk may end by walking into this, as into a door or someone to talk to.

    A refused move passes too, so that the player hears why.
    """
    return game.status == "playing" and all(
        (trial.bumped or not trial.happened) and not (trial.hurt or trial.attacked)
        for trial in _trials(game, move)
    )


def _is_caught(
    play: Play, move: str, dice_state: int, statuses_before: dict[str, int], known: Knowledge
) -> bool:
    """After a step: whether the player is on a hazard, has more of a harmful status, or cannot step on."""
    player = play.world.player
    under = [play.catalog.tile[player.area.tiles[index]] for index in footprint(player.area, player)]
    if any(tile.hazard for tile in under) and not play.catalog.entity[player.type].flies:
        return True
    gained = [name for name, turns in sorted(player.statuses.items()) if turns > statuses_before.get(name, 0)]
    if any(_is_harmful(play, name, dice_state) for name in gained):
        return True
    # Other dice are worth the time only where a script could use them to hold on.
    if play.world.prompts or (dice_state != substitute_dice()[0] and not any(tile.script for tile in under)):
        return False
    steps = sorted(play.compass.steps, key=lambda one: one != move)
    return not any(_gets_away(play, step, dice_state, known) for step in steps)


def _gets_away(play: Play, step: str, dice_state: int, known: Knowledge) -> bool:
    before = _spot(play)
    outcome = try_move_with_dice(play, step, dice_state, known.absent)
    has_moved = _spot(play) != before
    take_back(play, outcome)
    return has_moved


def _spot(play: Play) -> tuple[object, int, int]:
    player = play.world.player
    return player.area, player.x, player.y


def _hinders(status: StatusDef) -> bool:
    return bool(status.damage or status.stuns or status.roots) or any(
        n < 0 for n in status.bonus.totals.values()
    )


def _is_harmful(play: Play, name: str, dice_state: int) -> bool:
    """What a status's script does is found by running it down, with nobody else acting."""
    status, player = play.catalog.status[name], play.world.player
    if _hinders(status) or not status.script:
        return _hinders(status)
    outcome = play.attempt(_run_down, name, dice_state)
    take_back(play, outcome)
    for event in outcome.events:
        match event:
            case events.Damaged(entity) if entity is player:
                return True
            case events.StatusGained(entity, other) if entity is player and _hinders(
                play.catalog.status[other]
            ):
                return True
            case events.Lost():
                return True
    return outcome.writes is None


def _run_down(play: Play, name: str, dice_state: int) -> None:
    play.world.journal.set(play.world.dice, "state", dice_state)
    health.tick_statuses(play, play.world.player, [name] * _MOST_TICKS)
    health.remove_status(play, play.world.player, name)
