"""Small mods as people write them, knowing only the public interface."""

import pytest
from tests.support import board, load_mods, play, write_mod

from tilewright import ContentError, Game


def on_floor(letter, entity, more=""):
    return f'"{letter}" = {{ tile = "core:floor", entity = "{entity}"{more} }}\n'


def squares(report):
    return [(one["x"], one["y"]) for one in report["area"]["entities"]]


def test_a_door_whose_question_gives_nil_stays_shut_to_bare_hands(tmp_path):
    game = board(
        tmp_path,
        "k@+.",
        toml='[item.key]\n[tile.door]\nwalkable = false\nscript = "door.lua"',
        legend='"+" = "door"\nk = { tile = "core:floor", item = "key" }',
        scripts={
            "door.lua": """return {
                isInteractable = function(_, item) return item and item.type == "demo:key" end,
                onInteraction = function(t) t.area:setTile(t.x, t.y, "core:floor") return true end,
            }"""
        },
    )
    report = play(game, "right use@2,0")
    assert (report["turn"], report["targets"]) == (0, [])
    assert play(game, "left right")["targets"] == [[2, 0]]
    report = play(game, "right right")
    assert (report["player"]["x"], report["player"]["inventory"][0]) == (2, None)


def test_a_script_with_no_opinion_leaves_another_scripts_interaction_alone(tmp_path):
    game = board(
        tmp_path,
        "@w",
        toml='[tile.well]\nscript = ["drink.lua", "fish.lua"]',
        legend='w = "well"',
        scripts={
            "drink.lua": "return { onInteraction = function() end }",
            "fish.lua": "return { isInteractable = function(_, item) return item and item.count > 1 end }",
        },
    )
    assert game.report()["targets"] == [[1, 0]]


def test_a_row_of_spaces_is_what_the_legend_says(tmp_path):
    # `write_mod` would empty the row, so it is written with escapes.
    folder = write_mod(
        tmp_path,
        {
            "a.toml": '[scenario.game]\nstart = "a"\n[area.a]\nmap = "  @..\\n     \\n  \\n  ..."\n'
            '[area.a.legend]\n" " = "core:floor"\n"." = "core:floor"\n'
            '"@" = { tile = "core:floor", player = true }'
        },
    )
    report = Game.new(load_mods(folder), "demo:game").report()
    assert report["area"]["walkable"] == [[True] * 3, [True] * 3, [False] * 3, [True] * 3]


def test_a_chain_of_barrels_may_be_as_long_as_the_board(tmp_path):
    game = board(
        tmp_path,
        "@" + "b" * 120,
        toml='[enemy.barrel]\nhp = 1\nai = "still"\nscript = "barrel.lua"',
        legend=on_floor("b", "barrel"),
        scripts={
            "barrel.lua": """return { onDeath = function(self)
                local next = self.area:entityAt(self.x + 1, 0)
                if next then next:damage(1, self) end
            end }"""
        },
    )
    report = play(game, "right")
    assert (report["errors"], squares(report)) == ([], [])


def test_a_player_at_no_health_dies_though_a_hook_rebuilt_the_area(tmp_path):
    game = board(
        tmp_path,
        "@r",
        toml='[enemy.rat]\n[entity.frail]\nhp = 1\nscript = "frail.lua"',
        legend=on_floor("r", "rat"),
        scenario='player = "frail"',
        scripts={"frail.lua": 'return { onDamaged = function() game.loadArea("board") end }'},
    )
    assert play(game, "wait")["status"] == "lost"


def test_each_chaser_has_its_own_way_through_a_scripted_door(tmp_path):
    game = board(
        tmp_path,
        "r..+@+..R",
        toml='[enemy.rat]\n[tile.door]\nwalkable = false\nscript = "door.lua"',
        legend='"+" = "door"\n' + on_floor("r", "rat") + on_floor("R", "rat", ", state = { pass = true }"),
        scripts={"door.lua": "return { isWalkable = function(_, who) return who.state.pass end }"},
    )
    assert squares(play(game, "wait")) == [(0, 0), (7, 0)]


