"""Properties that hold over random play of every shipped scenario."""

import json
import os
import random
import subprocess
import sys

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from tests.support import ROOT

import tilewright
from tilewright import Game
from tilewright.coordinates import STEPS
from tilewright.rules.turn.foresight import take_back, try_move
from tilewright.search.breadth import Breadth, moves_to_try
from tilewright.search.replay import Replay

TOLLGATE = ROOT / "mods" / "tollgate"
CONTENT = tilewright.load_content([TOLLGATE])
MOVES = 40
SEEDS = st.integers(-(2**40), 2**40)
IN_ANOTHER_PROCESS = """
import json, sys, tilewright
content, digests = tilewright.load_content([sys.argv[1]]), []
for scenario, seed, moves in json.load(sys.stdin):
    game = tilewright.Game.new(content, scenario, seed)
    for move in moves:
        game.act(move)
    digests.append(game.digest())
print(json.dumps(digests))
"""

every_scenario = pytest.mark.parametrize("scenario", CONTENT.scenarios)
# A seed has no simpler neighbour to shrink to.
quickly = settings(max_examples=2, phases=[Phase.generate])


def random_moves(game, seed, count=MOVES):
    """Each is chosen after the last was made. Runs of steps reach other areas; an ended game starts again."""
    chance, heading = random.Random(seed), "right"
    for _ in range(count):
        if chance.random() < 0.2:
            heading = chance.choice(list(STEPS))
        if game.status != "playing":
            yield "restart"
        elif game.play.world.prompts or chance.random() < 0.3:
            yield chance.choice(moves_to_try(game.play, Breadth.EVERY_ACTION))
        else:
            yield heading


def uncached_digest(game):
    """The areas' snapshots are restored by an undo too, so they could hide a fault in it."""
    world = game.play.world
    cached = game.digest()
    for holder in (*world.areas.values(), *world.grids.values()):
        holder.snapshot = None
    assert game.digest() == cached
    return cached


def test_no_shipped_game_is_left_out():
    assert not CONTENT.catalog.left_out
    assert {"grinch", "david", "wilds"} <= {name.partition(":")[0] for name in CONTENT.scenarios}


def test_the_same_seed_and_moves_give_the_same_digest_in_another_process():
    runs, digests = [], []
    for seed, scenario in enumerate(CONTENT.scenarios):
        game, moves = Game.new(CONTENT, scenario, seed), []
        for move in random_moves(game, seed, 2 * MOVES):
            game.act(move)
            moves.append(move)
        runs.append((scenario, seed, moves))
        digests.append(game.digest())
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    # In the opposite order, so that nothing can be carried over from one game to the next unnoticed.
    done = subprocess.run(
        [sys.executable, "-c", IN_ANOTHER_PROCESS, TOLLGATE],
        input=json.dumps(runs[::-1]),
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(done.stdout)[::-1] == digests
    assert len(set(digests)) == len(digests)


@every_scenario
@quickly
@given(seed=SEEDS)
def test_taking_a_move_back_restores_the_digest(scenario, seed):
    game = Game.new(CONTENT, scenario, seed)
    for move in random_moves(game, seed):
        before, turn = uncached_digest(game), game.turn
        if move != "restart":
            outcome = try_move(game.play, move)
            after = uncached_digest(game)
            take_back(game.play, outcome)
            assert uncached_digest(game) == before
            game.act(move)
            assert game.digest() == after
        if game.definition.undo is True and game.turn > turn:
            game.act("undo")
            assert uncached_digest(game) == before
        if game.digest() == before:
            game.act(move)
    assert game.errors == []


@every_scenario
@quickly
@given(seed=SEEDS)
def test_saving_and_loading_at_every_turn_changes_nothing_that_follows(scenario, seed):
    unbroken, reloaded = Game.new(CONTENT, scenario, seed), Game.new(CONTENT, scenario, seed)
    for move in random_moves(unbroken, seed):
        reloaded = Game.from_bytes(CONTENT, reloaded.capture().render())
        unbroken.act(move)
        reloaded.act(move)
        assert (reloaded.digest(), reloaded.notices) == (unbroken.digest(), [])
    assert (reloaded.report(), reloaded.moves) == (unbroken.report(), unbroken.moves)
    replay = Replay.of(reloaded)
    assert (replay.run(), replay.game.digest()) == (None, unbroken.digest())
