import json

import pytest
from tests.saves.sampler import SAMPLER, SAMPLER_MOVES
from tests.support import load_mods, play, write_mod

from tilewright import Game


@pytest.fixture(scope="session")
def sampler(tmp_path_factory):
    """Content whose game uses every part of the format."""
    return load_mods(write_mod(tmp_path_factory.mktemp("mods"), SAMPLER, "sampler"))


@pytest.fixture
def game(sampler):
    game = Game.new(sampler, "sampler:game", 5)
    assert play(game, SAMPLER_MOVES)["errors"] == []
    return game


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def edited(game, path):
    """Saves the game, changes the JSON as a person might, and returns the path."""

    def edit(change):
        data = json.loads(game.capture().render())
        change(data)
        path.write_text(json.dumps(data, indent=2), encoding="utf-8")
        return path

    return edit
