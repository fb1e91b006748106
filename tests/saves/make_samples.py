"""Writes the JSON Schema, and the current format's frozen samples.

Run: `uv run python -m tests.saves.make_samples`

A sample of a released format is never written again, so one that exists is kept without `--replace`.
"""

import json
import random
import sys
from pathlib import Path

from tests.support import ROOT, play

import tilewright
from tilewright.rules.turn.foresight import take_back, try_move
from tilewright.saves.format import migrations, schema

FACTS = Path(__file__).resolve().with_name("sample_facts")
GAMES = ("grinch", "david", "wilds")
TURNS = {"grinch": 6, "david": 12, "wilds": 150, "mods": 150}
STEPS = ("up", "down", "left", "right")
SIEGE = ROOT / "tests" / "mods" / "frozen_mechanics" / "siege"
MECHANICS = {
    "menu": (
        "siege:yard",
        "select:2 use select:1 do:siege:muster choose:2 "
        "down-right down-right do:siege:hurl@4,0 do:siege:muster",
    ),
    "sides": ("siege:drills", "choose:4"),
}
"""Games of a frozen mod that stop with every mechanic in use, which a wandering game may not."""


def facts_of(game):
    """What a save alone decides, whatever the rules and definitions have become."""
    report = game.report()
    player, area = report["player"], report["area"]
    carried = [*player["inventory"], *player["equipment"].values()]
    return {
        **{key: report[key] for key in ("scenario", "seed", "turn", "status", "log")},
        "player": [player["x"], player["y"], player["hp"]],
        "carried": sorted([item["type"], item["count"]] for item in carried if item),
        "place": [area["grid"], area["x"], area["y"]],
        "tiles": [" ".join(row) for row in area["tiles"]],
        "entities": [[one["type"], one["x"], one["y"]] for one in area["entities"]],
        "items": [[one["type"], one["x"], one["y"], one["count"]] for one in area["items"]],
        "visited_areas": len(game.visited_areas()),
    }


def wander(game, turns, chance):
    """Mostly straight on, so as to get somewhere, and never into the end of the game."""
    heading = "right"
    for _ in range(turns * 20):
        if game.turn >= turns:
            break
        move = "choose:1" if game.play.world.prompts else heading
        trial = try_move(game.play, move)
        is_good = trial.writes is not None and game.status == "playing"
        take_back(game.play, trial)
        if is_good:
            game.act(move)
        if not is_good or chance.random() < 0.1:
            heading = chance.choice(STEPS)
    return game


def mid_game(content, scenario, turns):
    games = [
        wander(tilewright.Game.new(content, scenario, seed), turns, random.Random(seed))
        for seed in range(1, 9)
    ]
    return max(games, key=lambda game: (game.turn >= turns, len(game.visited_areas())))


def staged(name):
    scenario, moves = MECHANICS[name]
    options = {"siege:edge": 2, "siege:mercy": True}
    game = tilewright.Game.new(
        tilewright.load_content([SIEGE]), scenario, 1, options=options, badges=["siege:inside"]
    )
    play(game, moves)
    return game


def sample(name):
    if name in MECHANICS:
        return staged(name)
    content = tilewright.load_content(example_mods() if name == "mods" else [])
    game = mid_game(content, main_scenario(content, "wilds" if name == "mods" else name), TURNS[name])
    assert game.turn
    return game


def main_scenario(content, mod):
    scenarios = [one for one in content.catalog.scenario.values() if one.mod == mod and not one.hidden]
    return min(scenarios, key=lambda one: (one.grid is None, one.order)).id


def example_mods():
    return sorted(manifest.parent for manifest in (ROOT / "mods").glob("*/mod.toml"))


def main():
    folder = ROOT / "saves" / f"v{migrations.current_format()}"
    folder.mkdir(exist_ok=True)
    write_json(folder.parent / "save.schema.json", schema.json_schema())
    index = FACTS / f"{folder.name}.json"
    facts = json.loads(index.read_text(encoding="utf-8")) if index.exists() else {}
    for name in (*TURNS, *MECHANICS):
        if name not in facts or "--replace" in sys.argv:
            game = sample(name)
            assert game.status == "playing" and not game.errors, game.errors
            (folder / f"{name}.json").write_bytes(game.capture().render())
            facts[name] = facts_of(game)
            write_json(index, facts)
            print(f"{name}: {game.scenario}, turn {game.turn}, {facts[name]['visited_areas']} areas")


def write_json(path, value):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
