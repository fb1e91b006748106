"""What the player's moves do. One that does not happen raises Refusal."""

from tilewright.coordinates import Direction
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.combat import attacks, health, sides, stats
from tilewright.rules.hooks.ports import Refusal
from tilewright.rules.moves.notation import meant
from tilewright.rules.play import Play
from tilewright.rules.space import aim, lines, movement, room, tiles, travel
from tilewright.rules.things import items
from tilewright.world import bodies
from tilewright.world.bodies import Spot
from tilewright.world.things import Entity, Item, Tile

_BUMP_UNDONE = (
    "onBump changed the game but returned nothing, so the step was refused and the change was undone. "
    "Return true to keep it, or false if that is meant."
)


def is_dead_end(play: Play, dx: int, dy: int) -> bool:
    """Whether the player's step meets a bare wall, and so can be refused without a transaction."""
    player = play.world.player
    area = player.area
    x, y, width = player.x + dx, player.y + dy, area.width
    if not (0 <= x < width and 0 <= y < area.height) or area.tiles[y * width + x] not in play.bare_walls:
        return False
    is_usual = (
        player.is_plain and not (dx and dy) and not (player.statuses or player.intent or play.world.prompts)
    )
    forbidden = play.scenario.forbid
    is_idle = "step" not in forbidden and ("use" in forbidden or player.in_hand is None)
    is_idle = is_idle and not play.catalog.entity[player.type].flies
    return is_usual and is_idle and not area.sharers and y * width + x not in area.occupants


def walk(play: Play, entity: Entity, dx: int, dy: int) -> bool:
    """Returns whether it took the turn: looking into a container does not."""
    area, x, y = entity.area, entity.x + dx, entity.y + dy
    if entity.is_plain and not (dx and dy):
        is_on_board, index = 0 <= x < area.width and 0 <= y < area.height, y * area.width + x
        if is_on_board and (index in area.occupants or not tiles.is_walkable(play, area, index, entity)):
            return _bump(play, entity, area.tile(index), (dx, dy))
    else:
        is_on_board = bodies.is_on(area, Spot(x, y, entity.size))
        if is_on_board and not room.can_step(play, entity, dx, dy):
            return _bump(play, entity, _first_obstacle(play, entity, (dx, dy)), (dx, dy))
    if entity.statuses and stats.is_rooted(play, entity):
        raise Refusal("You cannot move.", beep=True)
    if is_on_board:
        movement.move(play, entity, x, y)
    else:
        travel.cross_edge(play, dx, dy)
    return True


def _first_obstacle(play: Play, entity: Entity, way: Direction) -> Tile:
    """Of several, an entity comes first, and a bare wall last. A squeeze has none, and is refused."""
    met = (entity.area.tile_at(*square) for square in room.obstacles(play, entity, way))
    touched = [tile for tile in met if lines.touches(play, entity, tile)]
    if not touched:
        raise Refusal

    def could_answer(tile: Tile) -> bool:
        definition = play.catalog.tile[tile.type]
        return bool(definition.script or definition.container or tile.area.standing_on(tile.index))

    return max(touched, key=could_answer)


def _bump(play: Play, entity: Entity, tile: Tile, way: Direction) -> bool:
    world, area, x, y = play.world, tile.area, tile.x, tile.y
    obstacle: Entity | Tile = (entity.solid and area.occupants.get(tile.index)) or tile
    is_friend = isinstance(obstacle, Entity) and sides.is_with_player(play, obstacle)
    is_passable = is_friend and not room.is_squeeze(play, entity, *way)
    if is_passable and movement.swap(play, entity, area.occupants[tile.index]):
        return True
    before = world.journal.mark()
    play.events.append(events.Bumped(entity, x, y))
    answer = play.hooks.tell(obstacle, "onBump", entity)
    if answer or world.status != "playing" or entity.area is not area:
        return True
    has_changed = world.journal.mark() != before
    can_use = "use" not in play.scenario.forbid
    if can_use and (x, y) in aim.targets(play, entity, (way,)):
        _use_on_target(play, entity, tile)
        return True
    if not has_changed and tiles.container_of(play, tile):
        play.events.append(events.Opened(tile, x, y))
        return False
    if has_changed and answer is None:
        hook = play.hooks.of(obstacle, "onBump")[-1]
        play.warn(hook.mod, hook, _BUMP_UNDONE)
    is_foe = isinstance(obstacle, Entity) and sides.is_foe(play, entity, obstacle)
    if can_use and (is_foe or play.hooks.of(obstacle, "onInteraction")):
        raise _wrong_use(play, entity)
    raise Refusal


