from tests.support import board, play

TOML = """
    [status.poison]
    [status.stun]
    stuns = true
    [status.haste]
    bonus = { speed = 100 }
    [item.charm]
    slot = "trinket"
    immune = ["poison"]
    [item.cosh]
    inflicts = { stun = 1 }
    [item.maul]
    knockback = 1
    [enemy.golem]
    hp = 9
    immune = ["poison"]
    [enemy.brute]
    hp = 9
    ai = "still"
    behaviours = [{ kind = "slam", radius = 2 }]
    [enemy.wisp]
    ai = "still"
    behaviours = [{ kind = "mend", damage = 2 }]
    [enemy.post]
    hp = 9
    ai = "still"
"""
LEGEND = "\n".join(
    f'{name[0]} = {{ tile = "core:floor", entity = "{name}", label = "{name}" }}'
    for name in ("golem", "brute", "wisp", "post")
)


def begun(tmp_path, map, lua="", inventory=()):
    script = f"return {{ onStart = function() local player, area = game.player, game.area\n{lua} end }}"
    return board(
        tmp_path, map, TOML, LEGEND, f'script = "s.lua"\ninventory = {list(inventory)}', {"s.lua": script}
    )


def test_a_status_given_again_keeps_the_longer_time(tmp_path):
    game = begun(tmp_path, "@", 'player:addStatus("poison", 5) player:addStatus("poison", 2)')
    assert game.report()["player"]["statuses"] == {"demo:poison": 5}


def test_a_definition_or_equipment_keeps_a_status_off(tmp_path):
    lua = """player.inHand:equip()
        for _, one in ipairs({ player, area:find("golem"), area:find("post") }) do
            game.say(tostring(one:addStatus("poison", 3)))
        end"""
    assert begun(tmp_path, "@gp", lua, ["charm"]).report()["log"] == ["false", "false", "true"]


def test_a_quicker_player_is_a_slower_world(tmp_path):
    game = begun(tmp_path, "@......g", 'player:addStatus("haste", 9)')
    assert play(game, "wait wait wait wait")["area"]["entities"][0]["x"] == 5


def test_a_stun_spoils_an_announced_attack(tmp_path):
    game = begun(tmp_path, "@b", inventory=["cosh"])
    assert play(game, "wait")["marks"]
    assert play(game, "right")["marks"] == []
    assert play(game, "wait")["player"]["hp"] == 10


def test_a_push_spoils_an_announced_attack(tmp_path):
    assert play(begun(tmp_path, "@b.", inventory=["maul"]), "wait right")["player"]["hp"] == 10


def test_a_mender_heals_the_most_hurt_of_its_side(tmp_path):
    game = begun(
        tmp_path, "@#pwp", "area:entityAt(2, 0):damage(3) area:entityAt(4, 0):damage(5) player:damage(8)"
    )
    report = play(game, "wait")
    assert ([one["hp"] for one in report["area"]["entities"]], report["player"]["hp"]) == ([6, None, 6], 2)
