import random

from tests.window.monkey import monkey

from tilewright import load_content
from tilewright.window import flow
from tilewright.window.play import panels
from tilewright.window.screens import games


def test_random_input_breaks_nothing_and_loses_no_game(monkeypatch):
    seeds = random.Random(1)
    for module in (games, panels):
        monkeypatch.setattr(module, "random_seed", lambda: seeds.randrange(1, 999))
    monkeypatch.setattr(flow, "daily_seed", lambda: 1)
    assert len(monkey(load_content(), seed=1, inputs=1200)) >= 10
