"""Builds a game from JSON that has the right shape, and checks what else the rules rely on."""

from base64 import b64decode

from tilewright.coordinates import DIRECTIONS, ONE_SQUARE
from tilewright.errors import UsageError, suggestion
from tilewright.mods.schema.fields import LARGEST_SIDE
from tilewright.rules.moves.notation import parse_move
from tilewright.saves.format.encoder import as_bytes, encode_world, one_line
from tilewright.saves.format.faults import Damage, quoted
from tilewright.saves.format.forms import AREA, ENTITY, GRID, TILE, WORLD, Census, Json, Use, read_each
from tilewright.saves.format.plans import check_plan
from tilewright.saves.format.tables import decode_phrase, decode_table
from tilewright.saves.playthrough import Extras, Playthrough, Recording, Saved
from tilewright.world import bodies
from tilewright.world.area import Area, Grid, Place
from tilewright.world.memory import UNSEEN, Memory
from tilewright.world.things import Entity, Tile
from tilewright.world.world import World
from tilewright.worldgen.atlas import FIRST_GRID


def decoded(save: Json, is_sealed: bool) -> Saved:
    """Raises Damage."""
    world, uses = decode_world(save["world"])
    world.music = save.get("music")
    about, was_migrated = save.get("about", {}), save["was_migrated"]
    playthrough = Playthrough(
        world,
        recording=_recording(save["recording"]) if "recording" in save else Recording(),
        skipped_hooks=frozenset(save.get("skipped_hooks", ())),
        start=save.get("start"),
        inventory=tuple(save["inventory"]) if "inventory" in save else None,
        badges=frozenset(save.get("badges", ())),
        absent_mods=save.get("absent_mods", {}),
        extras=extras_from(about),
    )
    playthrough.log.extend(map(decode_phrase, save.get("log", ())))
    definitions = {
        (kind, name): {**data, "state": decode_table(data.get("state", {}), "definitions", kind, name)}
        for kind, named in save.get("definitions", {}).items()
        for name, data in named.items()
    }
    was_edited = not (was_migrated or is_sealed) and (
        "recording" not in save or save.get("digest") != encode_world(world).digest()
    )
    bystanders = set(save["bystanders"]) if "bystanders" in save else None
    return Saved(playthrough, save["mods"], bystanders, uses, definitions, about, was_edited, was_migrated)


def extras_from(about: Json) -> Extras:
    extras = Extras(play_seconds=about.get("play_seconds", 0), was_reloaded=about.get("was_reloaded", False))
    extras.game_id = about.get("game_id", extras.game_id)
    if began := about.get("level_began"):
        extras.level_began = (began[0], began[1])
    try:
        extras.thumbnail = b64decode(about.get("thumbnail", "")) or None
    except ValueError:
        # No game is given up for the sake of its picture.
        extras.thumbnail = None
    return extras


def _recording(data: Json) -> Recording:
    moves, checksums = data["moves"], data["checksums"]
    for move in dict.fromkeys(moves):
        try:
            is_kept = parse_move(move).verb not in ("undo", "restart", "skip-hook")
        except UsageError:
            is_kept = False
        if not is_kept:
            cause = f"{quoted(move)} is not a move that a recording holds"
            raise Damage(cause, "recording", "moves", moves.index(move))
    if len(moves) != len(checksums):
        raise Damage(f"there are {len(moves)} moves, but {len(checksums)} checksums", "recording")
    # The start is checked only when it is replayed: a fault in it need not cost the game.
    try:
        return Recording(as_bytes(one_line(data["start"])) if "start" in data else None, moves, checksums)
    except RecursionError:
        raise Damage("its lists or objects are nested too deeply", "recording", "start") from None


def decode_world(data: Json) -> tuple[World, set[Use]]:
    """Also returns the definitions that it uses. Raises Damage."""
    world = World(data["scenario"], data["seed"])
    census = Census(world, data["next_id"])
    try:
        WORLD.fill(world, data, census)
        world.dice.state = int(data["dice"], 16)
        read_each(_grid, data["grids"], census, "grids")
        if FIRST_GRID not in world.grids:
            raise Damage(f"the grid {quoted(FIRST_GRID)} is missing", "grids")
        read_each(_area, data["areas"], census, "areas")
        world.player = _player(data, census)
    except Damage as damage:
        raise damage.inside("world") from None
    # A deck whose table is gone is never dealt, so nothing has to stand in for that.
    return world, {use for use in census.uses if use[0] != "loot"}


def _index_of(area: Area, x: int, y: int) -> int:
    if not (0 <= x < area.width and 0 <= y < area.height):
        raise Damage(f"{x},{y} is off the board, which is {area.width} by {area.height}")
    return y * area.width + x


def _grid(data: Json, census: Census) -> None:
    grid = Grid(data["name"], data["width"], data["height"])
    GRID.fill(grid, data, census)
    check_plan(grid)
    if census.world.grids.setdefault(grid.name, grid) is not grid:
        raise Damage(f"another grid is called {quoted(grid.name)} too", "name")


