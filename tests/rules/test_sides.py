import pytest
from tests.support import board, is_refused, lua, play

TOML = """
    [entity.hero]
    hp = 20
    slots = 1
    [enemy.rat]
    hp = 5
    [enemy.ant]
    hp = 5
    side = "ants"
    [entity.dog]
    hp = 5
    side = "player"
    behaviours = [{ kind = "chase", within = 2 }, { kind = "follow" }]
    [enemy.wolf]
    hp = 5
    behaviours = [{ kind = "follow" }]
    [entity.cow]
    hp = 5
    [area.cellar]
    map = "@.."
    legend = { "." = "core:floor", "@" = { tile = "core:floor", player = true } }
"""
LEGEND = "\n".join(
    f'{name[0]} = {{ tile = "core:floor", entity = "{name}" }}'
    for name in ("rat", "ant", "dog", "wolf", "cow")
)
LEGEND += '\n">" = { tile = "core:floor", link = { area = "cellar" } }'
TAME = "game.area:entities()[1]:setSide('player')"


@pytest.fixture
def on(tmp_path):
    return lambda map: board(tmp_path, map, TOML, LEGEND, 'player = "hero"')


def seen(report, key):
    return [entity[key] for entity in report["area"]["entities"]]


def test_default_sides(on):
    report = on("@radc").report()
    assert (report["player"]["side"], seen(report, "side")) == (
        "player",
        ["monsters", "ants", "player", None],
    )


@pytest.mark.parametrize(
    ("map", "hero", "others"),
    [
        ("@..ra", 20, [4, 4]),
        ("@ra", 19, [4, 5]),
        ("@.rd", 20, [4, 4]),
        ("@.rc", 20, [5, 5]),
        ("@rr", 19, [5, 5]),
    ],
)
def test_each_goes_for_its_nearest_foe_and_the_player_wins_a_tie(on, map, hero, others):
    report = play(on(map), "wait")
    assert (report["player"]["hp"], seen(report, "hp")) == (hero, others)


def test_taming_and_undoing_it(tmp_path):
    toml = f'{TOML}\n[action.tame]\nscript = "t.lua"'
    scripts = {"t.lua": f"return {{ onPerform = function() {TAME} end }}"}
    game = board(tmp_path, "@.rr", toml, LEGEND, 'player = "hero"\nactions = ["tame"]', scripts)
    for _ in range(2):
        assert seen(play(game, "do:demo:tame"), "hp") == [4, 4]
        assert seen(play(game, "undo wait"), "x") == [1, 2]
        game.act("undo")


def test_a_player_who_changes_sides_is_left_alone_and_changes_places(on):
    game = on("@r")
    game.act("wait")
    lua(game, "game.player:setSide('monsters')")
    report = play(game, "wait right")
    assert (report["player"]["hp"], report["player"]["x"], report["targets"]) == (19, 1, [])


def test_stepping_into_a_friend_changes_places(on):
    game = on("@dc")
    assert game.report()["targets"] == []
    report = play(game, "right")
    assert (report["turn"], report["player"]["x"], seen(report, "x")) == (1, 1, [0, 2])
    assert is_refused(game, "right")


def test_a_follower_keeps_near_and_goes_through_links(on):
    game = on(">@...d")
    assert seen(play(game, "wait wait wait wait"), "x") == [2]
    before = game.digest()
    report = play(game, "left")
    assert (report["area"]["type"], seen(report, "x")) == ("demo:cellar", [1])
    assert play(game, "undo")["digest"] == before


def test_followers_file_along_a_corridor(on):
    assert seen(play(on("@...dd"), "wait wait wait"), "x") == [1, 2]


def test_a_wolf_comes_along_only_once_it_is_tame(on):
    game = on(">@...w")
    assert seen(play(game, "left"), "type") == []
    game.act("undo")
    lua(game, TAME)
    assert seen(play(game, "left"), "side") == ["player"]


def test_load_area_brings_followers_but_those_that_it_draws_again(on):
    game = on("@wd..")
    lua(game, f"{TAME} game.loadArea('board')")
    assert sorted(zip(*(seen(game.report(), key) for key in ("type", "side")), strict=True)) == [
        ("demo:dog", "player"),
        ("demo:wolf", "monsters"),
        ("demo:wolf", "player"),
    ]
    lua(game, "game.loadArea('cellar') game.loadArea('cellar')")
    assert seen(game.report(), "type") == ["demo:wolf", "demo:dog"]


def test_a_follower_that_a_loaded_area_has_no_room_for_is_warned_of(on):
    game = on("@ddd")
    lua(game, "game.loadArea('cellar')")
    assert seen(game.report(), "type") == ["demo:dog", "demo:dog"]
    (warning,) = game.warnings
    assert "'demo:cellar' has no room for the follower 'demo:dog'" in warning.message


def test_followers_cross_the_edges_of_a_grid(tmp_path):
    toml = f"""{TOML}
        [grid.land]
        size = [5, 5]
        biomes = ["plain"]
        [biome.plain]
        ground = "core:floor"
    """
    game = board(tmp_path, ".....\n.....\n@...d\n.....\n.....", toml, LEGEND, 'grid = "land"')
    report = play(game, "left")
    assert (report["area"]["x"], seen(report, "type")) == (-1, ["demo:dog"])
    assert seen(play(game, "right right"), "type") == ["demo:dog"]


def test_a_thief_takes_from_the_players_stacks_in_an_order_that_the_solver_hears_of(tmp_path):
    toml = '[item.a]\n[item.b]\n[item.c]\n[enemy.imp]\nslots = 1\nbehaviours = [{ kind = "steal" }]'
    legend = 'i = { tile = "core:floor", entity = "imp" }'
    game = board(tmp_path, "@i", toml, legend, 'inventory = ["a", "b", "c"]')
    assert not game.play.slot_order_was_read
    assert sum(map(bool, play(game, "wait")["player"]["inventory"])) == 2
    assert game.play.slot_order_was_read
