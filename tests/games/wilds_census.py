"""Counts what the fights of The Wilds are made of: `uv run python -m tests.games.wilds_census [SEEDS]`."""

import sys
from collections import Counter, defaultdict
from statistics import mean

import tilewright
from tilewright.authoring.world_map import explored
from tilewright.view.report import area_report


def fights(content, seed, count=200, **settings):
    """For each area with foes but no boss: its report, its foes, and their elite traits."""
    game, catalog = tilewright.Game.new(content, "wilds:adventure", seed, **settings), content.catalog
    found = []
    with explored(game, count) as areas:
        for area in areas:
            foes = [one for one in area.entities if catalog.entity[one.type].hostile]
            traits = [name for one in foes for name in one.statuses if "elite" in catalog.status[name].tags]
            if foes and not any("boss" in catalog.entity[one.type].tags for one in foes):
                found.append(
                    (area_report(game.play, area), [catalog.entity[one.type] for one in foes], traits)
                )
    assert not game.errors, game.errors[0]
    return found


def is_mixed(foes):
    return len({foe.id for foe in foes}) > 1


def is_immobile(foes):
    return all(foe.ai == "still" for foe in foes)


def main(seeds=100):
    content, by_danger, near = tilewright.load_content(), defaultdict(list), []
    for seed in range(1, seeds + 1):
        found = fights(content, seed)
        near.append(len({foe.id for _, foes, _ in found[:20] for foe in foes}))
        for report, foes, traits in found:
            by_danger[min(report["difficulty"], 8)].append((report, foes, traits))
    by_danger["3 and up"] = [one for danger, found in by_danger.items() if danger >= 3 for one in found]
    for danger in sorted(by_danger, key=str):
        found = by_danger[danger]
        print(
            f"danger {danger}: {len(found)} fights, {mean(len(foes) for _, foes, _ in found):.1f} foes,",
            f"{mean(is_mixed(foes) for _, foes, _ in found):.1%} mixed,",
            f"{mean(bool(traits) for _, _, traits in found):.0%} with an elite,",
            f"{sum(is_immobile(foes) for _, foes, _ in found)} immobile,",
            f"{Counter(report['theme'] for report, _, _ in found)['red']} red",
        )
    every = [one for danger, found in by_danger.items() if danger != "3 and up" for one in found]
    red = [bool(traits) for report, _, traits in every if report["theme"] == "red"]
    caves = [
        bool(traits) and any("core:chest" in row for row in report["tiles"])
        for report, _, traits in every
        if report["biome"] == "wilds:deep_cave"
    ]
    print(f"red fights with an elite: {sum(red)} of {len(red)}")
    print(f"ends of caves with an elite and a chest: {sum(caves)} of {len(caves)}")
    print(f"kinds in the 20 nearest fights: mean {mean(near):.1f}, least {min(near)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
