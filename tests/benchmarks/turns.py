"""How fast turns are: beside other engines, and as worlds and crowds grow."""

import random
import tempfile
from itertools import count
from pathlib import Path
from statistics import median
from time import process_time

from tests.benchmarks import peers
from tests.support import board

import tilewright
from tilewright.rules.turn.foresight import take_back, try_move
from tilewright.search.routes import route

ROUNDS = 9
STEPS = ("up", "down", "left", "right")
FRAME_MS = 1000 / 60


def random_turns_a_second(start_game, is_worth_playing, turns=3000):
    """Refused moves take time but are not counted as turns. Making each game is not timed."""
    chance, seeds, spent, taken = random.Random(1), count(1), 0.0, 0
    while taken < turns:
        game = start_game(next(seeds))
        first, moves = game.turn, iter(chance.choices(STEPS, k=200))
        began = process_time()
        while is_worth_playing(game) and (move := next(moves, None)):
            game.act(move)
        spent += process_time() - began
        taken += game.turn - first
    return taken / spent


def has_foes(game):
    definitions = game.play.catalog.entity
    return game.status == "playing" and any(
        definitions[one.type].hostile for one in game.play.world.area.entities
    )


def walk_to_another_area(game, chance):
    scene = game.scene()
    width, height = scene.area.width, scene.area.height
    exits = [(x, y, move) for x in range(width) for y, move in ((0, "up"), (height - 1, "down"))]
    exits += [(x, y, move) for y in range(height) for x, move in ((0, "left"), (width - 1, "right"))]
    x, y, crossing = chance.choice([way for way in exits if scene.squares[way[1]][way[0]].is_walkable])
    for move in route(game, x, y):
        game.act(move)
    game.act(crossing)


def among_foes(content, seed):
    game, chance = tilewright.Game.new(content, "wilds:adventure", seed), random.Random(seed)
    for _ in range(5):
        if game.status == "playing" and not has_foes(game):
            walk_to_another_area(game, chance)
    return game


def ratio(rounds, one, other):
    """Taken within each round, since a shared machine's speed drifts between them."""
    return median(each[one] / each[other] for each in rounds)


def beside_peers(content):
    environments = peers.installed_peers()
    measures = {name: lambda one=one: peers.steps_a_second(one) for name, one in environments.items()}
    ours = {
        "grinch:classic": lambda: random_turns_a_second(
            lambda seed: tilewright.Game.new(content, "grinch:classic", seed),
            lambda game: game.status == "playing",
        ),
        "wilds:adventure": lambda: random_turns_a_second(
            lambda seed: among_foes(content, seed), has_foes, 1500
        ),
    }
    rounds = [{name: measure() for name, measure in {**measures, **ours}.items()} for _ in range(ROUNDS)]
    rates = {name: median(each[name] for each in rounds) for name in rounds[0]}
    for name, rate in rates.items():
        ratios = [f"{ratio(rounds, name, peer):.2f} times {peer}" for peer in environments if name in ours]
        print(f"{name}: {rate:,.0f} a second", *ratios, sep=", ")


def turn_and_undo_seconds(game, repeats=2000):
    began = process_time()
    for _ in range(repeats):
        take_back(game.play, try_move(game.play, "wait"))
    return (process_time() - began) / repeats


def in_a_large_world(content):
    small, large = (tilewright.Game.new(content, "wilds:endless") for _ in range(2))
    for number in range(1, 1000):
        place = large.play.world.area.place._replace(x=number % 40, y=number // 40)
        large.play.transact(large.play.maker.area_at, place, large.play.world.area)
    assert len(large.play.world.areas) == 1000
    rounds = [(turn_and_undo_seconds(small), turn_and_undo_seconds(large)) for _ in range(ROUNDS)]
    one = median(each[0] for each in rounds)
    print(f"a turn and its undo: {one * 1e6:.1f} µs; with 1,000 areas, {ratio(rounds, 1, 0):.2f} times")


def crowd(folder, size, pets=0):
    squares = ["."] * (64 * 64)
    places = random.Random(1).sample(range(64 * 64), 400 + size + pets + 1)
    for index, character in zip(places, "@" + "#" * 400 + "e" * size + "p" * pets, strict=True):
        squares[index] = character
    return board(
        folder / f"{size}-{pets}",
        "\n".join("".join(squares[start : start + 64]) for start in range(0, 64 * 64, 64)),
        "[enemy.chaser]\n[entity.giant]\nhp = 1000000\n"
        '[entity.pet]\nbased_on = "giant"\nside = "player"\nai = "chase"',
        'e = { tile = "core:floor", entity = "chaser" }\np = { tile = "core:floor", entity = "pet" }',
        'player = "giant"',
    )


def seconds_a_turn(game, turns=30):
    game.act("restart")
    moves, began = random.Random(1), process_time()
    while game.turn < turns:
        game.act(moves.choice(STEPS))
    return (process_time() - began) / turns


def in_a_crowd():
    with tempfile.TemporaryDirectory() as folder:
        games = [crowd(Path(folder), size, pets) for pets in (0, 1) for size in (20, 200)]
    rounds = [[seconds_a_turn(game) for game in games] for _ in range(ROUNDS)]
    many, growth = median(each[1] for each in rounds) * 1000, ratio(rounds, 1, 0)
    print(f"200 chasers on 64x64: {many:.2f} ms, {growth:.2f} times 20, {many / FRAME_MS:.2f} of a frame")
    print(f"with a pet: {ratio(rounds, 3, 1):.2f} times as long, {ratio(rounds, 3, 2):.2f} times 20")


def main():
    content = tilewright.load_content()
    beside_peers(content)
    in_a_large_world(content)
    in_a_crowd()


if __name__ == "__main__":
    main()
