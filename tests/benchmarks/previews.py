"""What danger previews add to a key or a frame among 500 wandering foes, against one turn of theirs."""

import random
import tempfile
from itertools import pairwise
from statistics import median
from time import process_time

from tests.support import board

from tilewright.search import previews

ROUNDS = 5
SIDE = 64
FOES = {
    "built-in": '[enemy.rover]\nai = "wander"',
    "scripted": '[enemy.rover]\nscript = "rover.lua"',
}
ROVER = 'return { onTurn = function(self) self:behave("wander") return true end }'


def crowd(toml):
    squares = ["."] * (SIDE * SIDE)
    for index in random.Random(1).sample(range(SIDE * SIDE), 500):
        squares[index] = "e"
    middle = SIDE * SIDE // 2 + SIDE // 2
    squares[middle : middle + 2] = "@."
    rows = "\n".join("".join(squares[start : start + SIDE]) for start in range(0, len(squares), SIDE))
    with tempfile.TemporaryDirectory() as folder:
        return board(
            folder, rows, toml, 'e = { tile = "core:floor", entity = "rover" }', "", {"rover.lua": ROVER}
        )


def seconds(work, *arguments):
    began = process_time()
    work(*arguments)
    return process_time() - began


def slices(work):
    moments = [process_time(), *(process_time() for _ in work)]
    return [later - earlier for earlier, later in pairwise(moments)]


def in_turns(game):
    """A key or a frame waits for one slice at most. A held key has each step checked before it is taken."""
    marking, judging = slices(previews.mark_dangers(game, {})), slices(previews.judge_safety(game, "right"))
    turn = seconds(game.act, "wait")
    game.act("undo")
    return turn * 1000, max(marking) / turn, sum(marking) / turn, max(judging) / turn, sum(judging) / turn


def main():
    for name, toml in FOES.items():
        game = crowd(toml)
        rounds = [in_turns(game) for _ in range(ROUNDS)]
        turn, longest, whole, longest_held, held = map(median, zip(*rounds, strict=True))
        print(
            f"500 {name} wanderers, in turns of {turn:.1f} ms: the longest slice {longest:.2f}, "
            f"all previews {whole:.1f}, a held key's check {held:.1f}, its longest slice {longest_held:.2f}"
        )


if __name__ == "__main__":
    main()
