"""The lie of the land: layouts, patches and trails."""

from collections.abc import Callable

from tilewright.mods.schema.worlds import Patch, Sprinkling
from tilewright.mods.ways import Way
from tilewright.worldgen.draft import Draft
from tilewright.worldgen.passages import cheapest_way

_SMALLEST_ROOM = 3
_LARGEST_ROOM = 36
_SOLID_PERCENT = 30
_LARGEST_CAVERN_SCALE = 4
_FRINGE_CHANCE = 55
_SEEPING_CHANCES = (85, 55, 25)
"""For each step inwards, how often a neighbouring biome's ground reaches that far."""


def lay_out(draft: Draft) -> None:
    {"open": _roughen, "caves": _hollow, "rooms": _partition}[draft.biome.layout](draft)
    for index in _doorsteps(draft):
        draft.put(index, draft.biome.ground)


def _doorsteps(draft: Draft) -> set[int]:
    return {beside for index in draft.exits for beside in draft.around[index] if beside not in draft.fixed}


def _roughen(draft: Draft) -> None:
    rim_walls = {index for index in draft.fixed if draft.ways[index] is not Way.FREE}
    for index in draft.inside:
        # Corners fill in most often, which rounds the clearing.
        touching = sum(beside in rim_walls for beside in draft.around[index])
        if touching and draft.dice.percent(draft.biome.ragged * touching * touching):
            draft.put(index, draft.wall())


def _hollow(draft: Draft) -> None:
    solid = set(draft.inside)
    while len(solid) * 100 > len(draft.inside) * _SOLID_PERCENT:
        start = draft.dice.pick(draft.inside)
        if start not in solid:
            continue
        size = draft.dice.between(9, 16) * min(draft.scale, _LARGEST_CAVERN_SCALE)
        solid.difference_update(_clump(draft, start, size, lambda index: index not in draft.fixed))
    for index in sorted(solid):
        draft.put(index, draft.wall())


