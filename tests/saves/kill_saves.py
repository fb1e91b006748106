"""Kills processes in the middle of saving: `uv run python -m tests.saves.kill_saves 500`.

Two writers at a time save to one slot as fast as they can, and report each save that they finish. After
each round the slot and its previous copy must load, and the slot may be no older than what was reported.
"""

import multiprocessing
import random
import sys
import tempfile
import time
from pathlib import Path

from tests.support import ROOT

import tilewright
from tilewright.content import load_requests
from tilewright.mods.loader import ModRequest
from tilewright.saves.store import storage

WRITERS = 2
LONGEST_LIFE_SECONDS = 0.02


def content():
    return load_requests([ModRequest(ROOT / "content" / "core"), ModRequest(ROOT / "mods" / "tollgate")])


def save_for_ever(path, seed, finished):
    game = tilewright.Game.new(content(), "tollgate:demo", seed)
    # A large file widens the moment in which it is half written.
    game.extras.thumbnail = bytes(300_000)
    while True:
        game.act("wait" if game.status == "playing" else "restart")
        game.extras.play_seconds += 1
        game.save(path)
        finished.value = int(game.extras.play_seconds)


def kill_writers(context, path, first_seed, chance):
    """Returns how many saves each seed's writer had finished."""
    finished = {first_seed + number: context.RawValue("q", 0) for number in range(WRITERS)}
    writers = [
        context.Process(target=save_for_ever, args=(path, *pair), daemon=True) for pair in finished.items()
    ]
    for writer in writers:
        writer.start()
    while not all(count.value for count in finished.values()) and all(one.is_alive() for one in writers):
        time.sleep(0.002)
    for writer in writers:
        time.sleep(chance.uniform(0, LONGEST_LIFE_SECONDS))
        assert writer.is_alive(), "a writer failed by itself"
        writer.kill()
        writer.join()
    return {seed: count.value for seed, count in finished.items()}


def main(kills):
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    loaded, chance = content(), random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "slot.json"
        for first_seed in range(0, kills, WRITERS):
            finished = kill_writers(context, path, first_seed, chance)
            game = tilewright.Game.load(loaded, path)
            assert game.extras.play_seconds >= finished[game.seed], "a finished save was lost"
            tilewright.Game.load(loaded, storage.previous_of(path))
            assert not list(Path(folder).glob(f"*{storage.DAMAGED}*")), "a writer saw a torn file"
        leftovers = len(list(Path(folder).glob("*.tmp")))
    print(f"{kills} processes killed, {leftovers} temporary files left in mid-write, no save lost")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 500)
