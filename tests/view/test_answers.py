from tests.support import board


def answering(tmp_path, hook, entry, count):
    script = f"""return {{ {hook} = function()
        local entries = {{}}
        for n = 0, {count} - 1 do entries[n + 1] = {entry} end
        return entries
    end }}"""
    map = "\n".join(["@t" + "." * 38] + ["." * 40] * 29)
    toml, scenario = '[tile.tower]\nscript = "tile.lua"', 'script = "game.lua"'
    scripts = {"tile.lua": "return {}", "game.lua": "return {}"}
    scripts["tile.lua" if hook == "getSprite" else "game.lua"] = script
    return board(tmp_path, map, toml, 't = "tower"', scenario, scripts)


def test_every_mark_is_shown(tmp_path):
    game = answering(tmp_path, "getMarks", "{ x = n % 40, y = n // 40 }", 1200)
    assert (len(game.scene().marks), game.warnings) == (1200, [])


def test_too_long_a_hud_is_cut_with_one_warning(tmp_path):
    game = answering(tmp_path, "getHud", '{ label = "x" }', 1025)
    assert len(game.scene().hud) == len(game.scene().hud) == 1024
    assert [one.message for one in game.warnings] == [
        "getHud gave more than 1,024 entries, and the rest are not shown."
    ]


def test_too_many_layers_are_cut_with_a_warning(tmp_path):
    game = answering(tmp_path, "getSprite", '"core:footsteps"', 1025)
    assert len(game.scene().squares[0][1].look.layers) == 1024
    assert "getSprite gave more than 1,024" in game.warnings[0].message


def test_a_place_with_no_grid_is_warned_of(tmp_path):
    game = answering(tmp_path, "getHud", '{ label = "x", place = { x = 1, y = 1 } }', 1)
    game.scene()
    assert "no `grid`" in game.warnings[0].message
