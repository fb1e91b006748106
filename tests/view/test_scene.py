import pytest
from tests.support import board

ART = "".join(
    f'[sprite.{name}]\npalette = {{ x = "#ffffff" }}\npixels = "x"\n' for name in ("post", "rail", "bend")
)


def sprites(view):
    return [layer.sprite for layer in view.look.layers]


def test_a_variation_comes_from_the_neighbours_unless_given(tmp_path):
    game = board(
        tmp_path,
        "+++.+\n+.+..\n+++@!",
        "[tile.fence]\nwalkable = false",
        '"+" = "fence"\n"!" = { tile = "fence", variation = "BROKEN" }',
        'script = "m.lua"',
        {
            "m.lua": """return { onStart = function()
                for _, tile in ipairs(game.area:tiles("fence")) do game.say(tile.variation) end
            end }"""
        },
    )
    assert game.report()["log"] == [
        *("TOP_LEFT_CORNER", "HORIZONTAL", "TOP_RIGHT_CORNER", "SINGLE", "VERTICAL", "VERTICAL"),
        *("BOTTOM_LEFT_CORNER", "HORIZONTAL", "BOTTOM_RIGHT_CORNER", "BROKEN"),
    ]


def test_sprites_follow_variations_and_changes_and_undo(tmp_path):
    game = board(
        tmp_path,
        "@++",
        ART + '[tile.fence]\nsprite = "post"\noverlay = true\nvariations = { HORIZONTAL = "rail" }',
        '"+" = "fence"',
        'script = "m.lua"',
        {"m.lua": 'return { onTurnEnd = function() game.area:setTile(2, 0, "core:floor") end }'},
    )
    view = game.scene().squares[0][1]
    assert (sprites(view), view.ground[0].sprite[:10]) == (["demo:rail"], "core:floor")
    game.act("wait")
    assert sprites(game.scene().squares[0][1]) == ["demo:post"]
    game.act("undo")
    assert sprites(game.scene().squares[0][1]) == ["demo:rail"]


def test_borders_are_drawn_only_against_other_tiles(tmp_path):
    assert sprites(board(tmp_path, "##@").scene().squares[0][1]) == ["core:wall", "core:wall_right"]


def test_darkness_hides_what_no_light_reaches(tmp_path):
    game = board(
        tmp_path,
        "@r.r.*r",
        "[entity.rat]\n[tile.lamp]\nlight = 1",
        'r = { tile = "core:floor", entity = "rat" }\n"*" = "lamp"',
        'script = "m.lua"',
        {"m.lua": "return { onStart = function() game.area:setSight(1) end }"},
    )
    assert [entity.x for entity in game.scene().entities] == [1, 6]


def with_hud(tmp_path, answer):
    script = f"return {{\ngetHud = function() return {answer} end }}"
    return board(tmp_path, "@", scenario='script = "m.lua"', scripts={"m.lua": script})


def test_the_hud_reaches_the_report(tmp_path):
    answer = """{
        { label = "Food", value = 3, max = 9 }, { label = "Gold", value = 2 },
        { kind = "objective", label = "Find {n}", values = { n = 4 } },
    }"""
    assert with_hud(tmp_path, answer).report()["hud"] == [
        {"kind": "bar", "label": "Food", "value": 3, "max": 9},
        {"kind": "counter", "label": "Gold", "value": 2},
        {"kind": "objective", "label": "Find 4", "done": False},
    ]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("5", "list of tables"),
        ("{ { value = 1 } }", "label"),
        ('{ { label = "a", valeu = 1 } }', "'value'"),
        ('{ { label = "a", value = 1.5 } }', "whole number"),
        ('{ { label = "a", sprite = "haert" } }', "demo:haert"),
        ('{ { label = "a", color = "red" } }', "#rrggbb"),
        ("game.random(3)", "is a question"),
    ],
)
def test_a_wrong_answer_is_reported_once_and_the_game_still_shows(tmp_path, answer, cause):
    game = with_hud(tmp_path, answer)
    assert game.scene().hud == ()
    (error,) = game.report()["errors"]
    assert (error["file"], error["line"]) == ("m.lua", 2)
    assert cause in error["message"]