def test_items_stack_only_if_lua_finds_their_state_equal(tmp_path):
    game = board(tmp_path, "@", toml="[item.gem]\nstack = 9\nstate = { cut = 1 }")
    game.run_snippet("demo", 'game.player:give("gem") game.player.inHand.state.cut = true')
    game.run_snippet("demo", 'game.player:give("gem")')
    assert game.report()["player"]["inventory"][:2] == [{"type": "demo:gem", "count": 1}] * 2


def test_undo_reaches_back_past_a_skipped_hook(tmp_path):
    game = board(
        tmp_path,
        "@.!.",
        toml='[tile.bad]\nscript = "bad.lua"',
        legend='"!" = "bad"',
        scripts={"bad.lua": 'return { onWalkedOn = function() error("oops") end }'},
    )
    start = game.digest()
    assert play(game, "right right skip-hook right undo undo")["digest"] == start
    assert (play(game, "right right")["player"]["x"], game.moves) == (2, ["right", "right"])


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ('{ label = ("x"):rep(10001) }', "too long"),
        ('{ label = ("{a}"):rep(200), values = { a = ("x"):rep(200) } }', "too long"),
        ('{ label = "x", value = 1e300 }', "whole number"),
    ],
)
def test_an_answer_too_large_to_show_is_an_error(tmp_path, answer, cause):
    script = f"return {{ getHud = function() return {{ {answer} }} end }}"
    report = board(tmp_path, "@", scenario='script = "game.lua"', scripts={"game.lua": script}).report()
    assert report["hud"] == []
    assert cause in report["errors"][0]["message"]


def test_two_definitions_cannot_share_an_alias(tmp_path):
    toml = '[item.a]\naliases = ["old"]\n[tile.a]\naliases = ["old"]\n[item.b]\naliases = ["demo:old"]'
    with pytest.raises(ContentError) as caught:
        load_mods(write_mod(tmp_path, {"a.toml": toml}))
    assert [(one.line, "alias of 'demo:a'" in one.message) for one in caught.value.problems] == [(6, True)]


def test_a_sleeping_gate_stays_open_or_shut(tmp_path):
    plain = board(tmp_path, "r...@..", toml="[enemy.rat]", legend=on_floor("r", "rat")).content
    files = {
        "gate.toml": '[tile.gate]\nscript = "gate.lua"',
        "gate.lua": "return { isWalkable = function(tile) return tile.state.open == true end }",
        "main.lua": """return { onStart = function()
            game.area:setTile(2, 0, "gate")
            game.area:setTile(5, 0, "gate").state.open = true
        end }""",
    }
    both = load_mods(tmp_path / "demo", write_mod(tmp_path, files, "gates", 'script = "main.lua"'))
    game, path = Game.new(both, "demo:game"), tmp_path / "save.json"
    walkable = game.report()["area"]["walkable"]
    for _ in range(2):
        game.save(path)
        game = Game.load(plain, path)
        assert game.report()["area"]["walkable"] == walkable
        assert [[square.is_walkable for square in game.scene().squares[0]]] == walkable
    report = play(game, "left left right right")
    assert (report["player"]["x"], squares(report)) == (5, [(0, 0)])


@pytest.mark.parametrize("place", ["game.state.bag", "game.state", "game.player.state"])
def test_storing_a_table_where_it_already_is_keeps_a_hold_on_it(tmp_path, place):
    source = f"""
        local function bag() {place} = {place} or {{}} return {place} end
        local held = bag()
        bag().apples = 1
        held.pears = 2
        game.say(bag().apples + bag().pears)
    """
    game = board(tmp_path, "@")
    game.run_snippet("demo", source)
    assert game.report()["log"] == ["3"]
