import pytest
from tests.support import board, play

ARMOURY = """
    [enemy.post]
    hp = 9
    ai = "still"
    [enemy.knight]
    based_on = "post"
    armour = 5
    [enemy.sack]
    based_on = "post"
    hp = 1
    loot = "sweets"
    [entity.friend]
    hp = 9
    [loot.sweets]
    always = [{ item = "arrow", count = 3 }]
    [tile.water]
    walkable = false
    low = true
    [status.poison]
    damage = 1
    [item.dagger]
    damage = 3
    [item.bow]
    damage = 1
    range = 3
    ammo = "arrow"
    [item.arrow]
    slot = "ammo"
    tags = ["arrow"]
    stack = 9
    [item.fine_arrow]
    based_on = "arrow"
    damage = 2
    range = 2
    [item.bolt]
    slot = "ammo"
    [item.spear]
    damage = 2
    range = 2
    shape = "pierce"
    [item.axe]
    damage = 2
    shape = "sweep"
    [item.rapier]
    damage = 2
    range = 3
    shape = "lunge"
    [item.hammer]
    damage = 2
    knockback = 2
    [item.bomb]
    damage = 4
    range = 3
    shape = "lob"
    blast = 1
    thrown = true
    [item.fang]
    inflicts = { poison = 2 }
"""
LEGEND = """
    p = { tile = "core:floor", entity = "post" }
    k = { tile = "core:floor", entity = "knight" }
    s = { tile = "core:floor", entity = "sack" }
    f = { tile = "core:floor", entity = "friend" }
    "~" = "water"
"""


def armed(tmp_path, map, *inventory):
    return board(tmp_path, map, ARMOURY, LEGEND, f"inventory = {list(inventory)}")


def health(report):
    return [entity["hp"] for entity in report["area"]["entities"]]


def test_a_dagger_targets_the_foes_next_to_the_player(tmp_path):
    game = armed(tmp_path, "pp..\nf@.p\n.k..", "dagger")
    assert game.report()["targets"] == [[1, 0], [1, 2]]
    report = play(game, "use@0,0 use@0,1 use@3,1 left use@1,0 down")
    assert (health(report), report["turn"]) == ([9, 6, 9, 9, 8], 2)


def test_bare_hands_do_the_attackers_own_damage(tmp_path):
    assert health(play(armed(tmp_path, "@p", "dagger"), "select:2 right")) == [8]


@pytest.mark.parametrize(
    ("map", "ammo", "targets"),
    [
        ("@..p", "arrow", [[3, 0]]),
        ("@...p", "arrow", []),
        ("@...p", "fine_arrow", [[4, 0]]),
        ("@.p", "bolt", []),
        ("@#p", "arrow", []),
        ("@~p", "arrow", [[2, 0]]),
        ("@fp", "arrow", []),
        ("p@pp", "arrow", [[0, 0], [2, 0]]),
    ],
)
def test_a_bow_reaches_as_far_as_its_ammo_and_the_first_obstacle_allow(tmp_path, map, ammo, targets):
    game = armed(tmp_path, map, "bow", ammo)
    assert game.report()["targets"] == []
    assert play(game, "select:2 use select:1")["targets"] == targets


def test_a_shot_uses_ammo_and_a_bow_without_any_beeps(tmp_path):
    game = armed(tmp_path, "@.p", "bow", "fine_arrow")
    report = play(game, "select:2 use select:1 use@2,0")
    assert (health(report), report["player"]["equipment"]["ammo"]) == ([6], None)
    assert game.act("use@2,0")[-1].beep


@pytest.mark.parametrize(
    ("weapon", "map", "move", "expected"),
    [
        ("spear", "@ppp", "right", [7, 7, 9]),
        ("axe", "pf.p\n.@p.", "right", [7, 9, 9, 7]),
        ("rapier", "@p", "right", [7]),
        ("rapier", "@..p", "use@3,0", [5]),
        ("hammer", "@p..", "right", [7]),
        ("hammer", "@p.#", "right", [6]),
        ("bomb", "@#p.fp", "use@3,0", [5, 5, 9]),
    ],
)
def test_weapons_differ_in_shape(tmp_path, weapon, map, move, expected):
    assert health(play(armed(tmp_path, map, weapon), move)) == expected


def test_a_lunge_and_a_knockback_move_their_entities(tmp_path):
    report = play(armed(tmp_path, "@..p...", "rapier", "hammer"), "use@3,0 select:2 right")
    assert (report["player"]["x"], report["area"]["entities"][0]["x"]) == (2, 5)


def test_a_steady_entity_is_not_pushed(tmp_path):
    game = board(
        tmp_path,
        "@o.",
        "[item.maul]\nknockback = 1\n[enemy.ogre]\nhp = 5\nai = 'still'\nsteady = true",
        legend='o = { tile = "core:floor", entity = "ogre" }',
        scenario='inventory = ["maul"]',
    )
    assert play(game, "right")["area"]["entities"] == [
        {"type": "demo:ogre", "x": 1, "y": 0, "hp": 4, "side": "monsters", "size": [1, 1], "solid": True}
    ]


def test_a_bomb_is_used_up_and_spares_no_one(tmp_path):
    player = play(armed(tmp_path, "@.", "bomb"), "use@1,0")["player"]
    assert (player["hp"], player["inventory"][0]) == (6, None)


def test_a_status_lasts_as_many_turns_as_it_says(tmp_path):
    assert health(play(armed(tmp_path, "@p", "fang"), "right wait wait wait")) == [9 - 1 - 2]


def test_the_dead_leave_the_board_and_drop_their_loot(tmp_path):
    area = play(armed(tmp_path, "@s"), "right")["area"]
    assert (area["entities"], area["items"]) == ([], [{"type": "demo:arrow", "x": 1, "y": 0, "count": 3}])


@pytest.mark.parametrize(("field", "ending"), [("", "Killed by Ogre."), ('kill_text = "Eaten!"', "Eaten!")])
def test_the_ending_names_the_killer(tmp_path, field, ending):
    game = board(
        tmp_path, "@o", f"[enemy.ogre]\ndamage = 5\n{field}", 'o = { tile = "core:floor", entity = "ogre" }'
    )
    report = play(game, "wait wait")
    assert (report["status"], report["player"]["hp"], report["log"]) == ("lost", 0, [ending])


@pytest.mark.parametrize(
    ("hooks", "heard"),
    [("entity tile item", "entity"), ("tile item", "tile"), ("item", "item"), ("", None)],
)
def test_the_first_use_that_applies_happens(tmp_path, hooks, heard):
    def script(owner, hook):
        return f'return {{ {hook} = function() game.say("{owner}") end }}' if owner in hooks else "return {}"

    game = board(
        tmp_path,
        "@x",
        """
        [enemy.foe]
        hp = 5
        script = "entity.lua"
        [tile.mat]
        script = "tile.lua"
        [item.wand]
        script = "item.lua"
        """,
        'x = { tile = "mat", entity = "foe" }',
        'inventory = ["wand"]',
        {
            "entity.lua": script("entity", "onInteraction"),
            "tile.lua": script("tile", "onInteraction"),
            "item.lua": script("item", "onUse"),
        },
    )
    report = play(game, "use@1,0")
    assert (report["log"], health(report)) == (([heard], [5]) if heard else ([], [4]))
