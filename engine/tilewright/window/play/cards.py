"""Descriptions of what is held or pointed at."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tilewright.coordinates import Square
from tilewright.mods.text import Text, as_text
from tilewright.session.commands import Effect
from tilewright.view.scene import EntityView, ItemView, Look, Scene
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

PADDING = 10
"""What a panel takes from the height of its contents."""
_WIDENING = 30


class Card(NamedTuple):
    """A description of one thing."""

    look: Look | None
    title: Words
    paragraphs: Sequence[tuple[Words, Color]]
    actions: Sequence[tuple[Words, str, Effect]] = ()
    """Each with the label of its key."""
    is_asked: bool = False
    """Whether the player has pointed it out, so that it may cover other things to be read whole."""


def item_card(item: ItemView) -> Card:
    name = (
        Text.of("{item} ×{count}", item=item.look.name, count=item.count)
        if item.count > 1
        else Text(item.look.name)
    )
    return Card(item.look, name, [*((fact, colors.SKY) for fact in item.facts), *_described(item.look)])


def _described(look: Look) -> list[tuple[Words, Color]]:
    return [(as_text(look.description), colors.SOFT)] if look.description else []


def _entity_card(ui: Ui, entity: EntityView, is_player: bool) -> Card:
    facts = list(entity.facts)
    if entity.hp and entity.max_hp and entity.max_hp > 1:
        facts.insert(0, Text.of("Health {hp}/{most}", hp=entity.hp, most=entity.max_hp))
    elif is_player or not (entity.is_hostile or entity.is_ally):
        facts = []
    paragraphs: list[tuple[Words, Color]] = [(", ".join(map(ui.say, facts)), colors.SKY)] if facts else []
    if entity.is_ally and not is_player:
        paragraphs.insert(0, (Text("♥ On your side"), colors.GREEN))
    for status in entity.statuses:
        effect = status.look.description or (Text.joined(status.facts) if status.facts else "")
        lasting = "{status}: {effect}" if effect else "{status}"
        timed = "{status} ({turns}): {effect}" if effect else "{status} ({turns})"
        template = lasting if status.turns is None else timed
        words = Text.of(template, status=status.look.name, turns=status.turns, effect=effect)
        paragraphs.append((words, colors.rgb(status.look.color)))
    return Card(entity.look, Text(entity.look.name), [*paragraphs, *_described(entity.look)])


def _tile_card(scene: Scene, square: Square) -> Card:
    view = scene.squares[square[1]][square[0]]
    if view.is_remembered:
        lying = [(Text.of("Also here: {item}", item=view.item.name), colors.FAINT)] if view.item else []
        told = [(Text("Out of sight. This is how you last saw it."), colors.SKY), *_described(view.look)]
        return Card(view.look, Text(view.look.name), [*told, *lying])
    if not view.is_visible and scene.has_vision:
        return Card(None, Text("Unexplored"), [(Text("You have not seen what is there."), colors.SOFT)])
    if not view.is_visible:
        return Card(None, Text("Darkness"), [(Text("You cannot see that far."), colors.SOFT)])
    return Card(view.look, Text(view.look.name), _described(view.look))


def square_card(ui: Ui, scene: Scene, square: Square) -> Card:
    """Of whatever is uppermost there."""
    entities = scene.entities_on(*square)
    items = [item for pile in scene.piles.at(*square) for item in pile.items]
    if not (entities or items):
        return _tile_card(scene, square)
    card = _entity_card(ui, entities[0], entities[0] is scene.player) if entities else item_card(items[0])
    others = Counter([*(one.look.name for one in entities), *(item.look.name for item in items)][1:])
    names = ", ".join(ui.say(Text(name)) + f" ×{count}" * (count > 1) for name, count in others.items())
    also = [(Text.of("Also here: {item}", item=names), colors.FAINT)] if others else []
    return card._replace(paragraphs=[*card.paragraphs, *also])


def card_height(ui: Ui, card: Card, width: float) -> float:
    lines = sum(len(ui.wrap(words, width - 12)) for words, _ in card.paragraphs)
    return (24 if card.look else 15) + lines * LINE + PADDING + (20 if card.actions else 0)


def _grown(ui: Ui, place: Rect, card: Card, side: Rect) -> Rect:
    """Over the log first, then over the rest of the sidebar, and then over the board."""
    width = place.width
    while card_height(ui, card, width) > side.height and width + _WIDENING <= side.right:
        width += _WIDENING
    height = min(side.height, max(place.height, card_height(ui, card, width)))
    return Rect(side.right - width, min(place.y, side.bottom - height), width, height)


def paint_card(ui: Ui, place: Rect, card: Card, side: Rect, subject: Rect | None = None) -> Rect:
    """Returns where it went, which is not over its `subject`."""
    is_cut = card_height(ui, card, place.width) > place.height
    if is_cut and not card.is_asked and [action[0] for action in card.actions] == [Text("Drop")]:
        # Dragging drops it too, so the button makes way for the words.
        card = card._replace(actions=())
    elif is_cut and card.is_asked:
        place = _grown(ui, place, card, side)
        if subject and place.overlaps(subject):
            place = place._replace(x=2)
        ui.spot("whole card", place, takes_focus=False)
    room = ui.panel(place)
    if card.actions:
        row, room = room.cut_bottom(17, 2)
        for cell, (words, key, action) in zip(row.columns(len(card.actions), 2), card.actions, strict=True):
            ui.button(cell, words, action, shortcut=key)
    head, room = room.cut_top(22 if card.look else LINE + 2, 2)
    if card.look:
        frame, head = head.cut_left(22, 4)
        ui.box(frame, colors.BUTTON, colors.INK)
        ui.look(frame.inset(2), card.look)
    ui.label(head, card.title, colors.GOLD)
    whole = room
    for words, color in card.paragraphs:
        room = ui.paragraph(room, words, color)
    if sum(len(ui.wrap(words, whole.width)) for words, _ in card.paragraphs) * LINE > whole.height:
        ui.spot(
            "card", whole, tip="\n".join(ui.say(words) for words, _ in card.paragraphs), takes_focus=False
        )
    return place
