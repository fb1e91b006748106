"""How one entity or item looks now."""

from dataclasses import replace

from tilewright.mods.schema.fields import Drawn
from tilewright.rules.combat import sides, stats
from tilewright.rules.hooks import phrases
from tilewright.rules.play import Play
from tilewright.view import answers, facts
from tilewright.view.scene import EntityView, ItemView, Layer, Look, StatusView
from tilewright.world.things import FOR_GOOD, Entity, Item


def plain_look(definition: Drawn) -> Look:
    layers = (Layer(definition.sprite),) if definition.sprite else ()
    return Look(
        definition.id, definition.title, definition.description, definition.glyph, definition.color, layers
    )


def _scripted(play: Play, thing: Entity | Item, look: Look) -> Look:
    """With whatever the thing's hooks say in place of its definition."""
    layers = play.hooks.ask(thing, "getSprite", read=answers.read_layers)
    return Look(
        type=look.type,
        name=look.name,
        color=look.color,
        layers=layers if isinstance(layers, tuple) else look.layers,
        glyph=play.hooks.ask(thing, "getGlyph", read=answers.read_glyph) or look.glyph,
        description=play.hooks.ask(thing, "getDescription", read=phrases.read_text) or look.description,
    )


def _look(play: Play, thing: Entity | Item, definition: Drawn) -> Look:
    look = plain_look(definition)
    return _scripted(play, thing, look) if definition.script else look


def _overlaid(play: Play, entity: Entity, look: Look) -> Look:
    """A glyph is drawn only where there are no layers, so one with no sprite gets none."""
    sprites = (play.catalog.status[status].overlay for status in sorted(entity.statuses))
    layers = tuple(Layer(sprite) for sprite in sprites if sprite)
    return replace(look, layers=look.layers + layers) if layers and look.layers else look


def item_view(play: Play, item: Item) -> ItemView:
    definition = play.catalog.item[item.type]
    told = tuple(facts.wielded_facts(play, item))
    return ItemView(
        item.id, _look(play, item, definition), item.count, definition.slot, definition.consumable, told
    )


def entity_view(play: Play, entity: Entity) -> EntityView:
    definition = play.catalog.entity[entity.type]
    return EntityView(
        id=entity.id,
        look=_overlaid(play, entity, _look(play, entity, definition)),
        x=entity.x,
        y=entity.y,
        hp=entity.hp,
        max_hp=stats.max_hp(play, entity),
        is_hostile=sides.is_hostile(play, entity),
        is_ally=sides.is_with_player(play, entity),
        statuses=tuple(_status_view(play, *each) for each in sorted(entity.statuses.items())),
        facts=tuple(facts.entity_facts(play, entity)),
        attack_sprite=definition.attack_sprite,
        death_sprite=definition.death_sprite,
        size=entity.size,
        is_solid=entity.solid,
    )


def _status_view(play: Play, name: str, turns: int) -> StatusView:
    status = play.catalog.status[name]
    told = tuple(facts.bonus_facts(play.catalog, status.bonus, status.actions))
    return StatusView(plain_look(status), None if turns == FOR_GOOD else turns, told)
