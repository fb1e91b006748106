"""What the pack's own `[test.*]` tables cannot say: things that hold across seeds, and how it looks."""

from collections import Counter, defaultdict

import pytest
from tests.games.grinch_bots import STEPS, play_greedily
from tests.support import ROOT, load_mods, play

from tilewright import Game
from tilewright.authoring.checks import mod_tests
from tilewright.rules import events
from tilewright.rules.space import paths
from tilewright.rules.turn.foresight import take_back, try_move
from tilewright.search import solver

HEAD_START = 6


@pytest.fixture(scope="module")
def content():
    return load_mods(ROOT / "content" / "grinch")


def pieces(report):
    area = report["area"]
    trees = [
        {"x": x, "y": y}
        for y, row in enumerate(area["tiles"])
        for x, t in enumerate(row)
        if t == "grinch:tree"
    ]
    return [(one["x"], one["y"]) for one in (report["player"], *area["entities"], *trees, *area["items"])]


def test_the_packs_own_tests_pass(content):
    results = list(mod_tests.run_tests(content, "grinch"))
    assert results
    assert [result for result in results if result.failures or result.warnings] == []


def test_twelve_pieces_lie_on_random_squares_of_their_own(content):
    reports = [Game.new(content, "grinch:classic", seed).report() for seed in range(40)]
    for report in reports:
        area = report["area"]
        assert (area["width"], area["height"]) == (15, 10)
        assert [entity["type"] for entity in area["entities"]] == ["grinch:grinch"]
        assert [item["count"] for item in area["items"]] == [1] * 9
        assert {content.catalog.item[item["type"]].glyph for item in area["items"]} == set("o0*@")
        assert report["player"]["inventory"] == [None] * 3
        assert len(pieces(report)) == len(set(pieces(report))) == 12
        assert all(area["walkable"][y][x] for x, y in pieces(report))
    assert all(len(set(places)) > 10 for places in zip(*map(pieces, reports), strict=True))


def tree_layers(game):
    return next(
        square.look.layers
        for row in game.scene().squares
        for square in row
        if square.look.type == "grinch:tree"
    )


def test_the_tree_shows_what_is_hung_at_random_places(content):
    games = [Game.new(content, "grinch:classic", seed, start="grinch:test_errand") for seed in range(5)]
    assert [layer.sprite for layer in tree_layers(games[0])] == ["grinch:tree"]
    for game in games:
        play(game, "right " * 5)
        sprites = [layer.sprite.removeprefix("grinch:") for layer in tree_layers(game)]
        assert sprites == ["tree", "hung_bauble", "hung_globe", "hung_star"]
        assert len({(layer.x, layer.y) for layer in tree_layers(game)[1:]}) == 3
    assert len({tree_layers(game) for game in games}) > 1
    play(games[0], "left right")
    assert tree_layers(games[0])[-1].sprite == "grinch:tree_star"


@pytest.mark.parametrize("lane", ["grinch:test_lane", "grinch:test_short_lane"])
def test_he_is_shown_pouncing(content, lane):
    game = Game.new(content, "grinch:classic", start=lane)
    game.act("right")
    attacks = [event for event in game.act("right") if isinstance(event, events.Attacked)]
    scene = game.scene()
    assert len(attacks) == 1
    assert scene.entities[0].attack_sprite == "grinch:grinch_pounce"
    assert scene.player.death_sprite == "grinch:child_caught"


def reachable(start, links):
    found, waiting = {start}, [start]
    while waiting:
        new = links[waiting.pop()] - found
        found |= new
        waiting += new
    return found


def test_every_possible_start_of_classic_can_be_won(content):
    """Decorations do not affect the chase, so it is enough that the player can tour the field for ever."""
    game = Game.new(content, "grinch:classic")
    world = game.play.world
    area, player, (grinch,) = world.area, world.player, world.area.entities
    squares = [(i % 15, i // 15) for i, type in enumerate(area.tiles) if content.catalog.tile[type].walkable]
    onward, backward, starts = defaultdict(set), defaultdict(set), defaultdict(list)
    for here in squares:
        for there in set(squares) - {here}:
            for entity, square in ((grinch, (0, 0)), (player, here), (grinch, there)):
                world.move(entity, *square)
            world.journal.commit()
            steps = paths.distance(game.play, area, there[1] * 15 + there[0], here[1] * 15 + here[0], player)
            if steps >= HEAD_START:
                starts[steps % 2].append((here, there))
            for move in STEPS:
                outcome = try_move(game.play, move)
                if outcome.writes is not None and game.status == "playing":
                    after = ((player.x, player.y), (grinch.x, grinch.y))
                    onward[here, there].add(after)
                    backward[after].add((here, there))
                take_back(game.play, outcome)

    # He keeps the parity of the distance, so odd and even starts are two separate games.
    for parity, hub in ((1, ((2, 1), (1, 1))), (0, ((3, 1), (1, 1)))):
        leading_to_hub = reachable(hub, backward)
        assert starts[parity]
        assert set(starts[parity]) <= leading_to_hub
        assert {here for here, _ in reachable(hub, onward) & leading_to_hub} == set(squares)


@pytest.mark.parametrize("name", ["classic", "ice", "dash", "thief", "dog"])
def test_the_solver_wins_a_sample_of_seeds(content, name):
    for seed in range(1, 6):
        game = Game.new(content, f"grinch:{name}", seed)
        report = play(game, " ".join(solver.solve(game).moves))
        assert (report["status"], report["errors"]) == ("won", [])


def test_careless_play_loses(content):
    games = (Game.new(content, "grinch:classic", seed) for seed in range(20))
    assert Counter(play_greedily(game, is_careful=False) for game in games)["lost"] >= 18
