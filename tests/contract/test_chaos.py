"""Whatever scripts do, in whichever hook, the world stays whole and every turn stays a transaction."""

import random
from itertools import product
from pathlib import Path

import pytest
from tests.support import load_mods

from tilewright import Game
from tilewright.rules.turn.foresight import try_move
from tilewright.scripting.loose_ends import NO_CALLBACK
from tilewright.search import previews
from tilewright.search.breadth import Breadth, moves_to_try
from tilewright.search.position import Position, plain_walk
from tilewright.search.solver import Search


@pytest.fixture(scope="module")
def chaos():
    return load_mods(Path(__file__).parent / "chaos")


def assert_indexed(area, standing):
    """No two solid things overlap, and the area knows who is on each square."""
    occupants, sharers = {}, {}
    for one in sorted(standing, key=lambda one: one.id):
        assert one.area is area
        for x, y in product(range(one.x, one.x + one.size[0]), range(one.y, one.y + one.size[1])):
            assert area.contains(x, y)
            if one.solid:
                assert occupants.setdefault(y * area.width + x, one) is one
            else:
                sharers[y * area.width + x] = (*sharers.get(y * area.width + x, ()), one)
    assert (area.occupants, area.sharers) == (occupants, sharers)


def assert_whole(game):
    world = game.play.world
    found = []
    for area in world.areas.values():
        standing = [*area.entities, *([world.player] if world.area is area else [])]
        assert_indexed(area, standing)
        assert [one.id for one in area.entities] == sorted(one.id for one in area.entities)
        assert world.status != "playing" or all(one.hp != 0 for one in standing)
        held = [(one, item) for one in standing for item in (*one.inventory, *one.equipment.values()) if item]
        assert all(item.count <= game.play.definition(item).stack for _, item in held)
        held += [(tile, item) for tile in area.details.values() for item in (*tile.items, *tile.contents)]
        assert all(item.holder is holder and item.count > 0 for holder, item in held)
        found += [area, *standing, *(item for _, item in held)]
    assert all(thing.valid and thing.id < world.next_id for thing in found)
    assert sorted(thing.id for thing in found) == sorted(world.things)
    assert not world.journal.entries


def assert_no_stale_snapshot(game):
    digest = game.digest()
    for area in game.play.world.areas.values():
        area.snapshot = None
    assert game.digest() == digest


def play_at_random(content, seed, path, scenario="chaos:game", length=60):
    """Beside a twin that is never undone or looked at, but is saved and loaded."""
    chance = random.Random(seed)
    game, twin = Game.new(content, scenario, seed), Game.new(content, scenario, seed)
    for _ in range(length):
        before, turn = game.digest(), game.turn
        if chance.random() < 0.1:
            previews.dangers(game)
            game.scene()
            assert game.digest() == before
        move = (
            chance.choice(moves_to_try(game.play, Breadth.EVERY_ACTION))
            if game.status == "playing"
            else "restart"
        )
        game.act(move)
        assert_whole(game)
        if game.turn > turn and chance.random() < 0.4:
            game.digest()
            game.act("undo")
            assert game.digest() == before
            assert_whole(game)
            game.act(move)
        if chance.random() < 0.1:
            twin.save(path)
            twin = Game.load(content, path)
        twin.act(move)
        assert game.digest() == twin.digest()
        if chance.random() < 0.3:
            assert_no_stale_snapshot(game)
    return game


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("scenario", ["game", "eight", "wraith", "titan"])
def test_random_scripts_never_break_the_world(chaos, scenario, seed, tmp_path):
    game = play_at_random(chaos, seed, tmp_path / "twin.json", f"chaos:{scenario}")
    assert {problem.message for problem in game.errors} <= {"so"}
    # The scripts set timers and prompts on anything, heard or not, and then remove things at random.
    others = {warning.message for warning in game.warnings} - set(NO_CALLBACK.values())
    # They also load a cell that is too small for a large follower.
    expected = ("will never", "no onStrike", "'chaos:cell' has no room for the follower")
    assert [message for message in others if not any(part in message for part in expected)] == []


@pytest.mark.parametrize("scenario", ["chaos:game", "chaos:titan", "david:trail", "wilds:adventure"])
def test_a_key_that_follows_from_a_moves_writes_is_the_one_that_the_world_gives(chaos, shipped, scenario):
    for seed in range(4):
        play, chance = (
            Game.new(chaos if "chaos" in scenario else shipped, scenario, seed).play,
            random.Random(seed),
        )
        position = Position(play, False)
        for _ in range(80):
            position.rough(play)
            writes = try_move(
                play, chance.choice(moves_to_try(play, Breadth.EVERY_ACTION) or ["wait"])
            ).writes
            if writes is not None:
                position, fresh = (
                    position.after(play, writes, plain_walk(play.world, writes)),
                    Position(play, False),
                )
                assert (position.exact, position.rough(play)) == (fresh.exact, fresh.rough(play))


def search_in_slices(content, seed):
    """Returns whether it found a win."""
    game = Game.new(content, "chaos:game", seed)
    before, search = game.digest(), Search(game)
    for _ in range(60):
        solution = search.advance(0)
        assert game.digest() == before
        assert_whole(game)
    if solution is None or solution.result != "won":
        return False
    for move in solution.moves:
        game.act(move)
    assert game.status == "won"
    return True


def test_a_search_leaves_no_trace_and_its_wins_replay(chaos):
    assert sum(search_in_slices(chaos, seed) for seed in range(5, 8))
