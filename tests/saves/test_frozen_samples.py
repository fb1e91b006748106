"""Every sample of every released format opens, for ever."""

import json

import pytest
from tests.saves.make_samples import FACTS, GAMES, SIEGE, example_mods, facts_of
from tests.support import ROOT, play

import tilewright
from tilewright.mods.loader import read_manifest
from tilewright.saves.format import migrations

SAMPLES = sorted((ROOT / "saves").glob("v*/*.json"))


def content_with_mods_of(sample):
    used = json.loads(sample.read_text(encoding="utf-8"))["mods"]
    return tilewright.load_content(
        folder for folder in (*example_mods(), SIEGE) if read_manifest(folder).id in used
    )


def test_each_format_has_a_sample_of_each_game_and_one_with_mods():
    formats = range(1, migrations.current_format() + 1)
    wanted = {f"v{number}/{name}.json" for number in formats for name in (*GAMES, "mods")}
    assert wanted <= {f"{path.parent.name}/{path.name}" for path in SAMPLES}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_sample_holds_what_it_held_and_plays_on(sample, shipped, path):
    recorded = json.loads((FACTS / f"{sample.parent.name}.json").read_text(encoding="utf-8"))[sample.stem]
    content = shipped if sample.stem in GAMES else content_with_mods_of(sample)
    game = tilewright.Game.load(content, sample)
    assert not game.play.catalog.sleeping
    facts = facts_of(game)
    # A mod that has joined since may have said something.
    assert facts.pop("log")[: len(recorded["log"])] == recorded.pop("log")
    assert facts == recorded
    report = play(game, "choose:1 up left down right wait " * 5)
    assert report["turn"] > recorded["turn"]
    assert report["errors"] == []
    game.save(path)
    assert tilewright.Game.load(content, path).digest() == report["digest"]
