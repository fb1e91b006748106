"""Builds the scene, and the map of visited areas."""

from collections.abc import Iterable

from tilewright.coordinates import Box, Square
from tilewright.mods.schema.fields import LARGEST_BODY
from tilewright.mods.schema.mechanics import ActionDef
from tilewright.mods.text import Text
from tilewright.rules.combat import stats
from tilewright.rules.hooks import phrases
from tilewright.rules.moves import actions, deeds
from tilewright.rules.play import Play
from tilewright.rules.space import aim, sight
from tilewright.view import answers, looks, sightings, squares
from tilewright.view.memos import kept
from tilewright.view.objectives import objective
from tilewright.view.outlook import Outlook
from tilewright.view.scattered import Scattered
from tilewright.view.scene import (
    ActionView,
    AreaView,
    HudEntry,
    MapArea,
    Mark,
    Pile,
    PromptView,
    RowView,
    Scene,
    SlotView,
    ThemeView,
)
from tilewright.world.area import Area
from tilewright.world.things import Entity, Item, Tile
from tilewright.world.world import Prompt

_UNSEEN_COLOR = "#0a0912"


def scene_of(play: Play, log: Iterable[Text]) -> Scene:
    world, player, area = play.world, play.world.player, play.world.area
    outlook = Outlook(play)
    whole, near, shows = outlook.whole, outlook.near, outlook.shows

    def entities_in(box: Box) -> list[Entity]:
        columns, rows = box.grown(LARGEST_BODY - 1, area)
        close = [one for one in area.entities if one.y in rows and one.x in columns]
        there = [one for one in close if box.meets(one.x, one.y, one.size)]
        return sorted(filter(outlook.shows_entity, there), key=lambda one: one.solid)

    def piles_in(box: Box) -> list[Tile]:
        return [tile for tile in area.piles_in(box) if shows(tile.x, tile.y)]

    marks = marks_of(play, outlook)

    def marks_in(box: Box) -> list[int]:
        return [at for at, mark in enumerate(marks) if box.holds(mark.x, mark.y) and shows(mark.x, mark.y)]

    can_use_items = "use" not in play.scenario.forbid and bool(player.inventory)
    can_wear = can_use_items or bool(player.equipment)
    worn = {slot: player.equipment.get(slot) for slot in stats.slots_of(play, player) if can_wear}
    return Scene(
        title=play.scenario.title,
        turn=world.turn,
        status=world.status,
        ending=world.ending,
        area=area_view(play, area),
        squares=squares.square_views(play, area, outlook),
        has_vision=outlook.has_vision,
        shows=shows,
        player=looks.entity_view(play, player),
        entities=Scattered(whole, near, entities_in, lambda entity: looks.entity_view(play, entity)),
        piles=Scattered(whole, near, piles_in, lambda tile: _pile(play, tile.x, tile.y, tile.items)),
        containers=tuple(_pile(play, x, y, held) for x, y, held in deeds.containers_in_reach(play, player)),
        marks=Scattered(whole, near, marks_in, marks.__getitem__),
        targets=tuple(targets_of(play)),
        inventory=tuple(looks.item_view(play, item) if item else None for item in player.inventory),
        merges=frozenset(deeds.possible_merges(play, player)),
        selected=player.selected + 1,
        equipment={slot: looks.item_view(play, item) if item else None for slot, item in worn.items()},
        slots={slot: kept(play.catalog, slot, _slot_view, play, slot) for slot in worn},
        actions=tuple(_action_view(play, action) for action in actions.held(play)),
        can_use_items=can_use_items,
        hud=tuple(hud_of(play)),
        summary=tuple(summary_of(play)),
        prompt=_prompt_view(play, world.prompts[0]) if world.prompts else None,
        log=tuple(log),
        steps=play.compass.steps,
        music=_music(play),
    )


def _music(play: Play) -> str | None:
    """A script's choice, unless its mod is missing. Else the narrowest definition that says."""
    catalog, area = play.catalog, play.world.area
    if play.world.music in catalog.music:
        return play.world.music
    sources = (catalog.area.get(area.type or ""), catalog.biome.get(area.biome or ""), play.scenario)
    return next((source.music for source in sources if source and source.music), None)


def _pile(play: Play, x: int, y: int, stacks: list[Item]) -> Pile:
    return Pile(x, y, tuple(looks.item_view(play, item) for item in stacks))


def _slot_view(play: Play, slot: str) -> SlotView:
    found = play.catalog.slot_of(slot)
    return SlotView(found.title, found.description, found.sprite) if found else SlotView(slot, "", None)


def _action_view(play: Play, action: ActionDef) -> ActionView:
    is_over = play.world.status != "playing"
    obstacle, targets = (Text("The game is over."), None) if is_over else actions.readiness(play, action)
    described = next(
        filter(None, play.hooks.ask_action(action.id, "getDescription", phrases.read_text)), None
    )
    return ActionView(
        looks.plain_look(action)._replace(description=described or action.description),
        action.free,
        action.cooldown,
        actions.turns_to_wait(play, action),
        obstacle,
        None if targets is None else tuple(targets),
    )


