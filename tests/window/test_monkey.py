import random

from tests.window.academy import write_academy
from tests.window.giants import write_giants
from tests.window.monkey import copied_packs, monkey

from tilewright import load_content
from tilewright.window.menus import games
from tilewright.window.play import ending


def test_random_input_breaks_nothing_and_loses_no_game(monkeypatch, tmp_path):
    seeds = random.Random(1)
    for module in (games, ending):
        monkeypatch.setattr(module, "random_seed", lambda: seeds.randrange(1, 999))
    monkeypatch.setattr(games, "daily_seed", lambda: 1)
    with copied_packs(tmp_path):
        content = load_content([write_academy(tmp_path, actions=8, slots=9), write_giants(tmp_path)])
        assert all(tmp_path in request.path.parents for request in content.requests)
        assert len(monkey(content, seed=1, inputs=1200)) >= 10
