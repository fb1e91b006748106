"""What each event sounds like."""

from tilewright.mods.catalog import Catalog
from tilewright.rules import events

_SOUNDS: dict[type, str] = {
    events.Warned: "warn",
    events.Healed: "heal",
    events.Died: "death",
    events.Spawned: "spawn",
    events.StatusGained: "status",
    events.PickedUp: "pick_up",
    events.Dropped: "drop",
    events.Equipped: "equip",
    events.Unequipped: "equip",
    events.Selected: "tick",
    events.Opened: "open",
    events.AreaEntered: "travel",
    events.Asked: "open",
    events.SideChanged: "status",
    events.Won: "win",
    events.Lost: "lose",
    events.HookFailed: "refused",
    events.Undone: "undo",
    events.Restarted: "undo",
}


def sound_of(event: events.Event, catalog: Catalog, player: int) -> str | None:
    match event:
        case events.Effect():
            return event.sound
        case events.Used(_, item) | events.Attacked(_, item):
            definition = catalog.item.get(item.type or "") if item else None
            if definition and definition.sound:
                return definition.sound
            if isinstance(event, events.Used):
                return "core:use"
            return "core:shoot" if event.projectile else "core:swing"
        case events.Moved(entity) if entity.id == player:
            return "core:step"
        case events.Damaged(entity):
            return "core:hurt" if entity.id == player else "core:hit"
        case events.Refused(_, beep):
            return "core:refused" if beep else "core:bump"
    return f"core:{_SOUNDS[type(event)]}" if type(event) in _SOUNDS else None