def _partition(draft: Draft) -> None:
    dice, width = draft.dice, draft.width
    rooms, doorways = [(range(1, width - 1), range(1, draft.height - 1))], []
    while rooms:
        columns, rows = rooms.pop()
        is_upright = len(columns) >= len(rows)
        across, along = (columns, rows) if is_upright else (rows, columns)
        choices = across[_SMALLEST_ROOM:-_SMALLEST_ROOM]
        if not choices or len(columns) * len(rows) <= dice.between(_LARGEST_ROOM * 2 // 3, _LARGEST_ROOM):
            continue
        at = dice.pick(choices)
        wall = [step * width + at if is_upright else at * width + step for step in along]
        for index in wall:
            draft.put(index, draft.wall())
        # A long wall has two doorways, so that there is a way round.
        half = len(wall) // 2
        for stretch in (wall[: half - 1], wall[half + 1 :]) if len(wall) > 2 * _SMALLEST_ROOM else (wall,):
            door, step = dice.pick(stretch), 1 if is_upright else width
            doorways += [door - step, door, door + step]
        for part in (range(across.start, at), range(at + 1, across.stop)):
            rooms.append((part, rows) if is_upright else (columns, part))
    for index in doorways:
        draft.put(index, draft.biome.ground)


def how_many(draft: Draft, sprinkling: Sprinkling, difficulty: int) -> int:
    if sprinkling.suits(difficulty) and draft.dice.percent(sprinkling.chance):
        return draft.dice.between(*sprinkling.count) * draft.scale
    return 0


def lay_patches(draft: Draft, patches: tuple[Patch, ...], difficulty: int, near: int | None = None) -> None:
    doorsteps = _doorsteps(draft)
    starts = draft.inside if near is None else draft.block(near, 2)

    def is_room(index: int) -> bool:
        return draft.is_bare(index) and index not in doorsteps

    for patch in patches:
        count = how_many(draft, patch, difficulty)
        bare = [index for index in starts if is_room(index)] if count else []
        for _ in range(count if bare else 0):
            # The emptiest of a few spots, so that patches spread over the board.
            start = max(draft.samples(bare, 3), key=lambda at: sum(map(is_room, draft.block(at, 2))))
            if is_room(start):
                _lay_patch(draft, patch, start, is_room)


def _lay_patch(draft: Draft, patch: Patch, start: int, is_room: Callable[[int], bool]) -> None:
    grow = {"clump": _clump, "line": _line, "scatter": _scatter}[patch.shape]
    squares = grow(draft, start, draft.dice.between(*patch.size), is_room)
    for index in squares:
        draft.put(index, patch.tile)
    if patch.fringe:
        for index in sorted({beside for square in squares for beside in draft.around[square]}):
            if is_room(index) and draft.dice.percent(_FRINGE_CHANCE):
                draft.put(index, patch.fringe)


def _clump(draft: Draft, start: int, size: int, is_room: Callable[[int], bool]) -> list[int]:
    squares = [start]
    # For each square beside the clump, how many of the clump's it touches. Filling bays first keeps it round.
    touching: dict[int, int] = {}
    taken = {start}
    while len(squares) < size:
        for beside in draft.around[squares[-1]]:
            if beside not in taken and is_room(beside):
                touching[beside] = touching.get(beside, 0) + 1
        if not touching:
            break
        chosen = draft.dice.weighted(list(touching), [count**3 for count in touching.values()])
        del touching[chosen]
        taken.add(chosen)
        squares.append(chosen)
    return squares


def _line(draft: Draft, start: int, size: int, is_room: Callable[[int], bool]) -> list[int]:
    dice = draft.dice
    ahead, aside = (step * dice.pick((-1, 1)) for step in dice.shuffled((1, draft.width)))
    squares = [start]
    for heading in (ahead, -ahead):
        while len(squares) < size:
            following = squares[-1] + (aside if len(squares) % 3 == 0 and dice.percent(40) else heading)
            if not is_room(following) or following in squares:
                break
            squares.append(following)
        squares.reverse()
    return squares


def _scatter(draft: Draft, start: int, size: int, is_room: Callable[[int], bool]) -> list[int]:
    squares = [start]
    for index in draft.samples(draft.block(start, 2 + size // 4), 4 * size):
        is_apart = index not in squares and not any(beside in squares for beside in draft.around[index])
        if len(squares) < size and is_apart and is_room(index):
            squares.append(index)
    return squares


def lay_trails(draft: Draft, paths: set[str]) -> None:
    """From each trail that crosses a border to the others, or if it is alone, to the middle."""
    ends = [index for index in draft.exits if draft.tiles[index] in paths]
    path, width = draft.biome.path, draft.width
    if path is None or not ends:
        return
    middle = draft.height // 2 * width + width // 2
    crossroads = [at for at in draft.block(middle, 2) if draft.ways[at] is Way.FREE and at not in draft.fixed]
    trail = set(draft.samples(crossroads, 1) or ends[:1])
    inside = set(draft.inside)

    def cost(index: int) -> int:
        if draft.ways[index] is Way.FREE and (index in inside or index in ends):
            is_on_verge = not inside.issuperset(draft.around[index])
            return draft.dice.between(4, 5) + 3 * is_on_verge
        return 0 if index in draft.fixed else 11

    for end in ends:
        way = cheapest_way(draft, end, trail, cost)
        trail.update(way)
        for index in way:
            if index not in draft.fixed or (index in inside and draft.tiles[index] == draft.biome.ground):
                _pave(draft, index, path)


def _pave(draft: Draft, index: int, path: str) -> None:
    entry = draft.entries.get(index)
    if draft.ways[index] is not Way.FREE:
        if entry:
            return
        draft.clear(index)
        if draft.tiles[index] != draft.biome.ground:
            return
    draft.tiles[index] = path


def seep_in(draft: Draft, grounds: set[str]) -> None:
    """Let a neighbouring biome's ground fade out over a few squares, where it crosses the border."""
    front = [index for index in draft.exits if draft.tiles[index] in grounds - {draft.biome.ground}]
    for chance in _SEEPING_CHANCES:
        reached = []
        for index in front:
            for beside in draft.around[index]:
                if draft.is_bare(beside) and draft.dice.percent(chance):
                    draft.put(beside, draft.tiles[index])
                    reached.append(beside)
        front = reached
