"""The report: a game's state as JSON, in English whatever the player's language."""

from collections.abc import Iterable
from typing import Any

from tilewright.coordinates import Box
from tilewright.errors import Problem
from tilewright.mods.text import Text
from tilewright.rules.combat import sides, stats
from tilewright.rules.moves import actions, deeds
from tilewright.rules.play import Play
from tilewright.rules.space import sight, tiles
from tilewright.rules.turn import setup
from tilewright.view import stage
from tilewright.view.scene import HudEntry
from tilewright.world.area import Area
from tilewright.world.memory import NO_MEMORY
from tilewright.world.things import Entity, Item
from tilewright.world.world import Prompt

Json = dict[str, Any]


def report_of(play: Play, digest: str, log: Iterable[Text]) -> Json:
    world, player = play.world, play.world.player
    prompt = world.prompts[0] if world.prompts else None
    return {
        "scenario": world.scenario,
        "seed": world.seed,
        "turn": world.turn,
        "status": world.status,
        "digest": digest,
        "options": setup.options(play),
        "badges": sorted(world.badges),
        "player": {
            "x": player.x,
            "y": player.y,
            "hp": player.hp,
            "max_hp": stats.max_hp(play, player),
            "statuses": dict(sorted(player.statuses.items())),
            "selected": player.selected + 1,
            "inventory": [_stack(item) for item in player.inventory],
            "equipment": {slot: _stack(player.equipment.get(slot)) for slot in stats.slots_of(play, player)},
            "side": sides.side_of(play, player),
            "stats": {name: stats.stat(play, player, name) for name in sorted(play.catalog.stat)},
        },
        "targets": [list(square) for square in stage.targets_of(play)],
        "actions": [
            {"type": name, "targets": None if targets is None else [list(square) for square in targets]}
            for name, targets in actions.possible(play)
        ],
        "marks": [
            {"x": mark.x, "y": mark.y, "glyph": mark.glyph, "danger": mark.is_danger}
            for mark in stage.marks_of(play)
        ],
        "containers": [
            {"x": x, "y": y, "items": [_stack(item) for item in held]}
            for x, y, held in deeds.containers_in_reach(play, player)
        ],
        "hud": [_hud_entry(entry) for entry in stage.hud_of(play)],
        "summary": [_hud_entry(entry) for entry in stage.summary_of(play)],
        "prompt": prompt and _prompt(prompt),
        "area": area_report(play, world.area),
        "log": [text.render() for text in log],
        # Last, because the questions above may add to them.
        "errors": [_error(failure.problem) for failure in play.failures],
    }


def area_report(play: Play, area: Area) -> Json:
    rows = [range(start, start + area.width) for start in range(0, len(area.tiles), area.width)]
    links = [(index, tiles.link_of(play, area, index)) for index in range(len(area.tiles))]
    return {
        **area.place._asdict(),
        "type": area.type,
        "biome": area.biome,
        "width": area.width,
        "height": area.height,
        "difficulty": area.difficulty,
        "parent": area.parent and area.parent._asdict(),
        "theme": play.catalog.theme_of(area.rise).id.removeprefix("core:"),
        "tiles": [area.tiles[row.start : row.stop] for row in rows],
        "walkable": [
            [tiles.is_walkable(play, area, index, play.world.player) for index in row] for row in rows
        ],
        **_sight(play, area),
        "entities": [_entity(play, one) for one in area.entities],
        "items": [
            {"type": item.type, "x": tile.x, "y": tile.y, "count": item.count}
            for tile in area.detailed_tiles()
            for item in tile.items
        ],
        "links": [
            {"x": index % area.width, "y": index // area.width, "to": link._asdict()}
            for index, link in links
            if link
        ],
    }


def _sight(play: Play, area: Area) -> Json:
    has_vision, width = sight.has_vision(play, area), area.width
    if area is play.world.area:
        mask = sight.visible_to(play, play.world.player, Box.of(area), is_blocked=has_vision)
    else:
        mask = bytearray([not has_vision and area.sight is None]) * len(area.tiles)
    visible = [list(map(bool, mask[start : start + width])) for start in range(0, len(mask), width)]
    seen = [row.copy() for row in visible]
    memory = (has_vision and area.memory) or NO_MEMORY
    for y in range(len(memory.rows)):
        seen[y] = [now or bool(then) for now, then in zip(seen[y], memory.row(y, range(width)), strict=True)]
    return {"visible": visible, "seen": seen}


def _entity(play: Play, entity: Entity) -> Json:
    return {
        "type": entity.type,
        "x": entity.x,
        "y": entity.y,
        "hp": entity.hp,
        "side": sides.side_of(play, entity),
        "size": list(entity.size),
        "solid": entity.solid,
    }


def _stack(item: Item | None) -> Json | None:
    return {"type": item.type, "count": item.count} if item else None


def _prompt(prompt: Prompt) -> Json:
    texts = [text.render() for text in prompt.options]
    rows = [
        {"id": row.id, "text": text, "detail": row.detail and row.detail.render(), "enabled": row.enabled}
        for text, row in zip(texts, map(prompt.row, range(len(texts))), strict=True)
    ]
    return {"text": prompt.text.render(), "options": texts, "cancel": prompt.cancel, "rows": rows}


def _hud_entry(entry: HudEntry) -> Json:
    fields: Json = {"kind": entry.kind, "label": entry.label.render(), "value": entry.value, "max": entry.max}
    if entry.kind == "objective":
        fields["done"] = entry.done
    if entry.place:
        fields["place"] = dict(zip(("grid", "x", "y"), entry.place, strict=True))
    return {key: value for key, value in fields.items() if value is not None}


def _error(problem: Problem) -> Json:
    return {"mod": problem.mod, "file": problem.file, "line": problem.line, "message": problem.message}
