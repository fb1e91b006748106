import pytest
from tests.support import board, play

from tilewright.rules import events
from tilewright.rules.turn.foresight import take_back, try_move

ITEMS = """
    [item.coin]
    stack = 5
    [item.rock]
    [item.cap]
    slot = "helmet"
    armour = 1
    [item.crown]
    slot = "helmet"
    bonus = { max_hp = 5 }
    [item.arrow]
    slot = "ammo"
    stack = 9
    [item.potion]
    consumable = true
    stack = 3
    heal = 4
    [entity.pockets]
    hp = 10
    slots = 2
    [tile.chest]
    walkable = false
    container = true
"""
LEGEND = """
    "$" = { tile = "core:floor", item = "coin", count = 4 }
    o = { tile = "core:floor", item = "rock" }
    a = { tile = "core:floor", item = "arrow", count = 2 }
    C = { tile = "chest", item = "coin", count = 2 }
"""


def pockets(tmp_path, map, inventory="[]", **more):
    return board(tmp_path, map, ITEMS, LEGEND, f'player = "pockets"\ninventory = {inventory}', **more)


def carried(report):
    return [
        slot and (slot["type"].removeprefix("demo:"), slot["count"]) for slot in report["player"]["inventory"]
    ]


def test_pick_ups_fill_stacks_then_slots_and_leave_the_rest(tmp_path):
    game = pockets(tmp_path, "@$$$o")
    assert carried(play(game, "right right")) == [("coin", 5), ("coin", 3)]
    report = play(game, "right right")
    assert carried(report) == [("coin", 5), ("coin", 5)]
    assert [(item["x"], item["count"]) for item in report["area"]["items"]] == [(3, 2), (4, 1)]


def test_items_with_different_state_do_not_stack(tmp_path):
    script = "return { onStart = function() game.player.inHand.state.bent = true end }"
    game = pockets(tmp_path, "@$", '["coin"]', scripts={"mod.lua": script}, manifest='script = "mod.lua"')
    assert carried(play(game, "right")) == [("coin", 1), ("coin", 4)]


def test_a_dropped_stack_lies_there_until_the_next_arrival(tmp_path):
    game = pockets(tmp_path, "@.", '["coin", "coin"]')
    report = play(game, "drop wait")
    assert (carried(report), report["area"]["items"][0]["count"]) == ([None, None], 2)
    assert carried(play(game, "right left")) == [("coin", 2), None]


def test_equipping_swaps_and_unequipping_needs_room(tmp_path):
    game = pockets(tmp_path, "@o", '["cap", "crown"]')
    report = play(game, "use select:2 use")
    assert report["player"]["equipment"]["helmet"]["type"] == "demo:crown"
    assert (carried(report), report["player"]["max_hp"], report["turn"]) == ([None, ("cap", 1)], 15, 2)
    assert play(game, "right unequip:helmet")["turn"] == 3
    report = play(game, "drop unequip:helmet")
    assert (carried(report), report["player"]["max_hp"]) == ([("rock", 1), ("crown", 1)], 10)


def test_ammo_is_equipped_whole_and_pick_ups_join_it(tmp_path):
    report = play(pockets(tmp_path, "@a", '["arrow", "arrow"]'), "use right")
    assert (report["player"]["equipment"]["ammo"]["count"], carried(report)) == (4, [None, None])


def test_a_consumable_targets_the_player_and_heals_no_further_than_full(tmp_path):
    script = "return { onStart = function() game.player:damage(6) end }"
    game = pockets(
        tmp_path, ".@", '["potion", "potion"]', scripts={"m.lua": script}, manifest='script = "m.lua"'
    )
    assert game.report()["targets"] == [[1, 0]]
    assert play(game, "use@1,0")["player"]["hp"] == 8
    report = play(game, "use")
    assert (report["player"]["hp"], carried(report), report["turn"]) == (10, [None, None], 2)


def test_containers_open_for_free_and_give_only_within_reach(tmp_path):
    game = pockets(tmp_path, "@.C")
    assert play(game, "take:1@2,0 right")["containers"] == [
        {"x": 2, "y": 0, "items": [{"type": "demo:coin", "count": 2}]}
    ]
    assert isinstance(game.act("right")[-1], events.Opened)
    report = play(game, "take:2@2,0 take:1@2,0")
    assert (carried(report), report["turn"], report["containers"][0]["items"]) == ([("coin", 2), None], 2, [])


def test_slots_swap_without_a_turn(tmp_path):
    report = play(pockets(tmp_path, "@", '["rock"]'), "swap:1:2")
    assert (carried(report), report["turn"]) == ([None, ("rock", 1)], 0)


def test_what_does_not_fit_is_dropped_and_taking_is_all_or_none(tmp_path):
    script = """return { onStart = function()
        game.player:give("coin", 12)
        game.say(tostring(game.player:take("coin", 11)) .. " " .. tostring(game.player:take("coin", 6)))
    end }"""
    report = pockets(tmp_path, "@", scripts={"m.lua": script}, manifest='script = "m.lua"').report()
    assert (carried(report), report["log"]) == ([None, ("coin", 4)], ["false true"])
    assert report["area"]["items"] == [{"type": "demo:coin", "x": 0, "y": 0, "count": 2}]