def _prompt_view(play: Play, prompt: Prompt) -> PromptView:
    rows = []
    for index, text in enumerate(prompt.options):
        row = prompt.row(index)
        rows.append(
            RowView(text, row.detail, row.sprite if row.sprite in play.catalog.sprite else None, row.enabled)
        )
    return PromptView(prompt.text, tuple(rows), prompt.cancel)


def targets_of(play: Play) -> list[Square]:
    if play.world.status != "playing" or "use" in play.scenario.forbid:
        return []
    return aim.targets(play, play.world.player)


def hud_of(play: Play) -> list[HudEntry]:
    hooks = play.hooks.of_game.get("getHud", ())
    own = [entry for hook in hooks for entry in play.hooks.ask_one(hook, (), answers.read_hud) or ()]
    return [*(objective(play, goal) for goal in play.scenario.goals), *own]


def summary_of(play: Play) -> list[HudEntry]:
    entries: list[HudEntry] = []
    for hook in play.hooks.of_game.get("getSummary", ()) if play.world.status != "playing" else ():
        known = len(play.failures)
        entries += play.hooks.ask_one(hook, (), answers.read_hud) or ()
        # An older mod may have a helper of this name, which was never meant to be asked.
        if len(play.failures) > known:
            play.warn(hook.mod, hook, play.failures.pop().problem.message)
    return entries


def marks_of(play: Play, outlook: Outlook | None = None) -> list[Mark]:
    """With vision, a thing that the outlook does not show gives none but those of its announced attack."""
    area, marks = play.world.area, []
    for entity in [one for one in area.entities if one.intent] + [play.world.player]:
        for x, y in entity.intent.squares if entity.intent and not play.is_asleep(entity) else ():
            marks.append(Mark(x, y, None, "!", answers.DANGER_COLOR, is_danger=True))
    announced = len(marks)
    for thing in _markers(play, outlook):
        for hook in play.hooks.of(thing, "getMarks"):
            marks += play.hooks.ask_one(hook, (thing,), answers.read_marks) or ()
    for hook in play.hooks.of_game.get("getMarks", ()):
        marks += play.hooks.ask_one(hook, (), answers.read_marks) or ()
    # A script that marks what it has announced adds nothing.
    known = set(marks[:announced])
    return [*marks[:announced], *(m for m in marks[announced:] if area.contains(m.x, m.y) and m not in known)]


def _markers(play: Play, outlook: Outlook | None) -> list[Tile | Entity]:
    """Even those far off the screen, since they may mark any square."""
    area, catalog, index = play.world.area, play.catalog, play.hooks.index
    marking = kept(catalog, index.skipped, _marking_types, play)
    types = frozenset(area.census.types & marking["tile"])
    tiles = [area.tile_at(*square) for square in area.census.squares_of(types, Box.of(area))] if types else []
    entities = [one for one in area.entities if one.type in marking["entity"]]
    if outlook and outlook.has_vision:
        tiles = [tile for tile in tiles if outlook.shows(tile.x, tile.y)]
        entities = [one for one in entities if outlook.shows_entity(one)]
    return [*tiles, play.world.player, *entities]


def _marking_types(play: Play) -> dict[str, set[str]]:
    index, of_kind = play.hooks.index, play.catalog.of_kind
    return {
        kind: {name for name, one in of_kind(kind).items() if "getMarks" in index[one.script]}
        for kind in ("tile", "entity")
    }


def number_from(play: Play, hook_name: str) -> int | None:
    """The first number that the scenario's or a mod's script gives."""
    for hook in play.hooks.of_game.get(hook_name, ()):
        answer = play.hooks.ask_one(hook, (), answers.read_number)
        if answer is not None and answer is not False:
            return int(answer)
    return None


def area_view(play: Play, area: Area) -> AreaView:
    key = play.world.scenario, area.id, area.type, area.biome, area.place, area.difficulty, area.parent
    return kept(play.catalog, (key, area.width, area.height), _area_view, play, area)


def _area_view(play: Play, area: Area) -> AreaView:
    source = play.catalog.area.get(area.type or "") or play.catalog.biome.get(area.biome or "")
    theme = play.catalog.theme_of(area.rise)
    return AreaView(
        id=area.id,
        name=source.name if source else "",
        description=source.description if source else "",
        grid=area.place.grid,
        x=area.place.x,
        y=area.place.y,
        width=area.width,
        height=area.height,
        difficulty=area.difficulty,
        theme=ThemeView(theme.color, theme.safe_color or theme.color, theme.sign),
        is_generated_world=play.scenario.grid is not None,
        square_pixels=play.scenario.square_pixels,
    )


def map_area(play: Play, area: Area) -> MapArea:
    types: list[str | None] = list(area.tiles)
    links = [(tile.x, tile.y) for tile in area.detailed_tiles() if tile.link]
    if sight.has_vision(play, area):
        memory = sightings.memory_of(play, area)
        seen = [one for y in range(area.height) for one in memory.row(y, range(area.width))]
        types = [one.tile if one else None for one in seen]
        links = [(at % area.width, at // area.width) for at, one in enumerate(seen) if one and one.is_link]
    tiles = (play.catalog.tile[type] for type in set(types) if type)
    colors = {None: _UNSEEN_COLOR} | {tile.id: tile.background or tile.color for tile in tiles}
    return MapArea(area_view(play, area), tuple(map(colors.__getitem__, types)), tuple(links))
