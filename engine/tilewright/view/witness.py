"""Which of a move's events the player can have seen or heard."""

from collections.abc import Sequence

from tilewright.coordinates import ONE_SQUARE, covered
from tilewright.rules import events
from tilewright.view.scene import Scene

_AT_A_BODY = (events.Moved, events.Damaged, events.Healed, events.Died, events.Spawned, events.Removed)
"""These name the top left of their entity, of which another square may be in sight."""


def witnessed(happened: Sequence[events.Event], before: Scene, after: Scene) -> Sequence[events.Event]:
    """With vision, those about the player, or on a square that was in sight before the move or is now."""
    if not (before.has_vision or after.has_vision):
        return happened
    entries = [index for index, event in enumerate(happened) if isinstance(event, events.AreaEntered)]
    if not entries:
        return [event for event in happened if _is_seen(event, before, after)]
    return [
        event
        for index, event in enumerate(happened)
        if _is_seen(event, before if index < entries[-1] else after)
    ]


def _is_seen(event: events.Event, *scenes: Scene) -> bool:
    subject = getattr(event, "entity", None) or getattr(event, "user", None)
    if not all(scene.has_vision for scene in scenes) or (subject and subject.id == scenes[0].player.id):
        return True

    size = getattr(subject, "size", ONE_SQUARE) if isinstance(event, _AT_A_BODY) else ONE_SQUARE

    def shows(x: int, y: int) -> bool:
        return any(scene.shows(*square) for scene in scenes for square in covered(x, y, size))

    match event:
        case events.Attacked():
            return shows(event.from_x, event.from_y)
        case events.Moved():
            return shows(event.from_x, event.from_y) or shows(event.x, event.y)
        case events.Warned() if any(shows(*square) for square in event.squares):
            return True
    x, y = getattr(event, "x", None), getattr(event, "y", None)
    if x is not None and y is not None:
        return shows(x, y)
    return subject is None or any(one.id == subject.id for scene in scenes for one in scene.entities.so_far)