def _wrong_use(play: Play, user: Entity) -> Refusal:
    item = user.in_hand
    if item is None:
        return Refusal("Bare hands are no use there.", beep=True)
    if play.catalog.item[item.type].ammo and not aim.ammo_for(play, user, item):
        return Refusal(Text.of("{item:the} needs ammo that fits it.", item=play.spoken(item)), beep=True)
    return Refusal(Text.of("{item:the} will not help there.", item=play.spoken(item)), beep=True)


def use_on(play: Play, user: Entity, x: int, y: int) -> None:
    if (x, y) not in aim.targets(play, user, bodies.bearings(play.compass, user, Spot(x, y))):
        raise _wrong_use(play, user)
    if bodies.covers(user, x, y) and (x, y) not in aim.shared_targets(play, user):
        use_on_self(play, user)
    else:
        _use_on_target(play, user, user.area.tile_at(x, y))


def _use_on_target(play: Play, user: Entity, tile: Tile) -> None:
    item, others = user.in_hand, [one for one in tile.area.standing_on(tile.index) if one is not user]
    foe = next((one for one in others if sides.is_foe(play, user, one)), None)
    # What merely lies under a foe does not come before the blow.
    offers: list[Entity | Tile] = [*others[: others.index(foe) + 1 if foe else None], tile]
    for thing in offers:
        if play.hooks.of(thing, "onInteraction") and aim.is_interactable(play, thing, item, user):
            ammo = (
                aim.ammo_for(play, user, item) if item and bodies.gap(play.compass, user, tile) > 1 else None
            )
            _finish_use(play, user, item, tile, _run_use_hook(play, thing, "onInteraction", item, user))
            if item and ammo:
                attacks.spend_shot(play, user, item, ammo)
            return
    if item and play.hooks.of(item, "onUse"):
        _finish_use(play, user, item, tile, _run_use_hook(play, item, "onUse", user, tile.x, tile.y))
    elif item and (others or play.catalog.item[item.type].shape in ("lob", "ground")):
        attacks.attack_square(play, user, item, tile.x, tile.y)
    elif foe:
        attacks.attack(play, user, foe)
    else:
        raise _wrong_use(play, user)


def _run_use_hook(play: Play, thing: Entity | Tile | Item, name: str, *arguments: object) -> bool | None:
    try:
        return play.hooks.tell(thing, name, *arguments)
    except Refusal as refusal:
        refusal.beep = True
        raise


def _finish_use(play: Play, user: Entity, item: Item | None, tile: Tile, is_used_up: bool | None) -> None:
    if item and is_used_up:
        items.use_up(play, item)
    play.emit(events.Used(user, item, tile.x, tile.y, item is not None and bool(is_used_up)))