def test_a_deck_deals_every_card_before_any_comes_again(tmp_path):
    deck = '[loot.deck]\ndeck = true\nentries = [{ item = "coin", weight = 3 }, { item = "rock" }]'
    script = 'return { onStart = function() for _ = 1, 40 do game.say(game.roll("deck")[1].type) end end }'
    game = board(tmp_path, "@", ITEMS + deck, scripts={"m.lua": script}, manifest='script = "m.lua"')
    log = game.report()["log"]
    assert [log[start : start + 4].count("demo:rock") for start in range(0, 40, 4)] == [1] * 10


def test_a_container_that_is_replaced_spills_what_it_held(tmp_path):
    script = 'return { onStart = function() game.area:setTile(1, 0, "core:floor") end }'
    game = pockets(tmp_path, "@C", scripts={"m.lua": script}, manifest='script = "m.lua"')
    assert carried(play(game, "right")) == [("coin", 2), None]


def test_merging_moves_what_fits_and_takes_no_turn(tmp_path):
    game = pockets(tmp_path, "@", str(["potion"] * 6))
    assert not game.scene().merges
    play(game, "use select:2 use")
    assert game.scene().merges == {(1, 2), (2, 1)}
    report = play(game, "merge:2:1")
    assert (carried(report), report["turn"]) == ([("potion", 3), ("potion", 1)], 2)
    assert game.scene().merges == {(1, 2)}
    assert carried(play(game, "select:1 use merge:2:1")) == [("potion", 3), None]
    assert carried(play(game, "undo")) == [("potion", 3), ("potion", 1)]


def test_only_stacks_that_are_alike_merge(tmp_path):
    script = "return { onStart = function() game.player.inHand.state.bent = true end }"
    game = pockets(tmp_path, "@$", '["coin"]', scripts={"mod.lua": script}, manifest='script = "mod.lua"')
    for move in ("merge:1:2", "right", "merge:1:2", "merge:2:2", "merge:1:3"):
        assert isinstance(game.act(move)[-1], events.Refused) == (move != "right")
    assert (carried(game.report()), game.scene().merges) == ([("coin", 1), ("coin", 4)], set())


@pytest.mark.parametrize(("answer", "left"), [("false", 1), ("nil", 0), ("true", 0)])
def test_a_consumable_is_kept_only_if_its_hook_returns_false(tmp_path, answer, left):
    toml = '[item.tonic]\nconsumable = true\nscript = "tonic.lua"'
    scripts = {"tonic.lua": f"return {{ onUse = function() return {answer} end }}"}
    report = play(board(tmp_path, "@", toml, "", 'inventory = ["tonic"]', scripts), "use")
    assert (len(list(filter(None, carried(report)))), report["turn"]) == (left, 1)


def test_give_returns_how_many_fitted(tmp_path):
    game = pockets(tmp_path, "@", '["rock"]')
    game.run_snippet(
        "demo", 'for _, n in ipairs({ 0, 3, 4, 1 }) do game.say(game.player:give("coin", n)) end'
    )
    assert game.report()["log"] == ["0", "3", "2", "0"]


@pytest.mark.parametrize(("ending", "left"), [('return user:give("rock")', 1), ("return 1", 0)])
def test_a_hook_that_returns_what_give_did_does_not_answer_true(tmp_path, ending, left):
    toml = '[item.rock]\n[item.pick]\nscript = "pick.lua"'
    scripts = {"pick.lua": f"return {{ onUse = function(_, user) {ending} end }}"}
    report = play(board(tmp_path, "@", toml, "", 'inventory = ["pick"]', scripts), "use")
    assert carried(report).count(("pick", 1)) == left


def test_a_large_pile_is_not_copied_for_each_change_and_undo_keeps_its_order(tmp_path):
    script = """return { onTurnEnd = function()
        for _ = 1, game.turn == 0 and 2000 or 0 do
            game.area:dropItem("rock", 1, 0)
            game.area:dropItem("coin", 1, 0)
        end
    end }"""
    game = pockets(tmp_path, "@.", scripts={"mod.lua": script}, manifest='script = "mod.lua"')
    outcome = try_move(game.play, "wait")
    assert sum(len(old) for *_, old in outcome.writes if isinstance(old, tuple | list)) < 2000
    take_back(game.play, outcome)
    before = play(game, "wait")
    assert [item["count"] for item in before["area"]["items"]] == [1, 2000] + [1] * 1999
    assert carried(play(game, "right")) == [("rock", 1), ("coin", 5)]
    assert play(game, "undo")["digest"] == before["digest"]


def test_changes_to_piles_can_be_flipped_back_and_forth(tmp_path):
    game = pockets(tmp_path, "@o", '["cap"]')
    journal, digests = game.play.world.journal, [game.digest()]
    writes = try_move(game.play, "drop").writes + try_move(game.play, "right").writes
    digests.append(game.digest())
    for flips in range(3):
        writes = journal.flip(writes)
        game.play.world.area.snapshot = None
        assert game.digest() == digests[flips % 2]
