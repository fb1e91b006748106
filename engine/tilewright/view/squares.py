"""How an area's tiles look together: joined up, varied, and lit."""

from collections import Counter
from dataclasses import replace
from zlib import crc32

from tilewright.coordinates import Square, disc
from tilewright.mods.schema.areas import VOID
from tilewright.mods.schema.things import TileDef
from tilewright.rules.combat import stats
from tilewright.rules.play import Play
from tilewright.rules.space import tiles
from tilewright.view import looks
from tilewright.view.scene import Layer, SquareView
from tilewright.view.surfaces import fringes_of, surfaces_of
from tilewright.world.area import Area, TileCache

_VIEWS = TileCache[None, tuple[list[SquareView], dict[int, tuple[Layer, ...]]]]()


def square_views(play: Play, area: Area, lit: set[Square] | None) -> tuple[tuple[SquareView, ...], ...]:
    known = _VIEWS.of(area)
    plain, scripted = known.get(None) or known.setdefault(None, _from_definitions(play, area))
    views = list(plain)
    for index, fringes in scripted.items():
        views[index] = _with_hooks(play, area, index, views[index], fringes)
    for index, tile in area.details.items():
        if tile.link and not play.catalog.tile[tile.type].script:
            views[index] = replace(views[index], is_link=True)
    if lit is not None:
        views = [
            view if (index % area.width, index // area.width) in lit else replace(view, is_visible=False)
            for index, view in enumerate(views)
        ]
    return tuple(tuple(views[start : start + area.width]) for start in range(0, len(views), area.width))


def _from_definitions(play: Play, area: Area) -> tuple[list[SquareView], dict[int, tuple[Layer, ...]]]:
    """The views, and for each square with a script, the fringes that lie over whatever it draws."""
    definitions = play.catalog.tile
    ground = _ground_of(play, area)
    surfaces = surfaces_of(play.catalog, area.tiles, area.width, ground.id if ground else VOID)
    fringes = fringes_of(play.catalog, surfaces, area.width)
    alike: dict[object, SquareView] = {}
    views, scripted = [], {}
    for index, type in enumerate(area.tiles):
        definition, surface = definitions[type], definitions[surfaces[index]]
        roll = crc32(f"{area.place}{index}".encode()) >> 8
        sprite = _varied(definition, roll)
        if definition.variations:
            sprite = definition.variations.get(tiles.variation_of(play, area.tile(index)), sprite)
        own = (sprite, *_borders(play, area, surfaces, index, definition))
        under: tuple[str | None, ...] = ()
        over = fringes[index] if sprite and surface is definition else ()
        if surface is not definition:
            edges = _borders(play, area, surfaces, index, surface)
            under = (_varied(surface, roll >> 8), *edges, *fringes[index])
        key = (type, surface.id, own, over, under)
        if key not in alike:
            alike[key] = SquareView(
                look=replace(looks.plain_look(definition), layers=_layers((*own, *over))),
                ground=_layers(under),
                background=definition.background or (surface.background if any(under) else None),
                is_walkable=definition.walkable,
                is_hazard=definition.hazard,
                is_visible=True,
                is_link=False,
            )
        views.append(alike[key])
        if definition.script or type in play.catalog.inverted:
            scripted[index] = _layers(over)
    return views, scripted


def _layers(sprites: tuple[str | None, ...]) -> tuple[Layer, ...]:
    return tuple(Layer(name) for name in sprites if name)


def _ground_of(play: Play, area: Area) -> TileDef | None:
    definitions = play.catalog.tile
    if area.ground in definitions:
        return definitions[area.ground]
    common = (definitions[type] for type, _ in Counter(area.tiles).most_common())
    return next((tile for tile in common if tile.walkable and tile.sprite and not tile.overlay), None)


def _varied(definition: TileDef, roll: int) -> str | None:
    """Its own sprite on two squares in three, so that the alternates stay rare."""
    if definition.alternates and roll % 3 == 0:
        return definition.alternates[roll // 3 % len(definition.alternates)]
    return definition.sprite


def _borders(play: Play, area: Area, surfaces: list[str], index: int, definition: TileDef) -> tuple[str, ...]:
    if not definition.borders:
        return ()
    y, x = divmod(index, area.width)
    borders, definitions = definition.borders, play.catalog.tile

    def is_joined(beside: int) -> bool:
        return any(tiles.joins(definition, definitions[types[beside]]) for types in (area.tiles, surfaces))

    return tuple(
        borders[side]
        for side, (dx, dy) in tiles.SIDES.items()
        if side in borders and area.contains(x + dx, y + dy) and not is_joined(index + dy * area.width + dx)
    )


def _with_hooks(
    play: Play, area: Area, index: int, view: SquareView, fringes: tuple[Layer, ...]
) -> SquareView:
    look = looks.scripted(play, area.tile(index), view.look)
    if fringes and look.layers and look.layers is not view.look.layers:
        look = replace(look, layers=look.layers + fringes)
    return replace(
        view,
        look=look,
        is_walkable=tiles.is_walkable(play, area, index, play.world.player),
        is_link=tiles.link_of(play, area, index) is not None,
    )


def lit_squares(play: Play, area: Area) -> set[Square] | None:
    """None where it is not dark."""
    if area.sight is None:
        return None
    catalog, player = play.catalog, play.world.player
    carried = [catalog.item[item.type].light for item in (player.in_hand, *stats.worn(player)) if item]
    lights = [(player.x, player.y, max(1, area.sight + stats.stat(play, player, "core:sight"), *carried))]
    lights += [(one.x, one.y, catalog.entity[one.type].light) for one in (player, *area.entities)]
    for tile in area.details.values():
        lights += [(tile.x, tile.y, catalog.item[item.type].light) for item in tile.items]
    lights += [
        (index % area.width, index // area.width, catalog.tile[type].light)
        for index, type in enumerate(area.tiles)
    ]
    return {square for x, y, radius in lights if radius for square in disc(area, x, y, radius)}