def use_on_self(play: Play, user: Entity) -> None:
    item = _selected(user)
    definition, tile = play.catalog.item[item.type], user.area.tile_at(user.x, user.y)
    if definition.slot:
        if definition.slot not in play.catalog.entity[user.type].equipment:
            raise Refusal(Text.of("You have nowhere to wear {item:the}.", item=definition.spoken), beep=True)
        play.narrate("You equip {item:the}.", item=definition.spoken)
        items.equip(play, item)
        return
    has_hook = bool(play.hooks.of(item, "onUse"))
    if not has_hook and not definition.consumable:
        raise Refusal(Text.of("You cannot use {item:the} on yourself.", item=definition.spoken), beep=True)
    if definition.consumable:
        play.narrate("You use {item:the}.", item=definition.spoken)
        health.heal(play, user, definition.heal)
        for status in definition.cures:
            health.remove_status(play, user, status)
        health.add_statuses(play, user, definition.grants)
    is_used_up = _run_use_hook(play, item, "onUse", user, user.x, user.y)
    _finish_use(play, user, item, tile, definition.consumable if is_used_up is None else is_used_up)


def _selected(entity: Entity) -> Item:
    if entity.in_hand is None:
        raise Refusal("The selected slot is empty.", beep=True)
    return entity.in_hand


def drop(play: Play, entity: Entity) -> None:
    item = _selected(entity)
    play.narrate("You drop {item:the}.", item=play.spoken(item))
    items.drop(play, entity, item)


def unequip(play: Play, entity: Entity, typed: str) -> None:
    slot = meant(typed, entity.equipment)
    if slot is None:
        raise Refusal("Nothing is equipped there.", beep=True)
    if not items.unequip(play, entity, slot):
        raise Refusal("You have no free slot.", beep=True)


def container_in_reach(play: Play, entity: Entity, x: int, y: int) -> Tile | None:
    area = entity.area
    if area.contains(x, y) and lines.touches(play, entity, Spot(x, y)):
        return tiles.container_of(play, area.tile_at(x, y))
    return None


def containers_in_reach(play: Play, entity: Entity) -> list[tuple[int, int, list[Item]]]:
    """Each one's square and contents."""
    area, found = entity.area, []
    for x, y in lines.squares_in_reach(play, entity):
        definition = play.catalog.tile[area.tiles[y * area.width + x]]
        could_hold = definition.container or definition.script
        if could_hold and (tile := tiles.container_of(play, area.tile_at(x, y))):
            found.append((x, y, tile.contents))
    return found


def take(play: Play, entity: Entity, number: int, x: int, y: int) -> None:
    container = container_in_reach(play, entity, x, y)
    if container is None:
        raise Refusal("There is no open container within reach there.", beep=True)
    if not 1 <= number <= len(container.contents):
        raise Refusal(Text.of("It holds nothing in place {number}.", number=number), beep=True)
    if not items.collect(play, entity, container.contents[number - 1], entity.area.tile_at(x, y)):
        raise Refusal("You have no free slot.", beep=True)


def select(play: Play, entity: Entity, number: int) -> None:
    play.world.set(entity, "selected", _slot_index(entity, number))
    play.emit(events.Selected(number))


def swap(play: Play, entity: Entity, first: int, second: int) -> None:
    one, other = _slot_index(entity, first), _slot_index(entity, second)
    moved = entity.inventory[one]
    play.world.set_slot(entity, one, entity.inventory[other])
    play.world.set_slot(entity, other, moved)


def merge(play: Play, entity: Entity, first: int, second: int) -> None:
    item, onto = (entity.inventory[_slot_index(entity, number)] for number in (first, second))
    if item is None or onto is None or not items.fits_onto(play, item, onto):
        raise Refusal("Those do not stack together.", beep=True)
    items.top_up(play, item, onto)


def possible_merges(play: Play, entity: Entity) -> list[tuple[int, int]]:
    """Each N and M for which `merge:N:M` would do something."""
    stacks = [(number, item) for number, item in enumerate(entity.inventory, 1) if item]
    return [
        (n, m)
        for n, item in stacks
        for m, onto in stacks
        if n != m and item.type == onto.type and items.fits_onto(play, item, onto)
    ]


def _slot_index(entity: Entity, number: int) -> int:
    if not 1 <= number <= len(entity.inventory):
        raise Refusal(Text.of("There is no slot {number}.", number=number))
    return number - 1