def _area(data: Json, census: Census) -> None:
    world, rows, place = census.world, data["rows"], Place(data["grid"], data["x"], data["y"])
    if place.grid not in world.grids:
        advice = suggestion(place.grid, world.grids)
        raise Damage(f"there is no grid {quoted(place.grid)}{'.' if advice else ''}{advice}", "grid")
    area = census.area = Area(
        data["id"], place, len(rows[0]), len(rows), _squares(rows, data["palette"], census)
    )
    census.register(area)
    if world.areas.setdefault(place, area) is not area:
        raise Damage(f"another area is at {place.x},{place.y} of the same grid")
    AREA.fill(area, data, census)
    if area.memory:
        _check_memory(area, area.memory)
    read_each(_tile, data.get("tiles", ()), census, "tiles")
    entities = read_each(_entity, data.get("entities", ()), census, "entities")
    area.entities = tuple(sorted(entities, key=lambda one: one.id))


def _check_memory(area: Area, memory: Memory) -> None:
    for symbol in memory.palette:
        if len(symbol) != 1 or symbol == UNSEEN:
            raise Damage(f"{quoted(symbol)} is not one character other than a space", "memory", "palette")
    for y, row in enumerate(memory.rows):
        if y >= area.height or len(row) > area.width:
            raise Damage(
                f"this is off the board, which is {area.width} by {area.height}", "memory", "rows", y
            )
        if unknown := set(row).difference(memory.palette, UNSEEN):
            raise Damage(f"{quoted(min(unknown))} is not in the memory's palette", "memory", "rows", y)


def _squares(rows: list[str], palette: dict[str, str], census: Census) -> list[str]:
    width, drawing = len(rows[0]), "".join(rows)
    if not 1 <= width <= LARGEST_SIDE:
        raise Damage(f"a row has from 1 to {LARGEST_SIDE} characters, not {width}", "rows", 0)
    for y, row in enumerate(rows):
        if len(row) != width:
            raise Damage(f"this row has {len(row)} characters, and the first has {width}", "rows", y)
    try:
        squares = list(map(palette.__getitem__, drawing))
    except KeyError as error:
        y = drawing.index(error.args[0]) // width
        raise Damage(f"{quoted(error.args[0])} is not in the area's palette", "rows", y) from None
    census.uses.update([("tile", type) for symbol, type in palette.items() if symbol in drawing])
    return squares


def _tile(data: Json, census: Census) -> None:
    area, x, y = census.area, data["x"], data["y"]
    index = _index_of(area, x, y)
    if index in area.details:
        raise Damage(f"the square {x},{y} is listed twice")
    tile = census.holder = area.details[index] = Tile(area, index, x, y)
    TILE.fill(tile, data, census)


def _player(world: Json, census: Census) -> Entity:
    area = census.world.things.get(world["area"])
    if not isinstance(area, Area):
        raise Damage(f"no area has the id {world['area']}", "area")
    census.area = area
    try:
        return _entity(world["player"], census)
    except Damage as damage:
        raise damage.inside("player") from None


def _check_room(entity: Entity) -> None:
    area, (across, down) = entity.area, entity.size
    if not bodies.is_on(area, entity):
        cause = f"from {entity.x},{entity.y}, {across} by {down} squares reach off the board"
        raise Damage(f"{cause}, which is {area.width} by {area.height}")
    for x, y in bodies.squares_of(entity) if entity.solid else ():
        if other := area.entity_at(x, y):
            raise Damage(f"{quoted(other.type)} stands on {x},{y} too, and a square holds one that is solid")


def _entity(data: Json, census: Census) -> Entity:
    area = census.area
    entity = census.holder = Entity(data.get("id", 0), data["type"], area, data["x"], data["y"])
    index = _index_of(area, entity.x, entity.y)
    if "size" in data or "solid" in data:
        entity.reshape(tuple(data.get("size", ONE_SQUARE)), data.get("solid", True))
    if entity.is_plain and index not in area.occupants:
        area.occupants[index] = entity
    else:
        _check_room(entity)
    census.register(entity)
    ENTITY.fill(entity, data, census)
    if not entity.is_plain:
        census.world.occupy(entity)
        census.world.journal.commit()
    if "selected" in data:
        entity.selected -= 1
        if entity.selected >= max(1, len(entity.inventory)):
            raise Damage(f"there is no slot {data['selected']} among {len(entity.inventory)}", "selected")
    if intent := entity.intent:
        if intent.name is None and (intent.behaviour is None or not intent.squares):
            raise Damage("without a name, it needs a behaviour and some squares", "intent")
        read_each(
            lambda square, _: _index_of(area, *square), entity.intent.squares, census, "intent", "squares"
        )
    if entity.memory and entity.memory.get("facing", 0) not in range(len(DIRECTIONS)):
        raise Damage(f"a direction is from 0 to {len(DIRECTIONS) - 1}", "memory", "facing")
    return entity
