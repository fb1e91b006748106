from collections import Counter

import pytest
from tests.world_survey import SCENARIOS, survey

from tilewright import Game
from tilewright.authoring.world_map import nearest_areas
from tilewright.worldgen import set_pieces

LAIRS = [f"wilds:lair_{name}" for name in ("boar", "moth", "fetch", "witch", "giant", "stag")]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_sample_of_worlds_keeps_every_promise(wilds, scenario):
    faults, themes = survey(wilds, scenario, range(1, 4), 100)
    assert faults == []
    assert set(themes) == {"green", "blue", "yellow", "orange", "red"}


def test_lairs_are_known_from_the_start_and_biomes_move_with_the_seed(wilds):
    norths = set()
    for seed in range(1, 5):
        game = Game.new(wilds, "wilds:adventure", seed)
        promised = {place: lair for lair in LAIRS if (place := game.play.maker.placed(game.play, lair))}
        areas = {(area["grid"], area["x"], area["y"]): area for area in nearest_areas(game, 200)}
        overworld = [area for area in areas.values() if area["grid"] == "overworld"]
        assert {place: areas[place]["type"] for place in promised} == promised
        assert [abs(place.x) + abs(place.y) for place in promised] == [3, 4, 5]
        assert len(overworld) == 49
        assert len({area["biome"] for area in overworld}) == 6
        assert all(1 <= area["difficulty"] <= 8 for area in overworld)
        norths.add(areas["overworld", 0, -3]["biome"])
    assert len(norths) > 1


def test_the_endless_wilds_have_no_lairs(wilds):
    game = Game.new(wilds, "wilds:endless")
    assert game.play.maker.placed(game.play, LAIRS[0]) is None


def test_every_set_piece_gets_used(wilds, monkeypatch):
    used, note_use = Counter(), set_pieces.note_use
    monkeypatch.setattr(
        set_pieces, "note_use", lambda play, drawn: (used.update([drawn.id]), note_use(play, drawn))
    )
    listed = {template.area for biome in wilds.catalog.biome.values() for template in biome.templates}
    for seed in range(1, 9):
        if set(used) != listed:
            nearest_areas(Game.new(wilds, "wilds:endless", seed), 200)
    assert set(used) == listed
    assert len(used) >= 28
