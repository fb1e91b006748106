"""Paths agree with a plain search, on random maps, for every size and both sets of steps."""

import random
from itertools import product

import pytest
from tests.rules.board.arena import arena, places, wounds
from tests.support import is_refused, lua

from tilewright.search.routes import route

WIDTH, HEIGHT = 9, 7
GATE = {"gate.lua": "return { isWalkable = function(tile) return tile.x % 2 == 0 end }"}


class Plain:
    def __init__(self, rows, size, directions):
        self.rows, self.size = rows, size
        self.ways = [
            way for way in product((-1, 0, 1), repeat=2) if any(way) and (directions == 8 or not all(way))
        ]

    def is_open(self, x, y, kinds=".@"):
        return (
            0 <= x < WIDTH
            and 0 <= y < HEIGHT
            and (self.rows[y][x] in kinds or (self.rows[y][x] == "=" and x % 2 == 0))
        )

    def body(self, x, y):
        return {*product(range(x, x + self.size[0]), range(y, y + self.size[1]))}

    def fits(self, x, y):
        return all(self.is_open(*square) for square in self.body(x, y))

    def steps_from(self, start, avoided=None):
        steps, found = {start: 0}, [start]
        for x, y in found:
            for dx, dy in self.ways:
                near = x + dx, y + dy
                passes = self.fits(x + dx, y) or self.fits(x, y + dy)
                if near not in steps and self.fits(*near) and passes and avoided not in self.body(*near):
                    steps[near] = steps[x, y] + 1
                    found.append(near)
        return steps

    def touches(self, place, square):
        gaps = [(square[0] - x, square[1] - y) for x, y in self.body(*place)]
        dx, dy = min(gaps, key=lambda gap: abs(gap[0]) + abs(gap[1]))
        between = (square[0] - dx, square[1]), (square[0], square[1] - dy)
        return (dx, dy) in self.ways and any(self.is_open(*one, ".@~") for one in between)


@pytest.mark.parametrize("directions", [4, 8])
@pytest.mark.parametrize("size", [(1, 1), (2, 2), (3, 1)])
def test_distances_and_chases(tmp_path, directions, size):
    reached = set()
    for seed in range(8):
        chance = random.Random(seed)
        squares = chance.choices(".#~=", (4 * size[0] * size[1] + 2, 3, 1, seed % 2), k=WIDTH * HEIGHT)
        player = chance.randrange(WIDTH), chance.randrange(HEIGHT)
        squares[player[1] * WIDTH + player[0]] = "@"
        rows = ["".join(squares[start : start + WIDTH]) for start in range(0, len(squares), WIDTH)]
        plain = Plain(rows, size, directions)
        spots = [one for one in product(range(WIDTH), range(HEIGHT)) if plain.fits(*one)]
        start = chance.choice([one for one in spots if player not in plain.body(*one)])
        game = arena(
            tmp_path / str(seed),
            "|".join(rows),
            directions,
            foe=f'ai = "chase"\nsize = {list(size)}',
            toml='[tile.gate]\nscript = "gate.lua"',
            legend='"=" = "gate"',
            scripts=GATE,
        )
        lua(game, f'game.area:spawn("foe", {start[0]}, {start[1]})')
        asked = ", ".join(f"game.area:distance({start[0]}, {start[1]}, {x}, {y}, it) or -1" for x, y in spots)
        (answer,) = lua(game, f"local it = game.area:entities()[1] return table.concat({{ {asked} }}, ' ')")
        steps = plain.steps_from(start)
        assert [*map(int, answer.split())] == [steps.get(one, -1) for one in spots], rows

        walks = plain.steps_from(start, player)
        fewest = min((count for place, count in walks.items() if plain.touches(place, player)), default=None)
        reached.add(fewest is not None)
        for _ in range(fewest or 0):
            game.act("wait")
        assert wounds(game)[0] == 0
        game.act("wait")
        assert wounds(game)[0] == (fewest is not None), rows
        assert fewest is not None or places(game)[1] == start
    assert True in reached


@pytest.mark.parametrize("directions", [4, 8])
@pytest.mark.parametrize(("player", "size"), [("hero", (1, 1)), ("titan", (2, 2))])
def test_routes_are_shortest_and_can_be_walked(tmp_path, directions, player, size):
    for seed in range(3):
        squares = random.Random(seed).choices(".#", (3 * size[0] * size[1], 2), k=WIDTH * HEIGHT)
        squares[:2], squares[WIDTH : WIDTH + 2] = "@.", ".."
        rows = ["".join(squares[start : start + WIDTH]) for start in range(0, len(squares), WIDTH)]
        plain, game = Plain(rows, size, directions), arena(tmp_path, "|".join(rows), directions, player)
        steps = plain.steps_from((0, 0))
        for square in (one for one in product(range(WIDTH), range(HEIGHT)) if plain.is_open(*one)):
            moves = route(game, *square)
            fewest = min((count for place, count in steps.items() if square in plain.body(*place)), default=0)
            assert len(moves) == fewest, rows
            if moves and sum(square) % 4 == 0:
                assert not any(is_refused(game, move) for move in moves)
                assert square in plain.body(*places(game)[0])
                game.act("restart")


def test_a_route_passes_what_is_not_solid_and_ends_at_the_near_side_of_what_is_large(tmp_path):
    assert route(arena(tmp_path, "@mB.|##.."), 3, 1) == ["right", "right"]
    assert route(arena(tmp_path, "@pp.", player="wraith"), 3, 0) == ["right"] * 3
