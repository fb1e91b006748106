"""How one entity or item looks now."""

from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.fields import Drawn
from tilewright.mods.text import Text
from tilewright.rules.combat import sides, stats
from tilewright.rules.hooks import phrases
from tilewright.rules.play import Play
from tilewright.view import answers, facts
from tilewright.view.memos import kept
from tilewright.view.scene import EntityView, ItemView, Layer, Look, StatusView
from tilewright.world.things import FOR_GOOD, Entity, Item


def plain_look(definition: Drawn) -> Look:
    layers = (Layer(definition.sprite),) if definition.sprite else ()
    return Look(
        definition.id, definition.title, definition.description, definition.glyph, definition.color, layers
    )


def _look(play: Play, thing: Entity | Item, definition: Drawn) -> Look:
    """With whatever the thing's hooks say in place of its definition."""
    look, ask = kept(play.catalog, (thing.kind, thing.type), plain_look, definition), play.hooks.ask
    hooks = play.hooks.index[definition.script]
    layers = ask(thing, "getSprite", read=answers.read_layers) if "getSprite" in hooks else None
    glyph = ask(thing, "getGlyph", read=answers.read_glyph) if "getGlyph" in hooks else None
    told = ask(thing, "getDescription", read=phrases.read_text) if "getDescription" in hooks else None
    if not (isinstance(layers, tuple) or glyph or told):
        return look
    layers = layers if isinstance(layers, tuple) else look.layers
    return Look(look.type, look.name, told or look.description, glyph or look.glyph, look.color, layers)


def _overlaid(play: Play, entity: Entity, look: Look) -> Look:
    """A glyph is drawn only where there are no layers, so one with no sprite gets none."""
    sprites = (play.catalog.status[status].overlay for status in sorted(entity.statuses))
    layers = tuple(Layer(sprite) for sprite in sprites if sprite)
    return look._replace(layers=look.layers + layers) if layers and look.layers else look


def item_view(play: Play, item: Item) -> ItemView:
    look = _look(play, item, play.catalog.item[item.type])
    key = item.id, look, item.count, stats.sources(play.world.player)
    return kept(play.catalog, key, _item_view, play, item, look)


def _item_view(play: Play, item: Item, look: Look) -> ItemView:
    definition, told = play.catalog.item[item.type], tuple(facts.wielded_facts(play, item))
    return ItemView(item.id, look, item.count, definition.slot, definition.consumable, told)


def entity_view(play: Play, entity: Entity) -> EntityView:
    catalog, weapon, statuses = play.catalog, entity.in_hand, sorted(entity.statuses.items())
    definition = catalog.entity[entity.type]
    look = _look(play, entity, definition)
    fighter = stats.sources(entity), weapon and weapon.type, entity.side, entity is play.world.player
    return EntityView(
        id=entity.id,
        look=_overlaid(play, entity, look) if statuses else look,
        x=entity.x,
        y=entity.y,
        hp=entity.hp,
        max_hp=stats.max_hp(play, entity),
        is_hostile=sides.is_hostile(play, entity),
        is_ally=sides.is_with_player(play, entity),
        statuses=tuple([kept(catalog, each, _status_view, catalog, *each) for each in statuses]),
        facts=kept(catalog, fighter, _entity_facts, play, entity),
        attack_sprite=definition.attack_sprite,
        death_sprite=definition.death_sprite,
        size=entity.size,
        is_solid=entity.solid,
    )


def _entity_facts(play: Play, entity: Entity) -> tuple[Text, ...]:
    return tuple(facts.entity_facts(play, entity))


def _status_view(catalog: Catalog, name: str, turns: int) -> StatusView:
    status = catalog.status[name]
    told = tuple(facts.bonus_facts(catalog, status.bonus, status.actions))
    return StatusView(plain_look(status), None if turns == FOR_GOOD else turns, told)
