"""Attacks that a script announces a turn ahead."""

from collections.abc import Iterable, Sequence

from tilewright.coordinates import Square
from tilewright.rules import events
from tilewright.rules.combat import stats
from tilewright.rules.hooks.ports import Hook
from tilewright.rules.play import Play
from tilewright.world.things import Entity, Intent


def announce(play: Play, entity: Entity, squares: Iterable[Square], name: str, *, is_held: bool) -> None:
    """In place of any earlier one. Squares that are off the board are left out."""
    if entity.valid and not stats.is_stunned(play, entity):
        marked = tuple(square for square in dict.fromkeys(squares) if entity.area.contains(*square))
        play.world.set(entity, "intent", Intent(None, marked, name, is_held))
        play.emit(events.Warned(entity, marked))


def _strikers(play: Play, entity: Entity) -> Sequence[Hook]:
    """The `onStrike` of the behaviour that announced it, or else the entity's."""
    behaviours = play.catalog.entity[entity.type].behaviours
    index = entity.intent.behaviour if entity.intent else None
    scripted = (
        play.catalog.behaviour.get(behaviours[index].kind)
        if index is not None and index < len(behaviours)
        else None
    )
    own = play.hooks.index[scripted.script].get("onStrike") if scripted else None
    return own or play.hooks.of(entity, "onStrike")


def as_tables(intent: Intent) -> list[dict[str, int]]:
    return [{"x": x, "y": y} for x, y in intent.squares]


def strike(play: Play, entity: Entity) -> bool:
    """Returns whether it had one that was due, which takes its turn."""
    intent = entity.intent
    if intent is None or intent.name is None or intent.is_held:
        return False
    hooks = _strikers(play, entity)
    play.world.set(entity, "intent", None)
    play.hooks.run(hooks, entity, as_tables(intent), intent.name)
    return True
