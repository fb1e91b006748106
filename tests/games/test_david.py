"""What the pack's own `[test.*]` tables cannot say: things that hold across seeds and levels."""

import random

import pytest
from tests.games.david_endless import clear_field
from tests.games.david_pars import shortest_win, with_one_try
from tests.support import ROOT, load_mods, play

from tilewright import Game
from tilewright.authoring.checks import mod_tests
from tilewright.rules import events
from tilewright.rules.turn.foresight import take_back, try_move
from tilewright.search import solver

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0), "wait": (0, 0)}


@pytest.fixture(scope="module")
def content():
    return load_mods(ROOT / "content" / "david")


def levels_of(content, scenario):
    return content.catalog.scenario[scenario].data["david"]["levels"]


def every_level(content):
    for scenario in ("david:trail", "david:stampede"):
        for level in levels_of(content, scenario):
            yield Game.new(content, scenario, start=level)


def monsters(scene):
    return [entity for entity in scene.entities if entity.is_hostile]


def test_the_packs_own_tests_pass(content):
    results = list(mod_tests.run_tests(content, "david"))
    assert results
    assert [result for result in results if result.failures or result.warnings] == []


def test_every_level_has_a_name_a_hint_and_a_replay(content):
    assert len(levels_of(content, "david:trail")) >= 14
    for game in every_level(content):
        report = game.report()
        area = content.catalog.area[report["area"]["type"]]
        assert (area.width, area.height) == (15, 10)
        assert area.name
        assert area.description in {entry["label"] for entry in report["hud"]} - {""}
        assert content.catalog.test[area.id].start == area.id


def test_the_first_level_has_every_kind_of_element(content):
    scene = Game.new(content, "david:trail").scene()
    glyphs = {square.look.type: square.look.glyph for row in scene.squares for square in row}
    glyphs |= {entity.look.type: entity.look.glyph for entity in (scene.player, *scene.entities)}
    wanted = {"david": "^", "sheep": "*", "wall_vertical": "|", "wall_horizontal": "-"}
    wanted |= {"tree": "T", "bush": "%", "wolf": "W"}
    assert {name: glyphs.get(f"david:{name}") for name in wanted} == wanted


def test_every_element_has_an_id_and_a_position_of_its_own(content):
    world = Game.new(content, "david:trail").play.world
    entities = [world.player, *world.area.entities]
    tiles = [world.area.tile_at(x, y) for x in range(15) for y in range(10)]
    assert len({thing.id for thing in (*entities, *tiles)}) == len(entities) + len(tiles)
    assert len({(entity.x, entity.y) for entity in entities}) == len(entities)


def test_wolves_set_off_in_every_direction(content):
    games = (Game.new(content, "david:trail", seed) for seed in range(20))
    assert {game.report()["marks"][1]["glyph"] for game in games} == set("←→↑↓")


def test_monsters_keep_to_open_ground_and_no_death_comes_unseen(content):
    """Random play of every level, judged only by what the scene shows, which in the dark is not much."""
    chance, deaths = random.Random(1), 0
    for game in every_level(content):
        for _ in range(25):
            scene = game.scene()
            for monster in monsters(scene):
                assert 0 <= monster.x < 15
                assert 0 <= monster.y < 10
                assert scene.squares[monster.y][monster.x].is_walkable
            deadly = {(one.x, one.y) for one in (*monsters(scene), *scene.marks)}
            calm = []
            for move, (dx, dy) in STEPS.items():
                x, y = scene.player.x + dx, scene.player.y + dy
                is_open = 0 <= x < 15 and 0 <= y < 10 and scene.squares[y][x].is_walkable
                outcome = try_move(game.play, move)
                dies = any(isinstance(event, events.Died) for event in outcome.events)
                take_back(game.play, outcome)
                deaths += dies and is_open
                if is_open and (x, y) not in deadly:
                    assert not dies, (scene.area.name, game.moves, move)
                    calm.append(move)
            game.act(chance.choice(calm or ["wait"]))
        assert game.errors == []
    assert deaths > 10


def test_no_level_threatens_david_on_arrival(content):
    for game in every_level(content):
        scene = game.scene()
        assert all(abs(one.x - scene.player.x) + abs(one.y - scene.player.y) > 1 for one in monsters(scene))


def test_the_solver_is_led_from_level_to_level(content):
    game = Game.new(content, "david:trail", seed=2, start="david:lion_pen")
    assert play(game, " ".join(solver.solve(game, seconds=120).moves))["status"] == "won"


def test_endless_fields_can_be_won_and_get_harder(content):
    game = Game.new(content, "david:endless")
    first = game.report()["area"]
    assert all(clear_field(game) for _ in range(6))
    assert len(game.report()["area"]["entities"]) >= len(first["entities"]) + 4


def test_an_endless_field_is_the_same_after_a_death(content):
    game = Game.new(content, "david:endless")
    first = game.report()["area"]
    report = play(game, "wait wait left")
    assert {"kind": "counter", "label": "Deaths", "value": 1} in report["hud"]
    assert report["area"] == first
    assert Game.new(content, "david:endless", seed=2).report()["area"]["tiles"] != first["tiles"]


def test_the_stampede_runs_on_a_timer(content):
    game = Game.new(content, "david:stampede")
    before = game.report()["area"]["entities"]
    assert game.definition.tick_ms
    assert play(game, "wait")["area"]["entities"] != before


def test_every_level_can_be_chosen_and_its_par_is_a_win_that_is_played(content):
    catalog = content.catalog
    choices, pars = catalog.option["david:start"].choices, catalog.scenario["david:trail"].pars
    assert set(levels_of(content, "david:trail")) <= {choice.area for choice in choices} == set(pars)
    for choice in choices:
        assert (choice.area, choice.name) == (f"david:{choice.id}", catalog.area[choice.area].name)
        assert pars[choice.area] == len(catalog.test[f"david:par_{choice.id}"].moves.split())


@pytest.mark.parametrize("level", ["pasture", "high_pasture", "orchard", "snake_pass", "ford"])
def test_no_win_is_shorter_than_par(content, tmp_path, level):
    """The other levels take the solver too long for a test."""
    par = content.catalog.scenario["david:trail"].pars[f"david:{level}"]
    seed = content.catalog.test[f"david:par_{level}"].seed
    assert shortest_win(with_one_try(tmp_path), level, seed).turn == par


@pytest.mark.parametrize("level", ["snake_pass", "ford", "far_bank", "thicket", "home"])
def test_par_can_be_met_after_a_retry(content, level):
    game = Game.new(content, "david:trail", options={"david:start": level})
    report = play(game, "wait wait do:david:retry " + content.catalog.test[f"david:par_{level}"].moves)
    assert report["status"] == "won" or report["area"]["type"] != f"david:{level}"
    assert {"kind": "counter", "label": "Deaths", "value": 0} in report["hud"]
