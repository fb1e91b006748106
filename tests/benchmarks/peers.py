"""Steps a second of other grid engines under random moves, with their observations and resets."""

import random
import sys
import time
from importlib.util import find_spec


def _minigrid():
    import gymnasium
    import minigrid  # noqa: F401

    return gymnasium.make("MiniGrid-DoorKey-16x16-v0")


def _nle():
    import gymnasium
    import nle  # noqa: F401

    return gymnasium.make("NetHackScore-v0")


def _griddly():
    from griddly import GymWrapper, gd

    numbers = gd.ObserverType.VECTOR
    level = "Single-Player/GVGAI/sokoban.yaml"
    return GymWrapper(level, player_observer_type=numbers, global_observer_type=numbers)


PEERS = {"minigrid": _minigrid, "nle": _nle, "griddly": _griddly}


def installed_peers():
    environments = {name: make() for name, make in PEERS.items() if find_spec(name)}
    for name in PEERS.keys() - environments.keys():
        print(f"{name} is not installed, so it is left out.", file=sys.stderr)
    return environments


def steps_a_second(environment, steps=3000):
    moves = random.Random(1).choices(range(environment.action_space.n), k=steps)
    environment.reset()
    began = time.process_time()
    for move in moves:
        _, _, *endings, _ = environment.step(move)
        if any(endings):
            environment.reset()
    return steps / (time.process_time() - began)
